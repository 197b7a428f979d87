#include <omegaboard/render/diagrams/grid.hpp>

#include <algorithm>

namespace omegaboard::detail::diagram {
namespace {

/// The width of a break, in squares.
constexpr double gap = 1;
constexpr int longest_plain_coordinate = 99'999;

double squares_in(const Stretch& stretch) { return (stretch.high - stretch.low + 1).to_double(); }

/// A saw-toothed line.
std::vector<Spot> zigzag(Spot from, Spot to, Spot swing, int teeth) {
    std::vector<Spot> spots;
    for (int index = 0; index <= teeth; ++index) {
        spots.push_back(from + (to - from) * (1.0 * index / teeth) + swing * (index % 2 == 0 ? 1 : -1));
    }
    return spots;
}

struct Tick {
    Integer at;
    Lettering text;
};

/// Long numbers are counted from a named one in each stretch, which a note then gives.
std::vector<Tick> ticks_of(const std::vector<Stretch>& stretches, const Stretch& numbered, int every,
                           const std::string& letter, std::vector<Phrase>& notes) {
    std::vector<Tick> ticks;
    int names = 0;
    for (const Stretch& stretch : stretches) {
        const Integer low = std::max(stretch.low, numbered.low);
        const Integer high = std::min(stretch.high, numbered.high);
        Integer first = low + floor_mod(-low, every);
        first = first > high ? low : first;
        const bool is_long = std::max(abs(low), abs(high)) > longest_plain_coordinate;
        const Lettering name = Lettering::indexed(letter, letter, std::to_string(names));
        if (is_long) {
            ++names;
            notes.push_back(Phrase() << name << " = " << described(first));
        }
        for (Integer at = first; at <= high; at += every) {
            const Lettering beyond = Lettering::plain("+") + Lettering::number(at - first);
            ticks.push_back({at, !is_long ? Lettering::number(at) : at == first ? name : beyond});
        }
    }
    return ticks;
}

} // namespace

Phrase described(const Integer& number) {
    const Lettering brief = Lettering::number(number);
    Phrase phrase;
    phrase << brief;
    if (brief.text().find("…") != std::string::npos) {
        phrase << " (" + std::to_string(abs(number).to_string().size()) + " digits)";
    }
    return phrase;
}

Turning::Turning(const Orientation& orientation, Spot upright_size) : orientation_(orientation) {
    const Box turned = Box::around({{}, orientation(upright_size)});
    corner_ = {turned.left, turned.top};
    box_ = {0, 0, turned.width(), turned.height()};
}

Grid::Grid(Frame frame, double unit, const Orientation& orientation)
    : frame_(std::move(frame)), unit_(unit),
      size_{*along(frame_.columns, frame_.columns.back().high) + unit / 2,
            *along(frame_.rows, frame_.rows.back().high) + unit / 2},
      is_sideways_(is_sideways(orientation)), turning_(orientation, size_) {}

std::vector<Window> Grid::panes_of(const Frame& frame) {
    std::vector<Window> panes;
    for (const Stretch& row : frame.rows) {
        for (const Stretch& column : frame.columns) {
            panes.push_back({{column.low, row.low}, {column.high, row.high}});
        }
    }
    return panes;
}

std::optional<double> Grid::along(const std::vector<Stretch>& stretches, const Integer& at) const {
    double before = 0;
    for (const Stretch& stretch : stretches) {
        if (stretch.low <= at && at <= stretch.high) {
            return (before + (at - stretch.low).to_double() + 0.5) * unit_;
        }
        before += squares_in(stretch) + gap;
    }
    return std::nullopt;
}

std::optional<Spot> Grid::centre(const Square& square) const {
    const auto x = along(frame_.columns, square.x);
    const auto y = along(frame_.rows, square.y);
    return x && y ? std::optional(turning_({*x, size_.y - *y})) : std::nullopt;
}

Box Grid::box_of(const Window& pane) const {
    return Box::around({*centre(pane.low), *centre(pane.high)}).grown(unit_ / 2);
}

Square Grid::top_left_of(const Window& pane) const {
    const auto recedes = [&](Spot upright) {
        const Spot way = turning_.way(upright);
        return way.x + way.y > 0;
    };
    return {recedes({1, 0}) ? pane.low.x : pane.high.x, recedes({0, -1}) ? pane.low.y : pane.high.y};
}

std::vector<Span> Grid::shown_of(const Progression& squares) const {
    std::vector<Span> shown;
    for (const Stretch& row : frame_.rows) {
        const Span in_row =
            Span::indices(squares.count).where(squares.first.y, squares.step.y, {row.low, row.high});
        if (in_row.empty()) {
            continue;
        }
        for (const Stretch& column : frame_.columns) {
            Span in_pane = in_row.where(squares.first.x, squares.step.x, {column.low, column.high});
            if (!in_pane.empty()) {
                shown.push_back(std::move(in_pane));
            }
        }
    }
    return shown;
}

Spot Grid::step(Direction direction) const { return turning_.way(upright_step(direction) * unit_); }

void Grid::draw_breaks(Figure& figure, Placer& placer, const Theme& theme) const {
    scene::Path lines{.style = {.stroke = theme.faint_ink, .line_width = 0.07 * unit_, .round = true}};
    const auto add = [&](Spot from, Spot to, Spot across) {
        const int teeth = static_cast<int>(std::max(to.x - from.x, to.y - from.y) / unit_ * 1.5) + 1;
        from = turning_(from);
        to = turning_(to);
        across = turning_.way(across);
        lines.outlines.push_back(scene::Outline::line(zigzag(from, to, across * 0.2, teeth)));
        placer.discourage(Box::around({from - across * 0.5, to + across * 0.5}));
    };
    for (std::size_t index = 1; index < frame_.columns.size(); ++index) {
        const double x = *along(frame_.columns, frame_.columns[index].low) - (gap + 1) / 2 * unit_;
        add({x, 0}, {x, size_.y}, {unit_, 0});
    }
    for (std::size_t index = 1; index < frame_.rows.size(); ++index) {
        const double y = size_.y - *along(frame_.rows, frame_.rows[index].low) + (gap + 1) / 2 * unit_;
        add({0, y}, {size_.x, y}, {0, unit_});
    }
    figure.shapes.emplace_back(std::move(lines));
}

std::vector<Phrase> Grid::draw_coordinates(Figure& figure, Placer& placer, const Theme& theme,
                                           const Window& numbered) const {
    const double size = 0.72 * note_size(unit_);
    const auto across = is_sideways_ ? &Square::y : &Square::x;
    const Integer furthest = std::max({abs(numbered.low.*across), abs(numbered.high.*across), Integer(10)});
    const double room =
        size * (1.2 + 0.65 * static_cast<double>(std::min<std::size_t>(furthest.to_string().size(), 5)));
    const Square extent = numbered.high - numbered.low;
    int every = std::max(extent.x, extent.y) < 14 ? 1 : 5;
    for (const int next : {2, 5, 10, 20, 50, 100, 200, 500}) {
        every = every * unit_ < room ? std::max(next, every) : every;
    }
    const auto write = [&](const Lettering& number, Spot upright, bool is_below) {
        const Spot spot = turning_(upright);
        scene::Text text =
            centred(number, is_below ? Spot{spot.x, box().bottom + 1.1 * size} : Spot{-0.4 * size, spot.y},
                    size, theme.faint_ink);
        if (is_below) {
            text.vertical = scene::Vertical::baseline;
        } else {
            text.horizontal = scene::Horizontal::right;
        }
        if (const Box taken = scene::measure(text).grown(size / 8); placer.is_free(taken)) {
            figure.write(text);
            placer.forbid(taken);
        }
    };
    std::vector<Phrase> notes;
    for (const Tick& tick : ticks_of(frame_.columns, {numbered.low.x, numbered.high.x}, every, "x", notes)) {
        write(tick.text, {*along(frame_.columns, tick.at), 0}, !is_sideways_);
    }
    for (const Tick& tick : ticks_of(frame_.rows, {numbered.low.y, numbered.high.y}, every, "y", notes)) {
        write(tick.text, {0, size_.y - *along(frame_.rows, tick.at)}, is_sideways_);
    }
    if (is_sideways_) {
        notes.push_back(Phrase() << Lettering::of(scene::Run{"x", true}) << " is at the left, "
                                 << Lettering::of(scene::Run{"y", true}) << " at the bottom");
    }
    return notes;
}

} // namespace omegaboard::detail::diagram
