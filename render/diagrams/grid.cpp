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

Grid::Grid(Frame frame, double unit) : frame_(std::move(frame)), unit_(unit) {
    box_ = {0, 0, *along(frame_.columns, frame_.columns.back().high) + unit / 2,
            *along(frame_.rows, frame_.rows.back().high) + unit / 2};
}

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
    return x && y ? std::optional(Spot{*x, box_.bottom - *y}) : std::nullopt;
}

Box Grid::box_of(const Window& pane) const {
    return Box::around({*centre(pane.low), *centre(pane.high)}).grown(unit_ / 2);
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

Spot Grid::step(Direction direction) const {
    return {is_rightward(direction) ? unit_ : -unit_, is_upward(direction) ? -unit_ : unit_};
}

void Grid::draw_breaks(Figure& figure, Placer& placer, const Theme& theme) const {
    scene::Path lines{.style = {.stroke = theme.faint_ink, .line_width = 0.07 * unit_, .round = true}};
    const auto add = [&](Spot from, Spot to, Spot across) {
        const int teeth = static_cast<int>(std::max(to.x - from.x, to.y - from.y) / unit_ * 1.5) + 1;
        lines.outlines.push_back(scene::Outline::line(zigzag(from, to, across * 0.2, teeth)));
        placer.discourage(Box::around({from - across * 0.5, to + across * 0.5}));
    };
    for (std::size_t index = 1; index < frame_.columns.size(); ++index) {
        const double x = *along(frame_.columns, frame_.columns[index].low) - (gap + 1) / 2 * unit_;
        add({x, 0}, {x, box_.bottom}, {unit_, 0});
    }
    for (std::size_t index = 1; index < frame_.rows.size(); ++index) {
        const double y = box_.bottom - *along(frame_.rows, frame_.rows[index].low) + (gap + 1) / 2 * unit_;
        add({0, y}, {box_.right, y}, {0, unit_});
    }
    figure.shapes.emplace_back(std::move(lines));
}

std::vector<Phrase> Grid::draw_coordinates(Figure& figure, Placer& placer, const Theme& theme,
                                           const Window& numbered) const {
    const double size = 0.72 * note_size(unit_);
    const Integer furthest = std::max({abs(numbered.low.x), abs(numbered.high.x), Integer(10)});
    const double room =
        size * (1.2 + 0.65 * static_cast<double>(std::min<std::size_t>(furthest.to_string().size(), 5)));
    const Square extent = numbered.high - numbered.low;
    int every = std::max(extent.x, extent.y) < 14 ? 1 : 5;
    for (const int next : {2, 5, 10, 20, 50, 100, 200, 500}) {
        every = every * unit_ < room ? std::max(next, every) : every;
    }
    const auto write = [&](const scene::Text& text) {
        if (const Box box = scene::measure(text).grown(size / 8); placer.is_free(box)) {
            figure.write(text);
            placer.forbid(box);
        }
    };
    std::vector<Phrase> notes;
    for (const Tick& tick : ticks_of(frame_.columns, {numbered.low.x, numbered.high.x}, every, "x", notes)) {
        scene::Text text = centred(tick.text, {*along(frame_.columns, tick.at), box_.bottom + 1.1 * size},
                                   size, theme.faint_ink);
        text.vertical = scene::Vertical::baseline;
        write(text);
    }
    for (const Tick& tick : ticks_of(frame_.rows, {numbered.low.y, numbered.high.y}, every, "y", notes)) {
        scene::Text text = centred(tick.text, {-0.4 * size, box_.bottom - *along(frame_.rows, tick.at)}, size,
                                   theme.faint_ink);
        text.horizontal = scene::Horizontal::right;
        write(text);
    }
    return notes;
}

} // namespace omegaboard::detail::diagram
