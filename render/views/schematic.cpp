// The picture of an inductive step, after figure 10 of Hamkins and Leonessi.
#include <omegaboard/render/views/drawings.hpp>

#include <omegaboard/trees/embedding.hpp>
#include <omegaboard/trees/layouts/layout.hpp>

#include <algorithm>

namespace omegaboard::detail::diagram {
namespace {

constexpr std::size_t moves_searched = 100;

struct Plan {
    Piece runner = Piece::black_king;
    bool grows_up = false;
    bool goes_on = false;
    std::vector<Lettering> wedges;
};

/// Black's moves to the first resting squares of the ladder ahead.
std::vector<Move> first_rests(const Position& position, std::size_t most) {
    const Layout& layout = *structure_of(position.board).embedded_tree()->layout;
    const Blueprint& blueprint = layout.blueprint();
    std::vector<Move> moves;
    if (!blueprint.rests_on_forks()) {
        try {
            while (moves.size() < most) {
                moves.push_back(offshoot_move(position, moves.size()));
            }
        } catch (const InputError&) {
            return moves; // The ladder has no more offshoots, or Black cannot reach them.
        }
        return moves;
    }
    // Here a child may have many forks, or none, so the forks themselves are counted.
    const auto ends_on_fork = [&](const Move& move) {
        const auto gadget =
            move.is_jump() && !move.is_infinite() ? layout.centred_on(move.to()) : std::nullopt;
        return gadget && gadget->site->gadget == &blueprint.fork;
    };
    const std::vector<Move> legal = legal_moves(position, moves_searched).moves;
    const auto first = std::ranges::find_if(legal, ends_on_fork);
    if (first == legal.end()) {
        return moves;
    }
    std::optional<Jumper> jumper(std::in_place, position, first->from);
    for (const Run& run : first->runs) {
        jumper->advance(run);
    }
    for (; jumper && moves.size() < most; jumper = layout.to_next_fork(*jumper)) {
        moves.push_back(jumper->move());
    }
    return moves;
}

Figure draw(const Plan& plan, const Settings& settings, double unit) {
    const Theme& theme = settings.theme;
    const double size = 1.15 * note_size(unit);
    double widest = 2 * size;
    for (const Lettering& wedge : plan.wedges) {
        widest = std::max(widest, scene::measure(centred(wedge, {}, size, theme.ink)).width());
    }
    const double sense = plan.grows_up ? -1 : 1;
    const Spot forward{1, sense};
    const Spot aside{-1, sense};
    // Both are measured along the axes, as multiples of the diagonal steps.
    const double half_base = std::max(1.7 * unit, 0.62 * widest);
    const double depth = 2.6 * half_base;
    const double spacing = 2 * half_base + 0.5 * unit;
    const auto fork = [&](std::size_t index) {
        return forward * (2.2 * unit + spacing * static_cast<double>(index));
    };
    const auto band = [&](Spot from, Spot to, Role role) {
        return scene::Path{{scene::Outline::line({from, to})},
                           {.stroke = paint_of(role, theme), .line_width = 0.6 * unit, .round = true}};
    };
    Figure figure{.box = box_at({}, 1.6 * unit)};
    const Spot end = fork(plan.wedges.size() - 1) + forward * (plan.goes_on ? 2.4 * unit : 0);
    for (std::size_t index = 0; index < plan.wedges.size(); ++index) {
        const Spot apex = fork(index) + aside * (0.9 * unit);
        const Spot base = apex + aside * depth;
        const std::vector<Spot> corners{apex, base + forward * half_base, base - forward * half_base};
        const Paint tint = paint_of(Role::offshoot, theme);
        figure.shapes.emplace_back(band(fork(index), apex + aside * unit, Role::offshoot));
        figure.shapes.emplace_back(
            scene::Path{{scene::Outline::polygon(corners)},
                        {.fill = tint, .stroke = tint, .line_width = 0.3 * unit, .round = true}});
        figure.box = figure.box.joined(Box::around(corners).grown(0.3 * unit));
        figure.write(centred(plan.wedges[index], apex + aside * (0.72 * depth), size, theme.ink));
    }
    figure.shapes.emplace_back(band({}, end, Role::main));
    figure.box = figure.box.joined(box_at(end, 1.6 * unit));
    for (std::size_t index = 0; index < plan.wedges.size(); ++index) {
        figure.shapes.emplace_back(
            scene::Circle{fork(index), std::max(0.6 * unit, 0.7 * size), {white, theme.ink, 0.05 * unit}});
        figure.write(centred(Lettering::number(index + 1), fork(index), 0.85 * size, theme.ink));
    }
    figure.shapes.emplace_back(scene::Repeat{piece_symbol(plan.runner, 1.5 * unit, theme), {Spot{}}});
    if (plan.goes_on) {
        add_dots(figure, end + forward * (0.6 * unit), forward * (0.35 * unit), 0.1 * unit, theme.ink);
    }
    return figure;
}

} // namespace

Drawing schematic_drawing(const Position& position, const Settings& settings) {
    const auto construction = construction_of(position);
    if (!construction || position.turn != Colour::black) {
        throw InputError("a schematic needs a position with a 'tree' line, and Black to move");
    }
    std::vector<Move> moves = first_rests(position, settings.wedges + 1);
    if (moves.empty()) {
        throw InputError("Black has no resting square ahead, so there is no schematic to draw");
    }
    Plan plan{position.board.at(moves.front().from), construction->blueprint()->growth == Growth::up,
              moves.size() > settings.wedges};
    moves.resize(std::min(moves.size(), settings.wedges));
    for (const Move& move : moves) {
        // Red's answer lowers the value by one, and leaves Black at the start of the subtree.
        const auto value =
            settings.shows(Feature::values) ? settings.values.of(play(position, move)).exact() : std::nullopt;
        plan.wedges.push_back(
            value && value->is_successor()
                ? Lettering::of(value->predecessor())
                : Lettering::indexed("α", "\\alpha", std::to_string(plan.wedges.size() + 1)));
    }
    return {[plan, &settings](double unit) { return draw(plan, settings, unit); },
            18 + 5 * static_cast<double>(plan.wedges.size())};
}

} // namespace omegaboard::detail::diagram
