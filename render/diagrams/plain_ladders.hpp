#pragma once

// The ladders of plain pieces, such as a truncation's, and of families. A few jumps are not yet a ladder, and
// neither is a mesh in which the ways keep meeting; such boards have none.

#include <omegaboard/draughts/board/region.hpp>
#include <omegaboard/render/diagrams/ladders.hpp>
#include <omegaboard/render/diagrams/plain_walk.hpp>

#include <map>

namespace omegaboard::detail::diagram {

/// What a board has, whatever the rules and the turn.
struct PlainLadders {
    Board board;
    /// In a family, or among rays of relays, play never ends. So it is followed only towards this window.
    std::optional<Window> goal;
    Walk walk;
    /// Each with its bounding region.
    std::vector<std::pair<LadderLine, Region>> lines;
    /// The legs that end on each square where some rules let Black rest.
    std::map<Square, std::vector<std::size_t>> rests;
    /// Whether two legs end on one square.
    bool ways_meet = false;
};

/// A picture asks about one board for each of its panes, so each thread keeps its last answer.
std::shared_ptr<const PlainLadders> plain_ladders(const Board& board, const Window& window);

} // namespace omegaboard::detail::diagram
