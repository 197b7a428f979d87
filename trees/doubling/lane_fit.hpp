#pragma once

#include <omegaboard/trees/doubling/builder.hpp>

namespace omegaboard::detail {

/// Level k leaves every lane at least twice lane_room * 2^bits(k) squares along b.
inline constexpr int lane_room = 128;
/// A lane's pieces stand within this many squares of its row, until it reaches its strip.
inline constexpr int row_margin = 4;

/// How many gadgets stand in a row in a lane of level 0. Level k has 2^bits(k) times as many.
Integer longest_chain(const Blueprint& blueprint);

/// No gadget of a lane of level 0 stands higher above its row. At later levels only the chains are longer.
Integer greatest_lane_height(const Blueprint& blueprint);

/// A lane splits into at most 2^bits lanes at each level, within a strip of this width.
struct LaneSize {
    std::size_t bits = 1;
    int width = 16;
};

/// The least size that serves a construction.
LaneSize lane_size(const Blueprint& blueprint);

/// Throws InputError if no lane can hold the gadgets.
void require_fit(const Blueprint& blueprint);

/// Throws InputError if two ladders or gadgets of a finished block have a piece on the same square.
void require_no_collision(const Blueprint& blueprint, const std::shared_ptr<const Block>& block);

} // namespace omegaboard::detail
