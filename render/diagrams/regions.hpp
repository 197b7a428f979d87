#pragma once

// The parts of a board that are worth a picture.

#include <omegaboard/draughts/board/region.hpp>
#include <omegaboard/render/diagrams/settings.hpp>

namespace omegaboard::detail {
class Layout;
struct Element;
} // namespace omegaboard::detail

namespace omegaboard::detail::diagram {

/// How far ahead a picture of an infinite construction looks: along a ladder of finite offshoots, and
/// where ladders lie within ladders.
inline constexpr int plain_reach = 52;
inline constexpr int nested_reach = 60;

inline Integer side_of(const Region& region) {
    return distance(region.window()->low, region.window()->high) + 1;
}

/// The pieces and the entry of one copy of a gadget.
Region gadget_region(const Layout& layout, const Element& element, const Integer& copy);
/// The pieces that were put on the board and are still there, with the first few of each ray.
std::vector<Region> changes_of(const Board& board);
/// Holds every piece, if they are finitely many.
std::optional<Region> extent_of(const Board& board);

/// Where a subtree starts. Throws InputError if there is no such subtree.
Region subtree_region(const Board& board, const WindowChoice& choice);
/// What lies near the focus of play and ahead of it, for a position that cannot be shown whole.
Region action_region(const Board& board, const Square& focus, bool in_play);
/// As much of a construction as still shows its single ladders.
Region overview_region(const Board& board, const Square& focus);

} // namespace omegaboard::detail::diagram
