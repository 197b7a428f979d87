#pragma once

#include <omegaboard/draughts/position.hpp>
#include <omegaboard/ordinals/ordinal.hpp>

namespace omegaboard::detail {

/// The value of a position in which Black rests and Red is to move, if it can be found quickly enough to
/// label thousands of squares.
std::optional<Ordinal> resting_value(const Position& resting);

} // namespace omegaboard::detail
