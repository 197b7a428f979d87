#pragma once

#include <omegaboard/trees/blocks/block.hpp>

namespace omegaboard::detail {

/// Lays the ladders and gadgets of one block, depth first. A *cursor* is the landing square that has been
/// reached, and the way that the ladder runs there.
class BlockBuilder {
public:
    virtual ~BlockBuilder() = default;

protected:
    void place(const Gadget& gadget, const Port& entry, const Stage& stage, const Integer& copies = 1);
    void run(Port& cursor, const Integer& jumps, const Stage& stage);
    /// Runs on until the coordinate is at least `target`.
    void run_to(Port& cursor, const Integer& target, const Stage& stage);
    /// A turn has a plain jump on either side, so that it is never part of a gadget's surroundings.
    void turn(Port& cursor, const Stage& stage);
    /// Places at most so many of the resting places that a chain of nodes needs, in a row along b. Moves the
    /// cursor to the last exit, and returns the stage that follows.
    Stage place_chain(const Gadget& rest, Port& cursor, const Stage& stage, const Count& most);

    [[nodiscard]] std::size_t size() const { return block_->elements.size(); }
    /// The ladder that was laid last leaves the block.
    void add_output(const Stage& stage, bool is_open = true);
    /// Everything laid since `first`, and not closed yet, leads to all that has been laid after it.
    void close_from(std::size_t first);
    std::shared_ptr<Block> close();

    /// Is told of the pieces as they are laid.
    virtual void count_pieces(const Integer& /*pieces*/) {}

private:
    void add(Element element, const Integer& pieces);

    std::shared_ptr<Block> block_ = std::make_shared<Block>();
    std::vector<std::size_t> open_;
    /// Whether the last element is a ladder that ends at the cursor.
    bool extendable_ = false;
};

} // namespace omegaboard::detail
