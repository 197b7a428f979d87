#pragma once

#include <omegaboard/render/diagrams/lettering.hpp>
#include <omegaboard/render/diagrams/theme.hpp>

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

/// A square box about a spot.
inline Box box_at(Spot centre, double side) {
    return {centre.x - side / 2, centre.y - side / 2, centre.x + side / 2, centre.y + side / 2};
}

/// Three dots from a spot onwards, for a pattern that goes on. Returns the room that they take.
Box add_dots(Figure& figure, Spot first, Spot step, double radius, Paint paint);

} // namespace omegaboard::detail::diagram
