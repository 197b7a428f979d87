// The finite pieces, called blocks, in which the doubling layout is made.
#pragma once

#include <omegaboard/trees/structure/element.hpp>

namespace omegaboard::detail {

struct Block;

/// An element, with its place in its block.
struct BlockElement : Element {
    const Block* block = nullptr;
    std::size_t index = 0;
    /// What it leads to in its block: the elements before `end`, and the outputs in this range.
    std::size_t end = 0;
    std::size_t first_output = 0;
    std::size_t end_output = 0;
    /// The bounding rectangle of it and the elements that it leads to in its block.
    Window reach;
};

/// A ladder that leaves a block along b.
struct Output {
    std::size_t element = 0;
    Stage stage;
};

/// A finite piece of a layout: the compact part, or one lane's stretch of one level.
struct Block {
    /// -1 for the compact part.
    int level = -1;
    Integer lane;
    /// Each element comes directly before those that it leads to.
    std::vector<BlockElement> elements;
    /// From the least a to the greatest.
    std::vector<Output> outputs;

    /// Lengthens each output until its b is `row(output)` or one more, and then finds the boxes.
    void finish(const std::function<Integer(std::size_t)>& row);
    [[nodiscard]] Point end_of(const Output& output) const;
};

/// A site keeps its whole block alive.
inline Site site_of(const std::shared_ptr<const Block>& block, std::size_t index) {
    return {{block, &block->elements[index]}};
}
/// For a site of this layout.
inline const BlockElement& in_block(const Site& site) { return static_cast<const BlockElement&>(*site); }

/// Whether a box meets a region.
inline bool meets(const Window& box, const Region& region) {
    return (!region.y.low || *region.y.low <= box.high.y) &&
           (!region.y.high || box.low.y <= *region.y.high) &&
           (!region.x.low || *region.x.low <= box.high.x) && (!region.x.high || box.low.x <= *region.x.high);
}

/// Visits the elements of one block whose boxes meet a region.
void for_each_element(const std::shared_ptr<const Block>& block, const Region& region,
                      const SiteVisitor& visit);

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
