#include <omegaboard/render/diagrams/placer.hpp>

#include <algorithm>
#include <bit>
#include <cmath>

namespace omegaboard::detail::diagram {
namespace {

/// Places lie in rings, half a square apart. Beyond so many rings they are ever more thinly spread.
constexpr int close_rings = 12;
/// Once so many free places have been compared, the best of them is good enough.
constexpr int enough_places = 60;
/// How many squares a label goes to keep off what is avoided.
constexpr int longest_detour = 10;

double length_of(Spot vector) { return std::sqrt(vector.x * vector.x + vector.y * vector.y); }

Spot nearest_in(const Box& box, Spot spot) {
    return {std::clamp(spot.x, box.left, box.right), std::clamp(spot.y, box.top, box.bottom)};
}

/// Where a line from the middle of a square towards a spot leaves the square.
Spot leaving(Spot centre, double side, Spot towards) {
    const Spot way = towards - centre;
    return centre + way * (side / 2 / std::max({std::abs(way.x), std::abs(way.y), side / 2}));
}

/// Calls `use` with the key of each tile that the box meets and the bits that it covers there, for as long as
/// `use` returns true. Returns whether it always did.
template <class Use>
bool all_tiles(const Box& box, double unit, Use use) {
    // A box that only touches a bit, give or take rounding, does not cover it.
    const double scale = 8 / unit;
    const auto first = [&](double low) { return static_cast<std::int64_t>(std::floor(low * scale + 1e-6)); };
    const auto last = [&](double high) { return static_cast<std::int64_t>(std::floor(high * scale - 1e-6)); };
    const std::int64_t left = first(box.left);
    const std::int64_t right = last(box.right);
    const std::int64_t top = first(box.top);
    const std::int64_t bottom = last(box.bottom);
    constexpr std::uint64_t all = ~std::uint64_t{0};
    for (std::int64_t x = left >> 3; x <= right >> 3; ++x) {
        const std::uint64_t row = (0xFFU << std::max<std::int64_t>(left - 8 * x, 0)) &
                                  (0xFFU >> std::max<std::int64_t>(8 * x + 7 - right, 0));
        for (std::int64_t y = top >> 3; y <= bottom >> 3; ++y) {
            const std::uint64_t rows = (all << 8 * std::max<std::int64_t>(top - 8 * y, 0)) &
                                       (all >> 8 * std::max<std::int64_t>(8 * y + 7 - bottom, 0));
            if (!use(x * 1'000'003 + y, row * (all / 0xFFU) & rows)) {
                return false;
            }
        }
    }
    return true;
}

/// The same for small boxes along the line from a target to its tag.
template <class Use>
bool all_of_leader(Spot target, const Box& tag, double unit, Use use) {
    const Spot end = nearest_in(tag, target);
    const Spot start = leaving(target, 1.3 * unit, end);
    const int count = static_cast<int>(length_of(end - start) / unit * 3);
    for (int index = 0; index < count; ++index) {
        if (!use(box_at(start + (end - start) * (1.0 * index / count), unit / 10))) {
            return false;
        }
    }
    return true;
}

} // namespace

void Placer::add(const Box& box, std::uint64_t Tile::*bits) {
    all_tiles(box, unit_, [&](std::int64_t key, std::uint64_t covered) {
        tiles_[key].*bits |= covered;
        return true;
    });
}

void Placer::avoid(Spot from, Spot to, double width) {
    has_avoided_ = true;
    const int parts = static_cast<int>(length_of(to - from) / unit_ * 3) + 1;
    for (int part = 0; part <= parts; ++part) {
        add(box_at(from + (to - from) * (1.0 * part / parts), std::max(width, unit_ / 4)), &Tile::avoided);
    }
}

std::optional<double> Placer::cost_of(const Box& box, bool is_strict) const {
    int discouraged = 0;
    const bool has_room = all_tiles(box, unit_, [&](std::int64_t key, std::uint64_t covered) {
        const auto found = tiles_.find(key);
        if (found == tiles_.end()) {
            return true;
        }
        const Tile& tile = found->second;
        discouraged += std::popcount((tile.discouraged | tile.avoided) & covered);
        return ((tile.forbidden | (is_strict ? tile.avoided : 0)) & covered) == 0;
    });
    return has_room ? std::optional(((home_.contains(box) ? 0 : 1.5) + 3 * discouraged / 64.0) * unit_)
                    : std::nullopt;
}

std::optional<Box> Placer::place_for(const Box& tag, Spot target, int reach, bool is_strict) const {
    const double step = unit_ / 2;
    std::optional<Box> best;
    double best_cost = HUGE_VAL;
    int compared = 0;
    const auto consider = [&](double x, double y) {
        const Box box = tag.moved(target + Spot{x, y});
        // Among equally near places, prefer the one level with the target.
        double cost =
            length_of(nearest_in(box, target) - target) + 0.3 * std::abs(y) + 0.02 * std::abs(x - step);
        const auto covered = cost < best_cost ? cost_of(box.grown(0.08 * unit_), is_strict) : std::nullopt;
        if (!covered) {
            return;
        }
        ++compared;
        cost += *covered;
        all_of_leader(target, box, unit_, [&](const Box& part) {
            cost += is_clear(part) ? 0 : (is_free(part) ? 0.4 : 2) * unit_;
            return cost < best_cost;
        });
        if (cost < best_cost) {
            best = box;
            best_cost = cost;
        }
    };
    int stride = 1;
    for (int ring = 2; ring <= 2 * reach && ring * step < best_cost && compared < enough_places;
         ring += stride) {
        stride = ring <= close_rings ? 1 : ring / 6;
        const double apart = ring * step - 0.3 * unit_;
        const Spot far{apart + tag.right, apart + tag.bottom};
        const int across = static_cast<int>(std::clamp(far.x / step / stride, 1.0, 40.0));
        const int down = static_cast<int>(far.y / step / stride);
        for (const double side : {1.0, -1.0}) {
            for (int index = -down; index <= down; ++index) {
                consider(side * far.x, index * stride * step);
            }
            for (int index = -across; index <= across; ++index) {
                consider(far.x * index / across, side * far.y);
            }
        }
    }
    return best;
}

double Placer::size_of(const TagStyle& style) const { return (style.fill ? 0.85 : 1) * label_size(unit_); }

Box Placer::tag_of(const Lettering& text, const TagStyle& style) const {
    const double size = size_of(style);
    const Box ink = scene::measure(centred(text, {}, size, {}));
    return ink.joined({0, -0.36 * size, 0, 0.36 * size}).grown((style.fill ? 0.17 : 0.22) * size);
}

void Placer::write_tag(Figure& figure, const Lettering& text, const Box& box, const Theme& theme,
                       const TagStyle& style) {
    const double size = size_of(style);
    const double line = 0.06 * size;
    const Box tag = tag_of(text, style);
    const Paint fill = style.fill.value_or(white);
    figure.shapes.emplace_back(
        scene::Rectangle{box, {fill, style.fill ? white : theme.faint_ink, 0.7 * line}, 0.25 * size});
    figure.write(centred(text, {box.left - tag.left, box.top - tag.top}, size, theme.ink_on(fill)));
    figure.box = figure.box.joined(box.grown(line));
    forbid(box);
}

bool Placer::call_out(Figure& figure, const Lettering& text, Spot target, const Theme& theme, int reach,
                      const TagStyle& style) {
    const Box tag = tag_of(text, style);
    std::optional<Box> best =
        has_avoided_ ? place_for(tag, target, std::min(reach, longest_detour), true) : std::nullopt;
    if (!best && !(has_avoided_ && style.is_optional)) {
        best = place_for(tag, target, reach, false);
    }
    if (!best) {
        figure.crowded_out += style.is_optional ? 0 : 1;
        return false;
    }
    const Spot end = nearest_in(*best, target);
    figure.shapes.emplace_back(scene::Path{{scene::Outline::line({leaving(target, 0.9 * unit_, end), end})},
                                           {.stroke = theme.ink, .line_width = 0.06 * size_of(style)}});
    write_tag(figure, text, *best, theme, style);
    all_of_leader(target, *best, unit_, [&](const Box& part) {
        forbid(part);
        return true;
    });
    return true;
}

bool Placer::pin(Figure& figure, const Lettering& text, Spot spot, const Theme& theme,
                 const TagStyle& style) {
    const Box box = tag_of(text, style).moved(spot);
    if (!home_.contains(box) || !is_free(box)) {
        return false;
    }
    write_tag(figure, text, box, theme, style);
    return true;
}

} // namespace omegaboard::detail::diagram
