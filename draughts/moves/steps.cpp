#include <omegaboard/draughts/board/classes.hpp>
#include <omegaboard/draughts/moves/steps.hpp>
#include <omegaboard/ordinals/base/lists.hpp>

#include <algorithm>

namespace omegaboard::detail {
namespace {

using MoveVisitor = std::function<bool(const Move&)>;

/// A background's steps are looked for up to this far from its first black piece.
constexpr int max_radius = 1 << 14;

bool any_step_from(const Board& board, const Square& from, const MoveVisitor& visit) {
    const Piece piece = board.at(from);
    return std::ranges::any_of(all_directions, [&](Direction direction) {
        return can_step(board, from, piece, direction) && visit({.from = from, .step = direction});
    });
}

bool is_mobile(const Board& board, const Square& square) {
    return any_step_from(board, square, [](const Move&) { return true; });
}

/// The red pieces that changes have placed, and that can step.
PieceGroups placed_red_pieces(const Board& board) {
    PieceGroups found;
    any_layer(board, Region{}, [&](const Layer& layer) {
        const auto add = [&](const Progression& group) {
            if (covering_layer(board, group.first) == &layer && is_mobile(board, group.first)) {
                found.groups.push_back(group);
            }
        };
        if (const auto* squares = std::get_if<Squares>(&layer.change)) {
            for (const Placement& placement : *squares) {
                if (belongs_to(placement.piece, Colour::red)) {
                    add({placement.square});
                }
            }
        } else if (const auto* fill = std::get_if<Fill>(&layer.change);
                   fill && belongs_to(fill->piece, Colour::red)) {
            const auto parts = classes(board, fill->squares);
            found.complete = found.complete && parts;
            if (parts) {
                std::ranges::for_each(*parts, add);
            }
        }
        return false;
    });
    return found;
}

/// Looks through the background in ever wider rings.
Listing background_steps(const Board& board, const Background& background, const MoveVisitor& visit) {
    const std::vector<Square> free = background.free_pieces();
    const Square centre = free.empty() ? Square{} : free.front();
    const auto whole = background.region().window();
    int inner = -1;
    for (int radius = 4; radius <= max_radius; inner = std::exchange(radius, radius * 2)) {
        const Window window = Window::around(centre, radius);
        for (const auto& [square, piece] : board.pieces(window)) {
            if (belongs_to(piece, Colour::red) && distance(square, centre) > inner &&
                covering_layer(board, square) == nullptr && any_step_from(board, square, visit)) {
                return Listing::stopped;
            }
        }
        if (whole && window.contains(whole->low) && window.contains(whole->high)) {
            return Listing::complete;
        }
    }
    return Listing::partial;
}

} // namespace

bool any_member(std::vector<Progression> groups, const std::function<bool(const Square&)>& visit) {
    for (Integer index = 0; !groups.empty(); ++index) {
        for (const Progression& group : groups) {
            if (visit(group[index])) {
                return true;
            }
        }
        std::erase_if(groups, [&](const Progression& group) { return group.count == Count(index + 1); });
    }
    return false;
}

Listing for_each_step(const Board& board, Colour colour, const MoveVisitor& visit) {
    const auto& background = board.background();
    Listing listing = Listing::complete;
    if (colour == Colour::red && background) {
        listing = background_steps(board, *background, visit);
        if (listing == Listing::stopped) {
            return listing;
        }
    }
    PieceGroups pieces = colour == Colour::black ? loose_pieces(board) : placed_red_pieces(board);
    std::erase_if(pieces.groups, [&](const Progression& group) { return !is_mobile(board, group.first); });
    if (any_member(pieces.groups,
                   [&](const Square& square) { return any_step_from(board, square, visit); })) {
        return Listing::stopped;
    }
    return pieces.complete ? listing : Listing::partial;
}

std::vector<Move> steps_in(const Board& board, Colour colour, const Window& window) {
    std::vector<Move> steps;
    for (const auto& [square, piece] : board.pieces(window)) {
        if (belongs_to(piece, colour)) {
            any_step_from(board, square, [&](const Move& move) {
                steps.push_back(move);
                return false;
            });
        }
    }
    return steps;
}

void add_steps_near(const Board& board, Colour colour, const Square& target, int radius,
                    std::vector<Move>& steps) {
    std::vector<Move> near = steps_in(board, colour, Window::around(target, radius));
    std::ranges::stable_sort(near, {}, [&](const Move& step) { return distance(step.to(), target); });
    append_all(steps, near);
}

} // namespace omegaboard::detail
