#pragma once

// The parts of a board that are worth a picture.

#include <omegaboard/render/diagrams/settings.hpp>
#include <omegaboard/trees/structure/structure.hpp>

namespace omegaboard::detail::diagram {

inline Integer side_of(const Region& region) {
    return distance(region.window()->low, region.window()->high) + 1;
}

/// The pieces that were put on the board and are still there, with the first few of each ray.
std::vector<Region> changes_of(const Board& board);
/// Holds every piece, if they are finitely many.
std::optional<Region> extent_of(const Board& board);

/// What lies near the focus of play and ahead of it, for a position that cannot be shown whole.
Region action_region(const Board& board, const Square& focus, bool in_play);
/// As much of a construction as still shows its single ladders.
Region overview_region(const Board& board, const Square& focus);

} // namespace omegaboard::detail::diagram
