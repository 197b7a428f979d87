#include <omegaboard/render/diagrams/arrows.hpp>

#include <omegaboard/draughts/board/background.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/render/scene/geometry.hpp>

#include <algorithm>

namespace omegaboard::detail::diagram {
namespace {

constexpr std::size_t max_moves_drawn = 200;
constexpr std::size_t max_main_line = 40;
constexpr std::size_t choices_compared = 40;
constexpr int max_evaluations = 400;
constexpr int max_tail_runs = 2'000;

/// The runs of a move, with enough of an infinite tail to cross any window.
std::vector<Run> runs_of(const Arrow& arrow) {
    Move move = arrow.move;
    if (move.tail == Move::Tail::cycle) {
        for (int round = 0; round < max_tail_runs; ++round) {
            move.extend(move.cycle[static_cast<std::size_t>(round) % move.cycle.size()]);
        }
    }
    const auto& background = arrow.board.background();
    Square square = move.to();
    const auto trail = move.tail == Move::Tail::ladder && background ? background->trail(square) : nullptr;
    for (int jumps = 0; trail && jumps < max_board_side; ++jumps) {
        const auto* const way = std::ranges::find_if(all_directions, [&](Direction next) {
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

/// Follows best play for as long as it stays in a window.
class MainLine {
public:
    MainLine(const Window& window, const Values& values) : window_(window), values_(values) {}

    /// Returns whether the game ends within the window.
    bool follow(const Position& position, std::vector<Arrow>& line) {
        const Value value = value_of(position);
        if (!value.exact() || value.exact()->is_zero() || line.size() == max_main_line) {
            return value.exact() == Ordinal(0);
        }
        std::vector<Move> moves =
            position.turn == Colour::black ? defences(position, *value.exact()) : std::vector<Move>{};
        if (position.turn == Colour::red && value.best_move && window_.contains(value.best_move->from)) {
            moves.push_back(*value.best_move);
        }
        std::vector<Arrow> longest = line;
        for (const Move& move : moves) {
            std::vector<Arrow> tried = line;
            tried.push_back({move, position.board, position.turn, false, line.size() + 1});
            if (follow(play(position, move), tried)) {
                line = std::move(tried);
                return true;
            }
            longest = tried.size() > longest.size() ? tried : longest;
        }
        line = std::move(longest);
        return false;
    }

private:
    Value value_of(const Position& position) {
        return ++evaluations_ > max_evaluations ? Value{} : values_.of(position);
    }

    /// Black's moves into the window that keep the value. At a limit none does, so all count, the best first.
    std::vector<Move> defences(const Position& position, const Ordinal& value) {
        std::multimap<Ordinal, Move, std::greater<>> ranked;
        for (const Move& move : legal_moves(position, choices_compared).moves) {
            const auto after =
                window_.contains(move.to()) ? value_of(play(position, move)).exact() : std::nullopt;
            if (after && (value.is_limit() ? !move.is_infinite() : *after == value)) {
                ranked.emplace(*after, move);
            }
        }
        return mapped(ranked, [](const auto& entry) { return entry.second; });
    }

    Window window_;
    const Values& values_;
    int evaluations_ = 0;
};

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
        std::vector<Arrow> line;
        MainLine(frame.window, settings.values).follow(position, line);
        append_all(arrows, line);
    }
    return arrows;
}

ArrowSheet::ArrowSheet(const Grid& grid, const std::vector<Arrow>& arrows, std::set<Square> clear)
    : grid_(grid), clear_(std::move(clear)) {
    for (const Arrow& arrow : arrows) {
        add(arrow);
    }
}

void ArrowSheet::add(const Arrow& arrow) {
    if (arrow.move.step && grid_.centre(arrow.move.from)) {
        hops_[{arrow.mover, arrow.move.from, *arrow.move.step, false}] = true;
    }
    const std::vector<Run> runs = runs_of(arrow);
    Square square = arrow.move.from;
    for (const Run& run : runs) {
        const Progression jumped{square + offset(run.direction), offset(run.direction, 2), run.jumps};
        for (const Span& seen : grid_.shown_of(jumped)) {
            for (const Integer& index : seen) {
                const bool ends_run = index + 1 == run.jumps;
                const bool stops = ends_run ? &run == &runs.back() : index == *seen.high;
                hops_[{arrow.mover, jumped[index], run.direction}] |=
                    stops || clear_.contains(jumped[index] + offset(run.direction));
                passed_.insert(jumped[index]);
                if (arrow.crosses_captured) {
                    captured_.insert(jumped[index]);
                }
            }
        }
        square = square + offset(run.direction, run.jumps * 2);
    }
}

scene::Path ArrowSheet::path_of(const Hop& hop, const Theme& theme) const {
    const double unit = grid_.unit();
    const double width = std::max(0.1 * unit, std::min(1.1, 0.2 * unit));
    const Spot step = grid_.step(hop.way);
    const Spot centre = *grid_.centre(hop.square);
    const auto reach = [&](Direction way) { return clear_.contains(hop.square + offset(way)) ? 0.7 : 1.0; };
    const Spot from = centre - step * (hop.is_jump ? reach(opposite(hop.way)) : 0);
    return {{scene::Outline::line({from, centre + step * reach(hop.way)})},
            {.stroke = hop.mover == Colour::black ? theme.black_arrow : theme.red_arrow,
             .line_width = width,
             .round = true},
            hops_.at(hop) ? std::max(4 * width, std::min(4.6, 0.75 * unit)) : 0};
}

void ArrowSheet::draw_lines(Figure& figure, Placer& placer, const Theme& theme) const {
    scene::Group lines{.clip = grid_.box()};
    for (const auto& [hop, has_head] : hops_) {
        scene::Path path = path_of(hop, theme);
        placer.discourage(box_at(path.outlines.front().steps.back().to, grid_.unit()));
        if (has_head) {
            scene::take_arrowhead(path.outlines.front(), std::exchange(path.end_arrow, 0), false);
        }
        lines.shapes.emplace_back(std::move(path));
    }
    figure.shapes.emplace_back(std::move(lines));
}

void ArrowSheet::draw_heads(Figure& figure, const Theme& theme) const {
    scene::Group heads{.clip = grid_.box()};
    for (const auto& [hop, has_head] : hops_) {
        if (scene::Path path = path_of(hop, theme); has_head) {
            heads.shapes.emplace_back(scene::Path{
                {scene::take_arrowhead(path.outlines.front(), path.end_arrow, false)}, {path.style.stroke}});
        }
    }
    figure.shapes.emplace_back(std::move(heads));
}

} // namespace omegaboard::detail::diagram
