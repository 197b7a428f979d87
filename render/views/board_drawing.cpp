#include <omegaboard/render/views/drawings.hpp>

#include <omegaboard/draughts/board/layer.hpp>
#include <omegaboard/ordinals/base/limit.hpp>

#include <algorithm>
#include <cmath>

namespace omegaboard::detail::diagram {
namespace {

/// How many squares from its target a label may stand.
constexpr int value_reach = 6;
constexpr int label_reach = 40;

struct Sheet {
    Board board;
    /// The window that was asked for, and the frame with the fading rim that is drawn round it.
    Window window;
    Frame frame;
    std::vector<Contents> panes;
    std::vector<Arrow> arrows;
};

/// The frame as far as the board has it, and one square more on each side that is to fade.
Frame with_rim(Frame frame, const Board& board, Edge edge) {
    const auto adjust = [&](std::vector<Stretch>& stretches, Integer Square::*axis) {
        if (const Window* edges = board.edges()) {
            for (Stretch& stretch : stretches) {
                stretch = {std::max(stretch.low, edges->low.*axis),
                           std::min(stretch.high, edges->high.*axis)};
            }
            std::erase_if(stretches, [](const Stretch& stretch) { return stretch.low > stretch.high; });
            if (stretches.empty()) {
                throw InputError("the window lies beyond the edges of the board");
            }
        } else if (edge == Edge::fade) {
            --stretches.front().low;
            ++stretches.back().high;
        }
        frame.window.low.*axis = stretches.front().low;
        frame.window.high.*axis = stretches.back().high;
    };
    adjust(frame.columns, &Square::x);
    adjust(frame.rows, &Square::y);
    return frame;
}

/// One path shows no seams between neighbours, but TeX has neither the time nor the memory for a long one.
scene::Shape filled_squares(std::vector<Spot> centres, double unit, Paint paint) {
    constexpr std::size_t most_in_a_path = 500;
    if (centres.size() > most_in_a_path) {
        return scene::Repeat{{scene::Rectangle{box_at({}, unit), {paint}}}, std::move(centres)};
    }
    scene::Path path{.style = {paint}};
    for (const Spot centre : centres) {
        path.outlines.push_back(scene::Outline::polygon(box_at(centre, unit).corners()));
    }
    return path;
}

class Painter {
public:
    Painter(const Sheet& sheet, const Settings& settings, double unit)
        : sheet_(sheet), settings_(settings), theme_(settings.theme), unit_(unit),
          grid_(sheet.frame, unit, settings.orientation), placer_(unit, grid_.box()),
          figure_{.box = grid_.box()}, arrows_(grid_, sheet.arrows, squares_kept_clear()) {}

    Figure paint() {
        squares();
        tints();
        arrows_.draw_lines(figure_, placer_, theme_);
        resting_squares();
        pieces();
        arrows_.draw_curves(figure_, placer_, theme_);
        arrows_.draw_heads(figure_, theme_);
        crosses();
        edges();
        grid_.draw_breaks(figure_, placer_, theme_);
        if (settings_.shows(Feature::dots)) {
            dots();
        }
        std::vector<Phrase> notes;
        if (settings_.shows(Feature::coordinates)) {
            notes = grid_.draw_coordinates(figure_, placer_, theme_, sheet_.window);
        }
        labels();
        arrows_.draw_numbers(figure_, placer_, theme_);
        for (const Phrase& note : notes) {
            figure_.write_below(note, 0.8 * note_size(unit_), theme_.faint_ink, figure_.box.width());
        }
        return std::move(figure_);
    }

private:
    void squares() {
        for (const Window& pane : Grid::panes_of(sheet_.frame)) {
            const Box box = grid_.box_of(pane);
            const bool starts_dark = grid_.top_left_of(pane).is_dark();
            figure_.shapes.emplace_back(
                scene::Checker{{box.left, box.top},
                               unit_,
                               std::llround(box.width() / unit_),
                               std::llround(box.height() / unit_),
                               starts_dark ? theme_.dark_square : theme_.light_square,
                               starts_dark ? theme_.light_square : theme_.dark_square});
        }
    }

    void tints() {
        const auto tint = [&](const Progression& squares, Paint paint) {
            for (const Span& seen : grid_.shown_of(squares)) {
                for (const Integer& index : seen) {
                    tinted_[squares[index]] = paint;
                }
            }
        };
        const auto tint_all = [&](Feature feature, std::vector<Square> Contents::*squares, Hue hue) {
            for (const Contents& contents : sheet_.panes) {
                for (const Square& square :
                     settings_.shows(feature) ? contents.*squares : std::vector<Square>{}) {
                    tint({square}, theme_.tint(hue));
                }
            }
        };
        tint_all(Feature::cages, &Contents::cages, Hue::orange);
        for (const Contents& contents : sheet_.panes) {
            for (const LadderLine& line : contents.ladders) {
                if (shows(settings_, line.role)) {
                    tint(line.squares(), paint_of(line.role, theme_));
                }
            }
        }
        tint_all(Feature::guardians, &Contents::guardians, Hue::yellow);
        for (const Tint& given : settings_.tints) {
            tint(given.squares, given.paint);
        }
        std::map<std::uint32_t, std::vector<Spot>> centres;
        for (const auto& [square, paint] : tinted_) {
            centres[paint.rgb].push_back(*grid_.centre(square));
            placer_.discourage(box_at(centres[paint.rgb].back(), unit_));
        }
        for (auto& [rgb, places] : centres) {
            figure_.shapes.push_back(filled_squares(std::move(places), unit_, Paint{rgb}));
        }
    }

    void resting_squares() {
        scene::Repeat marks{
            {scene::Rectangle{box_at({}, 0.96 * unit_), {white, theme_.ink, 0.06 * unit_}, 0.14 * unit_}}};
        scene::Repeat choices{
            {choice_mark({}, Spot{unit_, unit_} * choice_reach, white, 0.12 * unit_, theme_)}};
        for (const Rest* rest : rests()) {
            (rest->is_choice ? choices : marks).places.push_back(*grid_.centre(rest->square));
            tinted_.erase(rest->square);
        }
        figure_.shapes.emplace_back(std::move(marks));
        if (!choices.places.empty()) {
            figure_.shapes.emplace_back(std::move(choices));
        }
    }

    [[nodiscard]] std::vector<const Rest*> rests() const {
        std::vector<const Rest*> found;
        for (const Contents& contents : sheet_.panes) {
            for (const Rest& rest : contents.rests) {
                if (settings_.shows(Feature::resting) && sheet_.window.contains(rest.square)) {
                    found.push_back(&rest);
                }
            }
        }
        return found;
    }

    void pieces() {
        for (const Piece kind : {Piece::red_pawn, Piece::red_king, Piece::black_pawn, Piece::black_king}) {
            scene::Repeat repeat{piece_symbol(kind, unit_, theme_)};
            for (const Contents& contents : sheet_.panes) {
                for (const auto& [square, piece] : contents.pieces) {
                    if (piece == kind) {
                        repeat.places.push_back(*grid_.centre(square));
                        placer_.forbid(box_at(repeat.places.back(), 0.88 * unit_));
                    }
                }
            }
            figure_.shapes.emplace_back(std::move(repeat));
        }
    }

    /// Where an arrow would hide a label, or a piece would hide its head.
    [[nodiscard]] std::set<Square> squares_kept_clear() const {
        std::set<Square> clear;
        for (const Label& label : settings_.labels) {
            clear.insert(label.square);
        }
        for (const Rest* rest : rests()) {
            clear.insert(rest->square);
        }
        for (const Arrow& arrow : sheet_.arrows) {
            if (sheet_.board.at(arrow.move.to()) != Piece::none) {
                clear.insert(arrow.move.to());
            }
        }
        return clear;
    }

    void crosses() {
        std::set<Square> crossed = arrows_.captured();
        crossed.insert(settings_.crosses.begin(), settings_.crosses.end());
        for (const Square& square : crossed) {
            if (const auto centre = grid_.centre(square)) {
                const Piece piece = sheet_.board.at(square);
                const Paint on_piece = belongs_to(piece, Colour::red) ? theme_.on_red : white;
                const double arm = (is_king(piece) ? 0.13 : 0.19) * unit_;
                figure_.shapes.emplace_back(scene::Path{
                    {scene::Outline::line({*centre - Spot{arm, arm}, *centre + Spot{arm, arm}}),
                     scene::Outline::line({*centre - Spot{arm, -arm}, *centre + Spot{arm, -arm}})},
                    {.stroke = piece == Piece::none ? theme_.ink : on_piece,
                     .line_width = 0.09 * unit_,
                     .round = true}});
            }
        }
    }

    /// For each scene::Side of the picture, whether the board ends there.
    [[nodiscard]] std::array<bool, 4> true_edges() const {
        constexpr std::array<Spot, 4> outwards{{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}};
        std::array<bool, 4> is_edge{};
        if (const Window* edges = sheet_.board.edges()) {
            const Window& shown = sheet_.frame.window;
            const std::array upright{shown.low.x == edges->low.x, shown.high.y == edges->high.y,
                                     shown.high.x == edges->high.x, shown.low.y == edges->low.y};
            for (std::size_t side = 0; side < 4; ++side) {
                const auto turned =
                    std::ranges::find(outwards, grid_.turning().way(outwards.at(side))) - outwards.begin();
                is_edge.at(static_cast<std::size_t>(turned)) = upright.at(side);
            }
        }
        return is_edge;
    }

    /// A true edge of the board is a line. Elsewhere the board goes on, and fades or is dotted.
    void edges() {
        const Box& box = grid_.box();
        const std::vector<Spot> corners = box.corners();
        const Window* edges = sheet_.board.edges();
        const std::array<bool, 4> is_edge = true_edges();
        // The veils overhang a little, or the board's outermost pixels would show through.
        const Box veiled = box.grown(0.04 * unit_);
        const std::array<Box, 4> rims{Box{veiled.left, veiled.top, box.left + unit_, veiled.bottom},
                                      Box{veiled.left, veiled.top, veiled.right, box.top + unit_},
                                      Box{box.right - unit_, veiled.top, veiled.right, veiled.bottom},
                                      Box{veiled.left, box.bottom - unit_, veiled.right, veiled.bottom}};
        for (std::size_t side = 0; side < 4; ++side) {
            if (edges == nullptr && settings_.edge == Edge::fade) {
                figure_.shapes.emplace_back(scene::Fade{rims.at(side), white, scene::Side(side)});
            } else if (is_edge.at(side) || settings_.edge != Edge::plain) {
                const double width = std::max(0.05 * unit_, std::min(0.8, 0.15 * unit_));
                scene::Style style{.stroke = theme_.ink, .line_width = width, .round = true};
                style.dashes = is_edge.at(side) ? std::vector<double>{} : std::vector{0.0, 3 * width};
                figure_.shapes.emplace_back(
                    scene::Path{{scene::Outline::line({corners[(side + 3) % 4], corners[side]})}, style});
                figure_.box = figure_.box.joined(box.grown(width));
            }
        }
    }

    void dots() {
        const double size = std::max(0.55 * unit_, 0.8 * label_size(unit_));
        Placer others(unit_, grid_.box());
        const auto add = [&](const Square& last, const Square& shift) {
            if (sheet_.frame.window.contains(last + shift) || !grid_.centre(last)) {
                return;
            }
            const Integer longer = distance(shift, {});
            const Spot way = grid_.turning().way(
                Spot{(shift.x * 100 / longer).to_double(), (shift.y * -100 / longer).to_double()} * 0.01);
            Spot first = *grid_.centre(last) + way * (0.75 * unit_);
            while (grid_.box().overlaps(box_at(first, 0.4 * unit_))) {
                first = first + way * (unit_ / 4);
            }
            const Spot step = way * (0.5 * size);
            if (others.is_free(Box::around({first, first + step * 2}).grown(0.1 * size))) {
                const Box room = add_dots(figure_, first, step, 0.17 * size, theme_.ink);
                others.forbid(room);
                placer_.forbid(room);
            }
        };
        for (const Contents& contents : sheet_.panes) {
            // Where dots would cross, those of the main ladder, which comes last, are kept.
            for (std::size_t index = contents.ladders.size(); index-- > 0;) {
                const LadderLine& line = contents.ladders[index];
                if (line.leaves) {
                    add(line.to(), offset(line.direction));
                }
                if (line.enters) {
                    add(line.from, offset(opposite(line.direction)));
                }
            }
        }
        const Region shown = Region::of(sheet_.frame.window);
        any_layer(sheet_.board, shown, [&](const Layer& layer) {
            const auto* ray = std::get_if<Fill>(&layer.change);
            if (ray != nullptr && !ray->squares.count && ray->piece != Piece::none) {
                const Span seen = shown.members(ray->squares);
                if (!seen.empty() && sheet_.board.at(ray->squares[*seen.high + 1]) == ray->piece) {
                    add(ray->squares[*seen.high], ray->squares.step);
                }
            }
            return false;
        });
    }

    /// The user's labels, then values. A short one stands on its square.
    void labels() {
        std::vector<std::pair<Label, int>> wanted;
        std::set<Square> named;
        for (const Label& label : settings_.labels) {
            wanted.emplace_back(label, label_reach);
            named.insert(label.square);
        }
        for (const Rest* rest : rests()) {
            if (rest->label && !named.contains(rest->square)) {
                wanted.push_back({{rest->square, *rest->label}, value_reach});
            }
        }
        std::erase_if(wanted, [&](const auto& entry) { return !grid_.centre(entry.first.square); });
        std::erase_if(wanted, [&](const auto& entry) { return write_on_square(entry.first); });
        for (const auto& [label, reach] : wanted) {
            placer_.forbid(box_at(*grid_.centre(label.square), unit_));
        }
        for (const auto& [label, reach] : wanted) {
            placer_.call_out(figure_, label.text, *grid_.centre(label.square), theme_, reach);
        }
    }

    bool write_on_square(const Label& label) {
        const Spot centre = *grid_.centre(label.square);
        scene::Text text = centred(label.text, centre, label_size(unit_), theme_.ink);
        const Box ink = scene::measure(text);
        const double fit = 0.8 * unit_ / std::max({ink.width(), ink.height(), 0.8 * unit_});
        if (fit < 0.72 || !placer_.is_free(box_at(centre, 0.8 * unit_))) {
            return false;
        }
        text.size *= fit;
        if (arrows_.passed().contains(label.square)) {
            figure_.shapes.emplace_back(scene::Circle{centre, 0.42 * unit_, {white}});
        } else if (const auto tint = tinted_.find(label.square); tint != tinted_.end()) {
            text.colour = theme_.ink_on(tint->second);
        }
        figure_.write(text);
        placer_.forbid(box_at(centre, unit_));
        return true;
    }

    const Sheet& sheet_;
    const Settings& settings_;
    const Theme& theme_;
    double unit_;
    Grid grid_;
    Placer placer_;
    Figure figure_;
    ArrowSheet arrows_;
    std::map<Square, Paint> tinted_;
};

} // namespace

scene::Path choice_mark(Spot centre, Spot reach, Paint fill, double line_width, const Theme& theme) {
    const Spot across{reach.x, 0};
    const Spot up{0, reach.y};
    return {{scene::Outline::polygon({centre - across, centre - up, centre + across, centre + up})},
            {.fill = fill, .stroke = theme.red_arrow, .line_width = line_width, .round = true}};
}

std::vector<scene::Shape> piece_symbol(Piece piece, double unit, const Theme& theme) {
    const bool is_red = belongs_to(piece, Colour::red);
    const Paint body = is_red ? theme.red_piece : theme.black_piece;
    std::vector<scene::Shape> shapes{
        scene::Circle{{}, 0.4 * unit, {body, is_red ? theme.red_rim : body, 0.06 * unit}}};
    if (is_king(piece)) {
        shapes.emplace_back(scene::Circle{
            {}, 0.27 * unit, {.stroke = is_red ? theme.on_red : white, .line_width = 0.07 * unit}});
    }
    return shapes;
}

Drawing board_drawing(const Position& position, const Frame& frame, std::vector<Arrow> arrows,
                      const Settings& settings) {
    check_limit(frame.side(), max_board_side,
                "a board is drawn square by square up to {} squares a side: choose a smaller window, 'skip "
                "auto' or 'view overview'");
    auto sheet = std::make_shared<Sheet>(Sheet{
        position.board, frame.window, with_rim(frame, position.board, settings.edge), {}, std::move(arrows)});
    for (const Window& pane : Grid::panes_of(sheet->frame)) {
        sheet->panes.push_back(
            contents_of(position, pane, settings.values,
                        settings.shows(Feature::values) && settings.shows(Feature::resting)));
    }
    for (Arrow& arrow : automatic_arrows(position, frame, settings)) {
        sheet->arrows.push_back(std::move(arrow));
    }
    return {[sheet, &settings](double unit) { return Painter(*sheet, settings, unit).paint(); },
            sheet->frame.side().to_double()};
}

} // namespace omegaboard::detail::diagram
