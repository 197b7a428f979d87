#include <omegaboard/draughts/board/census.hpp>
#include <omegaboard/draughts/board/classes.hpp>
#include <omegaboard/ordinals/base/lists.hpp>

#include <algorithm>
#include <set>

namespace omegaboard::detail {
namespace {

/// So many squares of a fill are read one by one, and more by their classes.
constexpr int max_read = 64;

/// Parts of a progression that cover all its members, each with one kind of piece throughout.
std::optional<std::vector<Progression>> uniform_parts(const Board& board, const Progression& squares) {
    if (!squares.count || *squares.count > max_read) {
        return classes(board, squares);
    }
    std::vector<Progression> parts;
    for (Integer index = 0; index < *squares.count; ++index) {
        parts.push_back({squares[index]});
    }
    return parts;
}

bool window_contains(const Board& board, const Window& window, Piece piece) {
    bool found = false;
    board.for_each(window, [&](const Square&, Piece other) { found = found || other == piece; });
    return found;
}

/// A background does not know which of its pieces were captured, so the corner of the region, where
/// play has been, is read from the board.
bool background_may_contain(const Board& board, const Background& background, const Region& region,
                            Piece piece) {
    const auto split = [](const Span& span) -> std::pair<Span, Span> {
        if (span.low) {
            return {span.intersection({endless, *span.low + max_read}),
                    span.intersection({*span.low + max_read + 1, endless})};
        }
        return {span.intersection({*span.high - max_read, endless}), {endless, *span.high - max_read - 1}};
    };
    if (!(region.x.low || region.x.high) || !(region.y.low || region.y.high)) {
        return background.may_meet(region);
    }
    const auto [near_x, far_x] = split(region.x);
    const auto [near_y, far_y] = split(region.y);
    return (!far_x.empty() && background.may_meet({far_x, region.y})) ||
           (!far_y.empty() && background.may_meet({near_x, far_y})) ||
           window_contains(board, *Region{near_x, near_y}.window(), piece);
}

} // namespace

std::optional<std::vector<Placement>> pieces_of(const Board& board, Colour colour, std::size_t limit) {
    std::set<Square> squares;
    const auto add = [&](const Square& square) {
        if (belongs_to(board.at(square), colour)) {
            squares.insert(square);
        }
        return squares.size() > limit;
    };
    const auto overfills = [&](const Progression& part) {
        if (!belongs_to(board.at(part.first), colour)) {
            return false;
        }
        bool is_full = !part.count || *part.count > limit;
        for (Integer index = 0; !is_full && index < *part.count; ++index) {
            is_full = add(part[index]);
        }
        return is_full;
    };
    if (const auto& background = board.background()) {
        if (colour == Colour::red || background->has_captives()) {
            return std::nullopt;
        }
        for (const Square& square : background->free_pieces()) {
            add(square);
        }
    }
    const bool are_many = any_layer(board, Region{}, [&](const Layer& layer) {
        if (const auto* singles = std::get_if<Squares>(&layer.change)) {
            return std::ranges::any_of(*singles, [&](const Placement& placed) {
                return belongs_to(placed.piece, colour) && add(placed.square);
            });
        }
        const auto* fill = std::get_if<Fill>(&layer.change);
        if (fill == nullptr || !belongs_to(fill->piece, colour)) {
            return false;
        }
        const auto parts = uniform_parts(board, fill->squares);
        return !parts || std::ranges::any_of(*parts, overfills);
    });
    if (are_many || squares.size() > limit) {
        return std::nullopt;
    }
    return mapped(squares, [&](const Square& square) { return Placement{square, board.at(square)}; });
}

bool may_contain(const Board& board, const Region& region, Piece piece) {
    if (const auto window = region.window()) {
        return window_contains(board, *window, piece);
    }
    const auto& background = board.background();
    if (background && background_may_contain(board, *background, region, piece)) {
        return true;
    }
    return any_layer(board, region, [&](const Layer& layer) {
        bool found = false;
        if (const auto* singles = std::get_if<Squares>(&layer.change)) {
            for_each_in(*singles, region, [&](const Square& square, Piece placed) {
                found = found || (placed == piece && board.at(square) == piece);
            });
        } else if (const auto* fill = std::get_if<Fill>(&layer.change); fill && fill->piece == piece) {
            if (const Span inside = region.members(fill->squares); !inside.empty()) {
                const Count count = inside.high ? Count(*inside.high - *inside.low + 1) : endless;
                const auto parts =
                    uniform_parts(board, {fill->squares[*inside.low], fill->squares.step, count});
                found = !parts || std::ranges::any_of(*parts, [&](const Progression& part) {
                    return board.at(part.first) == piece;
                });
            }
        }
        return found;
    });
}

Count count_alike(const Board& board, const Square& first, const Square& step) {
    const auto parts = classes(board, {first, step, endless});
    if (!parts) {
        return 1;
    }
    const Piece piece = board.at(first);
    Count count = endless;
    for (const Progression& part : *parts) {
        if (board.at(part.first) != piece) {
            count = least(count, distance(first, part.first) / distance({}, step));
        }
    }
    return count;
}

} // namespace omegaboard::detail
