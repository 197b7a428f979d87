#pragma once

#include <omegaboard/draughts/position.hpp>

namespace omegaboard::detail {

/// An escape is looked for only if the side that would escape has at most so many pieces.
inline constexpr std::size_t max_runners = 8;

/// A piece that can walk straight on for ever, and the argument of docs/search.md that shows it.
struct Escape {
    enum class Kind : std::uint8_t { clear, head_start };

    Kind kind;
    Square from;
    Direction direction;
};

/// A head start of a piece of `player`'s enemy. Either side may be to move.
std::optional<Escape> head_start(const Position& position, Colour player);
/// A clear escape, or else a head start. Either proves that `player` has no value.
std::optional<Escape> any_escape(const Position& position, Colour player);
/// That proof, in a sentence.
std::string reason(const Escape& escape, Colour player);

/// A cheap proof, in a sentence, that `player` has no value because an enemy piece walks away for ever.
/// Either side may be to move. On a background it needs Background::has_captives to be false. Unlike a head
/// start, a clear escape stays one as the piece walks on, so a strategy can follow it without a memory.
std::optional<std::string> clear_escape(const Position& position, Colour player);

/// The escape cutoff. If an enemy piece can walk straight on, untouched, while `player` makes so many
/// moves, gives windows that contain all the squares which this depends on.
std::optional<std::vector<Window>> escape_windows(const Position& position, Colour player, std::size_t moves);

} // namespace omegaboard::detail
