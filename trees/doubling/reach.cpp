// Each function here stands for the part of builder.cpp that its comment names, with every choice open.
#include <omegaboard/trees/doubling/builder.hpp>
#include <omegaboard/trees/doubling/reach.hpp>

#include <algorithm>
#include <map>

namespace omegaboard::detail {
namespace {

struct Cursor {
    Point point;
    bool slides = false;
    /// Whether a plain jump ends here, as one must before a turn.
    bool is_after_jump = false;
    /// A column that the earlier branches are known to reach. None counts as less than any.
    Count edge;
};

/// From a gadget's entry, a column that the branches of its first exits reach.
Count edge_of_exits(const Gadget& gadget, std::size_t exits) {
    Count edge;
    for (std::size_t exit = 0; exit < exits; ++exit) {
        const Integer& own = gadget.exits[exit].point.x;
        edge = edge ? std::max(own, *edge + ladder_spacing) : own;
    }
    return edge;
}

class Walk {
public:
    /// No lane has its row below `lowest_lane`.
    Walk(const Blueprint& blueprint, Integer ceiling, Integer lowest_lane)
        : blueprint_(blueprint), ceiling_(std::move(ceiling)), lowest_lane_(std::move(lowest_lane)) {}

    std::vector<Station> stations;

    /// All that follows one exit of a gadget.
    void leave(Unit unit, const Cursor& entry, std::size_t exit) {
        const Gadget& gadget = *gadget_of(blueprint_, unit);
        if (unit == Unit::start || (unit == Unit::fork && exit == 1)) {
            ladder_along_a(approach(gadget, entry, exit));
        } else if (unit == Unit::fork) {
            ladder_along_b(lead(gadget, entry, exit), blueprint_.rests_on_forks());
        } else if (gadget.can_chain()) {
            enter(Unit::rest, {entry.point + gadget.exits[0].point, entry.slides, false, entry.edge});
            ladder_along_b(lead(gadget, entry, exit), true);
        } else {
            fan_out(gadget, entry, exit);
        }
    }

    /// From an exit to the start of a ladder along a, and that ladder.
    Cursor approach(const Gadget& gadget, const Cursor& entry, std::size_t exit) {
        Cursor cursor = lead(gadget, entry, exit);
        if (gadget.exits[exit].heading == Axis::b) {
            climb(cursor, entry.point.y + top_of_fan(gadget) - Integer(exit) * ladder_spacing);
            turn_right(cursor);
        }
        return run_on(cursor);
    }

    /// A plain jump does not know what it belongs to, so after one a ladder may do anything.
    void after_jump(Cursor cursor, Axis heading) {
        if (heading == Axis::a) {
            enter(Unit::fork, run_on(cursor));
            cursor = turn_up(cursor);
        }
        for (; is_new(Step::any_ladder, cursor); jump(cursor, Unit::jump_b)) {
            ladder_along_b(cursor, true);
            Cursor turned = cursor;
            turn_right(turned);
            after_jump(turned, Axis::a);
        }
    }

private:
    enum class Step : std::uint8_t { fork, rest, end, lane, any_ladder };

    /// False above the ceiling, and where the walk has been, or has slid past.
    bool is_new(Step step, const Cursor& cursor) {
        std::vector<Cursor>& row = seen_[{step, cursor.point.y}];
        const auto covers = [&](const Cursor& old) {
            const Integer shift = cursor.point.x - old.point.x;
            return old.edge <= cursor.edge &&
                   (old.slides ? shift.sign() >= 0 && !shift.is_odd() : shift.is_zero() && !cursor.slides);
        };
        if (cursor.point.y > ceiling_ || std::ranges::any_of(row, covers)) {
            return false;
        }
        row.push_back(cursor);
        return true;
    }

    /// Slides on until the cursor is as far from the edge as the builder keeps this unit. False if it cannot.
    bool make_room(Cursor& cursor, Unit unit) const {
        const Count column = cursor.edge ? Count(*cursor.edge + room_before(blueprint_, unit)) : endless;
        while (cursor.slides && cursor.point.x < column) {
            cursor.point.x += 2;
            cursor.is_after_jump = true;
        }
        return cursor.point.x >= column;
    }

    void enter(Unit unit, Cursor cursor) {
        const Step step = unit == Unit::fork ? Step::fork : (unit == Unit::rest ? Step::rest : Step::end);
        if (make_room(cursor, unit) && is_new(step, cursor)) {
            stations.push_back({unit, cursor.point, cursor.slides});
            for (std::size_t exit = 0; exit < gadget_of(blueprint_, unit)->exits.size(); ++exit) {
                leave(unit, cursor, exit);
            }
        }
    }

    void jump(Cursor& cursor, Unit unit) {
        stations.push_back({unit, cursor.point, cursor.slides});
        cursor.point =
            cursor.point + along(unit == Unit::jump_a || unit == Unit::turn_a ? Axis::a : Axis::b, 2);
        cursor.is_after_jump = true;
    }

    Cursor lead(const Gadget& gadget, const Cursor& entry, std::size_t exit) {
        const Port& port = gadget.exits[exit];
        Cursor cursor{entry.point + port.point, entry.slides, false, entry.edge};
        if (const Count edge = edge_of_exits(gadget, exit)) {
            cursor.edge = std::max(cursor.edge, Count(entry.point.x + *edge));
        }
        for (int count = 0; count < blueprint_.lead; ++count) {
            jump(cursor, port.heading == Axis::a ? Unit::jump_a : Unit::jump_b);
        }
        return cursor;
    }

    void climb(Cursor& cursor, const Integer& row) {
        while (cursor.point.y < row) {
            jump(cursor, Unit::jump_b);
        }
    }

    void turn_right(Cursor& cursor) {
        if (!cursor.is_after_jump) {
            jump(cursor, Unit::jump_b);
        }
        jump(cursor, Unit::turn_a);
    }

    /// A ladder along a of any length.
    Cursor run_on(Cursor cursor) {
        cursor.slides = true;
        stations.push_back({Unit::jump_a, cursor.point, true});
        return cursor;
    }

    /// From anywhere on a ladder that run_on has listed.
    Cursor turn_up(Cursor cursor) {
        cursor.slides = true;
        make_room(cursor, Unit::turn_b);
        if (!cursor.is_after_jump) {
            jump(cursor, Unit::jump_a);
        }
        jump(cursor, Unit::turn_b);
        return cursor;
    }

    /// Builder::main_ladder, heading along a: it forks, or turns into its last offshoot or an output.
    void ladder_along_a(const Cursor& cursor) {
        enter(Unit::fork, cursor);
        ladder_along_b(turn_up(cursor), false);
    }

    /// Builder::offshoot; or Builder::main_ladder, heading along b, which may also turn and fork.
    void ladder_along_b(Cursor cursor, bool is_main) {
        if (blueprint_.rest) {
            enter(Unit::end, cursor);
            enter(Unit::rest, cursor);
        }
        if (is_main) {
            Cursor turned = cursor;
            turn_right(turned);
            enter(Unit::fork, run_on(turned));
        }
        // Builder::leave_open: the ladder goes on to the row of a lane, whose strip lies beyond it.
        cursor.edge = cursor.point.x;
        while (is_new(Step::lane, cursor)) {
            jump(cursor, Unit::jump_b);
            if (cursor.point.y >= lowest_lane_) {
                Cursor turned = cursor;
                turn_right(turned);
                ladder_along_a(run_on(turned));
            }
        }
    }

    /// Builder::fan_out, for one exit.
    void fan_out(const Gadget& gadget, const Cursor& entry, std::size_t exit) {
        const auto rise = [&](Cursor cursor) {
            climb(cursor, entry.point.y + top_of_fan(gadget) + 2);
            ladder_along_b(cursor, true);
        };
        const Point& port = gadget.exits[exit].point;
        if (gadget.exits[exit].heading == Axis::b && edge_of_exits(gadget, exit) <= port.x - ladder_spacing) {
            rise(lead(gadget, entry, exit));
        }
        rise(turn_up(approach(gadget, entry, exit)));
    }

    const Blueprint& blueprint_;
    Integer ceiling_;
    Integer lowest_lane_;
    /// By step and row.
    std::map<std::pair<Step, Integer>, std::vector<Cursor>> seen_;
};

} // namespace

const Gadget* gadget_of(const Blueprint& blueprint, Unit unit) {
    switch (unit) {
    case Unit::start: return &blueprint.start;
    case Unit::fork: return &blueprint.fork;
    case Unit::rest: return &*blueprint.rest;
    case Unit::end: return &blueprint.end;
    default: return nullptr;
    }
}

Integer room_before(const Blueprint& blueprint, Unit unit) {
    if (unit == Unit::fork) {
        return std::max(ladder_spacing - blueprint.fork.exits[0].point.x, room_for_fork(blueprint));
    }
    return gadget_of(blueprint, unit) != nullptr ? room_for_column(blueprint, unit == Unit::rest)
                                                 : ladder_spacing;
}

Integer edge_after(const Blueprint& blueprint, Unit unit) {
    const Gadget* gadget = gadget_of(blueprint, unit);
    if (gadget == nullptr) {
        return unit == Unit::jump_a || unit == Unit::turn_a ? 2 : 0;
    }
    // The builder does not move the edge past the box of a fork.
    const Count exits = edge_of_exits(*gadget, gadget->exits.size());
    return unit == Unit::fork ? *exits : *std::max(exits, Count(gadget->box.high.x));
}

std::vector<Way> ways_from(const Blueprint& blueprint, Unit unit, const Integer& ceiling) {
    const Gadget* gadget = gadget_of(blueprint, unit);
    if (gadget == nullptr) {
        const Axis heading = unit == Unit::jump_a || unit == Unit::turn_a ? Axis::a : Axis::b;
        Walk walk(blueprint, ceiling, 0);
        walk.after_jump({along(heading, 2), false, true}, heading);
        return {{std::move(walk.stations)}};
    }
    std::vector<Way> ways;
    for (std::size_t exit = 0; exit < gadget->exits.size(); ++exit) {
        Walk all(blueprint, ceiling, gadget->box.high.y + ladder_spacing);
        Walk approach = all;
        all.leave(unit, {}, exit);
        if (exit > 0) {
            approach.approach(*gadget, {}, exit);
        }
        ways.push_back({std::move(all.stations), std::move(approach.stations)});
    }
    return ways;
}

} // namespace omegaboard::detail
