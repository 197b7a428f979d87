#include <omegaboard/render/scene/marks.hpp>

#include <omegaboard/ordinals/base/budget.hpp>
#include <omegaboard/ordinals/base/limit.hpp>
#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/render/scene/characters.hpp>
#include <omegaboard/render/scene/geometry.hpp>

#include <algorithm>
#include <cmath>

namespace omegaboard::detail::scene {
namespace {

/// Cairo fails on a font much smaller than this, and nobody could see it.
constexpr double least_visible = 0.01;

/// Refuses NaN too.
double within(double value, double least, double most, const char* what) {
    if (!std::isfinite(value) || value < least || value > most) {
        throw LimitError(std::string(what) + " must be from " + decimal(least) + " to " + decimal(most) +
                         " points, not " + decimal(value, 1));
    }
    return value;
}

/// Turns shapes into marks, under one placement and one clip.
struct Flattener {
    std::vector<Mark>& marks;
    std::size_t& cost;
    double detail_limit;
    Box visible;
    Point offset;
    double scale = 1;
    std::size_t depth = 0;
    bool in_symbol = false;
    std::optional<Box> reach; // of the marks so far

    void add_all(const std::vector<Shape>& shapes) {
        for (const Shape& shape : shapes) {
            std::visit([this](const auto& known) { add(known); }, shape);
        }
    }

    void spend(std::size_t amount) {
        Budget::check();
        check_limit(cost += amount, max_marks, "the picture has more than {} points to draw");
    }

    /// Whether anything in the box can be seen. If so, it counts towards `reach`.
    bool shows(const Box& box) {
        if (!box.overlaps(visible)) {
            return false;
        }
        reach = reach.value_or(box).joined(box);
        return true;
    }

    [[nodiscard]] Point placed(Point point) const {
        const Point result = offset + point * scale;
        for (const double coordinate : {result.x, result.y}) {
            within(coordinate, -max_coordinate, max_coordinate, "a coordinate");
        }
        return result;
    }

    [[nodiscard]] Box placed(const Box& box) const {
        return Box::around({placed(Point{box.left, box.top}), placed(Point{box.right, box.bottom})});
    }

    [[nodiscard]] Outline placed(Outline outline) const {
        outline.start = placed(outline.start);
        for (Outline::Step& step : outline.steps) {
            step = {placed(step.to), step.curved, placed(step.first_control), placed(step.second_control)};
        }
        return outline;
    }

    [[nodiscard]] Style placed(Style style) const {
        style.line_width =
            style.stroke ? within(style.line_width * scale, 0, detail_limit, "a line's width") : 0;
        style.opacity = style.opacity > 0 ? std::min(style.opacity, 1.0) : 0;
        double period = 0;
        for (double& dash : style.dashes) {
            dash = within(dash * scale, 0, detail_limit, "a dash");
            period += dash;
        }
        if (period < 10 * least_visible) {
            style.dashes.clear();
        } else if (style.dashes.size() % 2 == 1) {
            const std::vector<double> once = style.dashes;
            style.dashes.insert(style.dashes.end(), once.begin(), once.end());
        }
        // A PDF viewer would draw a line of no width one pixel wide.
        if (style.line_width < least_visible) {
            style.stroke.reset();
        }
        return style;
    }

    void add_ink(const std::vector<Outline>& outlines, const Style& style) {
        // Cairo's coordinates wrap and TeX's overflow, so what strays further than this is cut.
        const Box safe = visible.grown(2 * detail_limit);
        Ink ink{{}, placed(style)};
        for (const Outline& given : outlines) {
            Outline outline = placed(given);
            const Box box = bounds(outline);
            // A mitred corner reaches at most two widths out.
            if (!outline.steps.empty() && shows(box.grown(2 * ink.style.line_width))) {
                ink.outlines.push_back(safe.contains(box) ? std::move(outline) : confined(outline, safe));
                spend(ink.outlines.back().steps.size());
            }
        }
        if (!ink.outlines.empty() && (ink.style.fill || ink.style.stroke)) {
            marks.emplace_back(std::move(ink));
        }
    }

    void add(const Path& path) {
        std::vector<Outline> shafts = path.outlines;
        std::vector<Outline> heads;
        for (Outline& shaft : shafts) {
            for (const bool at_start : {false, true}) {
                const double length = at_start ? path.start_arrow : path.end_arrow;
                if (length > 0 && !shaft.closed && !shaft.steps.empty()) {
                    heads.push_back(take_arrowhead(shaft, length, at_start));
                }
            }
        }
        add_ink(shafts, path.style);
        for (const Outline& head : heads) {
            add_ink({head}, {.fill = path.style.stroke, .opacity = path.style.opacity});
        }
    }

    void add(const Circle& circle) {
        add(Rectangle{Box::around({circle.centre}).grown(circle.radius), circle.style, circle.radius});
    }

    void add(const Rectangle& rectangle) {
        add_ink({rounded_box(rectangle.box, rectangle.corner_radius)}, rectangle.style);
    }

    /// Every other row and every other column, filled by the even-odd rule, make a checker.
    void add(const Checker& checker) {
        const Point counts{static_cast<double>(checker.columns), static_cast<double>(checker.rows)};
        const Box whole = placed(Box::around({checker.top_left, checker.top_left + counts * checker.square}));
        if (checker.columns <= 0 || checker.rows <= 0 || !whole.overlaps(visible)) {
            return;
        }
        const double side = within(checker.square * scale, least_visible, max_coordinate, "a square's side");
        const Box seen = whole.shared_with(visible.grown(1));
        std::vector<Outline> stripes;
        const auto add_stripes = [&](double Box::*low, double Box::*high) {
            const double first =
                whole.*low + side * (2 * std::floor((seen.*low - whole.*low) / side / 2) + 1);
            const double count = std::ceil((seen.*high - first) / side / 2 - 1e-6);
            for (int index = 0; index < count; ++index) {
                Box stripe = seen;
                stripe.*low = first + 2 * side * index;
                stripe.*high = stripe.*low + side;
                stripes.push_back(Outline::polygon(stripe.shared_with(seen).corners()));
            }
        };
        add_stripes(&Box::left, &Box::right);
        add_stripes(&Box::top, &Box::bottom);
        shows(seen);
        spend(4 * stripes.size());
        marks.emplace_back(Ink{{Outline::polygon(seen.corners())}, {checker.first}});
        if (!stripes.empty()) {
            marks.emplace_back(Ink{std::move(stripes), {checker.second}});
        }
    }

    void add(const Fade& fade) {
        Box box = placed(fade.box);
        if (std::min(box.width(), box.height()) < least_visible || !shows(box)) {
            return;
        }
        // Only across the fade can it be cut without changing its slope.
        const Box seen = box.shared_with(visible.grown(1));
        const bool sideways = fade.solid == Side::left || fade.solid == Side::right;
        box = sideways ? Box{box.left, seen.top, box.right, seen.bottom}
                       : Box{seen.left, box.top, seen.right, box.bottom};
        within(sideways ? box.width() : box.height(), 0, std::max(max_label_width, detail_limit),
               "a fade's length");
        spend(4);
        marks.emplace_back(Fade{box, fade.colour, fade.solid});
    }

    void add(Text text) {
        text.at = placed(text.at);
        text.size = within(text.size * scale, 0, detail_limit, "a font's size");
        text.degrees = std::isfinite(text.degrees) ? std::fmod(text.degrees, 360) : 0;
        const Box box = measure(text);
        if (text.size >= least_visible && shows(box.grown(text.size / 2))) {
            within(std::max(box.width(), box.height()), 0, std::max(max_label_width, detail_limit),
                   "a label's length");
            spend(4);
            marks.emplace_back(std::move(text));
        }
    }

    void add(const Repeat& repeat) {
        if (in_symbol) {
            throw std::invalid_argument("a symbol may not hold a Repeat");
        }
        Stamps stamps;
        std::size_t symbol_cost = 0;
        Flattener symbol{stamps.symbol, symbol_cost, detail_limit, Box{}.grown(2 * detail_limit), {},
                         scale,         depth,       true};
        symbol.add_all(repeat.symbol);
        if (stamps.symbol.empty()) {
            return;
        }
        stamps.reach = *symbol.reach;
        within(std::max({-stamps.reach.left, -stamps.reach.top, stamps.reach.right, stamps.reach.bottom}), 0,
               detail_limit, "a symbol's reach");
        for (const Point given : repeat.places) {
            const Point place = placed(given);
            if (shows(stamps.reach.moved(place))) {
                spend(symbol_cost);
                stamps.places.push_back(place);
            }
        }
        if (!stamps.places.empty()) {
            marks.emplace_back(std::move(stamps));
        }
    }

    void add(const Group& group) {
        check_limit(depth + 1, max_group_depth, "groups are nested more than {} deep");
        Clipped clipped;
        Flattener inner{group.clip ? clipped.marks : marks,
                        cost,
                        detail_limit,
                        visible,
                        placed(group.offset),
                        scale * group.scale,
                        depth + 1,
                        in_symbol};
        if (group.clip) {
            const Box clip = inner.placed(*group.clip);
            if (!clip.overlaps(visible)) {
                return;
            }
            clipped.clip = inner.visible = clip.shared_with(visible);
        }
        inner.add_all(group.shapes);
        if (inner.reach) {
            shows(inner.reach->shared_with(inner.visible));
        }
        if (!clipped.marks.empty()) {
            marks.emplace_back(std::move(clipped));
        }
    }
};

} // namespace

std::vector<Mark> marks_of(const Scene& scene) {
    const Box page{0, 0, within(scene.width, 1, max_side, "a picture's width"),
                   within(scene.height, 1, max_side, "a picture's height")};
    std::vector<Mark> marks;
    std::size_t cost = 0;
    Flattener flattener{marks, cost, std::max({max_detail, page.right, page.bottom}), page};
    flattener.add(Rectangle{page, {scene.background}});
    flattener.add_all(scene.shapes);
    return marks;
}

std::pair<Point, Point> ends_of(const Fade& fade) {
    const std::vector<Point> corners = fade.box.corners();
    const auto middle = [&](std::size_t side) { return (corners[side % 4] + corners[(side + 3) % 4]) * 0.5; };
    const auto solid = static_cast<std::size_t>(fade.solid);
    return {middle(solid + 2), middle(solid)};
}

} // namespace omegaboard::detail::scene
