#pragma once

#include <omegaboard/draughts/board.hpp>

namespace omegaboard::detail {

/// Splits a progression into finitely many, such that all members of one have the same pieces within
/// reach_of_a_jump of them. So a question about infinitely many squares is answered by looking at the
/// first member of each. Gives nothing if the board is too irregular along the progression.
std::optional<std::vector<Progression>> classes(const Board& board, const Progression& squares);

} // namespace omegaboard::detail
