#include <omegaboard/draughts/board/census.hpp>
#include <omegaboard/draughts/board/classes.hpp>
#include <omegaboard/draughts/moves/choices.hpp>
#include <omegaboard/draughts/moves/jumper.hpp>
#include <omegaboard/draughts/moves/steps.hpp>
#include <omegaboard/draughts/search/escape.hpp>
#include <omegaboard/draughts/search/invariants.hpp>

#include <algorithm>

namespace omegaboard::detail {
namespace {

constexpr std::size_t max_legs = 400;
constexpr std::size_t max_options = 32;

bool any_ray(const Board& board, Colour colour, const std::function<bool(const Progression&)>& visit) {
    return any_layer(board, Region{}, [&](const Layer& layer) {
        const auto* fill = std::get_if<Fill>(&layer.change);
        return fill != nullptr && !fill->squares.count && belongs_to(fill->piece, colour) &&
               visit(fill->squares);
    });
}

/// A lone king jumps down a ladder of pawns until all other pieces are three columns behind it. From then
/// on it takes the next pawn if that has not moved, and otherwise walks away backward and onward.
std::optional<std::string> rides_a_ladder(const Position& position, Colour player) {
    const Board& board = position.board;
    const auto kings = pieces_of(board, opponent(player), 1);
    if (position.turn == player || must_go_on(position.rules) || !kings || kings->empty() ||
        !is_king(kings->front().piece)) {
        return std::nullopt;
    }
    const Square& king = kings->front().square;
    for (const Direction direction : all_directions) {
        const Square pawn = king + offset(direction);
        const Square stride = offset(direction, 2);
        const auto keeps_up = [&](const Progression& ray) {
            const bool is_ladder = twice_across(ray.first - king, direction).is_zero() &&
                                   twice_across(ray.step, direction).is_zero();
            return ray.step.x.sign() == stride.x.sign() && !is_ladder;
        };
        if (may_head(pawn_of(player), direction) && board.at(pawn) == pawn_of(player) &&
            board.is_open(king + stride) && !count_alike(board, pawn, stride) &&
            !count_alike(board, king + stride, stride) && !any_ray(board, player, keeps_up)) {
            return std::string(name(position.turn)) + "'s king can jump along the ladder of pawns from " +
                   to_string(pawn) +
                   " until every other piece is far behind. It then takes one pawn a move, always with its "
                   "back "
                   "to the rest, and walks away for ever if the next pawn has moved.";
        }
    }
    return std::nullopt;
}

/// One move captures only pieces whose rows have the same parity. A side with a ray of loose pieces can
/// keep both parities on the board, so a lone enemy can never take them all.
std::optional<std::string> are_too_many(const Position& position, Colour player, Budget& budget) {
    const Board& board = position.board;
    const Colour other = opponent(player);
    const auto is_loose = [&](const Progression& part) {
        const Piece piece = board.at(part.first);
        return !part.count && belongs_to(piece, other) &&
               std::ranges::any_of(all_directions,
                                   [&](Direction d) { return can_step(board, part.first, piece, d); });
    };
    const auto has_loose_part = [&](const Progression& ray) {
        const auto parts = classes(board, ray);
        return parts && std::ranges::any_of(*parts, is_loose);
    };
    if (!pieces_of(board, player, 1) || !any_ray(board, other, has_loose_part)) {
        return std::nullopt;
    }
    if (position.turn == player) {
        const Choices jumps = jump_choices(position, max_legs, budget);
        if (!jumps.complete || std::ranges::any_of(jumps.list, [&](const Choice& choice) {
                return choice.move.is_infinite() && !has_move(play_unchecked(position, choice.move));
            })) {
            return std::nullopt;
        }
    }
    return std::string(name(other)) +
           " has infinitely many loose pieces, and can keep some on odd rows and some on even rows. So " +
           std::string(name(player)) + "'s one piece can never capture them all.";
}

std::optional<std::string> invariant_now(const Position& position, Colour player, Budget& budget) {
    if (const auto escape = any_escape(position, player)) {
        return reason(*escape, player);
    }
    if (position.board.background() || position.board.edges() != nullptr) {
        return std::nullopt;
    }
    const auto proof = rides_a_ladder(position, player);
    return proof ? proof : are_too_many(position, player, budget);
}

} // namespace

std::optional<std::string> lasting_defence(const Position& position, Colour player, int plies,
                                           Budget& budget) {
    budget.charge(4);
    if (auto proof = invariant_now(position, player, budget); proof || plies == 0) {
        return proof;
    }
    Choices options = jump_choices(position, max_options * 2, budget);
    if (!must_jump(position.rules) || (options.complete && options.list.empty())) {
        const Listing listing = for_each_step(position.board, position.turn, [&](const Move& move) {
            options.list.push_back({move});
            return options.list.size() > max_options;
        });
        options.complete = options.complete && listing == Listing::complete;
    }
    const bool attacks = position.turn == player;
    if (attacks && !options.complete) {
        return std::nullopt;
    }
    std::optional<std::string> example;
    for (const auto& [move, stands_for_more] : options.list) {
        const auto proof = lasting_defence(play_unchecked(position, move), player, plies - 1, budget);
        if (attacks && (!proof || stands_for_more)) {
            return std::nullopt;
        }
        if (proof && !attacks) {
            return "After " + to_string(move) + ": " + *proof;
        }
        if (proof && !example) {
            example = "Every move of " + std::string(name(player)) + "'s fails. For example, after " +
                      to_string(move) + ": " + *proof;
        }
    }
    return example;
}

} // namespace omegaboard::detail
