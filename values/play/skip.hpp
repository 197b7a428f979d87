// Play through a chain of relays in one step. A chain may be a googol long, and each relay forces one move of
// each side's. Its lemma says what those two moves change, so the board after any number of untouched relays
// is a few rays.
#pragma once

#include <omegaboard/draughts/position.hpp>

namespace omegaboard::detail {

/// Black's move to offshoot 0, so many times, with Red's only answer in between. Throws InputError if a side
/// has no such move or Black has a choice, and LimitError if too many would have to be played one by one.
Move skip_move(const Position& position, const Integer& moves);

/// Black's move to offshoot 0, if no fork on the way leads to another.
std::optional<Move> only_offshoot(const Position& position);

/// How many moves Black, who is to move, has ahead in an untouched chain of relays before the next choice, or
/// the end.
Integer chain_ahead(const Position& position);

} // namespace omegaboard::detail
