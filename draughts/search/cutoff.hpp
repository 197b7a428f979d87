#pragma once

#include <omegaboard/draughts/search/zone.hpp>

namespace omegaboard::detail {

/// The escape cutoff. With `runner` to move: whether one of its pieces can walk straight on, untouched,
/// while the other side makes `moves` moves, which may be `never`. If so, and the moves are finitely
/// many, adds to `zone` the squares that this depends on.
bool escapes(Grid& grid, Colour runner, std::size_t moves, Zone& zone);

} // namespace omegaboard::detail
