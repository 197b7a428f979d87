#include <omegaboard/render/scene/scene.hpp>

#include <algorithm>

namespace omegaboard::detail::scene {

Box Box::around(const std::vector<Point>& points) {
    Box box{points.at(0).x, points[0].y, points[0].x, points[0].y};
    for (const Point point : points) {
        box = box.joined({point.x, point.y, point.x, point.y});
    }
    return box;
}

std::vector<Point> Box::corners() const {
    return {{left, top}, {right, top}, {right, bottom}, {left, bottom}};
}

Box Box::moved(Point offset) const {
    return {left + offset.x, top + offset.y, right + offset.x, bottom + offset.y};
}

Box Box::grown(double margin) const { return {left - margin, top - margin, right + margin, bottom + margin}; }

Box Box::joined(const Box& other) const {
    return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
            std::max(bottom, other.bottom)};
}

Box Box::shared_with(const Box& other) const {
    return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
            std::min(bottom, other.bottom)};
}

bool Box::overlaps(const Box& other) const {
    return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
}

bool Box::contains(const Box& other) const {
    return left <= other.left && other.right <= right && top <= other.top && other.bottom <= bottom;
}

Outline Outline::line(const std::vector<Point>& points) {
    Outline outline{points.empty() ? Point{} : points.front()};
    for (std::size_t index = 1; index < points.size(); ++index) {
        outline.line_to(points[index]);
    }
    return outline;
}

Outline Outline::polygon(const std::vector<Point>& points) {
    Outline outline = line(points);
    outline.closed = true;
    return outline;
}

Outline& Outline::line_to(Point to) {
    steps.push_back({to});
    return *this;
}

Outline& Outline::curve_to(Point first_control, Point second_control, Point to) {
    steps.push_back({to, true, first_control, second_control});
    return *this;
}

} // namespace omegaboard::detail::scene
