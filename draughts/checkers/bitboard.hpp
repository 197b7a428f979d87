#pragma once

#include <omegaboard/draughts/position.hpp>

namespace omegaboard::detail {

/// A set of dark squares on a board of 8 x 8. Square x,y is bit (x + 9y) / 2, so a step is a shift by
/// 4 or 5, and a step over the left or right edge lands on one of the unused bits 4, 13, 22 and 31.
///
///     y = 2    9  10  11  12
///     y = 1      5   6   7   8
///     y = 0    0   1   2   3
using Bits = std::uint64_t;

/// The pieces on such a board, as the player to move sees them.
struct Bitboard {
    Bits own = 0;
    Bits enemy = 0;
    /// Of both colours.
    Bits kings = 0;

    /// Nothing, unless the board has 8 x 8 squares and a dark one at the lower left.
    static std::optional<Bitboard> of(const Position& position);

    friend auto operator<=>(const Bitboard&, const Bitboard&) = default;
};

/// The position after each legal move, as the other player sees it.
std::vector<Bitboard> successors(const Bitboard& board, Colour turn, Rules rules);

/// Perft. The moves of the last ply are counted, not played; no result is remembered.
std::uint64_t count_lines(const Bitboard& board, Colour turn, Rules rules, std::size_t depth);

} // namespace omegaboard::detail
