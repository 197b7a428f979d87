#pragma once

// A picture as plain data, which knows no game. Lengths are in points (1/72 inch), x runs to the
// right and y runs down. Later shapes cover earlier ones. Shapes may reach far beyond the page.

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace omegaboard::detail::scene {

struct Point {
    double x = 0;
    double y = 0;

    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
    friend bool operator==(Point, Point) = default;
};

struct Box {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;

    /// The least box that holds the points, of which there must be some.
    static Box around(const std::vector<Point>& points);

    [[nodiscard]] double width() const { return right - left; }
    [[nodiscard]] double height() const { return bottom - top; }
    [[nodiscard]] std::vector<Point> corners() const;
    [[nodiscard]] Box moved(Point offset) const;
    [[nodiscard]] Box grown(double margin) const;
    [[nodiscard]] Box joined(const Box& other) const;
    /// Only for boxes that overlap.
    [[nodiscard]] Box shared_with(const Box& other) const;
    /// Boxes that only touch do not overlap.
    [[nodiscard]] bool overlaps(const Box& other) const;
    [[nodiscard]] bool contains(const Box& other) const;
};

struct Colour {
    std::uint32_t rgb = 0; // 0xRRGGBB

    friend bool operator==(Colour, Colour) = default;
};

struct Style {
    std::optional<Colour> fill; // by the even-odd rule, so an outline within another is a hole
    std::optional<Colour> stroke;
    double line_width = 1;
    std::vector<double> dashes; // on, off, ...; {0, gap} with `round` gives dots
    bool round = false;         // ends and corners of lines
    double opacity = 1;
};

/// Connected lines and Bézier curves.
struct Outline {
    struct Step {
        Point to;
        bool curved = false;
        Point first_control;
        Point second_control;
    };
    Point start;
    std::vector<Step> steps;
    bool closed = false;

    static Outline line(const std::vector<Point>& points);
    static Outline polygon(const std::vector<Point>& points);
    Outline& line_to(Point to);
    Outline& curve_to(Point first_control, Point second_control, Point to);
};

struct Path {
    std::vector<Outline> outlines;
    Style style;
    /// The lengths of arrowheads on each open outline, in the stroke's colour, with their tips at its ends.
    double end_arrow = 0;
    double start_arrow = 0;
};

struct Circle {
    Point centre;
    double radius = 0;
    Style style;
};

struct Rectangle {
    Box box;
    Style style;
    double corner_radius = 0;
};

/// Squares of two colours. It costs as much as its visible rows and columns, not as its squares.
struct Checker {
    Point top_left;
    double square = 1;
    std::int64_t columns = 0;
    std::int64_t rows = 0;
    Colour first; // of the top left square
    Colour second;
};

enum class Side { left, top, right, bottom };

/// A veil of one colour, solid along one side of the box and clear along the opposite one.
struct Fade {
    Box box;
    Colour colour;
    Side solid = Side::right;
};

/// Some UTF-8 on one line, then its scripts. No character has a special meaning.
struct Run {
    std::string text;
    bool italic = false;
    bool bold = false;
    std::vector<Run> superscript;
    std::vector<Run> subscript;
    /// Whether it only stands in for a user's own TeX, and so is not seen in TikZ.
    bool stands_for_tex = false;
};

enum class Horizontal { left, centre, right };
enum class Vertical { baseline, top, middle, bottom }; // all but the first go by the ink

struct Text {
    Point at;
    std::vector<Run> runs;
    double size = 10;
    Colour colour;
    Horizontal horizontal = Horizontal::left;
    Vertical vertical = Vertical::baseline;
    double degrees = 0; // anticlockwise about `at`
    /// If not empty, TikZ gets this in place of the runs, unescaped and in text mode: "$\\omega^2$".
    std::string tex;
};

struct Repeat;
struct Group;
using Shape = std::variant<Path, Circle, Rectangle, Checker, Fade, Text, Repeat, Group>;

/// A small symbol, such as a piece, drawn about (0, 0), stored once and shown at many places. The
/// symbol may not hold a Repeat.
struct Repeat {
    std::vector<Shape> symbol;
    std::vector<Point> places;
};

/// Shapes whose point p is shown at offset + p * scale. The clip is in the shapes' own coordinates.
struct Group {
    std::vector<Shape> shapes;
    Point offset;
    double scale = 1;
    std::optional<Box> clip;
};

struct Scene {
    double width = 0;
    double height = 0;
    std::vector<Shape> shapes;
    Colour background{0xFFFFFF};
    std::string title; // for screen readers and the PDF's properties
};

/// The room that the text takes where it stands: its whole advance, and the height of its ink. TeX's
/// usual fonts need about as much, so leave a margin. Throws InputError if the font is not installed.
Box measure(const Text& text);

} // namespace omegaboard::detail::scene
