#pragma once

#include <omegaboard/draughts/position.hpp>

namespace omegaboard {

inline constexpr std::size_t max_perft_depth = 100;
/// The most moves that perft lists in one position.
inline constexpr std::size_t max_perft_moves = 100'000;

/// `fastest` is the bitboard generator on a board of 8 x 8 squares, and the lazy one on any other.
enum class Generator : std::uint8_t { fastest, lazy };

/// The number of lines of play of exactly `depth` moves, counting each player's move as one. Two capture
/// paths with the same result count twice. Throws LimitError beyond max_perft_depth, and Undecided if the
/// moves of some position cannot all be listed.
[[nodiscard]] std::uint64_t perft(const Position& position, std::size_t depth,
                                  Generator generator = Generator::fastest);

/// Each legal move, with the number of those lines that begin with it. At depth 0 there are none.
[[nodiscard]] std::vector<std::pair<Move, std::uint64_t>>
perft_by_move(const Position& position, std::size_t depth, Generator generator = Generator::fastest);

} // namespace omegaboard
