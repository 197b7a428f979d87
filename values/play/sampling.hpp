#pragma once

#include <omegaboard/values/value.hpp>

#include <random>

namespace omegaboard::detail {

/// offshoot_move, or nothing if there is no such move.
std::optional<Move> try_offshoot(const Position& position, const Integer& number);

/// Black's moves if they are few. Otherwise those to the first `breadth` offshoots, and the first of the
/// others: early stops, steps, and the infinite jump. `complete` says whether that is all.
MoveList black_moves_to_try(const Position& position, std::size_t breadth);

/// Mostly a move to one of the offshoots 0 to 9, and now and then any of the first few moves.
std::optional<Move> random_black_move(const Position& position, std::mt19937_64& random);

} // namespace omegaboard::detail
