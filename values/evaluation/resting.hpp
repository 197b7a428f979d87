#pragma once

#include <omegaboard/draughts/position.hpp>
#include <omegaboard/trees/structure/structure.hpp>

namespace omegaboard::detail {

/// The value of a position in which Black rests and Red is to move, if it can be found quickly enough to
/// label thousands of squares.
std::optional<Ordinal> resting_value(const Position& resting);

// These two take a position of a tree from which Black's piece has been lifted.

/// The supremum of the values of Black's moves through an entrance, if it can be found as quickly.
std::optional<Ordinal> value_beyond(Position lifted, const Entrance& entrance);
/// Nothing if all that lies beyond an entrance is untouched.
std::optional<Touch> touch_beyond(const Position& lifted, const Entrance& entrance);

} // namespace omegaboard::detail
