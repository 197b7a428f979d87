#pragma once

// A second engine, as plain as it can be, that shares no code with the library's. It reads squares one
// at a time, copies the whole board for each move, and prunes nothing. Keep it so: it is the yardstick.

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

namespace naive {

/// x and y.
using Point = std::pair<long, long>;
/// The letters b, B, r and R. An empty square has no entry.
using Pieces = std::map<Point, char>;
/// The squares that a piece stands on during one move, from first to last.
using Path = std::vector<Point>;

struct Box {
    Point low;
    Point high;
};

struct State {
    Pieces pieces;
    /// 'b' or 'r'.
    char turn = 'b';
    /// "standard", "free-stop", "unforced" or "must-finish".
    std::string rules = "standard";
    std::optional<Box> edges;
};

struct Move {
    Path path;
    State after;
};

/// The pieces in a box of a board that is given square by square, with '.' for an empty one.
inline Pieces read(const std::function<char(long, long)>& letter_at, const Box& box) {
    Pieces pieces;
    for (long x = box.low.first; x <= box.high.first; ++x) {
        for (long y = box.low.second; y <= box.high.second; ++y) {
            if (const char letter = (x + y) % 2 == 0 ? letter_at(x, y) : '.'; letter != '.') {
                pieces[{x, y}] = letter;
            }
        }
    }
    return pieces;
}

inline char side_of(char piece) { return piece == 'b' || piece == 'B' ? 'b' : 'r'; }
inline char other(char side) { return side == 'b' ? 'r' : 'b'; }

inline std::vector<Point> headings(char piece) {
    if (piece == 'b') {
        return {{1, 1}, {-1, 1}};
    }
    if (piece == 'r') {
        return {{1, -1}, {-1, -1}};
    }
    return {{1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
}

inline bool is_free(const State& state, const Point& p) {
    const auto& box = state.edges;
    return state.pieces.count(p) == 0 &&
           (!box || (box->low.first <= p.first && p.first <= box->high.first && box->low.second <= p.second &&
                     p.second <= box->high.second));
}

/// Ends a move: sets down a piece that was lifted, crowns it on the far row, and passes the turn.
inline Move set_down(State state, const Path& path, char piece) {
    if (state.edges && piece == 'b' && path.back().second == state.edges->high.second) {
        piece = 'B';
    }
    if (state.edges && piece == 'r' && path.back().second == state.edges->low.second) {
        piece = 'R';
    }
    state.pieces[path.back()] = piece;
    state.turn = other(state.turn);
    return {path, std::move(state)};
}

/// Adds every way to finish a jump that has come along `path`. The piece is not on the board meanwhile.
inline void add_jumps(State& state, Path& path, char piece, std::vector<Move>& found) {
    const auto [x, y] = path.back();
    bool can_go_on = false;
    for (const auto& [dx, dy] : headings(piece)) {
        const Point over{x + dx, y + dy};
        const Point landing{x + 2 * dx, y + 2 * dy};
        const auto victim = state.pieces.find(over);
        if (victim == state.pieces.end() || side_of(victim->second) == state.turn ||
            !is_free(state, landing)) {
            continue;
        }
        can_go_on = true;
        const char captured = victim->second;
        state.pieces.erase(victim);
        path.push_back(landing);
        add_jumps(state, path, piece, found);
        path.pop_back();
        state.pieces[over] = captured;
    }
    if (path.size() > 1 && (!can_go_on || state.rules == "free-stop" || state.rules == "unforced")) {
        found.push_back(set_down(state, path, piece));
    }
}

/// All legal moves, each with the position that it leads to.
inline std::vector<Move> moves(const State& state) {
    std::vector<Move> found;
    State lifted = state;
    for (const auto& [from, piece] : state.pieces) {
        if (side_of(piece) == state.turn) {
            Path path{from};
            lifted.pieces.erase(from);
            add_jumps(lifted, path, piece, found);
            lifted.pieces[from] = piece;
        }
    }
    if (!found.empty() && (state.rules == "standard" || state.rules == "free-stop")) {
        return found;
    }
    for (const auto& [from, piece] : state.pieces) {
        for (const auto& [dx, dy] : headings(piece)) {
            const Point to{from.first + dx, from.second + dy};
            if (side_of(piece) == state.turn && is_free(state, to)) {
                lifted.pieces.erase(from);
                found.push_back(set_down(lifted, {from, to}, piece));
                lifted.pieces[from] = piece;
            }
        }
    }
    return found;
}

/// Definition 1 for one player, by memoised search. Use one solver for one rule set and one board.
class Solver {
public:
    /// Throws std::length_error once it has seen more than `max_positions`.
    Solver(char player, std::size_t max_positions) : player_(player), max_positions_(max_positions) {}

    bool wins_within(const State& state, int count) {
        const bool own_turn = state.turn == player_;
        if (own_turn && count == 0) {
            return false;
        }
        auto key = std::make_tuple(count, state.turn, state.pieces);
        if (const auto known = memo_.find(key); known != memo_.end()) {
            return known->second;
        }
        if (memo_.size() > max_positions_) {
            throw std::length_error("the naive solver has seen too many positions");
        }
        const std::vector<Move> options = moves(state);
        const auto wins = [&](const Move& move) {
            return wins_within(move.after, count - (own_turn ? 1 : 0));
        };
        return memo_[std::move(key)] = own_turn ? std::any_of(options.begin(), options.end(), wins)
                                                : std::all_of(options.begin(), options.end(), wins);
    }

private:
    char player_;
    std::size_t max_positions_;
    std::map<std::tuple<int, char, Pieces>, bool> memo_;
};

/// The game value for 'b' or 'r', if it is at most `limit`.
inline std::optional<int> value(const State& state, char player, int limit,
                                std::size_t max_positions = 5'000'000) {
    Solver solver(player, max_positions);
    for (int count = 0; count <= limit; ++count) {
        if (solver.wins_within(state, count)) {
            return count;
        }
    }
    return std::nullopt;
}

} // namespace naive
