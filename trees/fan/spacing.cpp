// Why the gadgets of a construction never disturb each other, in the fan of any tree.
//
// The layout keeps each gadget's plot `gap` steps from every other plot and ladder, but for its own ladders,
// which cross the plot in straight lines. Relays in a row are the one exception. So it is enough that each
// zone keeps within its plot, and off those ladders, and that the copies in a row keep off each other. These
// are finitely many inequalities, and docs/mathematics.md, "Spacing in the fan", has the argument.
#include <omegaboard/trees/fan/fan.hpp>

#include <algorithm>

namespace omegaboard::detail {
namespace {

/// Where a point is from a port: how many steps along the ladder, and how many to one side.
struct Bearing {
    Integer ahead;
    Integer aside;

    Bearing(const Point& point, const Port& port)
        : ahead(coordinate(point - port.point, port.heading)),
          aside(abs(coordinate(point - port.point, other(port.heading)))) {}

    [[nodiscard]] bool is_rung() const { return aside.is_zero() && ahead.is_odd(); }
    /// A jump relies on its line, and on the neighbours of its landing squares.
    [[nodiscard]] bool is_relied_on() const { return aside <= (ahead.is_odd() ? 0 : 1); }
};

class PlotCheck {
public:
    PlotCheck(const Gadget& gadget, Footprint footprint, bool is_entered)
        : gadget_(gadget), footprint_(std::move(footprint)), is_entered_(is_entered) {
        for (const Placement& placed : gadget.pieces) {
            footprint_.barred.insert(placed.square);
        }
    }

    std::optional<Crowding> run(const Window& plot, int gap, bool stands_in_rows) {
        check_plot(plot);
        check_exits(gap);
        check_ladders({});
        // Further apart than this, two copies and their ladders are in plots that do not meet.
        for (Point shift = gadget_.exits.empty() ? Point{} : gadget_.exits[0].point;
             stands_in_rows && shift.y <= 2 * (plot.high.y - plot.low.y);
             shift = shift + gadget_.exits[0].point) {
            check_ladders(shift);
            check_copy(shift);
        }
        return found_;
    }

private:
    void require(bool holds, const std::optional<Point>& point, const char* fault) {
        if (!holds && !found_) {
            found_ = {"the gadget '" + gadget_.name + "' " + fault, gadget_.name, point};
        }
    }

    void check_plot(const Window& plot) {
        for (const Point& point : footprint_.barred) {
            require(plot.contains(point), point, "changes a square too far from its pieces");
        }
        // Whatever follows an exit leaves the first jump beyond it as a plain ladder has it.
        const auto is_in_a_mouth = [&](const Point& point) {
            return std::ranges::any_of(gadget_.exits, [&](const Port& exit) {
                const Bearing bearing(point, exit);
                return bearing.aside <= 1 && bearing.ahead.sign() >= 0 && bearing.ahead <= reach_of_a_jump;
            });
        };
        for (const Point& point : footprint_.zone) {
            require(plot.contains(point) || is_in_a_mouth(point), point,
                    "relies on a square too far from its pieces");
        }
    }

    void check_exits(int gap) {
        for (const Port& one : gadget_.exits) {
            for (const Port& another : gadget_.exits) {
                require(&one == &another || steps_between(one, another) >= gap, one.point,
                        "has two exits whose ladders come too close");
            }
        }
    }

    /// The ladders that leave a copy so much further on, and the one that comes to a copy so much further
    /// back.
    void check_ladders(const Point& shift) {
        for (const Port& exit : gadget_.exits) {
            const Port port{exit.point + shift, exit.heading};
            for (const Point& point : footprint_.zone) {
                const Bearing bearing(point, port);
                require(!bearing.is_rung() || bearing.ahead <= (shift == Point{} ? 1 : 0), point,
                        later_piece);
            }
            for (const Point& point : footprint_.barred) {
                const Bearing bearing(point, port);
                require(!bearing.is_relied_on() || bearing.ahead.sign() < 0, point, later_zone);
            }
        }
        const Port entry{Point{} - shift, gadget_.heading};
        for (const Point& point : is_entered_ ? footprint_.zone : std::set<Point>{}) {
            const Bearing bearing(point, entry);
            const bool is_in_the_way =
                gadget_.at(point) != Piece::none ? bearing.is_relied_on() : bearing.is_rung();
            require(!is_in_the_way || bearing.ahead.sign() >= 0, point,
                    "holds or relies on a square of the ladder that comes to it");
        }
    }

    void check_copy(const Point& shift) {
        const Point first_piece = gadget_.exits[0].point + along(gadget_.heading, 1);
        for (const Point& point : footprint_.zone) {
            require(gadget_.at(point - shift) == Piece::none || point == first_piece, point, later_piece);
        }
        for (const Point& point : footprint_.barred) {
            require(!footprint_.zone.contains(point - shift), point, later_zone);
        }
    }

    static constexpr const char* later_piece =
        "relies on a square where a later ladder or gadget may have a piece";
    static constexpr const char* later_zone =
        "holds or changes a square on which a later ladder or gadget may rely";

    const Gadget& gadget_;
    Footprint footprint_;
    bool is_entered_;
    std::optional<Crowding> found_;
};

} // namespace

std::optional<Crowding> Fan::find_crowding(const Footprints& footprint_of, int gap) const {
    const Blueprint& laid = blueprint();
    if (gap > measures_.gap) {
        return Crowding{
            "Red moves freely, and the layout keeps gadgets with captives closer than that allows",
            laid.rest->name};
    }
    for (const Gadget* gadget : {&laid.start, &laid.fork, &*laid.rest, &laid.end}) {
        PlotCheck check(*gadget, footprint_of(*gadget), gadget != &laid.start);
        if (auto crowding =
                check.run(measures_.plot(*gadget), gap, gadget == &*laid.rest && !measures_.junction)) {
            return crowding;
        }
    }
    for (std::size_t form = 0; measures_.choice && form < laid.choices.size(); ++form) {
        PlotCheck check(laid.choices[form], footprint_of(laid.choices[form]), true);
        if (auto crowding = check.run(measures_.plot(laid.choice()), gap, false)) {
            return crowding;
        }
    }
    return std::nullopt;
}

} // namespace omegaboard::detail
