#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/values/strategies/indexed_rules.hpp>

#include <bit>

namespace omegaboard::detail {
namespace {

using induction::Flight;
using induction::just;
using induction::State;

constexpr std::size_t max_indexed_jumps = 256;

/// The black pieces that can move or be taken. A state's own list may have others too.
std::vector<IndexedSquare> pieces_in_play(const State& state) {
    std::vector<IndexedSquare> found;
    for (const IndexedSquare& square : state.loose) {
        State black = state;
        black.loose = {square};
        black.turn = Colour::black;
        State red = black;
        red.turn = Colour::red;
        if (!black.black_steps().empty() || !black.jumpers().empty() || !red.jumpers().empty()) {
            found.push_back(square);
        }
    }
    return found;
}

bool fits(const std::vector<Placement>& pattern, const IndexedSquare& origin, const State& state) {
    const auto square_of = [&](const Placement& wanted) { return origin + IndexedSquare::of(wanted.square); };
    // If one square never fits, the others may depend on the indices.
    return std::ranges::all_of(pattern,
                               [&](const auto& one) {
                                   return (state.board.possible(square_of(one)) & just(one.piece)) != 0;
                               }) &&
           std::ranges::all_of(
               pattern, [&](const auto& one) { return state.board.is(square_of(one), just(one.piece)); });
}

IndexedMove counted_from(const IndexedSquare& origin, const Move& move) {
    IndexedMove placed{origin + IndexedSquare::of(move.from), {}, !move.is_jump()};
    if (move.step) {
        placed.ways = {*move.step};
    }
    for (const Run& run : move.runs) {
        for (Integer jump; jump < run.jumps && placed.ways.size() <= max_indexed_jumps; ++jump) {
            placed.ways.push_back(run.direction);
        }
    }
    if (move.is_infinite() || move.skip || placed.ways.size() > max_indexed_jumps) {
        throw induction::Doubt{"a rule's move is too long to be played with the indices as symbols"};
    }
    return placed;
}

void add_jumps(const Flight& flight, IndexedMove move, std::vector<IndexedMove>& found, std::size_t& jumps) {
    const std::vector<Direction> options = flight.options();
    if (flight.may_stop(options)) {
        found.push_back(move);
    }
    move.ways.emplace_back();
    for (const Direction way : options) {
        if (++jumps > max_indexed_jumps) {
            throw induction::Doubt{"the rule 'capture' has too many jumps to choose from"};
        }
        move.ways.back() = way;
        add_jumps(flight.after(way), move, found, jumps);
    }
}

} // namespace

std::optional<State> after_if_legal(const State& state, const IndexedMove& move) {
    const std::vector<IndexedSquare> jumpers = state.jumpers();
    if (move.is_step) {
        const induction::Stride stride{move.from, move.ways.front()};
        const bool is_legal = (jumpers.empty() || !must_jump(state.rules)) && state.can_step(stride);
        return is_legal ? std::optional(state.after(stride)) : std::nullopt;
    }
    if (jumpers.empty() || !state.board.is(move.from, induction::all_of(state.turn))) {
        return std::nullopt;
    }
    Flight flight(state, move.from);
    for (const Direction way : move.ways) {
        if (!is_among(way, flight.options())) {
            return std::nullopt;
        }
        flight = flight.after(way);
    }
    return flight.may_stop(flight.options()) ? std::optional(flight.landed()) : std::nullopt;
}

std::vector<IndexedMove> moves_by_rule(const StrategyRule& rule, const State& state) {
    if (rule.kind == StrategyRule::Kind::search) {
        throw induction::Doubt{"it comes to the rule 'search', which looks at the whole board"};
    }
    if (rule.place != StrategyRule::Place::anywhere) {
        throw induction::Doubt{"it comes to a rule with 'at', which is for constructions"};
    }
    std::vector<IndexedMove> found;
    if (rule.kind == StrategyRule::Kind::capture) {
        std::size_t jumps = 0;
        for (const IndexedSquare& from : state.jumpers()) {
            add_jumps({state, from}, {from}, found, jumps);
        }
        return found;
    }
    for (const IndexedSquare& origin : pieces_in_play(state)) {
        if (IndexedMove move = counted_from(origin, rule.move);
            fits(rule.pattern, origin, state) && after_if_legal(state, move)) {
            found.push_back(std::move(move));
        }
    }
    return found;
}

StrategyRule rule_for(const IndexedMove& move, const State& state, int radius) {
    const std::vector<IndexedSquare> in_play = pieces_in_play(state);
    const auto origin = std::ranges::find_if(in_play, [&](const IndexedSquare& square) {
        return (move.from - square).x.constant() && (move.from - square).y.constant();
    });
    if (origin == in_play.end()) {
        throw induction::Doubt{"the move is at no fixed distance from a black piece in play"};
    }
    StrategyRule rule{.move = {.from = (move.from - *origin)({})}};
    for (const Direction way : move.ways) {
        if (move.is_step) {
            rule.move.step = way;
        } else {
            rule.move.extend({way, 1});
        }
    }
    for (int y = -radius; y <= radius; ++y) {
        for (int x = -radius + (radius + y) % 2; x <= radius && radius > 0; x += 2) {
            const induction::Pieces possible = state.board.possible(*origin + IndexedSquare{x, y});
            if (std::has_single_bit(possible)) {
                rule.pattern.push_back({{x, y}, state.board.at(*origin + IndexedSquare{x, y})});
            }
        }
    }
    return rule;
}

} // namespace omegaboard::detail
