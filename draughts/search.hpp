#pragma once

#include <omegaboard/draughts/position.hpp>

namespace omegaboard {

struct SearchLimits {
    /// The longest win to look for, in moves of the winner. Forced moves may carry the search further.
    std::size_t max_moves = 30;
    /// The positions to visit before giving up.
    std::size_t max_nodes = 2'000'000;
    /// Polled now and then; the search ends, with what it has proved, when this returns true.
    std::function<bool()> should_stop;
};

/// What a search has proved about one player's finite game value. Every field is a theorem.
struct SearchResult {
    /// The player has no win in fewer moves than this.
    std::size_t at_least = 0;
    /// The player wins within this many moves.
    std::optional<std::size_t> at_most;
    /// Set if the position has no value for the player, not even an infinite one: the proof, in a sentence.
    std::optional<std::string> no_value;
    /// Best play by both sides, as far as it is known.
    std::vector<Move> line;
    std::size_t nodes = 0;
};

/// Searches by the rules alone. It is sound on infinite boards too, where it may prove less.
[[nodiscard]] SearchResult search(const Position& position, Colour player, const SearchLimits& limits = {});

} // namespace omegaboard
