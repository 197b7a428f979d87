// The guesser where Red may step. Red tries the steps that leave Black no move, or only jumps. The best of
// them bounds the value from above, and for the bound from below Black needs a defence against every other
// step.
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/trees/families/family.hpp>
#include <omegaboard/values/induction/guesser.hpp>

namespace omegaboard::detail::induction {
namespace {

/// A step that forces Black's hand begins at most so far from a loose piece.
constexpr int forcing_distance = 3;
/// A defence looks so many moves of Red's ahead for an escape.
constexpr int defence_depth = 3;
/// So many such steps are tried from Red's first free move on.
constexpr int max_trials = 60;
constexpr std::size_t max_spare_rows = 200;

/// Tries some ways to one end. One that works for the least indices alone is kept as a last resort.
class Ways {
public:
    explicit Ways(const Context& context) : context_(context) {}

    bool works(const std::function<bool()>& attempt) {
        try {
            return attempt();
        } catch (const Doubt& doubt) {
            doubts_.push_back(doubt);
            return false;
        }
    }

    /// Throws the cut that leaves the most, if there is one.
    void give_up() const {
        std::optional<Cut> best;
        const auto key = [](const Cut& cut) { return std::pair(cut.variable, cut.count.constant_term()); };
        for (const Doubt& doubt : doubts_) {
            try {
                cut_for(doubt, context_);
            } catch (const Cut& cut) {
                best = !best || key(*best) < key(cut) ? cut : best;
            }
        }
        if (best) {
            throw Cut{best->variable, best->count};
        }
    }

private:
    const Context& context_;
    std::vector<Doubt> doubts_;
};

/// An escape that gives this lower bound.
std::optional<Node> escape_for(const State& state, const Bound& wanted) {
    Node node{.rule = state.turn == Colour::red ? Node::Rule::elsewhere : Node::Rule::escape,
              .length = wanted && wanted->omegas.is_zero() ? Length(wanted->finite) : endless};
    node.bounds.low = node.length ? Bound(Level{0, *node.length}) : std::nullopt;
    Ways ways(state.context());
    for (const Direction direction : all_directions) {
        node.direction = direction;
        if (ways.works([&] { return state.require_escape(direction, node.length), true; })) {
            return node;
        }
    }
    ways.give_up();
    return std::nullopt;
}

bool is_forcing(const State& state, const Stride& stride) {
    const State next = state.after(stride);
    return next.jumpers().empty() ? next.black_steps().empty() : must_jump(state.rules);
}

/// What Red's move must leave, for the position before it to have this bound.
Bound one_less(const Bound& bound, const Context& context) {
    const bool is_successor = bound && context.is_never_negative(bound->finite - 1);
    return is_successor ? Level{bound->omegas, bound->finite - 1} : bound;
}

} // namespace

void Guesser::add_red_steps(const State& state, const Course& course, Node& node) {
    if (state.loose.empty()) {
        return add_spare_step(state, course, node);
    }
    const Context& context = state.context();
    const Ply* scripted = course.scripted();
    trials_left_ = course.is_trial ? trials_left_ : max_trials;
    Course trial = course;
    trial.is_trial = true;
    const std::size_t jumps = node.parts.size();
    Bounds best = without_moves(Colour::red);
    for (const Node& jump : node.parts) {
        best = context.best(Colour::red, best, jump.bounds);
    }
    if (scripted != nullptr) {
        if (scripted->is_step) {
            node.parts.push_back(step(state, {scripted->from, scripted->ways[0]}, course));
            best = context.best(Colour::red, best, node.parts.back().bounds);
        }
        add_defences(state, best.low, defence_depth, node);
        return;
    }
    // The steps that were found to leave no value, such as the bait that begins an endless column.
    std::vector<Node> fruitless;
    for (int distance = 1; distance <= forcing_distance && trials_left_ > 0; ++distance) {
        for (const Stride& stride : state.red_steps(distance)) {
            if (trials_left_ <= 0 || !is_forcing(state, stride)) {
                continue;
            }
            --trials_left_;
            Node tried = step(state, stride, trial);
            if (!context.is_at_most(best.high, tried.bounds.high)) {
                best = tried.bounds;
                node.parts.resize(jumps);
                node.parts.push_back(std::move(tried));
                if (add_defences(state, best.low, defence_depth, node) && best.is_exact()) {
                    return;
                }
            } else if (!tried.bounds.low) {
                fruitless.push_back(std::move(tried));
            }
        }
    }
    if (node.parts.size() == jumps && (best.high || !course.is_trial || !fruitless.empty())) {
        append_all(node.parts, fruitless);
        add_defences(state, best.low, defence_depth, node);
    }
    if (!best.high) {
        node.obstacle = reasoner_.budget.is_spent() ? "the prover reached its limit"
                                                    : "no move of Red's was found that forces a win";
    }
}

// If no black piece can move, any step wins unless it frees one. Try the first piece of each row, in a few
// blocks.
void Guesser::add_spare_step(const State& state, const Course& course, Node& node) {
    std::vector<Row> rows = *rows_of(start_.board);
    std::erase_if(rows, [](const Row& row) { return !belongs_to(row.piece, Colour::red); });
    rows.resize(std::min(rows.size(), max_spare_rows));
    Ways ways(state.context());
    for (const int index : {0, 1, 2}) {
        for (const Row& row : rows) {
            const std::vector<Integer> block(row.indices.size(), index);
            const Square square = row.from_zero().member(block)[block.empty() ? index : 0];
            for (const Direction direction : all_directions) {
                const Stride stride{IndexedSquare::of(square), direction};
                if (ways.works([&] { return state.can_step(stride) && state.after(stride).loose.empty(); })) {
                    node.parts.push_back(step(state, stride, course));
                    return;
                }
            }
        }
    }
    ways.give_up();
    node.obstacle = "no step of Red's was found that frees no black piece";
}

bool Guesser::add_defences(const State& state, const Bound& wanted, int depth, Node& node) {
    if (wanted == Level{}) {
        return true;
    }
    std::optional<Node> elsewhere = state.is_alone ? escape_for(state, wanted) : std::nullopt;
    if (!elsewhere) {
        node.obstacle = state.is_alone ? "if Red moves elsewhere, no escape was found that lasts long enough"
                                       : "Red has a free move, and Black has more than one piece";
        return false;
    }
    node.obstacle.clear();
    node.parts.push_back(std::move(*elsewhere));
    for (const Stride& stride : state.red_steps(2)) {
        if (std::ranges::none_of(node.parts, [&](const Node& part) {
                return part.rule == Node::Rule::step && Stride{part.square, part.direction} == stride;
            })) {
            node.parts.push_back(leading_to(defence(state.after(stride), wanted, depth - 1), Node::Rule::step,
                                            stride.from, stride.direction));
            if (!state.context().is_at_most(wanted, node.parts.back().bounds.low)) {
                return false;
            }
        }
    }
    return true;
}

Node Guesser::defence(const State& state, const Bound& wanted, int depth) {
    const Context& context = state.context();
    Node node{.rule = Node::Rule::moves};
    Node failed{.obstacle = "no escape was found that lasts long enough"};
    const auto is_enough = [&] { return context.is_at_most(wanted, checker_.position(state, node).low); };
    if (wanted == Level{} || depth < 0) {
        return wanted == Level{} ? Node{} : failed;
    }
    const std::vector<IndexedSquare> jumpers = state.jumpers();
    const bool is_forced = !jumpers.empty() && must_jump(state.rules);
    if (state.turn == Colour::red) {
        if (!is_enough() && jumpers.empty()) {
            add_defences(state, one_less(wanted, context), depth, node);
        }
        return is_enough() ? node : failed;
    }
    if (std::optional<Node> escape = is_forced ? std::nullopt : escape_for(state, wanted)) {
        return std::move(*escape);
    }
    for (const IndexedSquare& square : jumpers) {
        node.parts = {leading_to(defending_jump({state, square}, wanted, depth), Node::Rule::lift, square)};
        if (is_enough()) {
            return node;
        }
    }
    return failed;
}

Node Guesser::defending_jump(const Flight& flight, const Bound& wanted, int depth) {
    constexpr std::size_t max_jumps = 8;
    Node node{.rule = Node::Rule::landing};
    const auto is_enough = [&](Node part) {
        node.parts = {std::move(part)};
        return flight.state.context().is_at_most(wanted, checker_.landing(flight, node).low);
    };
    const std::vector<Direction> options = flight.options();
    if (flight.may_stop(options) &&
        is_enough(leading_to(defence(flight.landed(), wanted, depth), Node::Rule::stop))) {
        return node;
    }
    for (const Direction way : options) {
        if (flight.changed.size() <= max_jumps &&
            is_enough(
                leading_to(defending_jump(flight.after(way), wanted, depth), Node::Rule::jump, {}, way))) {
            return node;
        }
    }
    return {};
}

} // namespace omegaboard::detail::induction
