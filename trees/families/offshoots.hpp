// Black's move to a numbered offshoot of a hand-written ladder: a `ray` of red pieces on every second square,
// within a `for` block or outside. The engine follows Black's jump to its first fork, which shows the ladder;
// forks.hpp finds the fork of that number; and the engine follows the offshoot to its end, and checks the
// move. The cost depends on the number only through its digits.
#pragma once

#include <omegaboard/draughts/position.hpp>

namespace omegaboard::detail {

/// offshoot_move on a board without a tree, with Black to move.
Move written_offshoot_move(const Position& position, const Integer& number);

/// The last of the moves to these offshoots, one after another, with the forced moves between them played.
Move last_offshoot_move(Position position, const std::vector<Integer>& path);

/// On any board: the number of the offshoot that may end on this square. Its move tells whether it does.
std::optional<Integer> offshoot_towards(const Position& position, const Square& square);

/// The row of red pieces, on every second square of a diagonal that way or back, that was laid over a square.
/// Later changes may have taken pieces from it.
std::optional<Progression> laid_ladder(const Board& board, const Square& square, Direction way);

} // namespace omegaboard::detail
