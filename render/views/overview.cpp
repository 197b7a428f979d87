#include <omegaboard/render/views/drawings.hpp>

#include <omegaboard/draughts/moves/loose_pieces.hpp>
#include <omegaboard/ordinals/base/limit.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/trees/families/family.hpp>

#include <algorithm>

namespace omegaboard::detail::diagram {
namespace {

/// The longer side of an overview is as long as so many squares of a board.
constexpr double longer_side = 56;
constexpr std::size_t max_labels = 24;
/// How far apart labelled squares stand, and how close those of the main ladder's offshoots may come.
constexpr double usual_spacing = 3.5;
constexpr double least_spacing = 0.7;
/// How far from its square a label may stand: the user's, one of the main ladder's offshoots, and any other.
constexpr int given_reach = 40;
constexpr int outer_reach = 10;
constexpr int inner_reach = 3;
/// If more ladders than this leave the window, only the main one ends in dots.
constexpr int max_dotted = 16;
constexpr std::size_t max_single_pieces = 200'000;

/// Takes squares to places in a picture whose unit is 1, however large their coordinates.
class Projection {
public:
    Projection(const Window& window, const Orientation& orientation)
        : window_(window), shift_(std::max(side().bit_length(), kept_bits) - kept_bits),
          scale_(longer_side / (side() >> shift_).to_double()), turning_(orientation, upright_size()) {}

    [[nodiscard]] Spot operator()(const Square& square) const { return turning_(upright(square)); }
    [[nodiscard]] Spot step(Direction direction) const { return turning_.way(upright_step(direction)); }
    [[nodiscard]] const Box& box() const { return turning_.box(); }
    [[nodiscard]] double square() const { return scale_; }

private:
    static constexpr std::size_t kept_bits = 48;

    [[nodiscard]] Integer side() const { return distance(window_.low, window_.high) + 1; }
    [[nodiscard]] Spot upright(const Square& square) const {
        return Spot{((square.x - window_.low.x) >> shift_).to_double() + 0.5,
                    ((window_.high.y - square.y) >> shift_).to_double() + 0.5} *
               scale_;
    }
    [[nodiscard]] Spot upright_size() const {
        const Spot last = upright({window_.high.x, window_.low.y});
        return {std::max(last.x + scale_ / 2, 1.0), std::max(last.y + scale_ / 2, 1.0)};
    }

    Window window_;
    std::size_t shift_;
    double scale_;
    Turning turning_;
};

struct ChiefValue {
    Label label;
    /// Whether its offshoot leaves the main ladder.
    bool is_outer = false;
};

struct Survey {
    Window window;
    std::vector<LadderLine> ladders;
    /// The pieces that are no part of a construction or a ray, and Black's runner.
    std::vector<Placement> pieces;
    std::vector<ChiefValue> values;
};

std::vector<Placement> single_pieces(const Board& board, const Window& window) {
    std::set<Square> squares = changed_squares(board, window, max_single_pieces);
    check_limit(squares.size(), max_single_pieces, "an overview shows at most {} single pieces");
    for (const Progression& family : loose_pieces(board).groups) {
        squares.insert(family.first);
    }
    std::vector<Placement> pieces;
    for (const Square& square : squares) {
        if (window.contains(square)) {
            board.for_each({square, square}, [&](const Square& at, Piece piece) {
                pieces.push_back({at, piece});
            });
        }
    }
    return pieces;
}

/// Whether Black comes to this resting square straight from the main ladder.
bool is_outer_rest(const Structure& structure, const Square& square) {
    const EmbeddedTree* embedded = structure.embedded_tree();
    const auto gadget = embedded != nullptr ? structure.centred_on(square) : std::nullopt;
    if (!gadget) {
        return true;
    }
    const Stage stage = gadget->stage();
    // Where Black rests on forks, they stand on the ladder itself. Elsewhere the rest is a level down.
    const Integer depth = stage.depth - (embedded->blueprint->rests_on_forks() ? 0 : 1);
    return embedded->role_of({stage.node, 0, depth}) == Role::main;
}

/// The first resting square of each offshoot, while they stand apart: those of the main ladder, all if they
/// are few, and then those of ever deeper ladders.
std::vector<ChiefValue> chief_values(const Position& position, const Window& window, const Values& values) {
    const Structure& structure = structure_of(position.board);
    std::vector<Square> squares = mapped(structure.resting_rows(window), &Progression::first);
    if (families_of(position.board) != nullptr) {
        squares = mapped(rests_in(position, window, values, false), &Rest::square);
    }
    std::erase_if(squares, [&](const Square& square) { return !window.contains(square); });
    const auto inner = std::ranges::partition_point(
        squares, [&](const Square& square) { return is_outer_rest(structure, square); });
    const bool are_few = static_cast<std::size_t>(inner - squares.begin()) <= max_labels;
    const Projection place(window, {});
    Placer taken(1, place.box());
    std::vector<ChiefValue> chief;
    for (auto square = squares.begin(); square != squares.end() && chief.size() < max_labels; ++square) {
        const Spot spot = place(*square);
        const auto is_close = [&](const ChiefValue& other) {
            return box_at(place(other.label.square), least_spacing).overlaps(box_at(spot, least_spacing));
        };
        if (square < inner && are_few ? std::ranges::any_of(chief, is_close)
                                      : !taken.is_free(box_at(spot, usual_spacing))) {
            continue;
        }
        taken.forbid(box_at(spot, usual_spacing));
        for (const Rest& rest : rests_in(position, {*square, *square}, values)) {
            if (rest.label) {
                chief.push_back({{*square, *rest.label}, square < inner});
            }
        }
    }
    return chief;
}

void draw_ladders(Figure& figure, Placer& placer, const Survey& survey, const Settings& settings,
                  double unit) {
    const Projection place(survey.window, settings.orientation);
    std::map<Role, scene::Path> paths;
    std::vector<std::pair<Spot, Spot>> exits;
    const auto leaving =
        std::ranges::count_if(survey.ladders, [](const LadderLine& line) { return line.leaves; });
    for (const LadderLine& line : survey.ladders) {
        const Spot from = place(line.from) * unit;
        const Spot to = place(line.to()) * unit;
        if (shows(settings, line.role)) {
            paths[line.role].outlines.push_back(scene::Outline::line({from, to}));
            placer.avoid(from, to, (line.role == Role::main ? 0.7 : 0.5) * unit);
        }
        if (line.leaves && settings.shows(Feature::dots) &&
            (line.role == Role::main || leaving <= max_dotted)) {
            exits.emplace_back(to, place.step(line.direction) * unit);
        }
    }
    const double width =
        std::clamp(1.3 * place.square(), survey.ladders.size() > 500 ? 0.02 : 0.15, 0.4) * unit;
    for (auto& [role, path] : paths) {
        // Thin lines need a darker shade than tinted squares do.
        const std::uint32_t rgb = paint_of(role, settings.theme).rgb;
        path.style = {.stroke = Paint{rgb - (rgb >> 2 & 0x3F3F3FU)},
                      .line_width = role == Role::main ? std::max(1.4 * width, 0.3 * unit) : width,
                      .round = true};
        figure.shapes.emplace_back(std::move(path));
    }
    for (const auto& [end, step] : exits) {
        if (placer.is_free(box_at(end + step * 0.9, unit))) {
            placer.forbid(add_dots(figure, end + step * 0.5, step * 0.4, 0.13 * unit, settings.theme.ink));
        }
    }
    // A label that must cover a ladder still keeps off the forks and bends.
    for (const LadderLine& line : survey.ladders) {
        if (shows(settings, line.role) && !line.enters) {
            placer.forbid(box_at(place(line.from) * unit, 0.3 * unit));
        }
    }
}

void draw_labels(Figure& figure, Placer& placer, const Survey& survey, const Settings& settings,
                 double unit) {
    const Theme& theme = settings.theme;
    const Projection place(survey.window, settings.orientation);
    std::vector<Label> given = settings.labels;
    std::erase_if(given, [&](const Label& label) { return !survey.window.contains(label.square); });
    for (const Label& label : given) {
        placer.forbid(box_at(place(label.square) * unit, 0.8 * unit));
    }
    for (const ChiefValue& value : survey.values) {
        placer.forbid(box_at(place(value.label.square) * unit, 0.8 * unit));
    }
    const auto write = [&](const Label& label, int reach, bool is_optional) {
        const Spot spot = place(label.square) * unit;
        if (placer.call_out(figure, label.text, spot, theme, reach, {.is_optional = is_optional})) {
            figure.shapes.emplace_back(scene::Circle{spot, 0.3 * unit, {white, theme.ink, 0.08 * unit}});
        }
    };
    for (const Label& label : given) {
        write(label, given_reach, false);
    }
    // An overview promises only some of the values.
    const std::size_t crowded_out = figure.crowded_out;
    for (const auto& [label, is_outer] : survey.values) {
        write(label, is_outer ? outer_reach : inner_reach, !is_outer);
    }
    figure.crowded_out = crowded_out;
}

/// How an axis runs on the page, if the board is flipped or turned.
std::string course_of(Spot upright, const Orientation& orientation) {
    if (orientation.right == Orientation{}.right && orientation.down == Orientation{}.down) {
        return "";
    }
    const Spot way = orientation(upright);
    return way.x > 0 ? " rightwards" : way.x < 0 ? " leftwards" : way.y < 0 ? " upwards" : " downwards";
}

Figure draw(const Survey& survey, const Settings& settings, double unit) {
    const Theme& theme = settings.theme;
    const Projection place(survey.window, settings.orientation);
    const Box box{0, 0, place.box().right * unit, place.box().bottom * unit};
    Figure figure{.box = box.grown(unit / 2)};
    figure.shapes.emplace_back(
        scene::Rectangle{box, {theme.light_square, theme.faint_ink, 0.08 * unit, {0, 0.3 * unit}, true}});
    Placer placer(unit, box);
    draw_ladders(figure, placer, survey, settings, unit);
    const double piece_side = std::max(place.square(), survey.pieces.size() < 50 ? 0.9 : 0.15) * unit;
    for (const Piece kind : {Piece::red_pawn, Piece::red_king, Piece::black_pawn, Piece::black_king}) {
        scene::Repeat repeat{piece_symbol(kind, piece_side, theme)};
        for (const auto& [square, piece] : survey.pieces) {
            if (piece == kind) {
                repeat.places.push_back(place(square) * unit);
                placer.forbid(box_at(repeat.places.back(), piece_side));
            }
        }
        figure.shapes.emplace_back(std::move(repeat));
    }
    draw_labels(figure, placer, survey, settings, unit);
    if (settings.shows(Feature::coordinates)) {
        const Window& window = survey.window;
        Phrase note;
        note << Lettering::of(scene::Run{"x", true}) << " from " << described(window.low.x) << " to "
             << described(window.high.x) << course_of({1, 0}, settings.orientation) << ", "
             << Lettering::of(scene::Run{"y", true}) << " from " << described(window.low.y) << " to "
             << described(window.high.y) << course_of({0, -1}, settings.orientation);
        figure.write_below(note, 0.8 * note_size(unit), theme.faint_ink,
                           std::max(box.width(), longer_side * unit / 2));
    }
    return figure;
}

} // namespace

Drawing overview_drawing(const Position& position, const Window& window, const Settings& settings) {
    auto survey = std::make_shared<Survey>(
        Survey{window, ladder_lines(position.board, window), single_pieces(position.board, window)});
    if (settings.shows(Feature::values) && settings.shows(Feature::resting)) {
        survey->values = chief_values(position, window, settings.values);
    }
    return {[survey, &settings](double unit) { return draw(*survey, settings, unit); }, longer_side};
}

} // namespace omegaboard::detail::diagram
