#include <omegaboard/draughts/board/census.hpp>
#include <omegaboard/draughts/moves/loose_pieces.hpp>
#include <omegaboard/draughts/search/escape.hpp>
#include <omegaboard/ordinals/base/lists.hpp>

#include <algorithm>

namespace omegaboard::detail {
namespace {

struct Escape {
    Square from;
    Direction direction;
    /// The regions that are clear of chasers.
    std::vector<Region> regions;
};

/// The coordinates from `first` to `last` steps on from `start`, in the given sense.
Span stretch(const Integer& start, bool rises, const Integer& first, const Count& last) {
    return rises ? Span{start + first, last ? Count(start + *last) : endless}
                 : Span{last ? Count(start - *last) : endless, start - first};
}

/// The same conditions as `escapes` has for a grid, and one step stricter if the chaser moves first.
std::optional<Escape> find_escape(const Position& position, Colour chaser, const Count& moves) {
    const Board& board = position.board;
    const auto runners =
        board.edges() == nullptr ? pieces_of(board, opponent(chaser), max_runners) : std::nullopt;
    if (!runners) {
        return std::nullopt;
    }
    const bool is_forced = must_jump(position.rules);
    const int head_start = position.turn == chaser ? 1 : 0;
    const int reach = (is_forced ? 1 : 2 * static_cast<int>(runners->size()) - 1) + head_start;
    const bool pawns_rise = chaser == Colour::black;
    const auto is_clear = [&](const Region& of_kings, const Region& of_pawns) {
        return !may_contain(board, of_pawns, pawn_of(chaser)) &&
               !may_contain(board, of_kings, king_of(chaser));
    };
    const auto surroundings = [&](const Square& square) {
        return moves ? Region::of(square).grown(*moves + reach) : Region{};
    };
    for (const Placement& runner : *runners) {
        const Square& from = runner.square;
        std::vector<Region> regions{Region::of(from).grown(reach_of_a_jump)};
        // A jump offered to any piece would delay the runner.
        const auto is_left_alone = [&](const Placement& other) {
            if (other == runner) {
                return std::ranges::none_of(
                    all_directions, [&](Direction d) { return can_jump(board, from, runner.piece, d); });
            }
            const Region& around = regions.emplace_back(surroundings(other.square));
            const Span not_past = stretch(other.square.y, !pawns_rise, -1, endless);
            return is_clear(around, {around.x, around.y.intersection(not_past)});
        };
        if (is_forced && !std::ranges::all_of(*runners, is_left_alone)) {
            continue;
        }
        for (const Direction direction : all_directions) {
            const auto is_ahead = [&](const Placement& other) {
                const Square apart = other.square - from;
                return twice_across(apart, direction).is_zero() && twice_along(apart, direction).sign() > 0;
            };
            const bool rises = is_upward(direction);
            const Count last = moves ? Count(*moves * 2 + reach) : endless;
            const Region ahead{stretch(from.x, is_rightward(direction), -reach, last),
                               stretch(from.y, rises, -reach, last)};
            const Span of_pawns = rises == pawns_rise ? ahead.y : stretch(from.y, rises, -head_start, last);
            if (can_step(board, from, runner.piece, direction) && std::ranges::none_of(*runners, is_ahead) &&
                is_clear(ahead, {ahead.x, of_pawns})) {
                regions.push_back(ahead);
                return Escape{from, direction, std::move(regions)};
            }
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<std::string> clear_escape(const Position& position, Colour player) {
    const auto escape = find_escape(position, player, endless);
    if (!escape) {
        return std::nullopt;
    }
    return std::string(name(opponent(player))) + "'s piece on " + to_string(escape->from) + " can walk " +
           (is_upward(escape->direction) ? "north-" : "south-") +
           (is_rightward(escape->direction) ? "east" : "west") + " for ever, and no piece of " +
           std::string(name(player)) + "'s can come next to it.";
}

std::optional<std::vector<Window>> escape_windows(const Position& position, Colour player,
                                                  std::size_t moves) {
    const auto escape = find_escape(position, player, moves);
    if (!escape) {
        return std::nullopt;
    }
    return mapped(escape->regions, [&](const Region& region) { return *region.window(); });
}

} // namespace omegaboard::detail
