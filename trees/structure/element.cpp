#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/trees/ranks/node.hpp>
#include <omegaboard/trees/structure/element.hpp>

#include <algorithm>

namespace omegaboard::detail {
namespace {

/// So many pieces of a chain are followed at a time.
constexpr std::size_t max_hops = 64;

Window unit_box(const Element& element) {
    return element.gadget != nullptr ? element.gadget->box : Window{{}, element.stride()};
}

} // namespace

Descent follow_chain(const Tree& node, const Count& most) {
    Descent walk{node, 0};
    std::vector<Descent> passed;
    while (most != Count(walk.steps) && is_link(walk.node)) {
        const auto again = std::ranges::find_if(passed, [&](const Descent& earlier) {
            return earlier.node.node().identity() == walk.node.node().identity();
        });
        if (again != passed.end() && most) {
            walk.steps = *most - (*most - walk.steps) % (walk.steps - again->steps);
            passed.clear();
        } else if (passed.size() == max_hops) {
            break;
        } else {
            passed.push_back(walk);
            const Integer length =
                *least(walk.node.chain_length(), most ? Count(*most - walk.steps) : endless);
            walk = length.is_zero() ? Descent{walk.node.child(0), walk.steps + 1}
                                    : Descent{walk.node.descend(length), walk.steps + length};
        }
    }
    return walk;
}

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

void Element::find_box() {
    const Window unit = unit_box(*this);
    box = {entry.point + unit.low, entry.point + unit.high + stride() * (count - 1)};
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
    for (const Integer& copy : copies_in(Region::of(point))) {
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
    return mapped(gadget->pieces, [&](const Placement& placed) { return row(placed.square, placed.piece); });
}

Stage Entrance::stage() const {
    const Stage& first = site->stage;
    if (site->gadget == nullptr || copy.is_zero()) {
        return first;
    }
    return {follow_chain(first.node, copy).node, 0, first.depth + copy, true};
}

LadderRole EmbeddedTree::role_of(const Stage& stage) const {
    if (blueprint->rests_on_forks()) {
        if (stage.depth.is_zero()) {
            return LadderRole::main;
        }
        return stage.depth.is_odd() ? LadderRole::offshoot : LadderRole::inner;
    }
    if (stage.is_offshoot || stage.end) {
        return LadderRole::offshoot;
    }
    return follow_chain(tree, stage.depth).steps == stage.depth ? LadderRole::main : LadderRole::inner;
}

Tree EmbeddedTree::step_down(const Tree& node, const Integer& child, const Integer& depth,
                             const TextPlace& place) const {
    if (Span::indices(node.child_count()).contains(child)) {
        if (Tree next = node.child(child); !blueprint->rests_on_forks() || !next.is_leaf()) {
            return next;
        }
    }
    throw InputError("the node at depth " + depth.to_string() + " has no offshoot " + child.to_string() +
                         " (children are counted from 0)",
                     place);
}

std::optional<Stage> EmbeddedTree::offshoot_of(const Entrance& gadget) const {
    const Stage stage = gadget.stage();
    if (blueprint->rests_on_forks() && gadget.site->gadget == &blueprint->fork) {
        const Integer number = child_at_fork(*blueprint, stage.node, stage.index);
        return Stage{stage.node.child(number), number, stage.depth + 1, true};
    }
    return stage.is_offshoot ? std::optional(stage) : std::nullopt;
}

} // namespace omegaboard::detail
