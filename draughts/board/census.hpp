#pragma once

#include <omegaboard/draughts/board/layer.hpp>

namespace omegaboard::detail {

/// All pieces of one colour, if they are known to be at most `limit`.
std::optional<std::vector<Placement>> pieces_of(const Board& board, Colour colour, std::size_t limit);

/// False only if no such piece stands in the region.
bool may_contain(const Board& board, const Region& region, Piece piece);

/// How many squares of a ray, from its first on, are known to have the same piece as the first.
Count count_alike(const Board& board, const Square& first, const Square& step);

} // namespace omegaboard::detail
