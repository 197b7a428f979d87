#include <omegaboard/render/detail/diagram/figure.hpp>

#include <algorithm>
#include <cmath>

namespace omegaboard::detail::diagram {
namespace {

double length_of(Spot vector) { return std::hypot(vector.x, vector.y); }

Spot nearest_in(const Box& box, Spot spot) {
    return {std::clamp(spot.x, box.left, box.right), std::clamp(spot.y, box.top, box.bottom)};
}

/// Where a line from the middle of a square towards a spot leaves the square.
Spot leaving(Spot centre, double side, Spot towards) {
    const Spot way = towards - centre;
    return centre + way * (side / 2 / std::max({std::abs(way.x), std::abs(way.y), side / 2}));
}

} // namespace

double label_size(double unit) { return std::max(0.6 * unit, std::min(6.5, 1.6 * unit)); }

double note_size(double unit) { return std::max(0.42 * unit, std::min(8.0, 2.2 * unit)); }

scene::Text centred(const Lettering& text, Spot at, double size, Paint paint) {
    return {at, text.runs, size, paint, scene::Horizontal::centre, scene::Vertical::middle, 0, text.tex};
}

void Figure::write(const scene::Text& text) {
    box = box.joined(scene::measure(text).grown(text.size / 4));
    shapes.emplace_back(text);
}

void Figure::put(Figure other, Spot offset) {
    box = shapes.empty() ? other.box.moved(offset) : box.joined(other.box.moved(offset));
    crowded_out += other.crowded_out;
    shapes.emplace_back(scene::Group{std::move(other.shapes), offset});
}

void Figure::write_below(const Phrase& phrase, double size, Paint paint, double width) {
    const double middle = (box.left + box.right) / 2;
    const auto text_of = [&](const Phrase& line) {
        scene::Text text = centred(line.on_one_line(), {middle, 0}, size, paint);
        text.vertical = scene::Vertical::baseline;
        return text;
    };
    double baseline = box.bottom + 0.1 * size;
    const auto finish = [&](const Phrase& line) {
        scene::Text text = text_of(line);
        baseline += std::max(1.3 * size, 0.4 * size - scene::measure(text).top);
        text.at.y = baseline;
        write(text);
    };
    Phrase line;
    for (const Lettering& word : phrase.words) {
        line.words.push_back(word);
        if (line.words.size() > 1 && scene::measure(text_of(line)).width() > width - size / 2) {
            line.words.pop_back();
            finish(line);
            line.words = {word};
        }
    }
    finish(line);
    box.bottom = std::max(box.bottom, baseline + 0.5 * size);
}

std::vector<Placer::Cell> Placer::cells_of(const Box& box) const {
    const auto cell = [&](double coordinate) { return static_cast<int>(std::floor(coordinate / unit_ / 3)); };
    std::vector<Cell> cells;
    for (int x = cell(box.left); x <= cell(box.right); ++x) {
        for (int y = cell(box.top); y <= cell(box.bottom); ++y) {
            cells.emplace_back(x, y);
        }
    }
    return cells;
}

void Placer::add(const Box& box, bool is_hard) {
    for (const Cell& cell : cells_of(box)) {
        obstacles_[cell].push_back({box, is_hard});
    }
}

std::optional<double> Placer::cost_of(const Box& box) const {
    double cost = home_.contains(box) ? 0 : 1.5 * unit_;
    for (const Cell& cell : cells_of(box)) {
        const auto found = obstacles_.find(cell);
        if (found == obstacles_.end()) {
            continue;
        }
        for (const Obstacle& obstacle : found->second) {
            if (obstacle.box.overlaps(box)) {
                if (obstacle.is_hard) {
                    return std::nullopt;
                }
                const Box shared = obstacle.box.shared_with(box);
                cost += 3 * shared.width() * shared.height() / unit_;
            }
        }
    }
    return cost;
}

std::vector<Box> Placer::leader_of(Spot target, const Box& tag) const {
    const Spot end = nearest_in(tag, target);
    const Spot start = leaving(target, 1.3 * unit_, end);
    const int count = static_cast<int>(length_of(end - start) / unit_ * 3);
    std::vector<Box> boxes;
    boxes.reserve(static_cast<std::size_t>(count));
    for (int index = 0; index < count; ++index) {
        boxes.push_back(box_at(start + (end - start) * (1.0 * index / count), unit_ / 10));
    }
    return boxes;
}

bool Placer::call_out(Figure& figure, const Lettering& text, Spot target, const Theme& theme, int reach) {
    const double size = label_size(unit_);
    const Box ink = scene::measure(centred(text, {}, size, theme.ink));
    const Box tag = ink.joined({0, -0.36 * size, 0, 0.36 * size}).grown(0.22 * size);
    const double step = unit_ / 2;
    std::optional<Box> best;
    double best_cost = 0;
    const auto consider = [&](double x, double y) {
        const Box box = tag.moved(target + Spot{x, y});
        // Among equally near places, prefer the one level with the target.
        double cost =
            length_of(nearest_in(box, target) - target) + 0.3 * std::abs(y) + 0.02 * std::abs(x - step);
        const auto covered = best && cost >= best_cost ? std::nullopt : cost_of(box.grown(0.08 * unit_));
        if (!covered) {
            return;
        }
        cost += *covered;
        for (const Box& part : leader_of(target, box)) {
            cost += is_free(part) ? 0 : 2 * unit_;
        }
        if (!best || cost < best_cost) {
            best = box;
            best_cost = cost;
        }
    };
    // Rings of places whose near edge is ever further from the target.
    for (int ring = 2; ring <= 2 * reach && (!best || ring * step < best_cost); ++ring) {
        const double gap = ring * step - 0.3 * unit_;
        const Spot far{gap + tag.right, gap + tag.bottom};
        const int across = static_cast<int>(std::min(far.x / step, 40.0));
        const int down = static_cast<int>(far.y / step);
        for (const double side : {1.0, -1.0}) {
            for (int index = -down; index <= down; ++index) {
                consider(side * far.x, index * step);
            }
            for (int index = -across; index <= across; ++index) {
                consider(far.x * index / across, side * far.y);
            }
        }
    }
    if (!best) {
        ++figure.crowded_out;
        return false;
    }
    const Spot end = nearest_in(*best, target);
    const double line = 0.06 * size;
    figure.shapes.emplace_back(scene::Path{{scene::Outline::line({leaving(target, 0.9 * unit_, end), end})},
                                           {.stroke = theme.ink, .line_width = line}});
    figure.shapes.emplace_back(scene::Rectangle{*best, {white, theme.faint_ink, 0.7 * line}, 0.25 * size});
    figure.write(centred(text, {best->left - tag.left, best->top - tag.top}, size, theme.ink));
    figure.box = figure.box.joined(best->grown(line));
    for (const Box& part : leader_of(target, *best)) {
        forbid(part);
    }
    forbid(*best);
    return true;
}

Box add_dots(Figure& figure, Spot first, Spot step, double radius, Paint paint) {
    for (int index = 0; index < 3; ++index) {
        figure.shapes.emplace_back(scene::Circle{first + step * index, radius, {paint}});
    }
    const Box room = Box::around({first, first + step * 2}).grown(1.5 * radius);
    figure.box = figure.box.joined(room);
    return room;
}

} // namespace omegaboard::detail::diagram
