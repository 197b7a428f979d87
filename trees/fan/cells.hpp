// The definition of the layout `fan` (docs/mathematics.md, "The fan"), one block at a time.
#pragma once

#include <omegaboard/trees/blocks/block_builder.hpp>
#include <omegaboard/trees/fan/measures.hpp>

namespace omegaboard::detail {

/// Each of the three public functions lays one block, and a builder lays only one.
class FanBuilder : BlockBuilder {
public:
    FanBuilder(const Blueprint& blueprint, const FanMeasures& measures)
        : blueprint_(blueprint), measures_(measures) {}

    /// The start, and the *stem*: the row of relays for a root that has only one child, unless the tree is a
    /// game.
    std::shared_ptr<Block> first_block(const Tree& tree);
    /// A *cell*, whose ladder turns along a at `corner`. Its first column is at a = `column`, and rises to
    /// b = `row`. Each later column is one pitch further on, and ends one row lower.
    std::shared_ptr<Block> cell(const Point& corner, const Stage& stage, const Integer& column,
                                const Integer& row);
    /// One offshoot of the comb, with the main ladder from `from` up to the next offshoot's fork.
    std::shared_ptr<Block> tooth(const Point& from, const Stage& stage, const Integer& column);

private:
    /// Places a fork under a column. Returns the cursor of its offshoot, and moves `cursor` straight on.
    Port fork(Port& cursor, const Integer& column, const Stage& stage);
    bool try_junction(Port cursor, const Stage& stage, const Integer& column, const Integer& row);
    /// Climbs a column to its row, past as many relays as have room above `floor`, or to a leaf. With no row,
    /// there is room for all. Returns the stage that goes on, if one does.
    std::optional<Stage> climb(Port& cursor, Stage stage, Integer floor, const Count& row);
    /// The same, and then it makes the column an output.
    void column_to(Port cursor, const Stage& stage, const Integer& floor, const Integer& row,
                   std::size_t first);
    std::shared_ptr<Block> finished();

    const Blueprint& blueprint_;
    const FanMeasures& measures_;
};

} // namespace omegaboard::detail
