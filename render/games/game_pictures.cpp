#include <omegaboard/ordinals/base/limit.hpp>
#include <omegaboard/ordinals/base/unicode.hpp>
#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/render/game_pictures.hpp>
#include <omegaboard/render/outputs/encoding.hpp>

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>

namespace omegaboard {

using namespace detail::scene;

namespace {

/// A plain Colour would be taken for a side in draughts.
using Paint = detail::scene::Colour;

constexpr double margin = 16;
constexpr double pixels_per_point = 2;
constexpr Paint ink{0x202020};
constexpr Paint paper{0xFFFFFF};

/// Centred on the point. Very long text is cut short.
Text label(Point at, const std::string& text, Paint colour = ink) {
    constexpr std::size_t longest = 60;
    return {.at = at,
            .runs = {{detail::shortened(text, longest)}},
            .colour = colour,
            .horizontal = Horizontal::centre,
            .vertical = Vertical::middle};
}

/// A game's name with proper arrows and signs.
Text game_label(const ShortGame& game) {
    Text text = label({}, game.to_string());
    std::string& name = text.runs[0].text;
    constexpr std::pair<std::string_view, std::string_view> signs[] = {
        {"+-", "±"}, {"-", "−"}, {"^", "↑"}, {"v", "↓"}, {"*", "∗"}};
    for (const auto& [plain, proper] : signs) {
        boost::replace_all(name, plain, proper);
    }
    return text;
}

using Rows = std::vector<std::vector<std::size_t>>;

/// Each game goes one row above the highest that it covers. Then the rows are sorted, up and down in
/// turn, by where each game's neighbours stand, which undoes most crossings.
Rows rows_of(const GameOrder& order) {
    const std::size_t size = order.games().size();
    Rows rows;
    Rows lower(size);
    Rows upper(size);
    std::vector<std::size_t> levels(size);
    for (std::size_t game = 0; game < size; ++game) {
        lower[game] = order.covered_by(game);
        for (const std::size_t low : lower[game]) {
            levels[game] = std::max(levels[game], levels[low] + 1);
            upper[low].push_back(game);
        }
        rows.resize(std::max(rows.size(), levels[game] + 1));
        rows[levels[game]].push_back(game);
    }
    std::vector<double> across(size);
    constexpr int sweeps = 9;
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        for (std::size_t step = 0; step < rows.size(); ++step) {
            std::vector<std::size_t>& row = rows[sweep % 2 == 0 ? step : rows.size() - 1 - step];
            for (const std::size_t game : row) {
                const std::vector<std::size_t>& neighbours = (sweep % 2 == 0 ? lower : upper)[game];
                across[game] = neighbours.empty() ? across[game] : 0;
                for (const std::size_t other : neighbours) {
                    across[game] += across[other] / static_cast<double>(neighbours.size());
                }
            }
            std::ranges::stable_sort(row,
                                     [&](std::size_t a, std::size_t b) { return across[a] < across[b]; });
            for (std::size_t place = 0; place < row.size(); ++place) {
                across[row[place]] = static_cast<double>(place) - static_cast<double>(row.size() - 1) / 2;
            }
        }
    }
    return rows;
}

/// A checker, or a taller piece that stands for many.
struct Slab {
    std::string text;
    Paint colour;
    double height = 0;
};

std::vector<Slab> slabs_of(const CheckerStack& stack) {
    constexpr std::size_t most_slabs = 200;
    constexpr int longest_drawn = 8;
    constexpr double thin = 14;
    constexpr double deep = 40;
    constexpr Paint colours[] = {{0x1F5FBF}, {0xC22B2B}, {0x1E7D3C}};
    constexpr Paint purple{0x6B2FA0};
    std::vector<Slab> slabs;
    for (const CheckerStack::Layer& layer : stack.layers()) {
        const auto& [colour, length] = layer.front();
        const auto index = static_cast<std::size_t>(colour);
        const std::string letter(1, "BRG"[index]);
        if (layer.size() > 1) {
            CheckerStack alone;
            alone.add_repeating(layer);
            slabs.push_back({alone.to_string(), purple, deep});
        } else if (length > longest_drawn) {
            slabs.push_back(
                {letter + " × " + label({}, to_string(length)).runs[0].text, colours[index], deep});
        } else {
            slabs.insert(slabs.end(), detail::to_size(length.finite_part()), {letter, colours[index], thin});
        }
        detail::check_limit(slabs.size(), most_slabs,
                            "the stack is too tall to draw: the limit is {} checkers and long runs");
    }
    return slabs;
}

/// Keeps a large drawing within the sizes that every format allows.
Scene fitted(Scene scene) {
    constexpr double longest_side = 4'800;
    const double scale = longest_side / std::max(scene.width, scene.height);
    if (scale < 1) {
        scene.shapes = {Group{.shapes = std::move(scene.shapes), .scale = scale}};
        scene.width = std::max(scene.width * scale, 1.0);
        scene.height = std::max(scene.height * scale, 1.0);
    }
    return scene;
}

} // namespace

std::string draw_hasse_diagram(const GameOrder& order, DiagramFormat format) {
    constexpr std::size_t most_named = 200;
    const std::size_t size = order.games().size();
    const bool is_named = size <= most_named;
    std::vector<Text> labels;
    double pitch = 12;
    for (std::size_t game = 0; is_named && game < size; ++game) {
        labels.push_back(game_label(order.games()[game]));
        pitch = std::max(pitch, measure(labels.back()).width() + 24);
    }
    const Rows rows = rows_of(order);
    const double rise = is_named ? 44 : 24;
    Scene scene{
        .width = pitch, .height = static_cast<double>(rows.size()) * rise + margin, .title = "Hasse diagram"};
    for (const auto& row : rows) {
        scene.width = std::max(scene.width, static_cast<double>(row.size()) * pitch + margin);
    }
    std::vector<Point> places(size);
    for (std::size_t level = 0; level < rows.size(); ++level) {
        for (std::size_t place = 0; place < rows[level].size(); ++place) {
            const double across =
                static_cast<double>(place) - static_cast<double>(rows[level].size() - 1) / 2;
            places[rows[level][place]] = {scene.width / 2 + across * pitch,
                                          scene.height - margin / 2 -
                                              (static_cast<double>(level) + 0.5) * rise};
        }
    }
    Path edges{.style = {.stroke = Paint{0x8A8A8A}, .line_width = is_named ? 0.8 : 0.25}};
    const Point clearance{0, is_named ? 9.0 : 0.0};
    for (std::size_t game = 0; game < size; ++game) {
        for (const std::size_t low : order.covered_by(game)) {
            edges.outlines.push_back(Outline::line({places[game] + clearance, places[low] - clearance}));
        }
    }
    scene.shapes.emplace_back(std::move(edges));
    if (!is_named) {
        scene.shapes.emplace_back(Repeat{{Circle{{}, 2, {.fill = ink}}}, places});
    }
    for (std::size_t game = 0; game < labels.size(); ++game) {
        const Point corner{measure(labels[game]).width() / 2 + 6, clearance.y};
        const Paint fill = order.games()[game].to_number() ? Paint{0xDCE8F8} : paper;
        scene.shapes.emplace_back(Rectangle{Box::around({places[game] - corner, places[game] + corner}),
                                            {.fill = fill, .stroke = ink, .line_width = 0.6},
                                            5});
        labels[game].at = places[game];
        scene.shapes.emplace_back(labels[game]);
    }
    return detail::bytes_of(fitted(std::move(scene)), format, pixels_per_point);
}

std::string draw_stacks(const StackPosition& position, DiagramFormat format) {
    constexpr std::size_t most_stacks = 64;
    detail::check_limit(position.stacks.size(), most_stacks,
                        "there are too many stacks to draw: the limit is {}");
    // The table is at height 0, and the whole is moved down once its height is known.
    Group drawing;
    double left = margin;
    double top = 0;
    for (const CheckerStack& stack : position.stacks) {
        const std::vector<Slab> slabs = slabs_of(stack);
        Text value = label({}, stack.value().to_string());
        double width = 44;
        for (const Slab& slab : slabs) {
            width = std::max(width, measure(label({}, slab.text)).width() + 12);
        }
        const double room = std::max(width, measure(value).width());
        const double middle = left + room / 2;
        double bottom = 0;
        for (const auto& [text, colour, height] : slabs) {
            drawing.shapes.emplace_back(
                Rectangle{{middle - width / 2, bottom - height, middle + width / 2, bottom},
                          {.fill = colour, .stroke = paper},
                          5});
            drawing.shapes.emplace_back(label({middle, bottom - height / 2}, text, paper));
            bottom -= height;
        }
        value.at = {middle, 14};
        drawing.shapes.emplace_back(value);
        top = std::min(top, bottom);
        left += room + margin;
    }
    Text total = label({}, "total " + position.value().to_string());
    const double width = std::max(left, measure(total).width() + 2 * margin);
    total.at = {left / 2, 34};
    drawing.shapes.emplace_back(total);
    drawing.shapes.emplace_back(
        Path{{Outline::line({{margin / 2, 1}, {left - margin / 2, 1}})}, {.stroke = ink}});
    drawing.offset = {(width - left) / 2, margin - top};
    return detail::bytes_of(fitted({.width = width,
                                    .height = 40 + 2 * margin - top,
                                    .shapes = {drawing},
                                    .title = "Checker Stacks"}),
                            format, pixels_per_point);
}

} // namespace omegaboard
