#include <omegaboard/trees/blocks/block.hpp>
#include <omegaboard/trees/fan/measures.hpp>

#include <algorithm>
#include <bit>

namespace omegaboard::detail {
namespace {

/// A ladder's landing squares are two apart, so it turns or ends up to this much later than it is asked to.
constexpr int wobble = 1;

Integer even_above(const Integer& least) { return least + (least.is_odd() ? 1 : 0); }

/// The squares on which the ladder from an exit relies, as far as it could run straight.
Region band_from(const Port& exit) {
    const Region port = Region::of(exit.point);
    return exit.heading == Axis::a ? Region{{exit.point.x, endless}, port.y.grown(1)}
                                   : Region{port.x.grown(1), {exit.point.y, endless}};
}

Integer steps_across(const Span& a, const Span& b) {
    return std::max<Integer>({0, b.high ? *a.low - *b.high : 0, a.high ? *b.low - *a.high : 0});
}

/// Exits along b rise above the plot, each less far than the one before, and those along a run straight on.
Junction junction_of(const Gadget& rest, const Window& plot, int gap) {
    std::vector<Port> exits = rest.exits;
    std::ranges::sort(exits, {}, [](const Port& exit) {
        return exit.heading == Axis::b ? std::pair(0, exit.point.x) : std::pair(1, -exit.point.y);
    });
    Junction junction{.first_column =
                          exits[0].heading == Axis::b ? exits[0].point.x : plot.high.x + gap + 1 + wobble,
                      .height = plot.high.y,
                      .depth = -plot.low.y};
    for (std::size_t index = exits.size(); index-- > 0;) {
        Junction::Route route{exits[index]};
        if (index > 0 && route.exit.heading == Axis::b) {
            route.row = junction.height + gap + 1;
            junction.height = *route.row + wobble + 1;
        }
        junction.routes.insert(junction.routes.begin(), route);
    }
    return junction;
}

/// The least pitch at which each exit can reach its column, and the plot ends before the last column.
Integer pitch_for(const Junction& junction, const Window& plot, int gap, std::size_t columns) {
    const auto to_reach = [&](const Integer& place, std::size_t column) {
        return -floor_div(junction.first_column - wobble - place, column);
    };
    Integer pitch = to_reach(plot.high.x, columns - 1);
    for (std::size_t column = 1; column < junction.routes.size(); ++column) {
        const Junction::Route& route = junction.routes[column];
        pitch = std::max(pitch, to_reach(route.row ? route.exit.point.x + 2 : plot.high.x + gap + 1, column));
    }
    return pitch;
}

} // namespace

Integer steps_between(const Port& one, const Port& another) {
    const Region a = band_from(one);
    const Region b = band_from(another);
    return steps_across(a.x, b.x) + steps_across(a.y, b.y);
}

Window FanMeasures::plot(const Gadget& gadget) const {
    Window box{gadget.pieces.front().square, gadget.pieces.front().square};
    for (const Placement& placed : gadget.pieces) {
        box = hull(box, {placed.square, placed.square});
    }
    for (const Port& exit : gadget.exits) {
        box = hull(box, {exit.point, exit.point});
    }
    return {box.low - Point{margin, margin}, box.high + Point{margin, margin}};
}

FanMeasures::FanMeasures(const Blueprint& blueprint, bool is_game)
    : margin(blueprint.has_captives() ? 1 : 2), gap(margin) {
    const Window fork = plot(blueprint.fork);
    const Window rest = plot(*blueprint.rest);
    // All that can stand on a column.
    Window column = plot(blueprint.end);
    Integer pitch = 0;
    const auto make_room_for = [&](const Gadget& gadget) {
        Junction made = junction_of(gadget, plot(gadget), gap);
        bits = std::max<std::size_t>(bits, std::bit_width(made.routes.size() - 1));
        for (const Port& one : gadget.exits) {
            for (const Port& another : gadget.exits) {
                has_crossing = has_crossing || (&one != &another && steps_between(one, another).is_zero());
            }
        }
        column.low.x = std::min(column.low.x, plot(gadget).low.x - made.first_column);
        pitch = std::max(pitch, pitch_for(made, plot(gadget), gap, std::size_t{1} << bits));
        return made;
    };
    if (blueprint.rest->can_chain()) {
        column = hull(column, rest);
    } else {
        junction = make_room_for(*blueprint.rest);
    }
    if (is_game) {
        choice = make_room_for(blueprint.choice());
    }
    above = fork.high.y + gap;
    below = gap - fork.low.y;
    left = std::max(-column.low.x, blueprint.fork.centre.x - fork.low.x);
    const Integer width = column.high.x - column.low.x + gap;
    comb_pitch = even_above(std::max(width, fork.high.x - fork.low.x + gap));
    column_pitch = even_above(std::max({comb_pitch, width + wobble, pitch}));
    // The first column of the first cell has room for one gadget.
    const Integer first_gadget = even_above(above - column.low.y) + column.high.y + below;
    row_pitch = even_above(std::max(above + below - gap + wobble, first_gadget / ((1 << bits) - 1)));
    slack = even_above(left + gap + 1 + wobble);
    // A column's gadgets stand above its fork, and so above a start that rises no higher over its exit.
    const Window start = plot(blueprint.start);
    const bool is_low = start.high.y - blueprint.start.exits[0].point.y <= fork.high.y;
    first_column = start.high.x + gap + (is_low && !junction ? blueprint.fork.centre.x - fork.low.x : left);
}

} // namespace omegaboard::detail
