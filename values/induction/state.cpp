#include <omegaboard/draughts/board/census.hpp>
#include <omegaboard/draughts/moves/loose_pieces.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/trees/families/family.hpp>
#include <omegaboard/values/induction/state.hpp>

namespace omegaboard::detail::induction {
namespace {

constexpr int max_loose = 32;
constexpr Pieces black_pieces = all_of(Colour::black);
constexpr Pieces red_pieces = all_of(Colour::red);

/// The red pieces that may move that way.
Pieces red_heading(Direction direction) { return is_upward(direction) ? just(Piece::red_king) : red_pieces; }

/// Whether two squares both hold what is wanted. If one never does, the other may depend on the index.
bool are_both(const IndexedBoard& board, const IndexedSquare& first, Pieces on_first,
              const IndexedSquare& second, Pieces on_second) {
    return (board.possible(first) & on_first) != 0 && (board.possible(second) & on_second) != 0 &&
           board.is(first, on_first) && board.is(second, on_second);
}

bool can_be_jumped(const IndexedBoard& board, const IndexedSquare& square, Direction direction) {
    return are_both(board, moved(square, direction, -1), red_heading(direction), moved(square, direction),
                    vacant);
}

bool is_loose(const State& state, const IndexedSquare& square) {
    if (!state.board.is(square, black_pieces)) {
        return false;
    }
    const Piece piece = state.board.at(square);
    return state.is_alone || std::ranges::any_of(all_directions, [&](Direction direction) {
               return (may_head(piece, direction) && state.board.is(moved(square, direction), vacant)) ||
                      state.can_jump(square, piece, direction) ||
                      can_be_jumped(state.board, square, direction);
           });
}

template <typename Item>
void add_once(std::vector<Item>& items, Item item) {
    if (!is_among(item, items)) {
        items.push_back(std::move(item));
    }
}

/// The dark squares at just this distance from 0,0.
std::vector<Square> ring_of(int distance) {
    std::vector<Square> ring;
    for (int y = distance; y >= -distance; --y) {
        for (int x = -distance; x <= distance; ++x) {
            if ((x + y) % 2 == 0 && std::max(std::abs(x), std::abs(y)) == distance) {
                ring.push_back({x, y});
            }
        }
    }
    return ring;
}

std::vector<IndexedSquare> loose_after(const std::vector<IndexedSquare>& loose, const Node& repeat,
                                       const Polynomial& rounds) {
    return mapped(loose, [&](const IndexedSquare& square) {
        return is_among(square, repeat.still) ? square : square + IndexedSquare::of(repeat.shift) * rounds;
    });
}

} // namespace

std::optional<State> State::of(const Position& position, Reasoner& reasoner) {
    const auto rows = rows_of(position.board);
    const auto too_deep = [](const Row& row) {
        return block_variable + row.indices.size() > Polynomial::max_variables;
    };
    if (!rows || std::ranges::any_of(*rows, too_deep)) {
        return std::nullopt;
    }
    State state{{Context(reasoner), *rows}, position.turn, position.rules};
    if (const auto black = pieces_of(position.board, Colour::black, 1)) {
        state.is_alone = true;
        state.loose = mapped(*black, [](const Placement& one) { return IndexedSquare::of(one.square); });
        return state;
    }
    const PieceGroups loose = loose_pieces(position.board);
    for (const Progression& group : loose.groups) {
        if (!group.count || *group.count + state.loose.size() > max_loose) {
            return std::nullopt;
        }
        for (const Integer& index : Span::indices(group.count)) {
            state.loose.push_back(IndexedSquare::of(group[index]));
        }
    }
    return loose.complete ? std::optional(std::move(state)) : std::nullopt;
}

bool State::can_step(const Stride& step) const {
    const Piece pawn = pawn_of(turn);
    const Pieces movers = just(king_of(turn)) | (may_head(pawn, step.direction) ? just(pawn) : 0);
    return are_both(board, step.from, movers, moved(step.from, step.direction), vacant);
}

bool State::can_jump(const IndexedSquare& from, Piece piece, Direction direction) const {
    const Pieces enemies = belongs_to(piece, Colour::black) ? red_pieces : black_pieces;
    return may_head(piece, direction) &&
           are_both(board, moved(from, direction), enemies, moved(from, direction, 2), vacant);
}

std::vector<IndexedSquare> State::jumpers() const {
    std::vector<IndexedSquare> found;
    for (const IndexedSquare& square : loose) {
        const Piece piece = board.at(square);
        for (const Direction direction : all_directions) {
            if (belongs_to(piece, Colour::black) &&
                (turn == Colour::black ? can_jump(square, piece, direction)
                                       : can_be_jumped(board, square, direction))) {
                add_once(found, turn == Colour::black ? square : moved(square, direction, -1));
            }
        }
    }
    return found;
}

std::vector<Stride> State::black_steps() const {
    std::vector<Stride> found;
    for (const IndexedSquare& square : loose) {
        for (const Direction direction : all_directions) {
            if (can_step({square, direction})) {
                add_once(found, {square, direction});
            }
        }
    }
    return found;
}

std::vector<Stride> State::red_steps(int distance) const {
    std::vector<Stride> found;
    for (const IndexedSquare& square : loose) {
        for (const Square& apart : ring_of(distance)) {
            for (const Direction direction : all_directions) {
                if (Stride step{square + IndexedSquare::of(apart), direction}; can_step(step)) {
                    add_once(found, std::move(step));
                }
            }
        }
    }
    return found;
}

State State::after(const Stride& step) const {
    State next = *this;
    const IndexedSquare to = moved(step.from, step.direction);
    next.board.put(step.from, Piece::none);
    next.board.put(to, board.at(step.from));
    next.end_move({step.from, to});
    return next;
}

void State::end_move(const std::vector<IndexedSquare>& changed) {
    // A lone piece that has moved is on the last square that changed.
    std::vector<IndexedSquare> squares =
        is_alone && turn == Colour::black ? std::vector{changed.back()} : loose;
    for (const IndexedSquare& square : is_alone ? std::span<const IndexedSquare>() : changed) {
        for (const Direction direction : all_directions) {
            for (int steps = 0; steps <= reach_of_a_jump; ++steps) {
                add_once(squares, moved(square, direction, steps));
            }
        }
    }
    std::erase_if(squares, [&](const IndexedSquare& square) { return !is_loose(*this, square); });
    loose = std::move(squares);
    turn = opponent(turn);
}

void State::require_escape(Direction direction, const Length& moves) const {
    const char* const reason = "a red piece may reach Black's escape";
    if (!is_alone || loose.size() != 1 || !belongs_to(board.at(loose[0]), Colour::black) ||
        !may_head(board.at(loose[0]), direction)) {
        throw Doubt{"an escape is for a lone piece that can go that way"};
    }
    context().require(moves.value_or(0), "the length of an escape may be negative");
    const IndexedSquare& runner = loose[0];
    const Square sense = offset(direction);
    const auto box = [&](int margin) {
        return [&, margin](const IndexedSquare& square, Piece piece) {
            const Polynomial x = (square.x - runner.x) * sense.x;
            const Polynomial y = (square.y - runner.y) * sense.y;
            // A pawn below a runner that climbs only falls further behind.
            std::vector<Polynomial> sides{x + 1 + margin,
                                          is_upward(direction) && !is_king(piece) ? y : y + 1 + margin};
            if (moves) {
                append_all(sides, std::array{*moves * 2 - 1 + margin - x, *moves * 2 - 1 + margin - y});
            }
            return sides;
        };
    };
    for (const Direction side : all_directions) {
        board.require(moved(runner, side), vacant, reason);
    }
    board.require_no_red(box(0), reason);
    if (turn == Colour::red) {
        IndexedBoard far = board;
        for (const Square& apart : ring_of(2)) {
            far.put(runner + IndexedSquare::of(apart), Piece::none);
        }
        far.require_no_red(box(1), reason);
    }
}

State State::after_rounds(const Node& repeat, const Polynomial& rounds) const {
    // Where two rounds change one square, the later round does so by the change that lies further back.
    std::vector<std::pair<Integer, Row>> rows;
    for (const Put& change : repeat.changes) {
        const IndexedSquare apart = change.square - repeat.changes[0].square;
        if (!apart.x.constant() || !apart.y.constant() || repeat.shift == Square{} ||
            !context().owns(change.square.x) || !context().owns(change.square.y)) {
            throw Doubt{"the changes of a round must keep their shape, and move on"};
        }
        rows.emplace_back(
            apart.dot(repeat.shift).constant_term(),
            Row{.piece = change.piece, .start = change.square, .step = repeat.shift, .count = rounds});
    }
    std::ranges::sort(rows, std::greater(), &std::pair<Integer, Row>::first);
    State later = *this;
    later.hypothesis = nullptr;
    later.board.lay(mapped(rows, &std::pair<Integer, Row>::second));
    later.loose = loose_after(loose, repeat, rounds);
    return later;
}

State State::in_round(const Node& repeat, const Bounds& after) const {
    const Polynomial round = context().next_index();
    const IndexedSquare shift = IndexedSquare::of(repeat.shift);
    State start = after_rounds(repeat, round);
    start.board = start.board.within(repeat.length);
    start.hypothesis = std::make_shared<const Hypothesis>(
        Hypothesis{mapped(repeat.changes,
                          [&](const Put& change) {
                              return Put{change.square + shift * round, change.piece};
                          }),
                   loose_after(loose, repeat, round + 1), turn,
                   raised(after, (repeat.length.value_or(0) - round - 1) * repeat.gain)});
    return start;
}

bool State::is_next_round() const {
    return hypothesis && turn == hypothesis->turn && !board.recent().empty() &&
           std::ranges::is_permutation(net_changes(board.recent()), hypothesis->changes) &&
           std::ranges::all_of(loose,
                               [&](const IndexedSquare& one) { return is_among(one, hypothesis->loose); });
}

std::vector<Put> net_changes(std::span<const Put> changes) {
    std::vector<Put> net;
    for (const Put& change : changes) {
        std::erase_if(net, [&](const Put& earlier) { return earlier.square == change.square; });
        net.push_back(change);
    }
    return net;
}

Flight::Flight(State start, const IndexedSquare& from)
    : state(std::move(start)), square(from), piece(state.board.at(from)), changed{from} {
    state.board.put(from, Piece::none);
}

std::vector<Direction> Flight::options() const {
    std::vector<Direction> found;
    for (const Direction direction : all_directions) {
        // The piece behind has just been taken.
        if (opposite(direction) != heading && (!is_inside_ladder || direction != heading) &&
            state.can_jump(square, piece, direction)) {
            found.push_back(direction);
        }
    }
    return found;
}

bool Flight::may_stop(const std::vector<Direction>& options) const {
    return heading && (!must_go_on(state.rules) || (options.empty() && !is_inside_ladder));
}

Flight Flight::after(Direction direction) const {
    Flight next = *this;
    next.changed.push_back(moved(square, direction));
    next.state.board.put(next.changed.back(), Piece::none);
    next.square = moved(square, direction, 2);
    next.heading = direction;
    next.is_inside_ladder = false;
    return next;
}

State Flight::landed() const {
    State next = state;
    std::vector<IndexedSquare> squares = changed;
    squares.push_back(square);
    next.board.put(square, piece);
    next.end_move(squares);
    return next;
}

void Flight::require_ladder(Direction direction, const Length& jumps) const {
    if (!belongs_to(piece, Colour::black) || !may_head(piece, direction)) {
        throw Doubt{"a ladder is for a black piece that can go that way"};
    }
    state.context().require(jumps.value_or(1) - 1, "a ladder may be empty");
    const IndexedBoard board = state.board.within(jumps);
    const IndexedSquare rung = moved(square, direction, state.context().next_index() * 2 + 1);
    board.require(rung, red_pieces, "a ladder may lack a rung");
    board.require(moved(rung, direction), vacant, "a ladder may be blocked");
    const auto side = all_directions.at((static_cast<std::size_t>(direction) + 1) % all_directions.size());
    for (const int steps : {-2, -1, 1, 2}) {
        if (!state.is_alone) {
            board.require(moved(rung, side, steps), vacant | red_pieces,
                          "a black piece may stand by a ladder");
        }
    }
}

Flight Flight::within(const Length& count) const {
    Flight inner = *this;
    inner.state.board = state.board.within(count);
    inner.state.hypothesis = nullptr;
    return inner;
}

Flight Flight::along(Direction direction, const Polynomial& steps, bool is_inside) const {
    Flight next = *this;
    next.state.board.sweep(square, direction, steps);
    next.state.hypothesis = nullptr;
    next.square = moved(square, direction, steps);
    next.heading = direction;
    next.is_inside_ladder = is_inside;
    add_once(next.changed, square);
    add_once(next.changed, next.square);
    return next;
}

State Flight::vanished(Direction direction) const {
    State next = state;
    std::vector<IndexedSquare> squares = changed;
    squares.push_back(square);
    next.board.sweep(square, direction, endless);
    next.hypothesis = nullptr;
    next.end_move(squares);
    return next;
}

} // namespace omegaboard::detail::induction
