#include <omegaboard/render/scene/typesetting.hpp>

#include <omegaboard/ordinals/base/limit.hpp>
#include <omegaboard/render/scene/characters.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace omegaboard::detail::scene {
namespace {

struct Typesetter {
    std::vector<Span> spans;
    std::optional<Box> ink;
    std::size_t characters = 0;

    /// Returns the x at which the runs end.
    double set(const std::vector<Run>& runs, Point pen, double size, int depth) {
        for (const Run& run : runs) {
            check_limit(static_cast<std::size_t>(depth), max_script_depth,
                        "a label's scripts are nested more than {} deep");
            pen.x += add({printable(run.text), size, run.italic, run.bold, pen});
            const double smaller = size * script_scale(depth);
            const double above =
                set(run.superscript, pen - Point{0, size * superscript_rise}, smaller, depth + 1);
            const double below =
                set(run.subscript, pen + Point{0, size * subscript_drop}, smaller, depth + 1);
            pen.x = std::max(above, below);
        }
        return pen.x;
    }

    /// Returns the span's advance.
    double add(const Span& span) {
        characters += span.characters.size();
        check_limit(characters, max_text_characters, "a label has more than {} characters");
        const SpanSize size = size_of(span);
        if (size.ink.height() > 0) {
            const Box box = size.ink.moved(span.at);
            ink = ink ? ink->joined(box) : box;
        }
        spans.push_back(span);
        return size.advance;
    }
};

} // namespace

Line typeset(const Text& text) {
    Typesetter typesetter;
    const double width = typesetter.set(text.runs, {}, text.size, 0);
    Box box = typesetter.ink.value_or(Box{});
    box = box.joined({0, box.top, width, box.bottom});
    Point shift;
    switch (text.horizontal) {
    case Horizontal::left: break;
    case Horizontal::centre: shift.x = -width / 2; break;
    case Horizontal::right: shift.x = -width; break;
    }
    switch (text.vertical) {
    case Vertical::baseline: break;
    case Vertical::top: shift.y = -box.top; break;
    case Vertical::middle: shift.y = -(box.top + box.bottom) / 2; break;
    case Vertical::bottom: shift.y = -box.bottom; break;
    }
    for (Span& span : typesetter.spans) {
        span.at = span.at + shift;
    }
    return {std::move(typesetter.spans), shift.y, box.moved(shift)};
}

Box measure(const Text& text) {
    const double angle = text.degrees * std::numbers::pi / 180;
    const Point along{std::cos(angle), -std::sin(angle)};
    std::vector<Point> corners = typeset(text).box.corners();
    for (Point& corner : corners) {
        corner = text.at + along * corner.x + Point{-along.y, along.x} * corner.y;
    }
    return Box::around(corners);
}

} // namespace omegaboard::detail::scene
