#include <omegaboard/render/views/outline_pen.hpp>

#include <omegaboard/render/views/drawings.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace omegaboard::detail::diagram {
namespace {

/// A label of more letters' width than this stands outside its wedge.
constexpr double widest_in_wedge = 3.4;
constexpr double wedge_slimness = 1.75;

/// Halfway to white, so that ink can be read on it in every theme.
Paint paler(Paint paint) { return {0x808080U + (paint.rgb >> 1 & 0x7F7F7FU)}; }

/// Takes the room along a line, in steps of half a square.
void take_line(Patch& patch, Spot from, Spot to, double width, double unit) {
    const int parts = static_cast<int>(std::hypot(to.x - from.x, to.y - from.y) / unit * 2) + 1;
    for (int part = 0; part <= parts; ++part) {
        patch.take(box_at(from + (to - from) * (1.0 * part / parts), width));
    }
}

} // namespace

Spot OutlinePen::spot(const Point& point) const {
    const Square square = to_square(point, growth_);
    return settings_.orientation({square.x.to_double(), -square.y.to_double()}) * unit_;
}

Box OutlinePen::ink_of(const Lettering& text) const {
    return scene::measure(centred(text, {}, size_, theme_.ink)).joined({0, -0.36 * size_, 0, 0.36 * size_});
}

void OutlinePen::square(Patch& patch, const Point& point, const std::optional<Paint>& tint) const {
    const auto fill = [&](Patch::Sheet sheet, Spot at, Paint paint) {
        patch.stamp(sheet, paint.rgb, {scene::Rectangle{box_at({}, unit_), {paint}}}, at);
    };
    for (const double x : {-1, 0, 1}) {
        for (const double y : {-1, 0, 1}) {
            fill(Patch::Sheet::ground, spot(point) + Spot{x, y} * unit_,
                 std::abs(x) == std::abs(y) ? theme_.dark_square : theme_.light_square);
        }
    }
    if (tint) {
        fill(Patch::Sheet::tints, spot(point), *tint);
    }
    if (point != Point{}) {
        patch.take(box_at(spot(point), 0.98 * unit_));
    }
}

void OutlinePen::piece(Patch& patch, const Point& point, Piece piece) const {
    square(patch, point);
    patch.stamp(Patch::Sheet::pieces, static_cast<std::uint32_t>(piece), piece_symbol(piece, unit_, theme_),
                spot(point));
}

void OutlinePen::band(Patch& patch, Spot from, Spot to, Role role) const {
    patch.draw(Patch::Sheet::tints,
               scene::Path{{scene::Outline::line({from, to})},
                           {.stroke = paint_of(role, theme_), .line_width = 0.6 * unit_, .round = true}});
    take_line(patch, from, to, 0.5 * unit_, unit_);
}

void OutlinePen::gap(Patch& patch, const Point& point, Axis heading, bool is_wide) const {
    const Spot ahead = step(heading) * (is_wide ? 1.3 : 0.22);
    const Spot across = step(other(heading));
    const Spot centre = spot(point);
    patch.draw(
        Patch::Sheet::marks,
        scene::Path{{scene::Outline::polygon({centre - ahead - across * 1.5, centre + ahead - across * 1.5,
                                              centre + ahead + across * 1.5, centre - ahead + across * 1.5})},
                    {white}});
    for (const Spot side : {centre - ahead, centre + ahead}) {
        const Spot tooth = step(heading) * 0.16;
        patch.draw(Patch::Sheet::marks,
                   scene::Path{{scene::Outline::line({side - across * 1.1, side - across * 0.35 + tooth,
                                                      side + across * 0.35 - tooth, side + across * 1.1})},
                               {.stroke = theme_.ink, .line_width = 0.075 * size_, .round = true}});
        take_line(patch, side - across * 1.1, side + across * 1.1, 0.7 * unit_, unit_);
    }
    for (const double place : is_wide ? std::vector{-0.5, 0.0, 0.5} : std::vector<double>{}) {
        patch.draw(Patch::Sheet::marks, scene::Circle{centre + ahead * place, 0.17 * unit_, {theme_.ink}});
        patch.take(box_at(centre + ahead * place, unit_));
    }
}

Spot OutlinePen::dots(Patch& patch, Spot from, Axis heading) const {
    const Spot pace = step(heading) * (0.45 * size_ / unit_);
    const Spot first = from + step(heading) * 0.5;
    for (const int index : {1, 2, 3}) {
        if (settings_.shows(Feature::dots)) {
            patch.draw(Patch::Sheet::labels, scene::Circle{first + pace * index, 0.14 * size_, {theme_.ink}});
        }
        patch.take(box_at(first + pace * index, 0.6 * size_));
    }
    return first + pace * 4;
}

std::optional<Spot> OutlinePen::wedge(Patch& patch, Spot apex, Axis heading, const Lettering& label,
                                      Wedge kind) const {
    const Box ink = ink_of(label);
    const bool is_outside = ink.width() > widest_in_wedge * size_;
    const double held = is_outside ? 0 : std::hypot(ink.width(), ink.height());
    const double half_base = std::max({0.88 * held + 0.35 * size_, 1.2 * size_, 1.5 * unit_});
    const double half = half_base / unit_ / std::numbers::sqrt2;
    const Spot axis = step(heading) * (wedge_slimness * half);
    const Spot aside = step(other(heading)) * half;
    const Paint tint = paint_of(Role::offshoot, theme_);
    scene::Style style{kind == Wedge::solid ? paler(tint) : white, theme_.faint_ink, 0.08 * size_};
    style.dashes = kind == Wedge::solid ? std::vector<double>{} : std::vector{0.35 * size_, 0.2 * size_};
    patch.draw(
        Patch::Sheet::marks,
        scene::Path{{scene::Outline::polygon({apex, apex + axis + aside, apex + axis - aside})}, style});
    constexpr int tip_rows = 5;
    const int rows = std::max(tip_rows, static_cast<int>(wedge_slimness * half * 3) + 1);
    const double tip = 1.0 * tip_rows / rows;
    patch.share(Box::around({apex, apex + (axis + aside) * tip, apex + (axis - aside) * tip}));
    for (int row = tip_rows; row <= rows; ++row) {
        const double share = 1.0 * row / rows;
        take_line(patch, apex + (axis - aside) * share, apex + (axis + aside) * share, 0.5 * unit_, unit_);
    }
    const Spot middle = apex + axis * 0.665;
    if (is_outside) {
        return apex + axis - step(heading) * 0.5;
    }
    if (!label.runs.empty()) {
        patch.draw(Patch::Sheet::labels, centred(label, middle, size_, theme_.ink));
    }
    return std::nullopt;
}

bool OutlinePen::resting_square(Patch& patch, const Point& point, const Lettering& label,
                                bool is_choice) const {
    if (is_choice) {
        patch.draw(Patch::Sheet::marks,
                   choice_mark(spot(point), Spot{unit_, unit_} * choice_reach, white, 0.16 * unit_, theme_));
    } else {
        patch.draw(Patch::Sheet::marks, scene::Rectangle{box_at(spot(point), 0.96 * unit_),
                                                         {white, theme_.ink, 0.08 * unit_},
                                                         0.14 * unit_});
    }
    patch.take(box_at(spot(point), 0.98 * unit_));
    const Box ink = ink_of(label);
    const double fit = std::min(1.0, 0.8 * unit_ / std::max(ink.width(), ink.height()));
    if (fit >= 0.85 && !label.runs.empty()) {
        patch.draw(Patch::Sheet::labels, centred(label, spot(point), fit * size_, theme_.ink));
    }
    return fit >= 0.85 || label.runs.empty();
}

void OutlinePen::choice(Patch& patch, const Lettering& number) const {
    const Box ink = ink_of(number);
    const Spot reach{0.5 * ink.width() + size_, 1.25 * size_};
    patch.draw(Patch::Sheet::marks, choice_mark({}, reach, white, 0.14 * size_, theme_));
    patch.take(Box::around({reach * -0.75, reach * 0.75}));
}

void OutlinePen::tag(Patch& patch, Placer& placer, const Lettering& text, Spot target) const {
    constexpr int reach = 60;
    Figure figure{.box = box_at(target, 0)};
    placer.call_out(figure, text, target, theme_, reach);
    for (scene::Shape& shape : figure.shapes) {
        if (const auto* frame = std::get_if<scene::Rectangle>(&shape)) {
            patch.take(frame->box.grown(0.1 * unit_));
        }
        patch.draw(Patch::Sheet::labels, std::move(shape));
    }
}

void OutlinePen::number(Patch& patch, Placer* placer, const Lettering& text, Spot target) const {
    const Box ink = scene::measure(centred(text, {}, 0.9 * size_, white));
    const Box disc = box_at({}, 1.25 * size_).joined(ink.grown(0.25 * size_));
    const Spot centre = placer != nullptr ? patch.take_near(*placer, disc, target) : target;
    patch.take(disc.moved(centre));
    patch.draw(Patch::Sheet::labels,
               scene::Rectangle{disc.moved(centre), {theme_.faint_ink}, disc.height() / 2});
    patch.draw(Patch::Sheet::labels, centred(text, centre, 0.9 * size_, white));
}

void OutlinePen::note(Patch& patch, Placer& placer, const Lettering& text, Spot target) const {
    const Spot centre = patch.take_near(placer, ink_of(text).grown(0.75 * unit_), target);
    patch.draw(Patch::Sheet::labels, centred(text, centre, 0.9 * size_, theme_.ink));
}

} // namespace omegaboard::detail::diagram
