// The rules of draughts on the unbounded board, for finitely many pieces.
#pragma once

#include "reader.hpp"

#include <array>
#include <functional>
#include <map>
#include <set>

namespace checker {

struct Square {
    Number x = 0;
    Number y = 0;

    Square operator+(const Square& other) const { return {x + other.x, y + other.y}; }
    Square operator-(const Square& other) const { return {x - other.x, y - other.y}; }
    Square operator*(Number times) const { return {x * times, y * times}; }
    auto operator<=>(const Square&) const = default;
};
using Squares = std::set<Square>;
inline constexpr std::array<Square, 4> directions{{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

/// 'b' and 'r' are pawns, 'B' and 'R' kings.
using Piece = char;
using Pieces = std::map<Square, Piece>;
inline constexpr Piece empty = '.';

enum class Side : char { black = 'b', red = 'r' };
inline Side opponent(Side side) { return side == Side::red ? Side::black : Side::red; }
inline std::string name(Side side) { return side == Side::red ? "Red" : "Black"; }
inline bool belongs_to(Piece piece, Side side) {
    return side == Side::red ? piece == 'r' || piece == 'R' : piece == 'b' || piece == 'B';
}
/// Black pawns move up, red pawns down, and kings both ways.
inline bool may_head(Piece piece, Square direction) { return piece != (direction.y > 0 ? 'r' : 'b'); }

struct Rules {
    bool must_jump = true;
    bool must_go_on = true;
};

struct Move {
    /// The first square, each square where a jump turns, and the last square.
    std::vector<Square> corners;
    bool is_jump = false;
    /// The exit of a gadget, counted from 1, at which a jump is cut off; or 0.
    Number exit = 0;

    /// Adds a square, and drops the one before it if that was no turn.
    void extend(Square square);
    auto operator<=>(const Move&) const = default;
};

std::string to_string(Square square);
std::string to_string(const Move& move);

/// A landing square where a ladder leaves a gadget. The ladder's first piece, its rung, stands ahead.
struct Exit {
    Square port;
    Square heading;

    [[nodiscard]] Square rung() const { return port + heading; }
    /// The port, the rung and the square beyond, with the squares on either side of them.
    [[nodiscard]] Squares mouth() const;
};

class Board {
public:
    Board(const Pieces& pieces, Rules rules, std::vector<Exit> exits = {});

    [[nodiscard]] Piece at(Square square) const;
    [[nodiscard]] const Pieces& pieces() const { return pieces_; }
    [[nodiscard]] const Squares& black() const { return black_; }
    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const std::vector<Exit>& exits() const { return exits_; }
    /// Whether no black piece can step, jump or be jumped.
    [[nodiscard]] bool is_quiet() const { return loose_.empty(); }

    void put(Square square, Piece piece);
    /// undo(mark()) takes back all that is put between the two calls.
    [[nodiscard]] std::size_t mark() const { return history_.size(); }
    void undo(std::size_t mark);
    /// The squares that hold something else than at first.
    [[nodiscard]] Pieces changes() const;

    [[nodiscard]] bool can_step(Square from, Square direction) const;
    [[nodiscard]] bool can_jump(Square from, Square direction) const;
    [[nodiscard]] bool can_jump(Square from) const;
    /// The pieces of one side that can jump.
    [[nodiscard]] Squares pieces_that_can_jump(Side side) const;
    [[nodiscard]] bool may_step(Side side) const {
        return !rules_.must_jump || pieces_that_can_jump(side).empty();
    }

    /// Plays a move, and gives the squares that it crosses. Rejects an illegal one. A piece that reaches
    /// an exit leaves the board.
    Squares play(Side side, const Move& move);
    /// Visits every legal jump of one piece. `visit` must leave the board alone.
    void for_each_jump(Square from, const std::function<void(const Move&)>& visit);
    /// Every step of one side, whether or not a jump is due.
    [[nodiscard]] std::vector<Move> steps(Side side) const;

private:
    void set(Square square, Piece piece);
    void jump(Square from, Square direction);
    [[nodiscard]] Number exit_reached(Square square, Square direction) const;

    Rules rules_;
    std::vector<Exit> exits_;
    Pieces first_;
    Pieces pieces_;
    Squares black_;
    /// The black pieces that can step, jump or be jumped. Every move but Red's steps involves one.
    Squares loose_;
    std::vector<std::pair<Square, Piece>> history_;
};

} // namespace checker
