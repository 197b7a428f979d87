// A proof by induction in words. A move and its only answer share a line, and indices are renamed for the
// reader: the forks of a ladder are counted from 1, and the rounds of an induction down to 0.
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/values/evaluation/induction_theory.hpp>
#include <omegaboard/values/induction/context.hpp>

namespace omegaboard::detail {
namespace {

using induction::Bound;
using induction::Bounds;
using induction::Length;
using ProofNode = induction::Node;

constexpr std::size_t max_narrated_lines = 300;

std::string compass(Direction direction) {
    return std::string(is_upward(direction) ? "north-" : "south-") +
           (is_rightward(direction) ? "east" : "west");
}

bool is_turn_off(const ProofNode& part) {
    return part.rule == ProofNode::Rule::jump || part.rule == ProofNode::Rule::ladder;
}

/// What a small derivation rests on, in one line.
std::string leaves_of(const Step& step) {
    const auto of_premise = [](const Premise& premise) { return leaves_of(*premise.value.derivation); };
    return step.premises.empty() ? step.text : join(step.premises, "; ", of_premise);
}

/// The number of forks in some parts of a ladder, if it is a constant.
Count forks_in(std::span<const ProofNode> parts) {
    Count forks = 0;
    for (const ProofNode& part : parts) {
        const bool is_rounds = part.rule == ProofNode::Rule::rounds;
        const Count each =
            is_rounds ? forks_in(part.parts) : Count(std::ranges::any_of(part.parts, is_turn_off) ? 1 : 0);
        const Count times = !is_rounds || each == Count(0) ? 1
                            : part.length                  ? part.length->constant()
                                                           : endless;
        forks = forks && each && times ? Count(*forks + *each * *times) : endless;
    }
    return forks;
}

/// Where a line of the proof stands.
struct Place {
    std::size_t level = 0;
    Colour turn = Colour::black;
    /// The reader's name for each index, and the index in terms of those names.
    std::string letters;
    std::vector<Polynomial> indices;
    /// The forks and ranges that lead here.
    std::string where;
    /// The moves since the last line.
    std::string route;
    /// What an `again` appeals to.
    std::string hypothesis;
    /// Whether something above is exact, so that nothing here is an obstacle.
    bool is_settled = false;

    // A jump under way.
    bool is_in_jump = false;
    IndexedSquare square;
    std::optional<Direction> heading;

    [[nodiscard]] std::string text(const Polynomial& value) const {
        return value.with(indices).to_string(letters);
    }
    [[nodiscard]] std::string text(const IndexedSquare& at) const {
        return at.x.constant() && at.y.constant() ? to_string(at({}))
                                                  : "(" + text(at.x) + ", " + text(at.y) + ")";
    }
    [[nodiscard]] Place then(const std::string& move) const {
        Place next = *this;
        next.route += (route.empty() ? "" : "; ") + move;
        return next;
    }
    [[nodiscard]] Place jumped(Direction direction, const Polynomial& steps) const {
        Place next = *this;
        next.route += heading && heading != direction ? " x " + text(square) : "";
        next.square = square + IndexedSquare::of(offset(direction)) * steps;
        next.heading = direction;
        return next;
    }
    [[nodiscard]] Place with_index(std::string_view names, const Polynomial& index) const {
        Place next = *this;
        next.letters += names[names.find_first_not_of(letters)];
        next.indices.push_back(index);
        return next;
    }
};

class Narrator {
public:
    explicit Narrator(Notation notation) : notation_(notation) {}

    Narration result;

    void position(const ProofNode& node, Place place, const std::string& title = "") {
        const std::string last_move = place.route.substr(place.route.rfind(';') + 1);
        note(node, place, last_move.empty() ? "" : "after " + last_move.substr(last_move[0] == ' ' ? 1 : 0));
        const bool is_red = place.turn == Colour::red;
        switch (node.rule) {
        case ProofNode::Rule::moves:
            if (node.parts.size() != 1 || !title.empty() || (is_red && !place.route.empty())) {
                const std::string choice =
                    is_red ? "one more than the least over Red's moves" : "the supremum over Black's moves";
                const std::string bare = node.bounds.is_exact()
                                             ? std::string(name(place.turn)) + " has no move"
                                         : node.obstacle.empty() ? "Red needs a move to win"
                                                                 : node.obstacle;
                place = line(place, is_red ? "least" : "supremum", title, node,
                             node.parts.empty() ? bare : choice);
            }
            for (const ProofNode& part : node.parts) {
                move(part, place);
            }
            return;
        case ProofNode::Rule::repeat:
            return repeat(node, line(place, "induction", title, node, "by induction"));
        case ProofNode::Rule::again:
            line(place, "hypothesis", title, node, "by the hypothesis for " + place.hypothesis);
            return;
        case ProofNode::Rule::escape: line(place, "escape", title, node, escape(node)); return;
        case ProofNode::Rule::searched:
            line(place, "search", title, node, leaves_of(*node.searched->derivation));
            return;
        default:
            line(place, "obstacle", title, node, node.obstacle.empty() ? "no more is needed" : node.obstacle);
        }
    }

private:
    [[nodiscard]] std::string text(const Bound& bound, const Place& place) const {
        if (!bound || bound->omegas.is_zero()) {
            return bound ? place.text(bound->finite) : "none";
        }
        const std::string finite = place.text(bound->finite);
        return to_string(Ordinal::omega() * bound->omegas, notation_) +
               (finite == "0"                           ? ""
                : finite.find('-') == std::string::npos ? " + " + finite
                                                        : " + (" + finite + ")");
    }
    [[nodiscard]] std::string text(const Bounds& bounds, const Place& place) const {
        const std::string low = text(bounds.low, place);
        return bounds.is_exact() ? low
               : bounds.high     ? "from " + low + " to " + text(bounds.high, place)
                                 : "at least " + low;
    }

    void add(std::size_t level, std::string_view kind, std::string words) {
        if (result.lines.size() <= max_narrated_lines) {
            result.lines.push_back(result.lines.size() < max_narrated_lines
                                       ? ProofLine{level, kind, std::move(words)}
                                       : ProofLine{0, "omitted", "(more cases, not shown)"});
        }
    }

    /// Writes a line, and returns the place of those that it follows from.
    Place line(Place place, std::string_view kind, const std::string& title, const ProofNode& node,
               const std::string& claim) {
        const std::string route = place.route + (place.heading ? " x " + place.text(place.square) : "");
        add(place.level++, kind,
            title + text(node.bounds, place) +
                (route.empty() ? ""
                               : (place.is_in_jump ? " over all jumps that begin " : " after ") + route) +
                ": " + claim);
        place.route = place.heading ? "... " + place.text(place.square) : "";
        place.heading.reset();
        return place;
    }

    /// Keeps the first obstacle to an upper bound, or else the first to a lower one.
    void note(const ProofNode& node, Place& place, const std::string& when) {
        place.is_settled = place.is_settled || node.bounds.is_exact();
        if (!place.is_settled && !node.obstacle.empty() &&
            (result.obstacle.empty() || (!blocks_upper_ && !node.bounds.high))) {
            result.obstacle = place.where + (when.empty() ? "" : when + ", ") + node.obstacle;
            blocks_upper_ = !node.bounds.high;
        }
    }

    static std::string escape(const ProofNode& node) {
        return "Black walks " + compass(node.direction) +
               (node.length ? ", and no red piece can come next to it in that time"
                            : " for ever, and no red piece can come next to it");
    }

    void move(const ProofNode& part, const Place& place) {
        if (part.rule == ProofNode::Rule::elsewhere) {
            line(place.then("any step from more than two squares away"), "escape", "", part, escape(part));
        } else if (part.rule == ProofNode::Rule::step) {
            Place next = place.then(place.text(part.square) + " to " +
                                    place.text(part.square + IndexedSquare::of(offset(part.direction))));
            next.turn = opponent(place.turn);
            position(part.parts[0], next);
        } else {
            Place next = place.then(place.text(part.square));
            next.square = part.square;
            next.is_in_jump = true;
            landing(part.parts[0], next);
        }
    }

    void landing(const ProofNode& node, Place place) {
        note(node, place, "with the jump on " + place.text(place.square));
        if (node.rule == ProofNode::Rule::open && !node.obstacle.empty()) {
            line(place, "obstacle", "", node, node.obstacle);
        }
        if (node.parts.size() > 1 && place.heading) {
            place = line(place, place.turn == Colour::red ? "least" : "supremum", "", node,
                         "the best of the ways on");
        }
        for (const ProofNode& part : node.parts) {
            if (part.rule == ProofNode::Rule::stop) {
                Place next = place;
                next.route += place.heading ? " x " + place.text(place.square) : " and stop";
                next.heading.reset();
                next.is_in_jump = false;
                next.turn = opponent(place.turn);
                position(part.parts[0], next);
            } else if (part.rule == ProofNode::Rule::jump) {
                landing(part.parts[0], place.jumped(part.direction, 2));
            } else {
                ladder(part, place);
            }
        }
    }

    void ladder(const ProofNode& node, Place place) {
        const std::span<const ProofNode> inside = std::span(node.parts).first(node.parts.size() - 1);
        const auto has_moves = [](const ProofNode& part) { return part.bounds.high != induction::Level{}; };
        if (!node.length || std::ranges::any_of(inside, has_moves)) {
            const std::string from = place.text(place.square);
            place = line(
                place, "supremum", "", node,
                "the supremum along the ladder that runs " + compass(node.direction) + " from " + from +
                    (node.length ? " to " + place.text(place.jumped(node.direction, *node.length * 2).square)
                                 : " for ever"));
            place.route = from;
            stretches(inside, node.direction, 2, place, true);
        }
        if (node.length) {
            return landing(node.parts.back(), place.jumped(node.direction, *node.length * 2));
        }
        place.route = "the infinite jump";
        place.is_in_jump = false;
        place.turn = Colour::red;
        position(node.parts.back(), place);
    }

    void stretches(std::span<const ProofNode> parts, Direction direction, Polynomial cursor,
                   const Place& start, bool is_outermost) {
        for (std::size_t index = 0; index < parts.size(); ++index) {
            const ProofNode& part = parts[index];
            const Count before = is_outermost ? forks_in(parts.first(index)) : endless;
            if (part.rule == ProofNode::Rule::rounds) {
                rounds(part, direction, start, before);
                cursor = part.at.with(start.indices.size(), part.length.value_or(0));
                continue;
            }
            Place place = start.jumped(direction, cursor);
            if (before && forks_in(parts.subspan(index, 1)) == Count(1)) {
                const std::string fork = "fork " + (*before + 1).to_string();
                place.where += "at " + fork + ", ";
                place = line(place, "supremum", "At " + fork + ": ", part, "played out on its own");
            }
            landing(part, place);
            cursor += 2;
        }
    }

    void rounds(const ProofNode& node, Direction direction, const Place& start, const Count& before) {
        const Count forks = forks_in(node.parts);
        const bool is_plain = forks == Count(0);
        if (start.is_settled && node.bounds == Bounds{}) {
            return;
        }
        if (is_plain && node.bounds.high && node.bounds.high->omegas.is_zero() &&
            node.bounds.high->finite.constant().value_or(2) <= 1) {
            if (node.bounds.high != induction::Level{}) {
                add(start.level, "supremum",
                    "1 at each stop from " +
                        start.text(start.jumped(direction, node.at.with(start.indices.size(), 0)).square) +
                        " to the next turning: Red wins at once");
            }
            return;
        }
        const Integer first = before && forks == Count(1) ? *before + 1 : 0;
        Place place = start.with_index(is_plain ? "ijtsu" : "nmlps",
                                       Polynomial::variable(start.indices.size()) - first);
        const std::string letter(1, place.letters.back());
        const std::string range =
            node.length ? first.to_string() + " <= " + letter + " <= " + start.text(*node.length - 1 + first)
                        : letter + " >= " + first.to_string();
        const std::string what = first.is_zero() ? "stretch " : "fork ";
        add(place.level++, "supremum",
            "Supremum: " + text(node.bounds, start) + " over all " + range + ", where " + what + letter +
                " begins on " + place.text(start.jumped(direction, node.at).square));
        place.where += "at " + what + letter + " for " + range + ", ";
        place.is_settled = place.is_settled || node.bounds.is_exact();
        stretches(node.parts, direction, node.at, place, false);
    }

    void repeat(const ProofNode& node, const Place& start) {
        const Polynomial index = Polynomial::variable(start.indices.size());
        Place place =
            start.with_index("khgfe", node.length ? node.length->with(start.indices) - index : index);
        const std::string k(1, place.letters.back());
        const std::string rounds = node.length ? start.text(*node.length) + " - " + k : k;
        const Bounds claim = node.length
                                 ? induction::raised(node.parts[1].bounds, (*node.length - index) * node.gain)
                                 : node.bounds;
        add(place.level, "hypothesis",
            "Hypothesis: for " +
                (node.length ? "0 <= " + k + " <= " + start.text(*node.length) : k + " >= 0") + ", let P(" +
                k + ") be the position, with " + std::string(name(start.turn)) + " to move, after " + rounds +
                " rounds of the step's moves, each shifted by " + to_string(node.shift) +
                " from the last. Its value is " + text(claim, place) +
                (node.length ? "" : ", or else values would fall for ever"));
        if (node.length) {
            position(node.parts[1], start, "Base, P(0): ");
        }
        place.hypothesis = k + (node.length ? " - 1" : " + 1");
        place.where += "in the step for " +
                       (node.length ? "1 <= " + k + " <= " + start.text(*node.length) : k + " >= 0") + ", ";
        position(node.parts[0], place, "Step, P(" + k + ")" + (node.length ? " for " + k + " >= 1: " : ": "));
    }

    Notation notation_;
    bool blocks_upper_ = false;
};

} // namespace

Narration narrate(const ProofNode& root, Colour turn, Notation notation) {
    Narrator narrator(notation);
    narrator.position(root, {.turn = turn});
    if (narrator.result.obstacle.empty()) {
        narrator.result.obstacle = "the bounds that induction gives do not meet";
    }
    return std::move(narrator.result);
}

} // namespace omegaboard::detail
