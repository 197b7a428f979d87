// The head start: an escape that allows other pieces on the board. docs/search.md has its conditions and the
// proof. Here they are checked on machine integers, for each runner and direction, in time proportional to
// the product of the two sides' numbers of pieces. Where they fail, a measure of how badly guides the search.
#pragma once

#include <omegaboard/draughts/search/grid.hpp>

namespace omegaboard::detail {

/// A head start is looked for only if the defender has at most so many pieces.
inline constexpr std::size_t max_head_start_pieces = 16;

/// A piece of a position on the unbounded board.
struct Spot {
    Point point;
    std::int32_t content = 0;
};

/// These pieces, which must fit a Grid, counted from a square among them.
std::vector<Spot> spots_of(const std::vector<Placement>& pieces, const Square& origin);

struct Runner {
    /// Zero just if this piece has a head start. Otherwise it grows with the number of steps that it lacks.
    std::int64_t shortfall;
    /// Its index among the pieces.
    std::size_t piece = 0;
    Direction direction = Direction::north_east;
};

/// The defender's piece that is nearest to a head start. Nothing if it has no pieces, or too many.
std::optional<Runner> best_runner(std::span<const Spot> pieces, Colour turn, Colour attacker, Rules rules);

} // namespace omegaboard::detail
