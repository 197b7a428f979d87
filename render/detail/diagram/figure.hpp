#pragma once

#include <omegaboard/render/detail/diagram/lettering.hpp>
#include <omegaboard/render/detail/diagram/theme.hpp>

#include <map>

namespace omegaboard::detail::diagram {

using scene::Box;
/// A place on the page. (A Point is a square in diagonal coordinates.)
using Spot = scene::Point;

/// The sizes of type that go with squares of side `unit`. They stay legible while squares shrink.
double label_size(double unit);
double note_size(double unit);

/// Centred on a spot, by its ink.
scene::Text centred(const Lettering& text, Spot at, double size, Paint paint);

/// Shapes, and the room that they take.
struct Figure {
    std::vector<scene::Shape> shapes;
    Box box;
    /// The labels for which there was no room.
    std::size_t crowded_out = 0;

    void write(const scene::Text& text);
    void put(Figure other, Spot offset);
    /// Adds centred lines of text under the rest, none much wider than `width` if that can be helped.
    void write_below(const Phrase& phrase, double size, Paint paint, double width);
};

/// Finds places for labels near their targets, clear of pieces and of each other.
class Placer {
public:
    /// Labels prefer to stay within `home`.
    Placer(double unit, const Box& home) : unit_(unit), home_(home) {}

    /// No label may cover this.
    void forbid(const Box& box) { add(box, true); }
    /// Labels had better not cover this.
    void discourage(const Box& box) { add(box, false); }
    [[nodiscard]] bool is_free(const Box& box) const { return cost_of(box).has_value(); }

    /// Writes a label on a white tag, with a line to the edge of the square at `target`. Returns false if
    /// there is no room within `reach` squares.
    bool call_out(Figure& figure, const Lettering& text, Spot target, const Theme& theme, int reach);

private:
    struct Obstacle {
        Box box;
        bool is_hard = false;
    };
    using Cell = std::pair<int, int>;

    void add(const Box& box, bool is_hard);
    [[nodiscard]] std::vector<Cell> cells_of(const Box& box) const;
    [[nodiscard]] std::optional<double> cost_of(const Box& box) const;
    [[nodiscard]] std::vector<Box> leader_of(Spot target, const Box& tag) const;

    double unit_;
    Box home_;
    std::map<Cell, std::vector<Obstacle>> obstacles_;
};

/// A square box about a spot.
inline Box box_at(Spot centre, double side) { return Box::around({centre}).grown(side / 2); }

/// Three dots from a spot onwards, for a pattern that goes on. Returns the room that they take.
Box add_dots(Figure& figure, Spot first, Spot step, double radius, Paint paint);

} // namespace omegaboard::detail::diagram
