// The guesser at a position: a repeat if there is one, and otherwise each move.
#include <omegaboard/draughts/moves/loose_pieces.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/values/induction/guesser.hpp>

namespace omegaboard::detail::induction {
namespace {

/// The longest round that is looked for, in moves of both sides.
constexpr std::size_t max_period = 24;
constexpr int min_rounds = 3;
constexpr std::size_t least_work = 100'000;
constexpr std::size_t guessing_per_effort = 2'000;

std::vector<Ply> moved_by(std::span<const Ply> plies, const IndexedSquare& shift) {
    return mapped(plies, [&](const Ply& ply) { return Ply{ply.from + shift, ply.ways, ply.is_step}; });
}

/// The constant shift that takes some squares to others.
std::optional<Square> shift_between(const std::vector<IndexedSquare>& old,
                                    const std::vector<IndexedSquare>& now) {
    for (const IndexedSquare& first : old.size() == now.size() ? old : std::vector<IndexedSquare>{}) {
        const IndexedSquare shift = now[0] - first;
        if (shift.x.constant() && shift.y.constant() && shift != IndexedSquare{} &&
            std::ranges::all_of(old, [&](const IndexedSquare& one) { return is_among(one + shift, now); })) {
            return shift({});
        }
    }
    return std::nullopt;
}

/// Throws Doubt if a move is not legal.
State replayed(State state, const std::vector<Ply>& plies) {
    const char* const illegal = "a round cannot be played again";
    for (const Ply& ply : plies) {
        const std::vector<IndexedSquare> jumpers = state.jumpers();
        if (ply.is_step) {
            const Stride stride{ply.from, ply.ways[0]};
            const bool is_legal = (jumpers.empty() || !must_jump(state.rules)) && state.can_step(stride);
            state = is_legal ? state.after(stride) : throw Doubt{illegal};
            continue;
        }
        Flight flight = is_among(ply.from, jumpers) ? Flight(state, ply.from) : throw Doubt{illegal};
        for (const Direction way : ply.ways) {
            flight = is_among(way, flight.options()) ? flight.after(way) : throw Doubt{illegal};
        }
        state = flight.may_stop(flight.options()) ? flight.landed() : throw Doubt{illegal};
    }
    return state;
}

const Node* best_part(const Node& node) {
    const auto key = [](const Node& part) {
        const Bound& high = part.bounds.high;
        return std::tuple(!high, high ? high->omegas : 0, high ? high->finite.constant_term() : 0);
    };
    const auto best = std::ranges::min_element(node.parts, {}, key);
    return best == node.parts.end() || !best->bounds.high ? nullptr : &*best;
}

} // namespace

Node leading_to(Node next, Node::Rule rule, IndexedSquare square, Direction direction) {
    Node node{.rule = rule, .square = std::move(square), .direction = direction, .bounds = next.bounds};
    node.parts.push_back(std::move(next));
    return node;
}

Course Course::with(Ply ply) const {
    Course next = *this;
    next.script = follows_script() ? script : nullptr;
    if (!next.script && history.size() == max_period) {
        next.history.erase(next.history.begin());
    }
    next.history.push_back(std::move(ply));
    return next;
}

Course Course::with(Direction way, int jumps) const {
    Course next = *this;
    if (!history.empty()) {
        std::vector<Direction>& ways = next.history.back().ways;
        ways.insert(ways.end(), static_cast<std::size_t>(jumps), way);
    }
    return next;
}

bool Course::follows_script() const {
    const auto is_same = [](const Ply& a, const Ply& b) { return a.from == b.from && a.ways == b.ways; };
    return script && history.size() <= script->size() &&
           std::equal(history.begin(), history.end(), script->begin(), is_same);
}

bool Course::is_in_scripted_jump(Direction way) const {
    if (!script || history.empty() || history.size() > script->size()) {
        return false;
    }
    const std::vector<Direction>& made = history.back().ways;
    const std::vector<Direction>& wanted = (*script)[history.size() - 1].ways;
    return made.size() < wanted.size() && wanted[made.size()] == way;
}

const Ply* Course::scripted() const {
    return follows_script() && history.size() < script->size() ? &(*script)[history.size()] : nullptr;
}

Node Guesser::position(const State& state, const Course& course) {
    const std::size_t searches_before = searches_;
    Node node;
    try {
        node = unguarded(state, course);
    } catch (const Doubt& doubt) {
        cut_for(doubt, state.context());
        node.obstacle = doubt.reason;
    }
    const bool wants_search = search_ && !node.bounds.is_exact() && state.context().size() == 0 &&
                              state.turn == Colour::red && !course.is_trial && searches_ == searches_before;
    return wants_search ? searched(state, std::move(node)) : node;
}

Node Guesser::searched(const State& state, Node node) {
    Position now{start_.board, state.turn, state.rules};
    state.board.copy_changes_to(now.board);
    settle(now.board);
    PieceGroups loose;
    for (const IndexedSquare& square : state.loose) {
        if (belongs_to(now.board.at(square({})), Colour::black)) {
            loose.groups.push_back({square({}), {}, 1});
        }
    }
    ++searches_;
    Node leaf{.rule = Node::Rule::searched, .searched = search_(now, loose), .obstacle = node.obstacle};
    if (!leaf.searched) {
        return node;
    }
    checker_.position(state, leaf);
    const bool is_better =
        leaf.bounds.is_exact() ||
        (!node.bounds.high &&
         (leaf.bounds.high || !state.context().is_at_most(leaf.bounds.low, node.bounds.low)));
    return is_better ? leaf : node;
}

Node Guesser::unguarded(const State& state, const Course& course) {
    const Budget::Level level(reasoner_.budget);
    if (!level || !reasoner_.budget.spend()) {
        return {.obstacle =
                    level ? "the prover reached its limit" : "play goes on, and no pattern was found in it"};
    }
    if (course.follows_script() && course.scripted() == nullptr) {
        Node again{.rule = Node::Rule::again};
        checker_.position(state, again);
        return again;
    }
    for (std::size_t period = 2; period <= course.history.size() && !course.script; period += 2) {
        if (std::optional<Node> found = repeat(state, course, period)) {
            return std::move(*found);
        }
    }
    return moves(state, course);
}

Node Guesser::step(const State& state, const Stride& stride, const Course& course) {
    const Course next = course.with({stride.from, {stride.direction}, true, state.loose});
    return leading_to(position(state.after(stride), next), Node::Rule::step, stride.from, stride.direction);
}

Node Guesser::moves(const State& state, const Course& course) {
    Node node{.rule = Node::Rule::moves};
    const auto goes_on = [&] {
        return node.parts.empty() || !is_decided(state.turn, node.parts.back().bounds, course);
    };
    const std::vector<IndexedSquare> jumpers = state.jumpers();
    for (const IndexedSquare& square : jumpers) {
        if (goes_on()) {
            Node jumps = landing({state, square}, course.with({square, {}, false, state.loose}));
            node.parts.push_back(leading_to(std::move(jumps), Node::Rule::lift, square));
        }
    }
    if ((jumpers.empty() || !must_jump(state.rules)) && goes_on()) {
        if (state.turn == Colour::red) {
            add_red_steps(state, course, node);
        } else {
            for (const Stride& stride : state.black_steps()) {
                if (goes_on()) {
                    node.parts.push_back(step(state, stride, course));
                }
            }
        }
    }
    checker_.position(state, node);
    return node;
}

std::optional<Node> Guesser::repeat(const State& state, const Course& course, std::size_t period) {
    const std::span<const Ply> last = std::span(course.history).last(period);
    std::vector<IndexedSquare> still = state.loose;
    std::erase_if(still, [&](const IndexedSquare& square) {
        return !std::ranges::all_of(last, [&](const Ply& ply) { return is_among(square, ply.loose); });
    });
    const auto moving = [&](std::vector<IndexedSquare> squares) {
        std::erase_if(squares, [&](const IndexedSquare& square) { return is_among(square, still); });
        return squares;
    };
    const std::optional<Square> shift = shift_between(moving(last[0].loose), moving(state.loose));
    if (!shift) {
        return std::nullopt;
    }
    const Context& context = state.context();
    const std::vector<Ply> first = moved_by(last, IndexedSquare::of(*shift));
    const auto script = std::make_shared<const std::vector<Ply>>(
        moved_by(first, IndexedSquare::of(*shift) * context.next_index()));
    Node node{.rule = Node::Rule::repeat, .shift = *shift, .gain = period / 2, .still = still};
    try {
        const State once = replayed(state, first);
        node.changes = net_changes(std::span(once.board.recent()).subspan(state.board.recent().size()));
        fit_count(context, endless, [&](const Length& count) {
            node.length = count;
            if ((count && count->constant().value_or(min_rounds) < min_rounds) ||
                !replayed(state.in_round(node, {}), *script).is_next_round()) {
                throw Doubt{"too few rounds are alike"};
            }
            node.parts.assign(count ? 2 : 1, {});
            if (count) {
                node.parts[1] = position(state.after_rounds(node, *count), {.is_trial = course.is_trial});
            }
            const Bounds after = count ? node.parts[1].bounds : endless_play();
            node.parts[0] =
                position(state.in_round(node, after), {.script = script, .is_trial = course.is_trial});
        });
    } catch (const Doubt& doubt) {
        cut_for(doubt, context);
        return std::nullopt;
    }
    checker_.position(state, node);
    return node;
}

std::optional<Proof> prove(const Position& position, const ValueLimits& limits, const Search& search) {
    Reasoner reasoner(least_work + limits.effort * guessing_per_effort);
    const std::optional<State> start = State::of(position, reasoner);
    if (!start) {
        return std::nullopt;
    }
    reasoner.learn = [&](const std::vector<Occurrence>& cases, std::size_t size) {
        return guess_block(cases, size, reasoner);
    };
    Proof proof{Guesser(position, reasoner, search).position(*start, {})};
    proof.blocks = reasoner.blocks;
    // The check begins on a board of its own, so that it relies on no square that the guesser has looked at.
    if (const auto failure = check(*State::of(position, reasoner), proof)) {
        proof.root = {.obstacle = *failure};
    }
    proof.blocks.clear();
    for (std::size_t index = 0; index < reasoner.used_blocks.size(); ++index) {
        if (reasoner.used_blocks[index]) {
            proof.blocks.push_back(reasoner.blocks[index]);
        }
    }
    return proof;
}

std::optional<Proof> prove(const Position& position, const ValueLimits& limits) {
    return prove(position, limits, {});
}

std::optional<Move> best_move(const Node& position) {
    if (position.rule == Node::Rule::searched) {
        return position.searched->best_move;
    }
    const Node* part = position.rule == Node::Rule::moves ? best_part(position) : nullptr;
    if (part == nullptr) {
        return std::nullopt;
    }
    Move move{.from = part->square({})};
    if (part->rule == Node::Rule::step) {
        move.step = part->direction;
        return move;
    }
    while ((part = best_part(part->parts[0]))->rule == Node::Rule::jump) {
        move.extend({part->direction, 1});
    }
    return move;
}

} // namespace omegaboard::detail::induction
