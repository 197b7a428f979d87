#pragma once

// What lies in a window of a position, as data that any kind of picture can show. All of it is checked
// against the board: a ladder that play or an edit has removed is not here.

#include <omegaboard/render/diagrams/ladders.hpp>
#include <omegaboard/render/diagrams/lettering.hpp>
#include <omegaboard/render/diagrams/values.hpp>

#include <set>

namespace omegaboard::detail::diagram {

/// What a picture says of a value.
struct ShownValue {
    enum class Kind : std::uint8_t { unknown, exact, none, bound };

    Kind kind = Kind::unknown;
    /// Set if it is exact.
    std::optional<Ordinal> value;
    /// The ordinal; "∞" if there is no value; or "≥5" for a value that is at least 5, if there is one.
    std::optional<Lettering> label;

    static ShownValue of(const Ordinal& value) { return {Kind::exact, value, Lettering::of(value)}; }
    /// Only a game shows a bound, since there it is often all that anyone knows.
    static ShownValue of(const Value& value, bool is_game);
};

/// Its value is that with Black resting here and Red to move.
struct Rest : ShownValue {
    Square square;
    /// Whether Red chooses here.
    bool is_choice = false;
};

/// Whether the board is that of a game.
bool holds_game(const Board& board);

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
Contents contents_of(const Position& position, const Window& window, const Values& values,
                     bool with_values = true);

/// The squares in a window where Black can still rest, in order.
std::vector<Rest> rests_in(const Position& position, const Window& window, const Values& values,
                           bool with_values = true);

/// The squares in the window that were set or cleared one by one. It stops soon after `most` of them.
std::set<Square> changed_squares(const Board& board, const Window& window, std::size_t most);

} // namespace omegaboard::detail::diagram
