#include "state.hpp"

#include <algorithm>
#include <utility>

namespace checker {
namespace {

/// The dark squares that are two from 0,0, by a king's count.
constexpr std::array<Square, 8> ring{{{-2, -2}, {0, -2}, {2, -2}, {-2, 0}, {2, 0}, {-2, 2}, {0, 2}, {2, 2}}};

/// What may stand on some squares in a line.
using Pattern = std::vector<std::string>;

System anywhere(const Spot& /*square*/, Piece /*piece*/) { return {}; }

std::string movers(Side side, Square way) {
    const std::string both = side == Side::red ? "rR" : "bB";
    return may_head(both.front(), way) ? both : both.substr(1);
}
Pattern stepping(Side side, Square way) { return {movers(side, way), "."}; }
Pattern jumping(Side side, Square way) { return {movers(side, way), side == Side::red ? "bB" : "rR", "."}; }

bool may_match(const RowBoard& board, Spot square, Square way, const Pattern& pattern) {
    return std::ranges::all_of(pattern, [&](const std::string& kinds) {
        return board.possible(std::exchange(square, square.moved(way))).find_first_of(kinds) !=
               std::string::npos;
    });
}

bool must_match(const RowBoard& board, Spot square, Square way, const Pattern& pattern) {
    return std::ranges::all_of(pattern, [&](const std::string& kinds) {
        const std::string found = board.possible(std::exchange(square, square.moved(way)));
        return found.find_first_not_of(kinds) == std::string::npos;
    });
}

bool matches(const RowBoard& board, const Spot& square, Square way, const Pattern& pattern) {
    const bool may = may_match(board, square, way, pattern);
    demand(!may || must_match(board, square, way, pattern),
           "whether a move is legal may depend on the indices");
    return may;
}

bool may_be_loose(const RowBoard& board, const Spot& square) {
    return may_match(board, square, {}, {"bB"}) && std::ranges::any_of(directions, [&](Square way) {
               return may_match(board, square, way, stepping(Side::black, way)) ||
                      may_match(board, square, way, jumping(Side::black, way)) ||
                      may_match(board, square.moved(way, -1), way, jumping(Side::red, way));
           });
}

} // namespace

State State::first(const RowBoard& board, Side turn, const Spots& loose) {
    State state{board, turn, loose, loose.size() <= 1};
    RowBoard others = board;
    std::ranges::for_each(loose, [&](const Spot& square) { others.put(square, empty); });
    others.for_each("bB", anywhere, [&](const Context& members, const Spot& square) {
        demand(!may_be_loose(board.with(members), square),
               "a black piece that is not listed may be able to move, or to be taken");
        state.is_alone = false;
    });
    return state;
}

Piece State::at(const Spot& square) const {
    const std::string found = board.possible(square);
    demand(found.find_first_not_of(found.front()) == std::string::npos, "a piece may depend on the indices");
    return found.front();
}

bool State::may_have_red() const {
    bool may = false;
    board.for_each("rR", anywhere, [&](const Context&, const Spot&) { may = true; });
    return may;
}

bool State::can_step(const Start& step) const {
    return matches(board, step.first, step.second, stepping(turn, step.second));
}

Spots State::jumpers() const {
    Spots found;
    for (const Spot& square : loose) {
        for (const Square way : directions) {
            const Spot from = square.moved(way, turn == Side::red ? -1 : 0);
            if (matches(board, from, way, jumping(turn, way))) {
                found.insert(from);
            }
        }
    }
    return found;
}

Squares State::ways_on(const Spot& square, Piece piece, Square apart_from) const {
    Squares found;
    for (const Square way : directions) {
        if (way != apart_from && may_head(piece, way) &&
            matches(board, square.moved(way), way, {jumping(turn, way)[1], "."})) {
            found.insert(way);
        }
    }
    return found;
}

std::set<Start> State::steps() const {
    std::set<Start> found;
    for (const Spot& square : loose) {
        for (const Square apart : turn == Side::red ? Squares(ring.begin(), ring.end()) : Squares{Square{}}) {
            for (const Square way : directions) {
                if (const Start step{square.moved(apart), way}; can_step(step)) {
                    found.insert(step);
                }
            }
        }
    }
    return found;
}

/// Whether a piece is loose depends on the squares up to two steps along its diagonals.
void State::end_move(const std::vector<Spot>& changed) {
    if (is_alone && turn == Side::black) {
        loose = {changed.back()};
    }
    for (const Spot& square : is_alone ? std::vector<Spot>{} : changed) {
        for (const Square way : directions) {
            loose.insert({square, square.moved(way), square.moved(way, 2)});
        }
    }
    std::erase_if(loose, [&](const Spot& square) {
        return is_alone ? !may_match(board, square, {}, {"bB"}) : !may_be_loose(board, square);
    });
    turn = opponent(turn);
}

void State::check_ladder(const Start& start, const Count& jumps) const {
    const Square way = start.second;
    const RowBoard each = board.with(context().within(jumps));
    const Spot rung = start.first.moved(way, variable(context().size) * 2 + 1);
    demand(turn == Side::black && must_match(each, rung, way, {"rR", "."}),
           "the ladder may lack a red rung, or be blocked");
    const Square side{way.x, -way.y};
    demand(is_alone || must_match(each, rung.moved(side, -2), side, Pattern(5, "rR.")),
           "a black piece may stand beside the ladder");
}

/// As in replay.cpp. A pawn below a piece that climbs only falls further behind. A step from beyond the ring,
/// and from outside the wider box, ends outside the box and not next to the piece.
void State::check_escape(Square way, const Count& moves) const {
    demand(is_alone && loose.size() == 1 &&
               must_match(board, *loose.begin(), way, {movers(Side::black, way)}),
           "only a lone black piece that may go that way can escape");
    demand(context().is_never_negative(moves.value_or(0)), "the length of an escape may be negative");
    const Spot& runner = *loose.begin();
    const auto check_box = [&](const RowBoard& pieces, int margin) {
        const auto box = [&](const Spot& square, Piece piece) {
            const Polynomial x = (square - runner).dot({way.x, 0});
            const Polynomial y = (square - runner).dot({0, way.y});
            const System behind{x + margin, piece == 'r' && way.y > 0 ? y : y + margin};
            return moves ? joined(behind, {*moves * 2 + margin - 2 - x, *moves * 2 + margin - 2 - y})
                         : behind;
        };
        pieces.for_each("rR", box, [](const Context&, const Spot&) {
            throw Rejection("a red piece may be too near the way of escape");
        });
    };
    for (const Square side : directions) {
        demand(must_match(board, runner.moved(side), side, {"."}),
               "a piece may stand next to the one that escapes");
    }
    check_box(board, 1);
    if (turn == Side::red) {
        RowBoard far = board;
        std::ranges::for_each(ring, [&](Square apart) { far.put(runner.moved(apart), empty); });
        check_box(far, 2);
    }
}

} // namespace checker
