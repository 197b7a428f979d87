#include <omegaboard/ordinals/base/budget.hpp>
#include <omegaboard/trees/blocks/block_builder.hpp>

namespace omegaboard::detail {

void BlockBuilder::add(Element element, const Integer& pieces) {
    Budget::check();
    count_pieces(pieces);
    const std::size_t index = size();
    open_.push_back(index);
    extendable_ = element.gadget == nullptr;
    block_->elements.push_back({std::move(element), block_.get(), index, 0, block_->outputs.size()});
}

void BlockBuilder::place(const Gadget& gadget, const Port& entry, const Stage& stage, const Integer& copies) {
    add({&gadget, entry, copies, stage}, copies * gadget.pieces.size());
}

void BlockBuilder::run(Port& cursor, const Integer& jumps, const Stage& stage) {
    if (jumps.sign() <= 0) {
        return;
    }
    if (extendable_ && block_->elements.back().entry.heading == cursor.heading) {
        block_->elements.back().count += jumps;
        count_pieces(jumps);
    } else {
        add({nullptr, cursor, jumps, stage}, jumps);
    }
    cursor.point = cursor.point + along(cursor.heading, jumps * 2);
}

void BlockBuilder::run_to(Port& cursor, const Integer& target, const Stage& stage) {
    run(cursor, (target - coordinate(cursor.point, cursor.heading) + 1) >> 1, stage);
}

void BlockBuilder::turn(Port& cursor, const Stage& stage) {
    run(cursor, extendable_ ? 0 : 1, stage);
    cursor.heading = other(cursor.heading);
    run(cursor, 1, stage);
}

Stage BlockBuilder::place_chain(const Gadget& rest, Port& cursor, const Stage& stage, const Count& most) {
    const Integer length = stage.node.chain_length();
    const Integer copies = *least(most, stage.node.descend(length).is_leaf() ? length : length + 1);
    place(rest, cursor, stage, copies);
    cursor.point = cursor.point + rest.exits[0].point * copies;
    const Integer steps = std::min(copies, length);
    return {stage.node.descend(steps), 0, stage.depth + steps, copies <= length};
}

void BlockBuilder::add_output(const Stage& stage, bool is_open) {
    block_->outputs.push_back({size() - 1, stage, is_open});
}

void BlockBuilder::close_from(std::size_t first) {
    while (!open_.empty() && open_.back() >= first) {
        block_->elements[open_.back()].end = size();
        block_->elements[open_.back()].end_output = block_->outputs.size();
        open_.pop_back();
    }
    extendable_ = false;
}

std::shared_ptr<Block> BlockBuilder::close() {
    close_from(0);
    return std::move(block_);
}

} // namespace omegaboard::detail
