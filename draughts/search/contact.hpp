// A lower bound for the other end of a chase, which holds however often Red holds the pawn up by opening
// cages. The pawn runs straight whenever Black has no jump, and the bound counts Red's moves until some piece
// can be next to it. See docs/search.md, "The first contact".
#pragma once

#include <omegaboard/draughts/board.hpp>

namespace omegaboard::detail {

/// The bound is never more than this.
inline constexpr int contact_horizon = 8;

/// The black pieces that matter are those from which a pawn could walk to this square.
inline Square contact_apex(const Square& pawn) { return pawn + Square{0, 4 * contact_horizon + 4}; }

/// Red is to move, and has no jump. All black pieces are pawns, `pawn` is the only loose one, and `others`
/// has the rest of those that matter. Then Red has no win in fewer moves than this.
int moves_to_catch(const Board& board, const Square& pawn, const std::vector<Square>& others);

} // namespace omegaboard::detail
