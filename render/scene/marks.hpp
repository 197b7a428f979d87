#pragma once

// A scene reduced to the few things that every output can draw, all in the page's coordinates and
// none far from the page. Deciding arrows, checkers and scales here is what keeps the outputs alike.

#include <omegaboard/render/scene/scene.hpp>

namespace omegaboard::detail::scene {

constexpr double max_side = 1e6; // leaves room within Cairo's 8 million points for what overhangs
/// The most for a line's width, a dash, a font's size, and a symbol's reach from its place. On a larger page
/// this limit, and that for a label, is the page's longer side.
constexpr double max_detail = 1'000;
constexpr double max_coordinate = 1e15;
constexpr double max_label_width = 5'000;
constexpr std::size_t max_marks = 5'000'000; // points of outlines, and what symbols draw at all their places
constexpr int max_group_depth = 64;

struct Ink {
    std::vector<Outline> outlines;
    Style style;
};

struct Clipped;
struct Stamps;
using Mark = std::variant<Ink, Fade, Text, Clipped, Stamps>;

struct Clipped {
    Box clip;
    std::vector<Mark> marks;
};

struct Stamps {
    std::vector<Mark> symbol;
    Box reach; // holds the symbol
    std::vector<Point> places;
};

/// What can be seen of the scene, with its background. Throws LimitError beyond the limits above.
std::vector<Mark> marks_of(const Scene& scene);

/// The middles of the fade's clear side and of its solid side.
std::pair<Point, Point> ends_of(const Fade& fade);

} // namespace omegaboard::detail::scene
