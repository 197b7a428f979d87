#pragma once

// What lies in a window of a position, as data that any kind of picture can show. All of it is checked
// against the board: a ladder that play or an edit has removed is not here.

#include <omegaboard/draughts/position.hpp>
#include <omegaboard/ordinals/ordinal.hpp>

namespace omegaboard::detail {
class Layout;
struct Site;
struct Stage;
} // namespace omegaboard::detail

namespace omegaboard::detail::diagram {

/// `main` is the outermost ladder that forks, with what leads to it; `inner` is such a ladder within an
/// offshoot. Where two share a square, the later of these owns it.
enum class Role : std::uint8_t { offshoot, inner, main };

Role role_of(const Layout& layout, const Stage& stage);

/// Layout::sites_in, but quick to throw LimitError if they are too many to draw.
std::vector<Site> sites_to_draw(const Layout& layout, const Window& window);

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

/// The ladders of the board's construction, and its rays of red pieces that form ladders. The work grows
/// with their number, not their length. Throws LimitError if they are too many.
std::vector<LadderLine> ladder_lines(const Board& board, const Window& window);

struct Rest {
    Square square;
    /// With Black resting here and Red to move, computed from the board.
    std::optional<Ordinal> value;
};

struct Contents {
    /// Sorted by square.
    std::vector<Placement> pieces;
    std::vector<LadderLine> ladders;
    std::vector<Rest> rests;
    /// The squares of the kings that keep Black on the tree, and of caged pieces with all around them.
    std::vector<Square> guardians;
    std::vector<Square> cages;
};

/// For a window small enough to list its pieces.
Contents contents_of(const Position& position, const Window& window, bool with_values = true);

} // namespace omegaboard::detail::diagram
