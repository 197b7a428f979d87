#pragma once

#include <omegaboard/draughts/board.hpp>
#include <omegaboard/draughts/move.hpp>

namespace omegaboard {

struct Position {
    Board board;
    Colour turn = Colour::black;
    Rules rules = Rules::standard;
};

/// The position after a move. Throws InputError, with the reason, if the move is illegal.
/// This and the functions below throw Undecided where the board is too irregular to tell.
[[nodiscard]] Position play(const Position& position, const Move& move);

/// Whether the player to move has a jump anywhere on the board.
[[nodiscard]] bool has_jump(const Position& position);
/// Whether the player to move has any move, and so has not lost.
[[nodiscard]] bool has_move(const Position& position);

struct MoveList {
    std::vector<Move> moves;
    /// False if there are, or may be, more moves.
    bool complete = true;
};

/// The first `limit` legal moves. Jumps with fewer choices along the way come first, and an infinite
/// jump is listed where it begins. Two paths with the same result are two moves.
[[nodiscard]] MoveList legal_moves(const Position& position, std::size_t limit);

} // namespace omegaboard
