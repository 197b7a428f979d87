// The finite pieces, called blocks, in which an infinite layout is made.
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

/// A ladder that leaves a block.
struct Output {
    std::size_t element = 0;
    Stage stage;
    /// False if it only holds the number of a ladder that has ended.
    bool is_open = true;
};

/// A finite piece of a layout: the first one, or one lane's stretch of one level.
struct Block {
    /// -1 for the first block.
    int level = -1;
    Integer lane;
    /// Each element comes directly before those that it leads to.
    std::vector<BlockElement> elements;
    /// From the least a to the greatest.
    std::vector<Output> outputs;

    /// Lengthens each output until its b is `row(output)` or one more, and then finds the boxes.
    void finish(const std::function<Integer(std::size_t)>& row);
    void find_boxes();
    [[nodiscard]] Point end_of(const Output& output) const;
};

/// A site keeps its whole block alive.
inline Site site_of(const std::shared_ptr<const Block>& block, std::size_t index) {
    return {{block, &block->elements[index]}};
}
/// For a site of this layout.
inline const BlockElement& in_block(const Site& site) { return static_cast<const BlockElement&>(*site); }

inline Window hull(const Window& a, const Window& b) {
    return {{std::min(a.low.x, b.low.x), std::min(a.low.y, b.low.y)},
            {std::max(a.high.x, b.high.x), std::max(a.high.y, b.high.y)}};
}

/// Whether a box meets a region.
inline bool meets(const Window& box, const Region& region) {
    return (!region.y.low || *region.y.low <= box.high.y) &&
           (!region.y.high || box.low.y <= *region.y.high) &&
           (!region.x.low || *region.x.low <= box.high.x) && (!region.x.high || box.low.x <= *region.x.high);
}

/// Visits the elements of one block whose boxes meet a region.
void for_each_element(const std::shared_ptr<const Block>& block, const Region& region,
                      const SiteVisitor& visit);
/// Lists the pieces of a block. Throws LimitError if the list grows beyond Board::max_listed_pieces.
void add_pieces(const Block& block, const Blueprint& blueprint, std::vector<Placement>& pieces);
inline constexpr std::string_view too_many_pieces =
    "this truncation has more than {} pieces: keep fewer children, or take a smaller ordinal";

} // namespace omegaboard::detail
