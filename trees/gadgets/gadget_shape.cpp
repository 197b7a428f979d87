// What the builder, the layout and the lemmas take for granted about a gadget.
#include <omegaboard/draughts/board/background.hpp>
#include <omegaboard/trees/gadgets/gadget_shape.hpp>

#include <algorithm>

namespace omegaboard::detail {
namespace {

constexpr std::size_t max_exits = 15;

class ShapeChecker {
public:
    ShapeChecker(const Gadget& gadget, Piece rung, Growth growth)
        : gadget_(gadget), rung_(rung), growth_(growth) {}

    std::optional<Flaw> check(Part part) {
        check_exit_count(part);
        for (const Port& exit : gadget_.exits) {
            check_exit(exit);
        }
        if (part == Part::zero) {
            require(!can_move({}, false), "in the position of value 0, Black must have no move", {});
        } else if (part != Part::start) {
            check_entry();
            check_captives(part);
            require_straight({}, gadget_.centre, gadget_.heading, "from the entry '>' to the centre 'o'");
        }
        if (part == Part::fork && !flaw_) {
            check_fork();
        }
        return flaw_;
    }

private:
    void require(bool holds, const std::string& cause, const Point& point) {
        if (!holds && !flaw_) {
            flaw_ = {cause, point};
        }
    }

    [[nodiscard]] bool is_empty(const Point& point) const { return gadget_.at(point) == Piece::none; }
    [[nodiscard]] bool is_red(const Point& point) const { return belongs_to(gadget_.at(point), Colour::red); }
    [[nodiscard]] std::string way() const { return growth_ == Growth::up ? "upward" : "downward"; }

    void check_exit_count(Part part) {
        const std::size_t exits = gadget_.exits.size();
        const Point where = exits == 0 ? Point{} : gadget_.exits.back().point;
        if (part == Part::start) {
            require(exits == 1, "a start has one exit 'x'", where);
        } else if (part == Part::fork) {
            require(exits == 2, "a fork has two exits 'x'", where);
        } else if (part == Part::rest) {
            require(exits >= 1 && exits <= max_exits,
                    "a resting place has from 1 to " + std::to_string(max_exits) + " exits 'x'", where);
        } else {
            require(exits == 0, "this part has no exit", where);
        }
    }

    /// A ladder meets the gadget here, and goes on to one side of the port.
    void require_room(const Port& port, int side, const std::string& what) {
        for (const Placement& placed : gadget_.pieces) {
            const Point shift = placed.square - port.point;
            const Integer ahead = coordinate(shift, port.heading) * side;
            const Integer aside = abs(coordinate(shift, other(port.heading)));
            const int near = side > 0 ? reach_of_a_jump : 0;
            require(ahead.sign() < 0 || aside > (ahead <= near ? 1 : 0),
                    "this piece is in the way of the ladder that " + what, placed.square);
        }
    }

    void check_exit(const Port& exit) {
        require(is_red(exit.point - along(exit.heading, 1)) && (exit.point.x + exit.point.y).sign() > 0,
                "an exit is the landing square of a jump " + way() +
                    " over a red piece, and lies further that way than the entry",
                exit.point);
        require_room(exit, 1, "leaves an exit");
    }

    void check_entry() {
        const Point first = along(gadget_.heading, 1);
        require(!is_empty(first), "the entry needs a piece to jump " + way() + ", as the start does", {});
        require(gadget_.at(first) == rung_,
                std::string("the first piece after the entry must be the ladder's, '") + letter(rung_) +
                    "', since the gadget before this one counts on it",
                first);
        require_room({{}, gadget_.heading}, -1, "comes to the entry");
    }

    /// With `is_caged`, the piece needs a red neighbour also where it cannot go.
    [[nodiscard]] bool can_move(const Point& point, bool is_caged) const {
        return std::ranges::any_of(all_directions, [&](Direction direction) {
            const Point step = to_point(offset(direction), growth_);
            return may_head(gadget_.at(point), direction) ? !holds(point + step) || !holds(point + step * 2)
                                                          : is_caged && !holds(point + step);
        });
    }

    /// The gadget before this one may move the first piece, so that is no wall of a cage.
    [[nodiscard]] bool holds(const Point& point) const {
        return is_red(point) && (!is_empty({}) || point != along(gadget_.heading, 1));
    }

    void check_captives(Part part) {
        for (const auto& [point, piece] : gadget_.pieces) {
            if (belongs_to(piece, Colour::black)) {
                require(part != Part::fork, "a fork cannot hold a black piece", point);
                require(!can_move(point, true),
                        "this black piece is not caged: it needs a red piece on all four sides, and another "
                        "behind each that it could jump; the first piece after the entry does not count",
                        point);
            }
        }
    }

    void require_straight(const Point& from, const Point& to, Axis axis, const std::string& what) {
        const std::string cause = "the way " + what + " must be a straight line of jumps over red pieces";
        const Integer steps = coordinate(to - from, axis);
        require(to - from == along(axis, steps) && steps.sign() > 0 && !steps.is_odd(), cause, to);
        for (Integer step = 1; step <= steps; ++step) {
            const Point point = from + along(axis, step);
            require(step.is_odd() ? is_red(point) : is_empty(point), cause, point);
        }
    }

    void check_fork() {
        require(gadget_.exits[0].heading != gadget_.exits[1].heading,
                "one exit of a fork goes straight on, and the other turns off", gadget_.exits[1].point);
        for (const Port& exit : gadget_.exits) {
            require_straight(gadget_.centre, exit.point, exit.heading, "from a fork's centre 'o' to an exit");
        }
    }

    const Gadget& gadget_;
    Piece rung_;
    Growth growth_;
    std::optional<Flaw> flaw_;
};

} // namespace

std::optional<Flaw> find_flaw(const Gadget& gadget, Part part, Piece rung, Growth growth) {
    return ShapeChecker(gadget, rung, growth).check(part);
}

Gadget as_laid(Gadget gadget, Part part) {
    const bool is_reversed = part == Part::start  ? gadget.exits[0].heading == Axis::b
                             : part == Part::fork ? gadget.heading == Axis::b
                                                  : part != Part::zero && gadget.heading == Axis::a;
    if (is_reversed) {
        gadget = gadget.mirrored();
    }
    std::ranges::sort(gadget.exits, [](const Port& a, const Port& b) {
        return std::pair(a.point.x - a.point.y, a.point.x) < std::pair(b.point.x - b.point.y, b.point.x);
    });
    return gadget;
}

} // namespace omegaboard::detail
