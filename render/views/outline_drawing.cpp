// How far an outline is opened when the user does not say, and the key under it.
#include <omegaboard/render/views/drawings.hpp>

#include <omegaboard/render/views/outline_figure.hpp>

#include <algorithm>

namespace omegaboard::detail::diagram {
namespace {

/// An outline that is opened unasked has at most so many parts, and about so many squares a side.
constexpr std::size_t usual_parts = 50;
constexpr double usual_outline_side = 74;
constexpr double usual_outline_unit = 5;
constexpr std::size_t usual_schematic_breadth = 5;

struct SizedOutline {
    OutlinePart root;
    /// The longer side, in squares.
    double side = 0;
};

/// As the settings ask. Unless they give a depth, the most open outline that suits the page.
SizedOutline chosen_outline(const Position& position, const Square& focus, const Settings& settings) {
    const EmbeddedTree& embedded = *structure_of(position.board).embedded_tree();
    const auto side_of = [&](const OutlinePart& root) {
        const Box box = outline_figure(root, *embedded.blueprint, settings, usual_outline_unit).box;
        return std::max(box.width(), box.height()) / usual_outline_unit;
    };
    const auto labelled = [&](OutlinePart root) {
        if (settings.shows(Feature::values)) {
            add_values(root, position, settings.values);
        }
        const double side = side_of(root);
        return SizedOutline{std::move(root), side};
    };
    const Opening& opening = settings.opening;
    const bool is_schematic = settings.view == View::schematic;
    OutlineExtent least{.depth = opening.depth.value_or(1), .opens_changes = !opening.depth};
    least.breadth = opening.breadth.value_or(is_schematic ? usual_schematic_breadth : least.breadth);
    // A schematic without values is the picture of one step of a proof.
    if (!opening.depth && opening.path.empty() && (!is_schematic || settings.shows(Feature::values))) {
        for (std::size_t depth = embedded.tree.value().at_least.is_finite() ? 3 : 1; depth > 0; --depth) {
            auto root =
                outline_of(position, focus, settings, {depth, least.breadth, true, true, usual_parts});
            if (root && (is_schematic || side_of(*root) <= usual_outline_side)) {
                if (SizedOutline outline = labelled(std::move(*root));
                    is_schematic || outline.side <= usual_outline_side) {
                    return outline;
                }
            }
        }
    }
    auto root = outline_of(position, focus, settings, least);
    if (!root) {
        throw LimitError("an outline has at most " + std::to_string(least.max_parts) +
                         " gadgets and wedges: choose a smaller depth or breadth");
    }
    return labelled(std::move(*root));
}

bool any_part(const OutlinePart& part, bool (*test)(const OutlinePart&)) {
    return test(part) ||
           std::ranges::any_of(part.ways, [&](const OutlineWay& way) { return any_part(*way.to, test); });
}

bool shows(const OutlinePart& part, ShownValue::Kind kind) {
    return part.shown.kind == kind && part.kind != OutlinePart::Kind::onward;
}

Phrase key_of(const OutlinePart& root, const Blueprint& blueprint, const Square& focus,
              const Settings& settings) {
    Phrase key;
    const auto explain = [&](const char* text, bool (*is_marked)(const OutlinePart&)) {
        key << (settings.shows(Feature::key) && any_part(root, is_marked) ? text : "");
    };
    key << "Not to scale.";
    explain(" Grey discs number the offshoots.",
            [](const OutlinePart& part) { return !part.number.runs.empty(); });
    if (blueprint.rests_on_forks()) {
        explain(" One that recurs keeps its number.", [](const OutlinePart& part) { return part.is_copy; });
    }
    explain(" A box gives the value of resting there.",
            [](const OutlinePart& part) { return part.rest && part.shown.label && !part.is_choice(); });
    explain(" At a diamond Red chooses between the options 0 and 1.",
            [](const OutlinePart& part) { return part.is_choice() && part.rest; });
    explain(" Its value is 1 more than the lesser of theirs.",
            [](const OutlinePart& part) { return part.is_choice() && part.rest && part.shown.label; });
    explain(" A wedge gives the value beyond.", [](const OutlinePart& part) {
        return part.kind == OutlinePart::Kind::wedge && part.shown.label;
    });
    explain(" At ∞ there is no value: Black can play for ever.",
            [](const OutlinePart& part) { return shows(part, ShownValue::Kind::none); });
    explain(" After ≥ stands a lower bound; there may be no value.",
            [](const OutlinePart& part) { return shows(part, ShownValue::Kind::bound); });
    explain(" All exits of a resting place lead to copies of one subtree (=).",
            [](const OutlinePart& part) { return part.is_copy && !part.has_value; });
    explain(" A box between breaks is another such place.", [](const OutlinePart& part) {
        return part.kind == OutlinePart::Kind::brief && !part.is_choice();
    });
    explain(" A diamond between breaks is another such choice.", [](const OutlinePart& part) {
        return part.kind == OutlinePart::Kind::brief && part.is_choice();
    });
    if (settings.shows(Feature::coordinates) && focus != Square{}) {
        key << " Play is at " << described(focus.x) << ", " << described(focus.y) << ".";
    }
    return key;
}

} // namespace

Drawing outline_drawing(const Position& position, const Square& focus, const Settings& settings) {
    const EmbeddedTree* embedded = structure_of(position.board).embedded_tree();
    if (embedded == nullptr) {
        throw InputError("only a position with a 'tree' line has an outline or a schematic");
    }
    const auto outline = std::make_shared<SizedOutline>(chosen_outline(position, focus, settings));
    const auto draw = [outline, focus, blueprint = embedded->blueprint, &settings](double unit) {
        Figure figure = outline_figure(outline->root, *blueprint, settings, unit);
        if (settings.view != View::schematic) {
            const double size = 0.8 * note_size(unit);
            figure.write_below(key_of(outline->root, *blueprint, focus, settings), size,
                               settings.theme.faint_ink, std::max(figure.box.width(), 25 * size));
        }
        return figure;
    };
    // Its ladders grow by whole jumps, so its size never settles.
    return {draw, outline->side, 2};
}

} // namespace omegaboard::detail::diagram
