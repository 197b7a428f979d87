#include <omegaboard/values/induction/check.hpp>

#include <algorithm>

namespace omegaboard::detail::induction {
namespace {

using Rule = Node::Rule;

void demand(bool holds, const char* reason) {
    if (!holds) {
        throw Doubt{reason};
    }
}

/// The part for one move, or null. What is not asked about need not agree.
Node* part_for(Node& node, Rule rule, const IndexedSquare* square, std::optional<Direction> direction) {
    const auto found = std::ranges::find_if(node.parts, [&](const Node& part) {
        return part.rule == rule && (square == nullptr || part.square == *square) &&
               part.direction == direction.value_or(part.direction);
    });
    return found == node.parts.end() ? nullptr : &*found;
}

Node& only_part(Node& node) {
    demand(node.parts.size() == 1, "a move must lead to one node");
    return node.parts.front();
}

Bounds escape_bounds(const State& state, Node& node) {
    state.require_escape(node.direction, node.length);
    return node.bounds = {node.length ? Bound(Level{0, *node.length}) : std::nullopt, std::nullopt};
}

Bounds searched_bounds(const State& state, const Node& node) {
    demand(state.context().size() == 0 && node.searched.has_value(), "a search is about one position");
    const Value& value = *node.searched;
    return {value.is_none ? std::nullopt : Bound(Level{0, value.at_least.finite_part()}),
            value.at_most ? Bound(Level{0, value.at_most->finite_part()}) : std::nullopt};
}

void forget_bounds(Node& node) {
    node.bounds = {};
    std::ranges::for_each(node.parts, forget_bounds);
}

} // namespace

template <typename Make>
Bounds Checker::below(Node& node, const Make& make) const {
    if (node.rule == Rule::open || scope_ == Scope::one_node) {
        return node.rule == Rule::open ? Bounds{} : node.bounds;
    }
    demand(Budget::has_stack(), "the proof is too deep");
    if constexpr (std::is_same_v<decltype(make()), State>) {
        return position(make(), node);
    } else {
        return landing(make(), node);
    }
}

const Bounds& Checker::position(const State& state, Node& node) const {
    switch (node.rule) {
    case Rule::open: return node.bounds = {};
    case Rule::moves:
        node.bounds = moves(state, node);
        if (const auto& observe = state.context().reasoner().observe) {
            observe(state, node);
        }
        return node.bounds;
    case Rule::repeat: return node.bounds = repeat(state, node);
    case Rule::searched: return node.bounds = searched_bounds(state, node);
    case Rule::escape:
        demand(state.turn == Colour::black, "an escape begins with Black's move");
        return node.bounds = escape_bounds(state, node);
    case Rule::again:
        demand(state.is_next_round(), "a round does not lead to the next");
        return node.bounds = state.hypothesis->bounds;
    default: throw Doubt{"this rule is not about a position"};
    }
}

Bounds Checker::step(const State& state, Node* node) const {
    if (node == nullptr) {
        return {};
    }
    const Stride stride{node->square, node->direction};
    demand(state.context().owns(stride.from.x) && state.context().owns(stride.from.y) &&
               state.can_step(stride),
           "a step is not legal");
    return node->bounds = below(only_part(*node), [&] { return state.after(stride); });
}

Bounds Checker::moves(const State& state, Node& node) const {
    Bounds best = without_moves(state.turn);
    const auto add = [&](const Bounds& bounds) { best = state.context().best(state.turn, best, bounds); };
    const std::vector<IndexedSquare> jumpers = state.jumpers();
    for (const IndexedSquare& square : jumpers) {
        Node* lift = part_for(node, Rule::lift, &square, {});
        add(lift == nullptr ? Bounds{}
                            : lift->bounds = below(only_part(*lift), [&] { return Flight(state, square); }));
    }
    if (jumpers.empty() || !must_jump(state.rules)) {
        if (state.turn == Colour::red) {
            add(red_steps(state, node));
        } else {
            for (const Stride& stride : state.black_steps()) {
                add(step(state, part_for(node, Rule::step, &stride.from, stride.direction)));
            }
        }
    }
    return raised(best, state.turn == Colour::red ? 1 : 0);
}

// Any step bounds the least from above. From below it takes them all: those near Black's piece one by one,
// and the infinitely many others together.
Bounds Checker::red_steps(const State& state, Node& node) const {
    if (node.parts.empty() && state.loose.empty() && !state.board.may_have_red()) {
        return without_moves(Colour::red);
    }
    Node* elsewhere = part_for(node, Rule::elsewhere, nullptr, {});
    Bounds least = elsewhere == nullptr ? Bounds{} : escape_bounds(state, *elsewhere);
    for (Node& part : node.parts) {
        if (part.rule == Rule::step) {
            least = state.context().best(Colour::red, least, step(state, &part));
        }
    }
    // An escape has no piece at the distance 1.
    for (const Stride& stride : elsewhere == nullptr ? std::vector<Stride>{} : state.red_steps(2)) {
        if (part_for(node, Rule::step, &stride.from, stride.direction) == nullptr) {
            least.low = Level{};
        }
    }
    return least;
}

Bounds Checker::repeat(const State& state, Node& node) const {
    demand(node.parts.size() == (node.length ? 2U : 1U) && node.gain.sign() >= 0, "a repeat is ill formed");
    const Context& context = state.context();
    const Context inner = context.within(node.length);
    const Polynomial count = node.length.value_or(0);
    const Bounds after =
        node.length ? below(node.parts[1], [&] { return state.after_rounds(node, count); }) : endless_play();
    const Bounds found = below(node.parts[0], [&] { return state.in_round(node, after); });
    const Bounds wanted = raised(after, (count - context.next_index()) * node.gain);
    const Bounds first = raised(after, count * node.gain);
    // Each side is an induction of its own, since no rule derives a lower bound from an upper one, or the
    // reverse.
    return {inner.is_at_most(wanted.low, found.low) ? first.low : Level{},
            inner.is_at_most(found.high, wanted.high) ? first.high : std::nullopt,
            after.red_survives && found.red_survives};
}

const Bounds& Checker::landing(const Flight& flight, Node& node) const {
    demand(node.rule == Rule::landing, "this rule is not about a jump under way");
    const Colour mover = flight.state.turn;
    Bounds best = without_moves(mover);
    const auto add = [&](const Bounds& bounds) { best = flight.state.context().best(mover, best, bounds); };
    const std::vector<Direction> options = flight.options();
    if (flight.may_stop(options)) {
        Node* stop = part_for(node, Rule::stop, nullptr, {});
        add(stop == nullptr ? Bounds{}
                            : stop->bounds = below(only_part(*stop), [&] { return flight.landed(); }));
    }
    for (const Direction direction : options) {
        if (Node* jump = part_for(node, Rule::jump, nullptr, direction)) {
            add(jump->bounds = below(only_part(*jump), [&] { return flight.after(direction); }));
        } else {
            Node* run = part_for(node, Rule::ladder, nullptr, direction);
            add(run == nullptr ? Bounds{} : run->bounds = ladder(flight, *run));
        }
    }
    return node.bounds = best;
}

Bounds Checker::ladder(const Flight& flight, Node& node) const {
    demand(!node.parts.empty(), "a ladder must have an end");
    const Direction direction = node.direction;
    flight.require_ladder(direction, node.length);
    Length cursor = 2;
    const Bounds inside =
        stretches(flight, direction, std::span(node.parts).first(node.parts.size() - 1), cursor);
    demand(cursor == (node.length ? Length(*node.length * 2) : endless),
           "a ladder's parts do not reach its end");
    const Bounds end = cursor
                           ? below(node.parts.back(), [&] { return flight.along(direction, *cursor, false); })
                           : below(node.parts.back(), [&] { return flight.vanished(direction); });
    return flight.state.context().best(Colour::black, inside, end);
}

Bounds Checker::stretches(const Flight& start, Direction direction, std::span<Node> parts,
                          Length& cursor) const {
    const Context& context = start.state.context();
    Bounds best = without_moves(Colour::black);
    for (Node& part : parts) {
        demand(cursor.has_value(), "nothing follows endless rounds");
        if (part.rule == Rule::rounds) {
            const Flight inner = start.within(part.length);
            const auto at = [&](const Polynomial& round) { return part.at.with(context.size(), round); };
            const Polynomial next = at(context.next_index() + 1);
            inner.state.context().require(next - part.at - 2, "a round may be empty");
            Length reached = part.at;
            const Bounds each = stretches(inner, direction, part.parts, reached);
            demand(inner.state.context().owns(part.at) && at(0) == cursor && reached == next,
                   "the rounds of a ladder do not join");
            part.bounds = context.supremum(each, part.length);
            cursor = part.length ? Length(at(*part.length)) : endless;
        } else {
            part.bounds = below(part, [&] { return start.along(direction, *cursor, true); });
            *cursor += 2;
        }
        best = context.best(Colour::black, best, part.bounds);
    }
    return best;
}

std::optional<std::string> check(const State& start, Proof& proof) {
    Reasoner& reasoner = start.context().reasoner();
    reasoner.blocks = proof.blocks;
    reasoner.used_blocks.clear();
    reasoner.learn = nullptr;
    forget_bounds(proof.root);
    try {
        Checker(Checker::Scope::whole).position(start, proof.root);
        return std::nullopt;
    } catch (const Doubt& doubt) {
        return doubt.reason;
    }
}

std::optional<std::string> check(const Position& position, Proof& proof) {
    Reasoner reasoner(Budget::unlimited);
    const std::optional<State> start = State::of(position, reasoner);
    return start ? check(*start, proof) : "the board is not one of rows with a few loose black pieces";
}

} // namespace omegaboard::detail::induction
