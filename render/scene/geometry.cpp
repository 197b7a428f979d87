#include <omegaboard/render/scene/geometry.hpp>

#include <algorithm>
#include <cmath>

namespace omegaboard::detail::scene {
namespace {

double length_of(Point vector) { return std::hypot(vector.x, vector.y); }

Outline reversed(const Outline& outline) {
    Outline result{outline.steps.back().to};
    for (std::size_t index = outline.steps.size(); index-- > 0;) {
        const Outline::Step& step = outline.steps[index];
        result.steps.push_back({index > 0 ? outline.steps[index - 1].to : outline.start, step.curved,
                                step.second_control, step.first_control});
    }
    return result;
}

/// Appends points along the curve from a to d, halving it only where it is bent and near the box.
void follow_curve(Point a, Point b, Point c, Point d, const Box& box, int halvings,
                  std::vector<Point>& points) {
    constexpr double tolerance = 0.05;
    const double bend = length_of(a + c - b * 2) + length_of(b + d - c * 2);
    if (halvings == 0 || bend < tolerance || !Box::around({a, b, c, d}).overlaps(box)) {
        points.push_back(d);
        return;
    }
    const Point middle = (a + b * 3 + c * 3 + d) * 0.125;
    follow_curve(a, (a + b) * 0.5, (a + b * 2 + c) * 0.25, middle, box, halvings - 1, points);
    follow_curve(middle, (b + c * 2 + d) * 0.25, (c + d) * 0.5, d, box, halvings - 1, points);
}

} // namespace

Box bounds(const Outline& outline) {
    std::vector<Point> points = {outline.start};
    for (const Outline::Step& step : outline.steps) {
        points.push_back(step.to);
        if (step.curved) {
            points.insert(points.end(), {step.first_control, step.second_control});
        }
    }
    return Box::around(points);
}

Outline rounded_box(const Box& box, double radius) {
    radius = std::min({radius, box.width() / 2, box.height() / 2});
    const std::vector<Point> corners = box.corners();
    if (radius <= 0) {
        return Outline::polygon(corners);
    }
    // From a corner to the control points of the curve that is closest to a quarter circle.
    const double control = radius * (1 - 4 * (std::sqrt(2.0) - 1) / 3);
    Outline outline{.start = {box.left, box.top + radius}, .closed = true};
    Point in{0, -1};
    for (const Point corner : corners) {
        const Point out{-in.y, in.x};
        if (!outline.steps.empty() && length_of(outline.steps.back().to - corner) > radius * 1.000001) {
            outline.line_to(corner - in * radius);
        }
        outline.curve_to(corner - in * control, corner + out * control, corner + out * radius);
        in = out;
    }
    return outline;
}

Outline take_arrowhead(Outline& outline, double length, bool at_start) {
    if (at_start) {
        outline = reversed(outline);
        Outline head = take_arrowhead(outline, length, false);
        outline = reversed(outline);
        return head;
    }
    std::vector<Outline::Step>& steps = outline.steps;
    const auto last_start = [&] { return steps.size() > 1 ? steps[steps.size() - 2].to : outline.start; };
    while (steps.size() > 1 && !steps.back().curved && steps.back().to == last_start()) {
        steps.pop_back();
    }
    Outline::Step& last = steps.back();
    const Point tip = last.to;
    Point from = last_start();
    if (last.curved) {
        from = last.second_control != tip ? last.second_control : last.first_control;
    }
    if (from == tip) {
        return {};
    }
    const Point along = (tip - from) * (1 / length_of(tip - from));
    const Point across = Point{-along.y, along.x} * (0.42 * length);
    // The shaft reaches just into the head, so that no gap shows between them.
    const Point cut = along * std::min(0.95 * length, length_of(tip - last_start()));
    last.to = last.to - cut;
    last.second_control = last.second_control - cut;
    return Outline::polygon({tip, tip - along * length + across, tip - along * length - across});
}

Outline confined(const Outline& outline, const Box& box) {
    constexpr int most_halvings = 40;
    std::vector<Point> points = {outline.start};
    for (const Outline::Step& step : outline.steps) {
        if (step.curved) {
            follow_curve(points.back(), step.first_control, step.second_control, step.to, box, most_halvings,
                         points);
        } else {
            points.push_back(step.to);
        }
    }
    if (outline.closed) {
        points.push_back(outline.start);
    }
    // Between its crossings of the box's four lines, clamping keeps a segment straight.
    const auto clamped = [&](Point point) {
        return Point{std::clamp(point.x, box.left, box.right), std::clamp(point.y, box.top, box.bottom)};
    };
    Outline result{.start = clamped(outline.start), .closed = outline.closed};
    for (std::size_t index = 1; index < points.size(); ++index) {
        const Point from = points[index - 1];
        const Point way = points[index] - from;
        std::vector<double> crossings = {1};
        for (const Point corner : {Point{box.left, box.top} - from, Point{box.right, box.bottom} - from}) {
            crossings.push_back(way.x != 0 ? corner.x / way.x : 0);
            crossings.push_back(way.y != 0 ? corner.y / way.y : 0);
        }
        std::sort(crossings.begin(), crossings.end());
        for (const double share : crossings) {
            if (share > 0 && share <= 1) {
                result.line_to(clamped(from + way * share));
            }
        }
    }
    return result;
}

} // namespace omegaboard::detail::scene
