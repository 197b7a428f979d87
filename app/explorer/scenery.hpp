#pragma once

// What the page draws in a window of the board. On a tree's board each answer takes a bounded amount of work,
// however much the window holds: see Sight, in trees/layouts/layout.hpp.

#include <omegaboard/app/explorer/game.hpp>

namespace omegaboard::app::explorer {

/// Wider windows show their ladders as lines.
constexpr int max_detailed_side = 1'200;

/// The ladders in `window`, and all the pieces in `detailed`, as offsets from its lower left corner.
/// Without `detailed`, or if it holds too many, the pieces that are no part of a ladder. A note says if
/// pieces are left out, or ladders that may be longer than a pixel.
Json scenery(const Position& position, const Window& window, const std::optional<Window>& detailed);

/// Resting squares with their values: the outer ladders' first, and at most one in each cell of a grid
/// that is `spacing` squares wide. Where values are slow to find, there are fewer.
Json resting_values(const Position& position, const Window& window, const Integer& spacing);

} // namespace omegaboard::app::explorer
