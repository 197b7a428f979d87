#pragma once

#include <omegaboard/draughts/search.hpp>
#include <omegaboard/ordinals/base/budget.hpp>

namespace omegaboard::detail {

/// `search` on machine integers, for a position whose pieces are these and fit a Grid.
SearchResult search_grid(const Position& position, const std::vector<Placement>& pieces, Colour player,
                         const SearchLimits& limits);

/// `search` on the lazy board, for any position. It stops with the budget in force.
SearchResult search_lazily(const Position& position, Colour player, const SearchLimits& limits);

/// The proof that a player has no value because the other wins within so many moves.
std::string other_side_wins(Colour winner, std::size_t moves);

} // namespace omegaboard::detail
