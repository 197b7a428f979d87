// What the builder, the layout and the lemmas take for granted about a gadget.
#include <omegaboard/draughts/board/background.hpp>
#include <omegaboard/trees/gadgets/gadget_shape.hpp>

#include <algorithm>
#include <set>

namespace omegaboard::detail {
namespace {

constexpr std::size_t max_exits = 15;

/// The black pieces that could jump to a point of a choice, once a red piece has left the centre's side.
void add_pieces_that_reach(const Gadget& gadget, const Point& point, std::set<Point>& seen,
                           std::set<Point>& found) {
    for (const Axis axis : {Axis::a, Axis::b}) {
        const Point from = point - along(axis, 2);
        const Point shift = from - gadget.centre;
        if (!belongs_to(gadget.at(point - along(axis, 1)), Colour::red) || !seen.insert(from).second) {
            continue;
        }
        if (belongs_to(gadget.at(from), Colour::black)) {
            found.insert(from);
        } else if (gadget.at(from) == Piece::none || abs(shift.x) + abs(shift.y) == 1) {
            add_pieces_that_reach(gadget, from, seen, found);
        }
    }
}

std::optional<Point> captive_for(const Gadget& gadget, const Port& exit) {
    std::set<Point> seen;
    std::set<Point> found;
    add_pieces_that_reach(gadget, exit.point, seen, found);
    return found.size() == 1 ? std::optional(*found.begin()) : std::nullopt;
}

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
            part == Part::choice ? check_walled_captives("") : check_captives(part);
            require_straight({}, gadget_.centre, gadget_.heading, "from the entry '>' to the centre 'o'");
        }
        if (part == Part::fork && !flaw_) {
            check_fork();
        }
        if (part == Part::choice && !flaw_) {
            check_choice();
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
        } else if (part == Part::choice) {
            require(exits == 2, "a choice has two exits 'x'", where);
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

    /// In a choice a black piece may be a wall, and the square opposite may then be empty: nothing can jump
    /// along that diagonal.
    void check_walled_captives(const std::string& when) {
        const auto is_black = [&](const Point& point) {
            return belongs_to(gadget_.at(point), Colour::black);
        };
        const auto is_taken = [&](const Point& point) { return is_black(point) || holds(point); };
        for (const Placement& placed : gadget_.pieces) {
            const Point& point = placed.square;
            const auto is_shut = [&](Direction direction) {
                const Point step = to_point(offset(direction), growth_);
                return may_head(placed.piece, direction)
                           ? is_black(point + step) || (holds(point + step) && is_taken(point + step * 2))
                           : is_taken(point + step) || is_black(point - step);
            };
            require(!is_black(point) || std::ranges::all_of(all_directions, is_shut),
                    when +
                        "this black piece is not caged: it must have no step or jump, and each empty square "
                        "beside it needs a black piece opposite",
                    point);
        }
    }

    void check_choice() {
        for (const Port& exit : gadget_.exits) {
            require(captive_for(gadget_, exit).has_value(),
                    "exactly one black piece must have a way of jumps to this exit, once Red has captured",
                    exit.point);
        }
        require(captive_for(gadget_, gadget_.exits[0]) != captive_for(gadget_, gadget_.exits[1]),
                "each exit of a choice needs a black piece of its own", gadget_.exits[1].point);
        for (const Gadget& form : flaw_ ? std::vector<Gadget>{} : forms_of_choice(gadget_)) {
            ShapeChecker checker(form, rung_, growth_);
            checker.check_walled_captives(
                "where an option is a leaf, its black piece is left out, and then ");
            flaw_ = flaw_ ? flaw_ : checker.flaw_;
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

std::vector<Gadget> forms_of_choice(const Gadget& choice) {
    std::vector<Gadget> forms;
    for (const auto& [leaves, ending] : {std::pair{std::array{false, false}, ""},
                                         {{true, false}, ", first option a leaf"},
                                         {{false, true}, ", second option a leaf"},
                                         {{true, true}, ", both options leaves"}}) {
        Gadget form = choice;
        form.name += ending;
        form.leaves = leaves;
        form.exits.clear();
        for (std::size_t option = 0; option < leaves.size(); ++option) {
            const Port& exit = choice.exits[option];
            if (leaves.at(option)) {
                const Point captive = captive_for(choice, exit).value();
                std::erase_if(form.pieces, [&](const Placement& placed) { return placed.square == captive; });
            } else {
                form.exits.push_back(exit);
            }
        }
        form.tidy();
        forms.push_back(std::move(form));
    }
    return forms;
}

} // namespace omegaboard::detail
