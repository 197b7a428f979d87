// The distances of the layout `fan`. They follow from the gadgets' extents alone, by the inequalities of
// docs/mathematics.md, "Spacing in the fan". Saved positions depend on every one of them.
#pragma once

#include <omegaboard/trees/gadgets/blueprint.hpp>

namespace omegaboard::detail {

/// A choice, or a resting place that cannot stand in a row, with the ladders that lead its exits to their
/// columns.
struct Junction {
    struct Route {
        Port exit;
        /// For an exit along b, other than the first: where it turns, counted from the entry.
        Count row;
    };
    /// From the leftmost column to the rightmost.
    std::vector<Route> routes;
    /// From the entry to the first column, and to the top of the gadget and its routes.
    Integer first_column;
    Integer height;
    /// From the entry down to the foot of its plot.
    Integer depth;
};

/// The steps between the ladders from two exits, with the squares beside them, if both ran straight for ever.
Integer steps_between(const Port& one, const Port& another);

struct FanMeasures {
    FanMeasures(const Blueprint& blueprint, bool is_game);

    /// The rectangle that is kept clear for a gadget: its pieces and exits, and `margin` round them. Only its
    /// own ladders cross it, and they run straight.
    [[nodiscard]] Window plot(const Gadget& gadget) const;

    /// Captives keep Red from ever moving freely, and then gadgets can stand closer.
    int margin;
    /// The least distance between two plots.
    int gap;
    /// A cell has 2^bits columns.
    std::size_t bits = 1;
    /// From one column to the next, from one row to the next, and what each level adds to the columns.
    Integer column_pitch;
    Integer row_pitch;
    Integer slack;
    /// From one offshoot of the comb to the next.
    Integer comb_pitch;
    /// The least distance from a row up to a plot, and from a plot up to a row.
    Integer above;
    Integer below;
    /// How far a cell's plots reach to the left of its first column.
    Integer left;
    /// The least a of a column that stands clear of the start.
    Integer first_column;
    std::optional<Junction> junction;
    /// Set if the fan is that of a game.
    std::optional<Junction> choice;
    /// Whether the ladders from two exits meet. No lemma serves such a gadget. Otherwise nothing stands on a
    /// ladder.
    bool has_crossing = false;
};

} // namespace omegaboard::detail
