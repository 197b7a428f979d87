#pragma once

#include <omegaboard/draughts/position.hpp>

namespace omegaboard::detail {

/// An escape is looked for only if the side that would escape has at most so many pieces.
inline constexpr std::size_t max_runners = 8;

/// A cheap proof, in a sentence, that `player` has no value because an enemy piece walks away for ever.
/// Either side may be to move. On a background it needs Background::has_captives to be false.
std::optional<std::string> clear_escape(const Position& position, Colour player);

/// The escape cutoff. If an enemy piece can walk straight on, untouched, while `player` makes so many
/// moves, gives windows that contain all the squares which this depends on.
std::optional<std::vector<Window>> escape_windows(const Position& position, Colour player, std::size_t moves);

} // namespace omegaboard::detail
