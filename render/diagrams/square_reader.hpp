#pragma once

// Squares and moves, as a `draw` line writes them. On a checkers board a square may be given by its number.

#include <omegaboard/draughts/moves/scanner.hpp>
#include <omegaboard/draughts/position.hpp>

namespace omegaboard::detail::diagram {

/// "3,5", or a number from 1 to 32.
Square read_square(Scanner& in, const Board& board);

/// What a `move` line takes, or "11-15", "10x17x26" or "10x26". A move that names every turn need not be
/// legal.
Move read_arrow(const Position& position, std::string_view text);

} // namespace omegaboard::detail::diagram
