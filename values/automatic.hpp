#pragma once

// The automatic players of `play`. Each gives a legal move of the side to move, or nothing if it finds none.
// They evaluate only a few candidates, so a move is not proved to be the best, and another release may choose
// another.

#include <omegaboard/values/value.hpp>

namespace omegaboard {

/// A move that lowers the mover's value; or else one that leaves the other side with no value, or with the
/// greatest that was found.
[[nodiscard]] std::optional<Move> choose_best_move(const Position& position, const ValueLimits& limits = {});

/// Black's move after which Red needs at least `moves` more; failing that, the best one found. Throws
/// InputError if Red is to move, and Undecided if only an offshoot beyond the limits would do.
[[nodiscard]] std::optional<Move> choose_lasting_move(const Position& position, std::size_t moves,
                                                      const ValueLimits& limits = {});

/// One of the first moves or, for Black on a ladder, a move to a random offshoot.
[[nodiscard]] std::optional<Move> choose_random_move(const Position& position, std::uint64_t seed);

} // namespace omegaboard
