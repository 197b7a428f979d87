#include <omegaboard/render/diagrams/arrows.hpp>

#include <omegaboard/draughts/board/background.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/render/scene/geometry.hpp>

#include <algorithm>
#include <span>

namespace omegaboard::detail::diagram {
namespace {

constexpr std::size_t max_moves_drawn = 200;
constexpr std::size_t max_main_line = 40;
constexpr std::size_t choices_compared = 40;
constexpr int max_evaluations = 400;
constexpr int max_tail_runs = 2'000;
/// How many squares from its arrow a move's number may stand.
constexpr int number_reach = 6;

Paint arrow_paint(Colour mover, const Theme& theme) {
    return mover == Colour::black ? theme.black_arrow : theme.red_arrow;
}

double arrow_width(double unit) { return std::max(0.1 * unit, std::min(1.1, 0.2 * unit)); }

double head_length(double unit) { return std::max(4 * arrow_width(unit), std::min(4.6, 0.75 * unit)); }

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
        const std::span ways(all_directions);
        const auto way = std::ranges::find_if(ways, [&](Direction next) {
            return is_upward(next) == trail->is_upward() && trail->passes(square + offset(next));
        });
        if (way == ways.end()) {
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
    Numbered numbered{arrow.number};
    const auto add_hop = [&](const Hop& hop, bool has_head) {
        if (arrow.number > 0) {
            numbered.hops.push_back(hop);
        }
        if (arrow.number == 0 || arrow.mover == Colour::black) {
            hops_[hop] |= has_head;
        }
    };
    if (arrow.move.step && grid_.centre(arrow.move.from)) {
        add_hop({arrow.mover, arrow.move.from, *arrow.move.step, false}, true);
    }
    const std::vector<Run> runs = runs_of(arrow);
    Square square = arrow.move.from;
    for (const Run& run : runs) {
        const Progression jumped{square + offset(run.direction), offset(run.direction, 2), run.jumps};
        for (const Span& seen : grid_.shown_of(jumped)) {
            for (const Integer& index : seen) {
                const bool ends_run = index + 1 == run.jumps;
                const bool stops = ends_run ? &run == &runs.back() : index == *seen.high;
                add_hop({arrow.mover, jumped[index], run.direction},
                        stops || clear_.contains(jumped[index] + offset(run.direction)));
                passed_.insert(jumped[index]);
                if (arrow.crosses_captured) {
                    captured_.insert(jumped[index]);
                }
            }
        }
        square = square + offset(run.direction, run.jumps * 2);
    }
    if (!numbered.hops.empty()) {
        line_.push_back(std::move(numbered));
    }
}

scene::Path ArrowSheet::path_of(const Hop& hop, const Theme& theme) const {
    const double unit = grid_.unit();
    const Spot step = grid_.step(hop.way);
    const Spot centre = *grid_.centre(hop.square);
    const auto reach = [&](Direction way) { return clear_.contains(hop.square + offset(way)) ? 0.7 : 1.0; };
    const Spot from = centre - step * (hop.is_jump ? reach(opposite(hop.way)) : 0);
    return {{scene::Outline::line({from, centre + step * reach(hop.way)})},
            {.stroke = arrow_paint(hop.mover, theme), .line_width = arrow_width(unit), .round = true},
            hops_.at(hop) ? head_length(unit) : 0};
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

Spot ArrowSheet::middle_of(const Hop& hop) const {
    return *grid_.centre(hop.square) + grid_.step(hop.way) * (hop.is_jump ? 0 : 0.5);
}

/// A diagonal step at a right angle to a hop, towards the side with more room.
Spot ArrowSheet::free_side(const Hop& hop, const Placer& placer) const {
    const Spot step = grid_.step(hop.way);
    const auto room = [&](Spot side) {
        int free = 0;
        for (const double out : {0.5, 1.0, 1.5}) {
            for (const double on : {-0.5, 0.0, 0.5}) {
                const Box probe = box_at(middle_of(hop) + side * out + step * on, grid_.unit() / 2);
                free += grid_.box().contains(probe) && placer.is_clear(probe) ? 1 : 0;
            }
        }
        return free;
    };
    const Spot side{-step.y, step.x};
    return room(side) >= room(side * -1) ? side : side * -1;
}

void ArrowSheet::draw_curves(Figure& figure, Placer& placer, const Theme& theme) {
    const double width = 1.15 * arrow_width(grid_.unit());
    for (const Square& square : clear_) {
        if (const auto centre = grid_.centre(square); centre && !line_.empty()) {
            placer.avoid(*centre, *centre, grid_.unit());
        }
    }
    scene::Group curves{.clip = grid_.box()};
    for (Numbered& move : line_) {
        for (const Hop& hop : move.hops) {
            if (hop.mover == Colour::black) {
                break;
            }
            // From the rim of the piece to that of its new square, clear of the square in between.
            const Spot side = free_side(hop, placer);
            const Spot middle = middle_of(hop);
            const Spot half = grid_.step(hop.way) * (hop.is_jump ? 0.95 : 0.45);
            const double aside = hop.is_jump ? 0.3 : 0.15;
            const Spot from = middle - half + side * aside;
            const Spot to = middle + half + side * aside;
            const Spot bulge = side * (hop.is_jump ? 0.95 : 0.3);
            const Spot inwards = half * (hop.is_jump ? 0 : 0.7);
            scene::Outline curve{from};
            curve.curve_to(from + bulge + inwards, to + bulge - inwards, to);
            const scene::Outline head = scene::take_arrowhead(curve, head_length(grid_.unit()), false);
            curves.shapes.emplace_back(
                scene::Path{{curve, head}, {.stroke = white, .line_width = 1.8 * width, .round = true}});
            curves.shapes.emplace_back(
                scene::Path{{curve}, {.stroke = theme.red_arrow, .line_width = width, .round = true}});
            curves.shapes.emplace_back(scene::Path{{head}, {theme.red_arrow}});
            move.bend = middle + side * aside + bulge * 0.75;
            const std::array corners{from, from + bulge * 0.6, *move.bend, to + bulge * 0.6, to};
            for (std::size_t index = 1; index < corners.size(); ++index) {
                placer.avoid(corners.at(index - 1), corners.at(index), 2 * width);
            }
        }
    }
    if (!curves.shapes.empty()) {
        figure.shapes.emplace_back(std::move(curves));
    }
}

/// The best first: at the bend of a curve, or else on the last squares where a jump only touches down.
std::vector<Spot> ArrowSheet::places_for(const Numbered& move, const Placer& placer) const {
    constexpr std::size_t most_landings = 3;
    const Hop& last = move.hops.back();
    const Spot middle = middle_of(last);
    if (move.bend) {
        const Spot beyond = middle + (*move.bend - middle) * (last.is_jump ? 1.5 : 2.4);
        return last.is_jump ? std::vector{beyond, *move.bend} : std::vector{beyond};
    }
    std::vector<Spot> places;
    for (std::size_t index = move.hops.size(); index-- > 1 && places.size() < most_landings;) {
        const Square landing = move.hops[index].square + offset(opposite(move.hops[index].way));
        if (const auto centre = grid_.centre(landing); centre && !clear_.contains(landing)) {
            places.push_back(*centre);
        }
    }
    const Spot side = free_side(last, placer) * (last.is_jump ? 0.85 : 0.55);
    places.insert(places.end(), {middle + side, middle - side});
    return places;
}

void ArrowSheet::draw_numbers(Figure& figure, Placer& placer, const Theme& theme) const {
    for (const Numbered& move : line_) {
        const Lettering text = Lettering::plain(std::to_string(move.number));
        const TagStyle style{arrow_paint(move.hops.back().mover, theme)};
        const auto pin = [&](Spot spot) { return placer.pin(figure, text, spot, theme, style); };
        if (!std::ranges::any_of(places_for(move, placer), pin)) {
            placer.call_out(figure, text, move.bend.value_or(middle_of(move.hops.back())), theme,
                            number_reach, style);
        }
    }
}

} // namespace omegaboard::detail::diagram
