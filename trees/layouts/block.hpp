#pragma once

#include <omegaboard/draughts/board/layer.hpp>
#include <omegaboard/trees/gadgets/blueprint.hpp>
#include <omegaboard/trees/tree.hpp>

namespace omegaboard::detail {

/// The part of the tree that lies ahead of some point of a ladder.
struct Stage {
    Tree node;
    /// On the main ladder of `node`, how many of its forks are behind. On an offshoot, its number.
    Integer index;
    /// The depth of `node` in the tree.
    Integer depth;
    /// Whether this is the offshoot that leads to the resting square of `node`.
    bool is_offshoot = false;
};

/// A king that rests on forks needs a later offshoot that is at least as good, so there a node's children
/// recur for ever, unless their ranks increase.
bool children_recur(const Blueprint& blueprint, const Tree& node);

/// The child that a main ladder's fork of this index leads to.
Integer child_at_fork(const Blueprint& blueprint, const Tree& node, const Integer& index);

/// A straight ladder, or a row of copies of one gadget. Its coordinates are diagonal ones.
struct Element {
    /// Null for a ladder.
    const Gadget* gadget = nullptr;
    Port entry;
    /// The number of jumps, or of copies.
    Integer count = 1;
    Stage stage;
    /// Round its pieces and ports.
    Window box;

    /// What it leads to in its block: the elements before `end`, and the outputs in this range.
    std::size_t end = 0;
    std::size_t first_output = 0;
    std::size_t end_output = 0;
    /// Round it and the elements that it leads to in its block.
    Window reach;

    /// From one jump, or copy, to the next.
    [[nodiscard]] Point stride() const;
    [[nodiscard]] Piece at(const Point& point, Piece rung) const;
    /// The copies, or jumps, whose boxes meet a region.
    [[nodiscard]] Span copies_in(const Region& region) const;
    /// Its pieces, as squares of the board.
    [[nodiscard]] std::vector<Fill> pieces(const Blueprint& blueprint) const;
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
    std::vector<Element> elements;
    /// From the least a to the greatest.
    std::vector<Output> outputs;

    /// Lengthens each output until its b is `row(output)` or one more, and then finds the boxes.
    void finish(const std::function<Integer(std::size_t)>& row);
    [[nodiscard]] Point end_of(const Output& output) const;
};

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
Block lay_compact(const Blueprint& blueprint, const Tree& tree, const Count& cut = endless);

/// A lane that turns along a at `corner`, and then has at most one fork and one row of at most
/// `longest_chain` gadgets, all beyond the column `edge`. The block is yet to be finished.
Block lay_lane(const Blueprint& blueprint, const Stage& stage, const Point& corner, const Integer& edge,
               const Integer& longest_chain);

} // namespace omegaboard::detail
