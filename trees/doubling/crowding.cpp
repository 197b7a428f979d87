// Why the gadgets of a construction never disturb each other, in the doubling layout of any tree.
//
// Of two units, either one leads to the other, or they are on different branches. In the first case the
// later one is among the stations that reach.hpp lists for the earlier, and each is tried. In the second, one
// is a ladder that passes under or over the other, or the builder has put it wholly beyond the other, by a
// distance that it takes from the gadgets' boxes. Each case is an inequality on the zones.
// docs/doubling.md, "Spacing", has the argument. The check takes a few milliseconds.
#include <omegaboard/trees/doubling/doubling.hpp>
#include <omegaboard/trees/doubling/lane_fit.hpp>
#include <omegaboard/trees/doubling/reach.hpp>

#include <algorithm>
#include <map>

namespace omegaboard::detail {
namespace {

/// A unit as the check sees it.
struct Shape {
    std::string title;
    Gadget gadget;
    Footprint footprint;
    /// Round the zone.
    Window extent;
};

/// One jump of a ladder, by a piece that arrives along `before`. It relies on the square that it leaves,
/// and on the neighbours of that square but for the one that it has just jumped over.
Shape jump_shape(const Blueprint& blueprint, Axis before, Axis heading) {
    Gadget gadget{"ladder", {{along(heading, 1), blueprint.rung}}, heading};
    gadget.tidy();
    Footprint footprint{{{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
    footprint.zone.erase(along(before, -1));
    return {"a ladder", std::move(gadget), std::move(footprint)};
}

/// The points that some stations cover, a sliding one with all its further places.
class Cover {
public:
    void add(const Point& point, bool slides) {
        Row& row = rows_[key_of(point)];
        if (slides) {
            row.from = least(row.from, point.x);
        } else {
            row.single.insert(point.x);
        }
    }

    [[nodiscard]] bool meets(const Point& point, bool slides = false) const {
        const auto found = rows_.find(key_of(point));
        if (found == rows_.end()) {
            return false;
        }
        const auto& [single, from] = found->second;
        return slides ? from || single.lower_bound(point.x) != single.end()
                      : (from && *from <= point.x) || single.contains(point.x);
    }

private:
    /// Every second point of a line along a.
    struct Row {
        std::set<Integer> single;
        Count from;
    };
    static std::pair<Integer, bool> key_of(const Point& point) { return {point.y, point.x.is_odd()}; }

    std::map<std::pair<Integer, bool>, Row> rows_;
};

class CrowdingCheck {
public:
    CrowdingCheck(const Blueprint& blueprint, const Footprints& footprint_of, int gap)
        : blueprint_(blueprint), gap_(gap) {
        for (const Unit unit : {Unit::start, Unit::fork, Unit::rest, Unit::end}) {
            // Where Black rests on forks, only a truncation has a dead end.
            if (blueprint.rest || unit == Unit::start || unit == Unit::fork) {
                const Gadget& gadget = *gadget_of(blueprint, unit);
                add(unit, {"the gadget '" + gadget.name + "'", gadget, footprint_of(gadget)});
            }
        }
        add(Unit::jump_a, jump_shape(blueprint, Axis::a, Axis::a));
        add(Unit::jump_b, jump_shape(blueprint, Axis::b, Axis::b));
        add(Unit::turn_a, jump_shape(blueprint, Axis::b, Axis::a));
        add(Unit::turn_b, jump_shape(blueprint, Axis::a, Axis::b));
    }

    std::optional<Crowding> run() {
        check_side_by_side();
        check_lane_above();
        for (const auto& [unit, shape] : shapes_) {
            // Above this, nothing hangs down to the shape, or to the ladders that leave it.
            const Integer top = std::max(shape.extent.high.y, top_of_fan(shape.gadget)) + 2 * blueprint_.lead;
            const std::vector<Way> ways = ways_from(blueprint_, unit, top + ladder_spacing + overhang_);
            check_ways(shape, ways);
            if (unit == Unit::turn_a) {
                check_lane_below(ways.front());
            }
        }
        return found_;
    }

private:
    void add(Unit unit, Shape shape) {
        Region extent = Region::of(Point{});
        for (const Point& point : shape.footprint.zone) {
            extent = extent.hull(Region::of(point));
        }
        shape.extent = *extent.window();
        for (const Placement& placed : shape.gadget.pieces) {
            shape.footprint.barred.insert(placed.square);
        }
        overhang_ = std::max({overhang_, -shape.extent.low.y, 1 - shape.gadget.box.low.y});
        shapes_.emplace(unit, std::move(shape));
    }

    void require(bool holds, const Shape& shape, const std::optional<Point>& point, const char* fault) {
        if (!holds && !found_) {
            found_ = {shape.title + " " + fault, shape.gadget.name, point};
        }
    }

    /// Compares a unit with all that it leads to, and each exit's approach with what it passes under.
    void check_ways(const Shape& shape, const std::vector<Way>& ways) {
        Cover pieces;
        Cover zones;
        for (const Way& way : ways) {
            for (const Station& station : way.approach) {
                for (const Point& local : shapes_.at(station.unit).footprint.zone) {
                    require(!is_near(zones, station.entry + local, station.slides), shape,
                            station.entry + local, "has two exits whose branches may come too close");
                }
            }
            for (const Station& station : way.all) {
                const Shape& later = shapes_.at(station.unit);
                for (const Placement& placed : later.gadget.pieces) {
                    pieces.add(station.entry + placed.square, station.slides);
                }
                for (const Point& local : later.footprint.zone) {
                    zones.add(station.entry + local, station.slides);
                }
            }
        }
        for (const Point& point : shape.footprint.barred) {
            require(!zones.meets(point), shape, point,
                    "holds or changes a square on which a later ladder or gadget may rely");
        }
        for (const Point& point : shape.footprint.zone) {
            const auto is_first_piece = [&](const Port& exit) {
                return point == exit.point + along(exit.heading, 1);
            };
            require(!pieces.meets(point) || std::ranges::any_of(shape.gadget.exits, is_first_piece), shape,
                    point, "relies on a square where a later ladder or gadget may have a piece");
        }
    }

    [[nodiscard]] bool is_near(const Cover& zones, const Point& point, bool slides) const {
        const auto meets = [&](const Point& shift) { return zones.meets(point + shift, slides); };
        return meets({}) ||
               (gap_ > 1 && (meets({1, 0}) || meets({-1, 0}) || meets({0, 1}) || meets({0, -1})));
    }

    void check_side_by_side() {
        for (const auto& [left_unit, left] : shapes_) {
            for (const auto& [right_unit, right] : shapes_) {
                if (left_unit == Unit::start || right_unit == Unit::start) {
                    continue;
                }
                const Integer edge = edge_after(blueprint_, left_unit);
                const Integer shift = edge + room_before(blueprint_, right_unit);
                const bool blames_left = left.extent.high.x > edge + 1;
                require(shift + right.extent.low.x - left.extent.high.x >= gap_, blames_left ? left : right,
                        {}, "has a zone so wide that it may come too close to a neighbouring offshoot");
            }
        }
    }

    /// The ladder of a lane runs at least ladder_spacing above the boxes of all the blocks before it.
    void check_lane_above() {
        for (const auto& [unit, shape] : shapes_) {
            require(unit == Unit::start ||
                        shape.gadget.box.high.y + ladder_spacing - 1 - shape.extent.high.y >= gap_,
                    shape, {}, "has a zone so tall that it may come too close to a lane above it");
        }
        const Shape& tallest = shapes_.at(blueprint_.rest ? Unit::rest : Unit::fork);
        require(greatest_lane_height(blueprint_) <= 2 * lane_room, tallest, {},
                "and its neighbours may be too tall for a lane");
    }

    /// The next lane's ladder runs under all that follows a lane's first jump.
    void check_lane_below(const Way& lane) {
        const auto changes_parity = [](const auto& entry) {
            const std::vector<Port>& exits = entry.second.gadget.exits;
            return std::ranges::any_of(exits, [](const Port& exit) { return exit.point.y.is_odd(); });
        };
        const int rows_apart = ladder_spacing - (std::ranges::any_of(shapes_, changes_parity) ? 1 : 0);
        for (const Station& station : lane.all) {
            const Shape& shape = shapes_.at(station.unit);
            require(station.entry.y + shape.extent.low.y + rows_apart - 1 >= gap_, shape, {},
                    "has a zone that reaches so far past its main ladder that it may come too close to the "
                    "next lane");
        }
    }

    const Blueprint& blueprint_;
    int gap_;
    std::map<Unit, Shape> shapes_;
    /// How far below its entry a unit, or a ladder that leaves it, may reach.
    Integer overhang_;
    std::optional<Crowding> found_;
};

} // namespace

std::optional<Crowding> Doubling::find_crowding(const Footprints& footprint_of, int gap) const {
    return CrowdingCheck(blueprint(), footprint_of, gap).run();
}

} // namespace omegaboard::detail
