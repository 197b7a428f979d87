// The rules of draughts on a board that depends on indices. Each function answers for the whole context at
// once, or rejects.
#pragma once

#include "bounds.hpp"

namespace checker {

using Spots = std::set<Spot>;
/// A piece's square, and its way.
using Start = std::pair<Spot, Square>;

struct State {
    RowBoard board;
    Side turn = Side::black;
    /// Every black piece that is not on one of these can neither step, jump nor be jumped.
    Spots loose;
    /// Whether Black has no other piece at all, and at most one.
    bool is_alone = false;

    /// Checks what `loose` claims, for every piece of every row.
    static State first(const RowBoard& board, Side turn, const Spots& loose);

    [[nodiscard]] const Context& context() const { return board.context(); }
    [[nodiscard]] Piece at(const Spot& square) const;
    [[nodiscard]] bool may_have_red() const;
    [[nodiscard]] bool can_step(const Start& step) const;
    /// The squares of all pieces of the side to move that can jump.
    [[nodiscard]] Spots jumpers() const;
    /// The ways in which a piece that has been lifted can jump on, apart from one.
    [[nodiscard]] Squares ways_on(const Spot& square, Piece piece, Square apart_from) const;
    /// All Black's steps; or those of Red's pieces that are two squares from a loose piece.
    [[nodiscard]] std::set<Start> steps() const;
    /// Passes the turn, and renews `loose`. The piece that has moved is on the last of these squares.
    void end_move(const std::vector<Spot>& changed);

    /// So many jumps can be made straight on, and they free no black piece beside them.
    void check_ladder(const Start& start, const Count& jumps) const;
    /// Black's lone piece can walk straight on for so many moves: at once, or else after any step of Red's
    /// that is not among `steps`.
    void check_escape(Square way, const Count& moves) const;
};

} // namespace checker
