// Definition 1 of Hamkins and Leonessi, for all values of some indices at once. Each function reads one part
// of the proof, up to the end of its last line, and gives the bounds that follow. The file states none of
// them. The moves are listed here, and one that the proof leaves out may have any value or none.
#include "induction.hpp"

#include "proof.hpp"
#include "state.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

namespace checker {
namespace {

constexpr std::size_t max_depth = 2'000;

Scope first_indices(std::size_t count) {
    Scope scope;
    while (scope.size() < count) {
        const std::size_t v = scope.size();
        scope[static_cast<char>('i' + v)] = variable(v);
    }
    return scope;
}

Spot read_spot(Reader& reader, const Scope& scope) {
    const std::string word = reader.word();
    const std::size_t comma = word.find(',');
    demand(comma != std::string::npos, "expected a square such as 2n+1,-3");
    Spot square{parse_polynomial(word.substr(0, comma), scope),
                parse_polynomial(word.substr(comma + 1), scope)};
    demand(square.dot({1, 1}).is_always_multiple_of(2), "a square may be a light one");
    return square;
}

Piece read_piece(Reader& reader) {
    const std::string word = reader.word();
    demand(word == "clear" || word == "b" || word == "B" || word == "r" || word == "R",
           "expected b, B, r, R or 'clear'");
    return word == "clear" ? empty : word.front();
}

/// Reads up to the `loose` line, or the end of a block. Each index is counted from its first value.
void read_rows(Reader& reader, const Scope& scope, std::vector<Row>& rows, std::string& text) {
    for (; reader.peek() != (scope.empty() ? "loose" : "}"); reader.next_line()) {
        text += std::string(2 * scope.size(), ' ') + reader.whole_line() + "\n";
        if (reader.accept("for")) {
            const std::string letter = reader.word();
            reader.expect("from");
            demand(scope.size() < max_blocks, "blocks nest at most 3 deep");
            const Polynomial index =
                parse_polynomial(reader.word(), scope) + variable(max_indices + scope.size());
            Scope inner = scope;
            demand(letter.size() == 1 && std::isalpha(static_cast<unsigned char>(letter[0])) != 0 &&
                       inner.emplace(letter[0], index).second,
                   "an index is a letter that is not in use");
            reader.expect("{");
            reader.next_line();
            read_rows(reader, inner, rows, text);
            text += std::string(2 * scope.size(), ' ') + reader.word() + "\n";
            continue;
        }
        const bool is_ray = reader.accept("ray");
        Row row{.piece = read_piece(reader), .start = read_spot(reader, scope), .blocks = scope.size()};
        if (is_ray) {
            reader.expect("step");
            row.step = read_square(reader);
            row.reach =
                reader.accept("count") ? Count(parse_polynomial(reader.word(), scope) * 2 - 2) : std::nullopt;
        }
        rows.push_back(std::move(row));
    }
}

class Induction {
public:
    Induction(Reader& reader, Rules rules) : reader_(reader), rules_(rules) {}

    std::size_t inductions = 0;

    Bounds position(const State& state) {
        if (reader_.accept("open")) {
            return {};
        }
        if (reader_.accept("again")) {
            demand(round_ != nullptr && state.turn == round_->start.turn &&
                       state.board.is(round_->start.board, round_->changes) &&
                       std::ranges::includes(round_->loose, state.loose),
                   "this is not the position in which the next round begins");
            return round_->bounds;
        }
        if (reader_.accept("escape")) {
            demand(state.turn == Side::black, "an escape begins with Black's move");
            return escape(state);
        }
        if (reader_.accept("repeat")) {
            return repeat(state);
        }
        reader_.expect("moves");
        return moves(state);
    }

private:
    /// What `again` must find, and what it may then assume.
    struct Round {
        State start;
        std::map<Spot, Piece> changes;
        Spots loose;
        Bounds bounds;
    };

    /// A jump under way. The piece is off the board meanwhile.
    struct Flight {
        State state;
        Piece piece;
        /// The squares near which a black piece may have come loose. The last is the piece's own.
        std::vector<Spot> changed;
        /// Inside a ladder, its way, which is the ladder's business and not this landing's.
        Square straight_on;

        /// So many steps further, with the rungs on the way removed.
        [[nodiscard]] Flight along(Square way, const Count& steps, const Context& context) const {
            const Row swept{empty, changed.back().moved(way), way * 2, steps ? Count(*steps - 2) : steps};
            Flight next = *this;
            next.state.board = state.board.with(context, {swept});
            next.changed.push_back(changed.back().moved(way, steps.value_or(0)));
            next.straight_on = {};
            return next;
        }
    };

    Polynomial polynomial(const Context& context) {
        return parse_polynomial(reader_.word(), first_indices(context.size));
    }
    Count count(const Context& context) {
        return reader_.accept("endless") ? std::nullopt : Count(polynomial(context));
    }
    Spot spot(const Context& context) { return read_spot(reader_, first_indices(context.size)); }

    /// Reads one part from each line between braces.
    void each_part(const std::function<void()>& read_part) {
        reader_.expect("{");
        if (++depth_ > max_depth) {
            throw Unreadable("its proof is nested more than 2,000 deep");
        }
        for (reader_.next_line(); !reader_.accept("}"); reader_.next_line()) {
            read_part();
        }
        --depth_;
    }

    Bounds escape(const State& state) {
        const Square way = read_direction(reader_);
        const Count length = count(state.context());
        state.check_escape(way, length);
        return {length ? Level{0, *length} : no_value, no_value};
    }

    /// Red's steps are too many to list. Any one of them bounds the least from above. From below it takes
    /// `elsewhere`, and all that this does not answer.
    Bounds moves(const State& state) {
        const Context& context = state.context();
        Spots jumpers = state.jumpers();
        const bool may_step = jumpers.empty() || !rules_.must_jump;
        bool has_all_steps = !may_step || state.turn == Side::black;
        std::set<Start> stepped;
        std::vector<Bounds> options;
        each_part([&] {
            if (reader_.accept("lift")) {
                const Spot from = spot(context);
                demand(jumpers.erase(from) == 1, "no piece there can jump, or it is lifted twice");
                Flight flight{state, state.at(from), {from}};
                flight.state.board.put(from, empty);
                options.push_back(landing(flight));
                return;
            }
            demand(may_step, "a jump is due");
            if (state.turn == Side::red && reader_.accept("elsewhere")) {
                options.push_back(escape(state));
                has_all_steps = true;
                return;
            }
            reader_.expect("step");
            const Start step{spot(context), read_direction(reader_)};
            demand(state.can_step(step), "this step is illegal");
            stepped.insert(step);
            State next = state;
            next.board.put(step.first, empty);
            next.board.put(step.first.moved(step.second), state.at(step.first));
            next.end_move({step.first, step.first.moved(step.second)});
            options.push_back(position(next));
        });
        has_all_steps = has_all_steps || (options.empty() && !state.may_have_red());
        if (!jumpers.empty() || !has_all_steps ||
            (may_step && !std::ranges::includes(stepped, state.steps()))) {
            options.emplace_back();
        }
        return raised(best_of(context, state.turn, options), state.turn == Side::red ? 1 : 0);
    }

    Bounds landing(const Flight& flight) {
        if (reader_.accept("open")) {
            return {};
        }
        reader_.expect("landing");
        const Spot& here = flight.changed.back();
        Squares ways = flight.state.ways_on(here, flight.piece, flight.straight_on);
        const bool can_go_on = !ways.empty() || flight.straight_on != Square{};
        bool may_stop = flight.changed.size() > 1 && !(can_go_on && rules_.must_go_on);
        std::vector<Bounds> options;
        each_part([&] {
            Flight next{flight.state, flight.piece, flight.changed};
            if (reader_.accept("stop")) {
                demand(std::exchange(may_stop, false), "the piece may not stop here, or stops twice");
                next.state.board.put(here, flight.piece);
                next.state.end_move(next.changed);
                options.push_back(position(next.state));
                return;
            }
            const bool is_ladder = reader_.accept("ladder");
            demand(is_ladder || reader_.accept("jump"), "expected 'stop', 'jump' or 'ladder'");
            const Square way = read_direction(reader_);
            demand(ways.erase(way) == 1, "the piece cannot jump that way, or does so twice");
            if (!is_ladder) {
                next.state.board.put(here.moved(way), empty);
                next.changed.insert(next.changed.end(), {here.moved(way), here.moved(way, 2)});
            }
            options.push_back(is_ladder ? ladder(next, way) : landing(next));
        });
        if (may_stop || !ways.empty()) {
            options.emplace_back();
        }
        return best_of(flight.state.context(), flight.state.turn, options);
    }

    Bounds ladder(const Flight& flight, Square way) {
        const Context& context = flight.state.context();
        const Count jumps = count(context);
        flight.state.check_ladder({flight.changed.back(), way}, jumps);
        Count steps = 2;
        const Bounds inside = stretches(flight, way, context, steps);
        demand(steps == (jumps ? Count(*jumps * 2) : jumps), "the landings do not reach the ladder's end");
        Flight end = flight.along(way, steps, context);
        if (!steps) {
            end.state.end_move(end.changed);
        }
        return best_of(context, Side::black, {inside, steps ? landing(end) : position(end.state)});
    }

    /// Some landing squares in turn. They begin so many steps along the ladder, and `steps` is moved past
    /// them.
    Bounds stretches(const Flight& start, Square way, const Context& context, Count& steps) {
        std::vector<Bounds> options;
        each_part([&] {
            demand(steps.has_value(), "nothing can follow endless rounds");
            if (!reader_.accept("rounds")) {
                Flight inside = start.along(way, steps, context);
                inside.straight_on = way;
                options.push_back(landing(inside));
                steps = *steps + 2;
                return;
            }
            const Count rounds = count(context);
            const Context inner = context.within(rounds);
            reader_.expect("at");
            const Polynomial at = polynomial(inner);
            const Polynomial next = at.with(context.size, variable(context.size) + 1);
            demand(at.with(context.size, 0) == *steps, "the first round does not begin at the next landing");
            demand(inner.is_never_negative(next - at - 2), "a round may be empty");
            Count reached = at;
            options.push_back(supremum(context, rounds, stretches(start, way, inner, reached)));
            demand(reached == next, "a round does not end where the next one begins");
            steps = rounds ? Count(at.with(context.size, *rounds)) : rounds;
            ++inductions;
        });
        return best_of(context, Side::black, options);
    }

    /// P(j) is this position with the changes of j rounds. The proof bounds P(length), and then P(j) from P(j
    /// + 1). With no last round, a value would have to fall for ever, as Red moves in each; so there is none.
    Bounds repeat(const State& state) {
        const Context& context = state.context();
        const Count length = count(context);
        const Context inner = context.within(length);
        reader_.expect("from");
        const Spot origin = spot(context);
        reader_.expect("shift");
        const Square shift = read_square(reader_);
        reader_.expect("gain");
        const Polynomial gain = reader_.number("a number of moves", 0, INT64_MAX);
        Spots still;
        while (reader_.accept("still")) {
            still.insert(spot(context));
        }
        reader_.expect("changes");
        // Where two rounds change one square, the later does so by the change that lies further back.
        std::map<std::pair<Wide, Spot>, Piece, std::greater<>> changes;
        do {
            const Piece piece = read_piece(reader_);
            const Spot apart = Spot{}.moved(read_square(reader_));
            changes[{apart.dot(shift).constant, {origin.x + apart.x, origin.y + apart.y}}] = piece;
        } while (reader_.peek() != "{");
        const auto after = [&](const Polynomial& rounds, const Context& where) {
            std::vector<Row> rows;
            rows.reserve(changes.size());
            for (const auto& [change, piece] : changes) {
                rows.push_back({piece, change.second, shift, rounds * 2 - 2});
            }
            State later{state.board.with(where, rows), state.turn, {}, state.is_alone};
            for (const Spot& square : state.loose) {
                later.loose.insert(still.contains(square) ? square : square.moved(shift, rounds));
            }
            return later;
        };
        const Polynomial j = variable(context.size);
        const Polynomial total = length.value_or(0);
        Bounds last{no_value, no_value};
        Bounds found;
        each_part([&] {
            if (length) {
                reader_.expect("last");
                last = position(after(total, context));
                reader_.next_line();
            }
            reader_.expect("each");
            Round round{after(j, inner), {}, after(j + 1, inner).loose, raised(last, (total - j - 1) * gain)};
            for (const auto& [change, piece] : changes) {
                round.changes[change.second.moved(shift, j)] = piece;
            }
            const Round* outer = std::exchange(round_, &round);
            found = position(round.start);
            round_ = outer;
        });
        ++inductions;
        // The two sides are separate inductions, as no rule takes a lower bound from an upper one, or the
        // reverse.
        const Bounds wanted = raised(last, (total - j) * gain);
        const Bounds first = raised(last, total * gain);
        return {is_at_most(inner, wanted.low, found.low) ? first.low : Level{},
                is_at_most(inner, found.high, wanted.high) ? first.high : no_value};
    }

    Reader& reader_;
    Rules rules_;
    const Round* round_ = nullptr;
    std::size_t depth_ = 0;
};

} // namespace

std::string check_induction(Reader& reader, Rules rules, Side turn, const std::string& value,
                            Findings& findings) {
    std::vector<Row> rows;
    std::string text;
    read_rows(reader, {}, rows, text);
    Spots loose;
    for (reader.expect("loose"); !reader.peek().empty();) {
        loose.insert(read_spot(reader, {}));
    }
    Hints hints;
    for (reader.next_line(); reader.accept("block"); reader.next_line()) {
        for (hints.emplace_back(); !reader.peek().empty();) {
            hints.back().push_back(parse_polynomial(reader.word(), first_indices(max_indices)));
        }
    }
    reader.expect("proof");
    Induction proof(reader, rules);
    const auto [low, high] = proof.position(State::first(RowBoard(rows, hints), turn, loose));
    if (to_string(low) != value || to_string(high) != value) {
        throw Rejection("the stated value is " + quoted(value) + ", and the proof gives the bounds " +
                        to_string(low) + " and " + to_string(high));
    }
    reader.next_line();
    findings.established = {
        "the position is the one in the certificate: " + counted(rows.size(), "row") + " of pieces, " +
            name(turn) + " to move",
        "no black piece but those listed as loose can move or be taken at first, at any index",
        (value == "none" ? "Black has an answer to every try at a win" : "at most and at least " + value) +
            ": each move was replayed for all values of its indices, with " +
            counted(proof.inductions, "induction") + " on rounds"};
    return text;
}

} // namespace checker
