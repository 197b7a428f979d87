#pragma once

#include <omegaboard/trees/layouts/block.hpp>

namespace omegaboard::detail {

/// Level k leaves every lane at least twice lane_room * 2^bits(k) squares along b.
inline constexpr int lane_room = 128;
/// A lane's pieces stand within this many squares of its row, until it reaches its strip.
inline constexpr int row_margin = 4;

/// How many gadgets stand in a row in a lane of level 0. Level k has 2^bits(k) times as many.
Integer longest_chain(const Blueprint& blueprint);

/// No gadget of a lane of level 0 stands higher above its row. At later levels only the chains are longer.
Integer greatest_lane_height(const Blueprint& blueprint);

/// Sets lane_bits and lane_width to the least that serve. Throws InputError if no lane can hold the gadgets.
void fit_lanes(Blueprint& blueprint);

/// Throws InputError if two ladders or gadgets of a finished block have a piece on the same square.
void require_no_collision(const Blueprint& blueprint, const std::shared_ptr<const Block>& block);

} // namespace omegaboard::detail
