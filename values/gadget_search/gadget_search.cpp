// For 1, 2, 3, ... pieces: choose the centre, the exits and the captives, lay the pieces that those call
// for, and then add red pieces only where the sieve's last failure says that one could help.
#include <omegaboard/draughts/board/background.hpp>
#include <omegaboard/ordinals/base/budget.hpp>
#include <omegaboard/ordinals/base/counted.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/values/gadget_search/gadget_search.hpp>
#include <omegaboard/values/gadget_search/sieve.hpp>

#include <algorithm>

namespace omegaboard::detail {
namespace {

constexpr std::size_t max_exits = 8;
constexpr std::uint64_t steps_between_polls = 256;

/// What is settled before the free pieces are placed.
struct Frame {
    Gadget gadget;
    /// Points that need a red piece, and points that may not have one.
    std::set<Point> red;
    std::set<Point> closed;

    [[nodiscard]] std::size_t size() const { return gadget.pieces.size() + red.size(); }

    void lay_ladder(const Point& from, Axis axis, int steps) {
        for (int step = 1; step <= steps; ++step) {
            (step % 2 == 1 ? red : closed).insert(from + along(axis, step));
        }
    }
};

/// Whether a piece would be in the way of the ladder that leaves a port (side 1) or comes to it (side -1).
bool is_in_the_way(const Point& point, const Port& port, int side) {
    const Point shift = point - port.point;
    const Integer ahead = coordinate(shift, port.heading) * side;
    const bool is_near = ahead <= (side > 0 ? reach_of_a_jump : 0);
    return ahead.sign() >= 0 && abs(coordinate(shift, other(port.heading))) <= (is_near ? 1 : 0);
}

void validate(const GadgetQuery& query) {
    const Window allowed = Window::around({}, Sieve::reach);
    if (!allowed.contains(query.window.low) || !allowed.contains(query.window.high)) {
        throw LimitError("the window must lie within " + std::to_string(Sieve::reach) + " squares of 0,0");
    }
    if (!query.window.contains({})) {
        throw InputError("the window must hold the entry, 0,0");
    }
    if (query.exits < 1 || query.exits > max_exits) {
        throw LimitError("the search takes from 1 to " + std::to_string(max_exits) + " exits");
    }
    if (query.runner == Piece::black_pawn && query.growth == Growth::down) {
        throw InputError("a black pawn cannot run down a ladder");
    }
    if (!is_among(query.rung, query.pieces)) {
        throw InputError(std::string("the allowed pieces must include the ladder's, '") + letter(query.rung) +
                         "'");
    }
}

Role role_of(const GadgetQuery& query) {
    switch (query.part) {
    case Part::start: return Role::start;
    case Part::rest: return Role::rest;
    case Part::fork: return query.rests_on_fork ? Role::resting_fork : Role::passage;
    default: return Role::passage;
    }
}

/// The functions that return a bool say whether the search is over.
class Finder {
public:
    Finder(const GadgetQuery& query, const std::function<bool(const GadgetFinding&)>& should_stop)
        : query_(query), task_({.should_stop = [&] { return should_stop && should_stop(finding_); },
                                .poll_interval = steps_between_polls,
                                .unit = "steps"}),
          role_(role_of(query)), is_closed_(Sieve::cells, true) {
        blueprint_.growth = query.growth;
        blueprint_.rung = query.rung;
        blueprint_.start.pieces = {{{}, query.runner}};
        for (const Piece piece : std::set(query.pieces.begin(), query.pieces.end())) {
            (belongs_to(piece, Colour::red) ? reds_ : blacks_).push_back(piece);
        }
        // Of two gadgets of one size, the one with pawns is met first.
        std::ranges::reverse(reds_);
        std::ranges::reverse(blacks_);
        for (Integer y = query.window.low.y; y <= query.window.high.y; ++y) {
            for (Integer x = query.window.low.x; x <= query.window.high.x; ++x) {
                if (Square{x, y}.is_dark()) {
                    points_.push_back(to_point({x, y}, query.growth));
                }
            }
        }
        std::ranges::stable_sort(points_, [](const Point& p, const Point& q) {
            return abs(p.x) + abs(p.y) < abs(q.x) + abs(q.y);
        });
        for (const Point& point : points_) {
            cells_.push_back(cell_of(point));
        }
    }

    GadgetFinding run() {
        for (size_ = 1; size_ <= query_.max_pieces; ++size_) {
            has_larger_ = false;
            task_.tell("trying " + counted(size_, "piece"));
            bool is_over = true;
            until_stopped([&] { is_over = choose_centre(); });
            if (is_over) {
                return finding_;
            }
            finding_.ruled_out = size_;
            if (!has_larger_) {
                finding_.end = GadgetFinding::End::window_exhausted;
                return finding_;
            }
        }
        finding_.end = GadgetFinding::End::piece_limit;
        return finding_;
    }

private:
    [[nodiscard]] Sieve::Cell cell_of(const Point& point) const {
        return Sieve::cell_of(to_square(point, query_.growth));
    }
    [[nodiscard]] bool is_inside(const Point& point) const {
        return query_.window.contains(to_square(point, query_.growth));
    }

    [[nodiscard]] bool has_room(const Frame& frame, const Point& point) const {
        return is_inside(point) && !frame.closed.contains(point) &&
               (query_.part == Part::start || !is_in_the_way(point, {}, -1)) &&
               std::ranges::none_of(frame.gadget.exits,
                                    [&](const Port& exit) { return is_in_the_way(point, exit, 1); });
    }

    bool fits(const Frame& frame) {
        if (!std::ranges::all_of(frame.red, [&](auto& p) { return has_room(frame, p); })) {
            return false;
        }
        has_larger_ = has_larger_ || frame.size() > size_;
        return frame.size() <= size_;
    }

    bool choose_centre() {
        if (query_.part == Part::start) {
            return choose_exits({{"start", {{{}, query_.runner}}}, {}, {Point{}}}, 1, 0);
        }
        for (int steps = 2; is_inside(along(Axis::a, steps)); steps += 2) {
            Frame frame{{.centre = along(Axis::a, steps)}, {}, {Point{}}};
            frame.lay_ladder({}, Axis::a, steps);
            const std::size_t exits = query_.part == Part::rest ? query_.exits : 0;
            if (query_.part == Part::fork ? choose_arm(frame, Axis::b) : choose_exits(frame, exits, 0)) {
                return true;
            }
        }
        return false;
    }

    /// A fork's offshoot, and then its way on.
    bool choose_arm(const Frame& frame, Axis axis) {
        for (int steps = 2; is_inside(frame.gadget.centre + along(axis, steps)); steps += 2) {
            Frame next = frame;
            next.lay_ladder(frame.gadget.centre, axis, steps);
            next.gadget.exits.push_back({frame.gadget.centre + along(axis, steps), axis});
            if (fits(next) && (axis == Axis::b ? choose_arm(next, Axis::a) : fill(next))) {
                return true;
            }
        }
        return false;
    }

    /// Ports are numbered by point and heading, and chosen in increasing order from `first`.
    bool choose_exits(const Frame& frame, std::size_t wanted, std::size_t first) {
        if (!fits(frame)) {
            return false;
        }
        if (wanted == 0) {
            return choose_captives(frame, 0);
        }
        for (std::size_t number = first; number < 2 * points_.size(); ++number) {
            const Port port{points_[number / 2], number % 2 == 0 ? Axis::a : Axis::b};
            const auto collides = [&](const Port& exit) {
                return is_in_the_way(exit.point + along(exit.heading, 1), port, 1) ||
                       is_in_the_way(port.point + along(port.heading, 1), exit, 1);
            };
            if ((port.point.x + port.point.y).sign() <= 0 ||
                std::ranges::any_of(frame.gadget.exits, collides)) {
                continue;
            }
            Frame next = frame;
            next.gadget.exits.push_back(port);
            next.red.insert(port.point - along(port.heading, 1));
            if (!task_.spend() || choose_exits(next, wanted - 1, number + 1)) {
                return true;
            }
        }
        return false;
    }

    bool choose_captives(const Frame& frame, std::size_t first) {
        if (fill(frame)) {
            return true;
        }
        for (std::size_t index = first; index < points_.size() && query_.part == Part::rest; ++index) {
            const Point& point = points_[index];
            for (const Piece piece : has_room(frame, point) ? blacks_ : std::vector<Piece>{}) {
                const Frame next = with_cage(frame, point, piece);
                if (!task_.spend() || (fits(next) && choose_captives(next, index + 1))) {
                    return true;
                }
            }
        }
        return false;
    }

    [[nodiscard]] Frame with_cage(Frame frame, const Point& point, Piece piece) const {
        frame.gadget.pieces.push_back({point, piece});
        frame.closed.insert(point);
        for (const Direction direction : all_directions) {
            const Point step = to_point(offset(direction), query_.growth);
            frame.red.insert({point + step, point + step * (may_head(piece, direction) ? 2 : 1)});
        }
        return frame;
    }

    bool fill(const Frame& frame) {
        Sieve sieve(blueprint_, frame.gadget, role_, query_.rules);
        for (std::size_t index = 0; index < points_.size(); ++index) {
            close(cells_[index], !has_room(frame, points_[index]) || frame.red.contains(points_[index]));
        }
        return lay_needed(frame, sieve, frame.red.begin());
    }

    void close(Sieve::Cell cell, bool is_closed) { is_closed_[static_cast<std::size_t>(cell)] = is_closed; }

    bool lay_needed(const Frame& frame, Sieve& sieve, std::set<Point>::const_iterator next) {
        if (next == frame.red.end()) {
            return grow(frame, sieve, frame.size());
        }
        const bool is_rung = query_.part != Part::start && *next == along(Axis::a, 1);
        return std::ranges::any_of(reds_, [&](Piece piece) {
            sieve.put(cell_of(*next), piece);
            return (!is_rung || piece == query_.rung) && lay_needed(frame, sieve, std::next(next));
        });
    }

    bool grow(const Frame& frame, Sieve& sieve, std::size_t pieces) {
        ++finding_.candidates;
        const bool passes = !query_.uses_sieve || sieve.passes();
        if (!task_.spend() || (passes && pieces == size_ && check(frame, sieve))) {
            return true;
        }
        // The checker does not say what its failures depend on, so after those any square may help.
        std::vector<Sieve::Cell> hopes;
        for (const Sieve::Cell cell : passes ? cells_ : sieve.looked_at()) {
            if (!is_closed_[static_cast<std::size_t>(cell)]) {
                hopes.push_back(cell);
                close(cell, true);
            }
        }
        has_larger_ = has_larger_ || (pieces == size_ && !hopes.empty());
        // Each gadget is met once: under the last of these squares that it fills.
        for (const Sieve::Cell cell : hopes) {
            for (const Piece piece : reds_) {
                sieve.put(cell, piece);
                if (pieces < size_ && grow(frame, sieve, pieces + 1)) {
                    return true;
                }
            }
            sieve.put(cell, Piece::none);
            close(cell, false);
        }
        return false;
    }

    bool check(const Frame& frame, const Sieve& sieve) {
        Gadget gadget = frame.gadget;
        for (std::size_t index = 0; index < points_.size(); ++index) {
            const Piece piece = sieve.at(cells_[index]);
            const bool is_own = has_room(frame, points_[index]);
            if (belongs_to(piece, Colour::red) && is_own) {
                gadget.pieces.push_back({points_[index], piece});
            }
        }
        gadget.tidy();
        if (find_flaw(gadget, query_.part, query_.rung, query_.growth)) {
            return false;
        }
        ++finding_.lemmas_checked;
        const Lemma lemma = check_lemma(blueprint_, gadget, role_, query_.rules);
        const auto is_on_centre = [&](const Rest& rest) {
            return rest.is_safe && rest.arrival.to() == lemma.bed.square(gadget.centre);
        };
        if (!lemma.holds() || (!lemma.rests.empty() && std::ranges::none_of(lemma.rests, is_on_centre))) {
            return task_.poll();
        }
        finding_.gadget = std::move(gadget);
        finding_.end = GadgetFinding::End::found;
        return true;
    }

    const GadgetQuery& query_;
    Task task_;
    Role role_;
    Blueprint blueprint_;
    std::vector<Piece> reds_;
    std::vector<Piece> blacks_;
    /// The window, from the entry outward.
    std::vector<Point> points_;
    std::vector<Sieve::Cell> cells_;
    std::vector<bool> is_closed_;
    /// The number of pieces in this round, and whether the round has had to leave out a larger candidate.
    std::size_t size_ = 0;
    bool has_larger_ = false;
    GadgetFinding finding_;
};

} // namespace

GadgetFinding find_gadget(const GadgetQuery& query,
                          const std::function<bool(const GadgetFinding&)>& should_stop) {
    validate(query);
    return Finder(query, should_stop).run();
}

} // namespace omegaboard::detail
