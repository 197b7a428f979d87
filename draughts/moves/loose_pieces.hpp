#pragma once

#include <omegaboard/draughts/board/layer.hpp>

namespace omegaboard::detail {

inline bool can_step(const Board& board, const Square& from, Piece piece, Direction direction) {
    return may_head(piece, direction) && board.is_open(from + offset(direction));
}

inline bool can_jump(const Board& board, const Square& from, Piece piece, Direction direction) {
    const Colour enemy = belongs_to(piece, Colour::black) ? Colour::red : Colour::black;
    return may_head(piece, direction) && belongs_to(board.at(from + offset(direction)), enemy) &&
           board.is_open(from + offset(direction, 2));
}

/// Pieces in groups: within a group, all have the same surroundings.
struct PieceGroups {
    std::vector<Progression> groups;
    /// False if the board is too irregular to find them all.
    bool complete = true;

    [[nodiscard]] bool surely_none() const { return complete && groups.empty(); }
};

/// The black pieces that can step, jump or be jumped. Every jump involves one of them, so this is how
/// the engine knows whether a jump exists anywhere on an infinite board.
PieceGroups loose_pieces(const Board& board);

/// The pieces of one colour that can jump.
PieceGroups pieces_that_can_jump(const Board& board, Colour colour);

/// The loose pieces as of some layer, so that later queries look only at newer changes.
struct LooseMemo {
    const Layer* seen = nullptr;
    std::vector<Square> pieces;
    std::vector<Progression> black_fills;
    bool complete = true;
    /// The black pieces that were placed singly, loose or not; nothing once they have been many.
    std::optional<std::vector<Square>> black_singles = std::vector<Square>{};
};

/// The black pieces that stand where a change of single squares put them, in order.
std::vector<Square> black_singles(const Board& board);

/// Brings the board's memo up to date. This changes no answer, only how fast it comes.
void settle(Board& board);

/// Where kings walk to and fro, layers pile up on the same few squares. Now and then this joins the newest
/// layers of single squares into one. It too changes no answer.
void join_layers(Board& board);

/// Adds changes that are known to leave the loose pieces as they were, however far they stretch.
void push_quietly(Board& board, const std::vector<Fill>& fills);

} // namespace omegaboard::detail
