#pragma once

#include <omegaboard/trees/structure/structure.hpp>
#include <omegaboard/values/value.hpp>

namespace omegaboard::detail {

/// The value of a position in which Black rests and Red is to move, as far as it can be found quickly enough
/// to label thousands of squares.
Value resting_value(const Position& resting);

// These two take a position of a tree from which Black's piece has been lifted.

/// The supremum of the values of Black's moves through an entrance, found as quickly.
Value value_beyond(Position lifted, const Entrance& entrance);
/// Nothing if all that lies beyond an entrance is untouched.
std::optional<Touch> touch_beyond(const Position& lifted, const Entrance& entrance);

} // namespace omegaboard::detail
