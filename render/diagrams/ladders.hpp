#pragma once

// The ladders that a board still has.

#include <omegaboard/trees/structure/structure.hpp>

namespace omegaboard::detail::diagram {

using Role = LadderRole;

/// Structure::sites_in, but quick to throw LimitError if they are too many to draw.
std::vector<Site> sites_to_draw(const Structure& structure, const Window& window);

/// A straight part of a ladder, cut to the window.
struct LadderLine {
    Square from;
    Direction direction = Direction::north_east;
    Integer steps;
    Role role = Role::main;
    /// Whether the ladder comes from outside the window, and whether it goes on outside.
    bool enters = false;
    bool leaves = false;

    [[nodiscard]] Square to() const { return from + offset(direction, steps); }
    [[nodiscard]] Progression squares() const { return {from, offset(direction), steps + 1}; }
};

/// The ladders of the board's construction or pattern, its rays of red pieces that form ladders, and those
/// that Black can jump among plain pieces. But for the last, the work grows with their number, not their
/// length. Throws LimitError if they are too many.
std::vector<LadderLine> ladder_lines(const Board& board, const Window& window);
/// The same, but of the construction or pattern it takes only the sites that `for_each_site` visits.
std::vector<LadderLine> ladder_lines(const Board& board, const Window& window,
                                     const std::function<void(const SiteVisitor&)>& for_each_site);

/// Whether a way through a gadget jumps its piece on this point.
bool is_rung(const Gadget& gadget, const Square& point);

} // namespace omegaboard::detail::diagram
