#include <omegaboard/ordinals/base/budget.hpp>
#include <omegaboard/ordinals/base/limit.hpp>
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
    // A chain that the tree gives node by node takes several elements, with no gap between them.
    constexpr std::size_t max_elements = 2'000;
    const std::size_t first = size();
    Stage next = stage;
    Count left = most;
    do {
        check_limit(
            size() - first, max_elements,
            "that is too far along a chain that the tree gives node by node: it may have {} stretches");
        const auto [node, steps] = follow_chain(next.node, left);
        // The node at the end has its rest here too, if there is room, and if Black chooses there.
        const bool goes_on = left == Count(steps) || node.is_leaf() || node.is_red() || is_link(node);
        const Integer copies = goes_on ? steps : steps + 1;
        place(rest, cursor, next, copies);
        cursor.point = cursor.point + rest.exits[0].point * copies;
        left = left ? Count(*left - copies) : endless;
        next = {node, 0, next.depth + steps, goes_on};
    } while (left != Count(0) && is_link(next.node));
    return next;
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
