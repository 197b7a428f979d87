// The blocks of the doubling layout.
#pragma once

#include <omegaboard/trees/blocks/block.hpp>

namespace omegaboard::detail {

/// Parallel ladders stand at least so far apart, less one where their parities differ.
inline constexpr int ladder_spacing = 6;

/// The builder keeps an edge: the greatest a of any offshoot so far. A new ladder along b stands at least so
/// far beyond it, and further if it leads to a resting place.
Integer room_for_column(const Blueprint& blueprint, bool rests_next);
/// The same for the entry of a fork.
Integer room_for_fork(const Blueprint& blueprint);
/// From the entry of a resting place, the row at which its first exit turns if it must. Each later exit
/// turns ladder_spacing lower.
Integer top_of_fan(const Gadget& rest);

/// The first few children of the first few levels, from the black piece on 0,0. With a `cut`, all of the
/// tree that is left when each node keeps so many children. The block is yet to be finished.
std::shared_ptr<Block> lay_compact(const Blueprint& blueprint, const Tree& tree, const Count& cut = endless);

/// A lane that turns along a at `corner`, and then has at most one fork and one row of at most
/// `longest_chain` gadgets, all beyond the column `edge`. The block is yet to be finished.
std::shared_ptr<Block> lay_lane(const Blueprint& blueprint, const Stage& stage, const Point& corner,
                                const Integer& edge, const Integer& longest_chain);

} // namespace omegaboard::detail
