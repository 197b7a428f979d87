// Which of Red's steps a chase tries. These are guesses: a bad one costs time or a proof, and never truth.
//
// A red pawn straight above a black one, with Black to move, has the *opposition*: it answers each step by
// returning to the black pawn's file, and in the end captures it. So Red wants such a *guard* within one
// file, or else one on each side, which close in until one of them is.
#pragma once

#include <omegaboard/draughts/search/patch.hpp>
#include <omegaboard/ordinals/base/budget.hpp>

namespace omegaboard::detail {

/// Steps onto empty squares, the likeliest first. An empty path is a waiting move. There are none if some
/// loose piece seems sure to get away. A guard that is more than `far` rows up must first get out from behind
/// other pieces.
std::vector<Patch::Path> steps_of_guards(Patch& patch, const Patch::Cells& loose, int far, Budget& budget);

/// A waiting move, and then every step of the red pawns that can meet a loose piece from within so many rows.
std::vector<Patch::Path> steps_nearby(Patch& patch, const Patch::Cells& loose, int rows);

} // namespace omegaboard::detail
