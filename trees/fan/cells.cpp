#include <omegaboard/trees/fan/cells.hpp>

#include <algorithm>

namespace omegaboard::detail {
namespace {

/// The children of a node from `first` on, and before `end` if that is set. A single child is an offshoot.
Stage children_of(const Tree& node, const Integer& depth, const Integer& first, const Count& end) {
    const Count last = least(end, node.child_count());
    return last == Count(first + 1) ? Stage{node.child(first), first, depth + 1, true}
                                    : Stage{node, first, depth, false, end ? last : endless};
}

/// Shares the children ahead among at most 2^bits columns. The main ladder keeps the last for itself, and
/// gives each other one child more than it has passed.
std::vector<Stage> split(const Stage& stage, std::size_t bits) {
    if (stage.is_offshoot) {
        return {stage};
    }
    const Integer share = stage.end ? Integer(1)
                                          << (((*stage.end - stage.index - 1).bit_length() - 1) / bits * bits)
                                    : stage.index + 1;
    const Count last = least(stage.end, stage.node.child_count());
    const std::size_t columns = std::size_t{1} << bits;
    std::vector<Stage> parts;
    for (Integer first = stage.index; parts.size() < columns && (!last || first < *last); first += share) {
        const Count end = parts.size() + 1 < columns ? least(first + share, stage.end) : stage.end;
        parts.push_back(children_of(stage.node, stage.depth, first, end));
    }
    return parts;
}

/// The first landing square of a ladder at which its coordinate is at least `target`.
Integer landing(const Integer& from, const Integer& target) {
    return std::max(from, target + (target.is_odd() == from.is_odd() ? 0 : 1));
}

} // namespace

std::shared_ptr<Block> FanBuilder::finished() {
    std::shared_ptr<Block> block = close();
    block->find_boxes();
    return block;
}

std::shared_ptr<Block> FanBuilder::first_block(const Tree& tree) {
    if (tree.is_leaf()) {
        place(blueprint_.zero, {}, {tree});
        return finished();
    }
    place(blueprint_.start, {}, {tree});
    Port cursor = blueprint_.start.exits[0];
    std::optional<Stage> stage = children_of(tree, 0, 0, endless);
    run(cursor, 1, *stage);
    if (stage->is_offshoot && !measures_.junction && !measures_.choice) {
        run_to(cursor, measures_.first_column, *stage);
        const Integer floor = cursor.point.y + measures_.above;
        turn(cursor, *stage);
        stage = climb(cursor, *stage, floor, endless);
    } else {
        run_to(cursor, measures_.first_column - measures_.slack, *stage);
    }
    if (stage) {
        add_output(*stage);
    }
    return finished();
}

std::shared_ptr<Block> FanBuilder::cell(const Point& corner, const Stage& stage, const Integer& column,
                                        const Integer& row) {
    Port cursor{corner, Axis::a};
    if (try_junction(cursor, stage, column, row)) {
        return finished();
    }
    const Integer floor = corner.y + measures_.above;
    const std::vector<Stage> parts = split(stage, measures_.bits);
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const Stage& part = parts[index];
        const Integer own_column = column + measures_.column_pitch * index;
        const Integer own_row = row - measures_.row_pitch * index;
        if (index + 1 < parts.size()) {
            const Port offshoot =
                fork(cursor, own_column, {stage.node, part.index, stage.depth, false, stage.end});
            column_to(offshoot, part, floor, own_row, size());
        } else if (own_row > corner.y) {
            run_to(cursor, own_column, part);
            turn(cursor, part);
            column_to(cursor, part, floor, own_row, 0);
        } else {
            // The last column of the lowest cell has no length, so the root's main ladder is straight.
            run(cursor, 1, part);
            add_output(part);
        }
    }
    return finished();
}

std::shared_ptr<Block> FanBuilder::tooth(const Point& from, const Stage& stage, const Integer& column) {
    Port cursor{from, Axis::a};
    Port offshoot = fork(cursor, column, stage);
    const std::size_t first = size();
    climb(offshoot, children_of(stage.node, stage.depth, stage.index, stage.index + 1),
          from.y + measures_.above, endless);
    close_from(first);
    const Stage next{stage.node, stage.index + 1, stage.depth};
    run_to(cursor, column + measures_.comb_pitch - blueprint_.fork.centre.x, next);
    add_output(next);
    return finished();
}

Port FanBuilder::fork(Port& cursor, const Integer& column, const Stage& stage) {
    const Gadget& gadget = blueprint_.fork;
    run_to(cursor, column - gadget.centre.x, stage);
    place(gadget, cursor, stage);
    const Point entry = std::exchange(cursor.point, cursor.point + gadget.exits[1].point);
    return {entry + gadget.exits[0].point, Axis::b};
}

bool FanBuilder::try_junction(Port cursor, const Stage& stage, const Integer& column, const Integer& row) {
    const bool is_choice = stage.node.is_red();
    const std::optional<Junction>& junction = is_choice ? measures_.choice : measures_.junction;
    if (!junction || !stage.is_offshoot || stage.node.is_leaf()) {
        return false;
    }
    const auto& [routes, first_column, height, depth] = *junction;
    const Integer entry = landing(cursor.point.y, cursor.point.y + 1 + measures_.gap + depth);
    if (entry + height + measures_.below > row - measures_.row_pitch * (routes.size() - 1)) {
        return false;
    }
    run_to(cursor, column - first_column, stage);
    turn(cursor, stage);
    run_to(cursor, entry, stage);
    place(is_choice ? blueprint_.choice(stage.node.child(0).is_leaf(), stage.node.child(1).is_leaf())
                    : *blueprint_.rest,
          cursor, stage);
    for (std::size_t index = 0; index < routes.size(); ++index) {
        // Each exit of a rest leads to the same node, and each of a choice to an option of its own.
        const Tree node = is_choice ? stage.node.child(index) : stage.node;
        if (node.is_leaf()) {
            add_output({}, false);
            continue;
        }
        const Stage next = children_of(node, stage.depth + (is_choice ? 1 : 0), 0, endless);
        const std::size_t first = size();
        Port way{cursor.point + routes[index].exit.point, routes[index].exit.heading};
        if (routes[index].row) {
            run_to(way, entry + *routes[index].row, next);
            turn(way, next);
        }
        if (way.heading == Axis::a) {
            run_to(way, column + measures_.column_pitch * index, next);
            turn(way, next);
        }
        column_to(way, next, entry + height + measures_.gap, row - measures_.row_pitch * index, first);
    }
    return true;
}

std::optional<Stage> FanBuilder::climb(Port& cursor, Stage stage, Integer floor, const Count& row) {
    while (stage.is_offshoot && !stage.node.is_red() && (stage.node.is_leaf() || !measures_.junction)) {
        const Gadget& gadget = stage.node.is_leaf() ? blueprint_.end : *blueprint_.rest;
        const Window plot = measures_.plot(gadget);
        const Integer entry = landing(cursor.point.y, floor - plot.low.y);
        const Count room = row ? Count(*row - measures_.below - plot.high.y - entry) : endless;
        if (room && room->sign() < 0) {
            break;
        }
        run_to(cursor, entry, stage);
        if (stage.node.is_leaf()) {
            place(gadget, cursor, stage);
            return std::nullopt;
        }
        const Integer& stride = gadget.exits[0].point.y;
        stage = place_chain(gadget, cursor, stage, room ? Count(*room / stride + 1) : endless);
        floor = cursor.point.y - stride + plot.high.y + measures_.gap;
    }
    run_to(cursor, row.value_or(floor - measures_.gap + measures_.below), stage);
    return stage;
}

void FanBuilder::column_to(Port cursor, const Stage& stage, const Integer& floor, const Integer& row,
                           std::size_t first) {
    if (const std::optional<Stage> next = climb(cursor, stage, floor, row)) {
        add_output(*next);
        close_from(first);
    } else {
        close_from(first);
        add_output({}, false);
    }
}

} // namespace omegaboard::detail
