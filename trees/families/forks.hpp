// Numbers the forks of a straight ladder on a hand-written board.
//
// A fork is a red piece that was laid beside a landing square, even if a later change has taken it away. So
// the numbers stay as they are during play. The rows that reach the diagonals beside the ladder do so at a
// few squares, or in every block, at places that are a polynomial in one index. The forks before a square are
// then counted by solving one inequality for each polynomial, and the N-th is found by bisection.
#pragma once

#include <omegaboard/trees/families/family.hpp>

namespace omegaboard::detail {

struct StraightLadder {
    /// The first landing square on which a fork counts.
    Square first;
    Direction heading = Direction::north_east;
    /// The ways in which the jumping piece may turn off it, the left one first.
    std::vector<Direction> sides;
    /// Whether changes to the board give it no forks, as they give none to a pattern.
    bool ignores_changes = false;
};

struct Fork {
    Square square;
    Direction side = Direction::north_west;
};

/// The fork of this number, counted from 0, if there are so many. Throws LimitError if the pieces beside the
/// ladder are too irregular to count that far.
std::optional<Fork> fork_at(const Board& board, const StraightLadder& ladder, const Integer& number);

/// How many forks come before a square, or are level with it. Nothing if they are too irregular to count.
std::optional<Integer> forks_up_to(const Board& board, const StraightLadder& ladder, const Square& square);

} // namespace omegaboard::detail
