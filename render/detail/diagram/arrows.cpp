#include <omegaboard/render/detail/diagram/arrows.hpp>

#include <omegaboard/draughts/detail/layer.hpp>
#include <omegaboard/values/value.hpp>

#include <algorithm>

namespace omegaboard::detail::diagram {
namespace {

constexpr std::size_t max_moves_drawn = 200;
constexpr std::size_t max_main_line = 40;
constexpr std::size_t choices_compared = 40;
constexpr int max_tail_runs = 2'000;

/// The runs of a move, with enough of an infinite tail to cross any window.
std::vector<Run> runs_of(const Arrow& arrow) {
    Move move = arrow.move;
    if (move.tail == Move::Tail::cycle) {
        for (int round = 0; round < max_tail_runs; ++round) {
            move.extend(move.cycle[static_cast<std::size_t>(round) % move.cycle.size()]);
        }
    }
    const auto& background = BoardAccess::background(arrow.board);
    Square square = move.to();
    const auto trail = move.tail == Move::Tail::ladder && background ? background->trail(square) : nullptr;
    for (int jumps = 0; trail && jumps < max_board_side; ++jumps) {
        const auto* const way =
            std::find_if(all_directions.begin(), all_directions.end(), [&](Direction next) {
                return is_upward(next) == trail->is_upward() && trail->passes(square + offset(next));
            });
        if (way == all_directions.end()) {
            break;
        }
        move.extend({*way, 1});
        square = square + offset(*way, 2);
    }
    return move.runs;
}

/// Black's best move. At a limit there is none, so it is the best of those that end in the window.
std::optional<Move> longest_defence(const Position& position, const Window& window) {
    std::optional<Move> best;
    Ordinal best_value;
    for (const Move& move : legal_moves(position, choices_compared).moves) {
        if (!move.is_infinite() && window.contains(move.to())) {
            const auto value = evaluate(play(position, move), Colour::red, ValueLimits::quick()).exact();
            if (value && (!best || *value > best_value)) {
                best = move;
                best_value = *value;
            }
        }
    }
    return best;
}

void add_main_line(std::vector<Arrow>& arrows, Position position, const Window& window) {
    for (std::size_t number = 1; number <= max_main_line; ++number) {
        const Value value = evaluate(position, Colour::red, ValueLimits::quick());
        std::optional<Move> move = value.exact() ? value.best_move : std::nullopt;
        if (value.exact() && position.turn == Colour::black && (!move || value.exact()->is_limit())) {
            move = longest_defence(position, window);
        }
        if (!move || !window.contains(move->from)) {
            return;
        }
        arrows.push_back({*move, position.board, position.turn, false, number});
        position = play(position, *move);
    }
}

} // namespace

Arrow Arrow::of(const Position& position, const Move& move) {
    const Colour waiting = opponent(position.turn);
    return {move, position.board,
            belongs_to(position.board.at(move.from), waiting) ? waiting : position.turn};
}

std::vector<Arrow> automatic_arrows(const Position& position, const Frame& frame, const Settings& settings) {
    std::vector<Arrow> arrows;
    if (settings.shows(Feature::moves)) {
        for (const Move& move : legal_moves(position, max_moves_drawn).moves) {
            arrows.push_back({move, position.board, position.turn, false});
        }
    }
    if (settings.shows(Feature::main_line) && settings.shows(Feature::values)) {
        add_main_line(arrows, position, frame.window);
    }
    return arrows;
}

std::vector<Square> draw_arrow(Figure& figure, Placer& placer, const Grid& grid, const Arrow& arrow,
                               const Theme& theme) {
    const double unit = grid.unit();
    const scene::Style style{.stroke = arrow.mover == Colour::black ? theme.black_arrow : theme.red_arrow,
                             .line_width = std::max(0.075 * unit, std::min(0.7, 0.14 * unit)),
                             .round = true};
    const double head = 5 * style.line_width;
    scene::Path plain{.style = style};
    scene::Path headed{.style = style, .end_arrow = head};
    std::vector<Square> captured;
    if (const auto from = grid.centre(arrow.move.from); from && arrow.move.step) {
        const Spot step = grid.step(*arrow.move.step);
        headed.outlines.push_back(scene::Outline::line({*from + step * 0.3, *from + step * 0.92}));
    }
    Square square = arrow.move.from;
    const std::vector<Window> panes = Grid::panes_of(grid.frame());
    for (const Run& run : runs_of(arrow)) {
        const Progression jumped{square + offset(run.direction), offset(run.direction, 2), run.jumps};
        const Spot step = grid.step(run.direction);
        // Arcs bulge over the light squares to the left of their way, so a jump and its answer stay apart.
        const Spot bulge = Spot{step.y, -step.x} * 0.62;
        for (const Window& pane : panes) {
            const Span seen = Region::of(pane).members(jumped);
            for (Integer index = *seen.low; index <= *seen.high; ++index) {
                const Spot over = *grid.centre(jumped[index]);
                scene::Outline arc{over - step * 0.86 + bulge * 0.3};
                arc.curve_to(over - step * 0.5 + bulge, over + step * 0.5 + bulge,
                             over + step * 0.86 + bulge * 0.3);
                (index == *seen.high ? headed : plain).outlines.push_back(std::move(arc));
                placer.discourage(box_at(over + bulge * 0.7, 1.4 * unit));
                if (arrow.crosses_captured) {
                    captured.push_back(jumped[index]);
                }
            }
        }
        square = square + offset(run.direction, run.jumps * 2);
    }
    figure.shapes.emplace_back(
        scene::Group{.shapes = {std::move(plain), std::move(headed)}, .clip = grid.box()});
    return captured;
}

} // namespace omegaboard::detail::diagram
