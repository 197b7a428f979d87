#include <omegaboard/trees/layouts/block.hpp>
#include <omegaboard/trees/ranks/node.hpp>

#include <algorithm>

namespace omegaboard::detail {
namespace {

Window unit_box(const Element& element) {
    return element.gadget != nullptr ? element.gadget->box : Window{{}, element.stride()};
}

} // namespace

bool children_recur(const Blueprint& blueprint, const Tree& node) {
    return blueprint.rests_on_forks() && (node.child_count() || !node.node().ordinal());
}

Integer child_at_fork(const Blueprint& blueprint, const Tree& node, const Integer& index) {
    if (!children_recur(blueprint, node)) {
        return index;
    }
    if (const Count children = node.child_count()) {
        return index % *children;
    }

    // 0; 0, 1; 0, 1, 2; and so on.
    Integer child = index;
    for (Integer round = 1; child >= round; ++round) {
        child -= round;
    }
    return child;
}

Point Element::stride() const {
    if (gadget == nullptr) {
        return along(entry.heading, 2);
    }
    return gadget->can_chain() ? gadget->exits[0].point : along(entry.heading, 1);
}

Span Element::copies_in(const Region& region) const {
    const Window unit = unit_box(*this);
    const Point step = stride();
    const auto widened = [](const Span& span, const Integer& low, const Integer& high) {
        return Span{span.low ? Count(*span.low - high) : endless,
                    span.high ? Count(*span.high - low) : endless};
    };
    return Span::indices(count)
        .where(entry.point.x, step.x, widened(region.x, unit.low.x, unit.high.x))
        .where(entry.point.y, step.y, widened(region.y, unit.low.y, unit.high.y));
}

Piece Element::at(const Point& point, Piece rung) const {
    if (!box.contains(point)) {
        return Piece::none;
    }
    const Point shift = point - entry.point;
    if (gadget == nullptr) {
        return coordinate(shift, entry.heading).is_odd() ? rung : Piece::none;
    }
    if (count == 1) {
        return gadget->at(shift);
    }
    const Span copies = copies_in(Region::of(point));
    for (Integer copy = *copies.low; copy <= *copies.high; ++copy) {
        if (const Piece piece = gadget->at(shift - stride() * copy); piece != Piece::none) {
            return piece;
        }
    }
    return Piece::none;
}

std::vector<Fill> Element::pieces(const Blueprint& blueprint) const {
    const Square step = to_square(stride(), blueprint.growth);
    const auto row = [&](const Point& first, Piece piece) {
        return Fill{{to_square(entry.point + first, blueprint.growth), step, count}, piece};
    };
    if (gadget == nullptr) {
        return {row(along(entry.heading, 1), blueprint.rung)};
    }
    std::vector<Fill> rows;
    rows.reserve(gadget->pieces.size());
    for (const auto& [point, piece] : gadget->pieces) {
        rows.push_back(row(point, piece));
    }
    return rows;
}

Point Block::end_of(const Output& output) const {
    const Element& ladder = elements[output.element];
    return ladder.entry.point + ladder.stride() * ladder.count;
}

void Block::finish(const std::function<Integer(std::size_t)>& row) {
    for (std::size_t index = 0; index < outputs.size(); ++index) {
        Element& ladder = elements[outputs[index].element];
        ladder.count = (row(index) - ladder.entry.point.y + 1) >> 1;
    }
    for (std::size_t index = elements.size(); index-- > 0;) {
        Element& element = elements[index];
        const Window unit = unit_box(element);
        element.box = {element.entry.point + unit.low,
                       element.entry.point + unit.high + element.stride() * (element.count - 1)};
        Region reach = Region::of(element.box);
        for (std::size_t next = index + 1; next < element.end; next = elements[next].end) {
            reach = reach.hull(Region::of(elements[next].reach));
        }
        element.reach = *reach.window();
    }
}

} // namespace omegaboard::detail
