// The rules of draughts on a board that depends on indices. Each function answers for the whole context at
// once, or throws Doubt.
//
// Every jump involves a black piece. So a position keeps a list of squares, such that every other black piece
// can neither step, jump nor be jumped, and after a move it looks again only near the squares that changed.
#pragma once

#include <omegaboard/values/induction/indexed_board.hpp>

namespace omegaboard::detail::induction {

/// What an `again` must find, and what it may then assume.
struct Hypothesis {
    std::vector<Put> changes;
    std::vector<IndexedSquare> loose;
    Colour turn = Colour::black;
    Bounds bounds;
};

/// A step.
struct Stride {
    IndexedSquare from;
    Direction direction = Direction::north_east;

    friend bool operator==(const Stride&, const Stride&) = default;
};

struct State {
    IndexedBoard board;
    Colour turn = Colour::black;
    Rules rules = Rules::standard;
    /// Whether Black has at most one piece. It is then listed even if it cannot move.
    bool is_alone = false;
    std::vector<IndexedSquare> loose;
    /// Set in the round of a `repeat`, as long as the board's recent changes are all that the round has made.
    std::shared_ptr<const Hypothesis> hypothesis;

    /// Nothing if the board is not made of rows, or too many black pieces are loose.
    static std::optional<State> of(const Position& position, Reasoner& reasoner);

    [[nodiscard]] const Context& context() const { return board.context(); }
    [[nodiscard]] bool can_step(const Stride& step) const;
    [[nodiscard]] bool can_jump(const IndexedSquare& from, Piece piece, Direction direction) const;
    /// The pieces of the side to move that can jump.
    [[nodiscard]] std::vector<IndexedSquare> jumpers() const;
    [[nodiscard]] std::vector<Stride> black_steps() const;
    /// Red's steps by the pieces that are just so far from a loose piece, by a king's count.
    [[nodiscard]] std::vector<Stride> red_steps(int distance) const;
    [[nodiscard]] State after(const Stride& step) const;
    /// Passes the turn, and renews the list.
    void end_move(const std::vector<IndexedSquare>& changed);

    /// Black's lone piece can walk straight on for so many moves: with Black to move, at once, and with Red
    /// to move, after any step that is not among `red_steps` 1 and 2.
    void require_escape(Direction direction, const Length& moves) const;

    /// The position that the changes of so many rounds of a `repeat` make.
    [[nodiscard]] State after_rounds(const Node& repeat, const Polynomial& rounds) const;
    /// The start of any one round, in a context with its number. `after` bounds the value after the last.
    [[nodiscard]] State in_round(const Node& repeat, const Bounds& after) const;
    /// Whether this is the start of the next round.
    [[nodiscard]] bool is_next_round() const;
};

/// The last change to each square.
std::vector<Put> net_changes(std::span<const Put> changes);

/// A jump under way. The piece is off the board meanwhile.
struct Flight {
    Flight(State start, const IndexedSquare& from);

    /// The ways on. Inside a ladder, the way straight on is the ladder's business.
    [[nodiscard]] std::vector<Direction> options() const;
    [[nodiscard]] bool may_stop(const std::vector<Direction>& options) const;
    [[nodiscard]] Flight after(Direction direction) const;
    [[nodiscard]] State landed() const;

    /// So many jumps can be made straight on, and they free no black piece beside them.
    void require_ladder(Direction direction, const Length& jumps) const;
    /// The same jump, in a context with one more index.
    [[nodiscard]] Flight within(const Length& count) const;
    /// After so many steps along such a ladder.
    [[nodiscard]] Flight along(Direction direction, const Polynomial& steps, bool is_inside) const;
    [[nodiscard]] State vanished(Direction direction) const;

    State state;
    IndexedSquare square;
    Piece piece;
    std::optional<Direction> heading;
    bool is_inside_ladder = false;
    /// The squares near which a black piece may have come loose.
    std::vector<IndexedSquare> changed;
};

} // namespace omegaboard::detail::induction
