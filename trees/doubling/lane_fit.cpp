// How large the lanes of the doubling layout must be for a construction. A lane has one of a few dozen
// shapes, whatever the tree, so each is laid once and measured. Saved positions depend on the numbers derived
// here.
#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/trees/doubling/lane_fit.hpp>

#include <algorithm>

namespace omegaboard::detail {
namespace {

constexpr int max_chain = 16;
/// Two rows of copies that do not collide over so many copies never do.
constexpr int compared_copies = 128;

std::string title_of(const Element& element) {
    return element.gadget != nullptr ? "the gadget '" + element.gadget->name + "'" : "a ladder";
}

/// Before a fork and before a last child, and on an offshoot: to a leaf, a chain, and a node that forks.
std::vector<Stage> stages_of(const Blueprint& blueprint) {
    const Ordinal omega = Ordinal::omega();
    const auto graph = [](const std::vector<Tree::Edge>& edges) { return Tree::of_graph(edges); };
    const Tree pair = graph({{0, 1}, {0, 1}});
    std::vector<Tree> nodes{pair, graph({{0, 1}, {0, 1}, {1, 2}, {1, 2}}), graph({{0, 1}, {0, 1}, {1, 2}})};
    for (const Ordinal& rank : {Ordinal(1), Ordinal(2), Ordinal(2 * max_chain), omega, omega + 1,
                                omega + 2 * max_chain, omega * 2, omega * omega}) {
        nodes.push_back(Tree::of(rank));
    }
    std::vector<Stage> stages;
    for (const Tree& node : nodes) {
        for (Integer index = 0; index < *least(node.child_count(), 3); ++index) {
            stages.push_back({node, index});
        }
        if (blueprint.rest) {
            stages.push_back({node, 0, 0, true});
        }
    }
    if (blueprint.rest) {
        stages.push_back({Tree(), 0, 0, true});
        stages.push_back({Tree::of(omega), 2 * max_chain});
    }
    return stages;
}

/// A lane of every shape that the builder lays, in both parities, each on the row b = 0 and with its strip
/// beyond a = 0. A real lane is one of these, moved, and with longer ladders and chains.
std::vector<std::shared_ptr<const Block>> lane_shapes(const Blueprint& blueprint) {
    std::vector<std::shared_ptr<const Block>> shapes;
    for (const Stage& stage : stages_of(blueprint)) {
        for (const int corner : {0, -1}) {
            const auto block = lay_lane(blueprint, stage, {corner, 0}, 0, longest_chain(blueprint));
            block->finish([](std::size_t) { return 4 * lane_room; });
            shapes.push_back(block);
        }
    }
    return shapes;
}

void require_room_in_lane(const Element& element) {
    if (element.gadget == nullptr) {
        return;
    }
    const std::string title = title_of(element);
    if (element.box.low.y < -row_margin) {
        throw InputError(title + " reaches more than " + std::to_string(row_margin) +
                         " steps past the main ladder, on the side away from the offshoots");
    }
    if (element.box.low.x.sign() <= 0 || element.box.high.y > 2 * lane_room - max_chain) {
        throw InputError(title + " is too large for a lane of the layout");
    }
    const Gadget& gadget = *element.gadget;
    for (const Placement& placed : gadget.pieces) {
        for (Integer copy = 1; copy < element.count; ++copy) {
            if (gadget.at(placed.square + element.stride() * copy) != Piece::none) {
                throw InputError("copies of " + title +
                                 " overlap when they stand in a row: move its exit "
                                 "further from its entry");
            }
        }
    }
}

} // namespace

Integer longest_chain(const Blueprint& blueprint) {
    const bool chains = blueprint.rest && blueprint.rest->can_chain();
    return chains ? std::min<Integer>(max_chain, Integer(lane_room) / blueprint.rest->exits[0].point.y) : 1;
}

Integer greatest_lane_height(const Blueprint& blueprint) {
    // A fork, and after it and after the resting place a lead or a turn.
    Integer height = blueprint.fork.box.high.y + 4 * (blueprint.lead + 1);
    if (blueprint.rest) {
        const Gadget& rest = *blueprint.rest;
        const Integer chain = rest.can_chain() ? rest.exits[0].point.y * longest_chain(blueprint) : 0;
        height += chain + std::max({rest.box.high.y, top_of_fan(rest), blueprint.end.box.high.y});
    }
    return height;
}

LaneSize lane_size(const Blueprint& blueprint) {
    LaneSize size;
    for (const auto& block : lane_shapes(blueprint)) {
        while (block->outputs.size() > std::size_t{1} << size.bits) {
            ++size.bits;
        }
        while (block->elements.front().reach.high.x > size.width) {
            size.width *= 2;
        }
    }
    return size;
}

void require_fit(const Blueprint& blueprint) {
    for (const auto& block : lane_shapes(blueprint)) {
        std::ranges::for_each(block->elements, require_room_in_lane);
        require_no_collision(blueprint, block);
    }
}

void require_no_collision(const Blueprint& blueprint, const std::shared_ptr<const Block>& block) {
    for (const BlockElement& own : block->elements) {
        for_each_element(block, Region::of(own.box), [&](const Site& other) {
            if (in_block(other).index <= own.index) {
                return;
            }
            for (const auto& [squares, piece] : own.pieces(blueprint)) {
                const Progression points{to_point(squares.first, blueprint.growth), own.stride(), own.count};
                const Span inside = Region::of(other->box).members(points);
                for (Integer copy = *inside.low;
                     copy <= std::min(*inside.high, *inside.low + compared_copies); ++copy) {
                    if (other->at(points[copy], blueprint.rung) != Piece::none) {
                        throw InputError("when '" + blueprint.name + "' is laid out, " + title_of(own) +
                                         " and " + title_of(*other) +
                                         " have a piece on the same square: try a greater 'lead'");
                    }
                }
            }
        });
    }
}

} // namespace omegaboard::detail
