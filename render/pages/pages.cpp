// Puts drawings, the tree and the lines of text together, at the size that was asked for.
#include <omegaboard/render/pages/pages.hpp>

#include <omegaboard/draughts/moves/jumper.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/render/diagrams/captions.hpp>
#include <omegaboard/render/diagrams/outline.hpp>
#include <omegaboard/render/outputs/outputs.hpp>
#include <omegaboard/render/views/drawings.hpp>

#include <algorithm>
#include <cmath>

namespace omegaboard::detail::diagram {
namespace {

/// With no size given, a board is about this many points across, which suits the text width of an article.
constexpr double usual_side = 340;
constexpr double usual_pixels_per_point = 3;
constexpr double largest_usual_unit = 15;
constexpr double least_usual_unit = 3;
/// Beyond this, a construction's squares are too small to see.
constexpr int widest_usual_board = 200;

/// One position, and the line under it.
struct Panel {
    Position position;
    Drawing drawing;
    Phrase status;
};

class Composer {
public:
    Composer(const Record& record, const Settings& settings) : settings_(settings) {
        pages_.warnings = settings.warnings;
        if (settings.caption || settings.suggests_caption) {
            caption_ = caption_of(record, settings);
        }
        settings.game == GameForm::last ? add_last(record) : add_game(record);
        const double count = static_cast<double>(panels_.size());
        if (settings.game == GameForm::panels) {
            const auto usual = static_cast<std::size_t>(count <= 3   ? count
                                                        : count == 4 ? 2
                                                        : count <= 9 ? 3
                                                                     : 4);
            columns_ = std::min(panels_.size(), settings.panel_columns > 0 ? settings.panel_columns : usual);
        }
    }

    Pages compose() {
        const std::optional<Size>& size = settings_.size;
        const bool in_pixels = size && size->length.in_pixels;
        pages_.pixels_per_point =
            settings_.dots_per_inch.value_or(in_pixels ? 96 : 72 * usual_pixels_per_point) / 72;
        const double wanted = size ? size->length.amount / (in_pixels ? pages_.pixels_per_point : 1) : 0;
        const bool is_fitted = size && size->of != Size::Of::square;
        double unit = size && !is_fitted ? wanted : usual_unit();
        std::vector<Figure> figures = figures_at(unit);
        const auto excess = [&] {
            const Box& box = figures.front().box;
            return (size->of == Size::Of::width ? box.width() : box.height()) / wanted;
        };
        // Type does not shrink in step with the squares, so the size is approached, and then met by scaling.
        for (int round = 0;
             is_fitted && round < panels_.front().drawing.fittings && std::abs(excess() - 1) > 0.01;
             ++round) {
            unit = std::clamp(unit / excess(), 0.1, 500.0);
            figures = figures_at(unit);
        }
        // A lone board that only its margins make too wide for an article's text gives up a pixel or two a
        // square.
        const bool may_shrink = !size && columns_ == 1 && !settings_.shows(Feature::tree);
        for (int round = 0;
             may_shrink && round < 2 && unit > least_usual_unit && figures.front().box.width() > usual_side;
             ++round) {
            unit -= 1 / usual_pixels_per_point;
            figures = figures_at(unit);
        }
        const double scale = is_fitted ? 1 / excess() : 1;
        std::size_t crowded_out = 0;
        for (Figure& figure : figures) {
            crowded_out = std::max(crowded_out, figure.crowded_out);
            const Box& box = figure.box;
            // The side that was asked for is exact, since rounding could take it past a limit.
            const auto side = [&](Size::Of of, double length) {
                return size && size->of == of ? wanted : length * scale;
            };
            pages_.scenes.push_back(
                {.width = side(Size::Of::width, box.width()),
                 .height = side(Size::Of::height, box.height()),
                 .shapes = {scene::Group{std::move(figure.shapes), Spot{box.left, box.top} * -scale, scale}},
                 .title = caption_ ? caption_->on_one_line().text() : "A draughts diagram"});
        }
        if (crowded_out > 0) {
            pages_.warnings.push_back("there was no room for " + std::to_string(crowded_out) +
                                      " of the labels: choose larger squares or a smaller window");
        }
        return std::move(pages_);
    }

private:
    Drawing drawing_of(const Position& position, const std::optional<Frame>& given,
                       const std::optional<Move>& last_move, std::vector<Arrow> arrows) {
        const bool may_outline = settings_.view == View::automatic && settings_.game == GameForm::last &&
                                 !settings_.needs_true_board() && construction_of(position) &&
                                 (!settings_.shows(Feature::tree) || settings_.opening.is_given());
        if (settings_.view == View::schematic || settings_.view == View::outline ||
            (may_outline && settings_.opening.is_given())) {
            if (panels_.empty() && settings_.view == View::outline && settings_.needs_true_board()) {
                pages_.warnings.emplace_back(
                    "an outline is not to scale, so it ignores windows, and annotations on squares");
            }
            return outline_drawing(position, focus_of(position, last_move), settings_);
        }
        const Frame frame = given ? *given : choose_frame(position, last_move, settings_);
        // The fan of a lone king has its first resting places too far apart for their pieces to be seen.
        const bool marks_squares = !arrows.empty() || !settings_.tints.empty() || !settings_.crosses.empty();
        const bool is_spread = settings_.window.kind == WindowChoice::Kind::automatic && !marks_squares &&
                               layout_of(position) == LayoutKind::fan &&
                               frame.side() > widest_usual_board * 2 / 3;
        const bool is_wide =
            is_spread || frame.side() > (position.board.background() ? widest_usual_board : max_board_side);
        if (may_outline &&
            (is_wide || !shows_first_offshoots(frame, position, focus_of(position, last_move), settings_))) {
            return outline_drawing(position, focus_of(position, last_move), settings_);
        }
        if (settings_.view == View::board || (settings_.view == View::automatic && !is_wide)) {
            if (panels_.empty()) {
                warn_of_unseen_labels(frame);
            }
            return board_drawing(position, frame, std::move(arrows), settings_);
        }
        if (panels_.empty() && settings_.view == View::automatic && !is_spread) {
            pages_.warnings.emplace_back(
                "the window is too wide to show its squares, so this is an overview");
        }
        return overview_drawing(position, frame.window, settings_);
    }

    void warn_of_unseen_labels(const Frame& frame) {
        const Grid grid(frame, 1);
        const auto unseen = std::ranges::count_if(
            settings_.labels, [&](const Label& label) { return !grid.centre(label.square); });
        if (unseen > 0) {
            pages_.warnings.push_back("the window leaves out " + std::to_string(unseen) +
                                      " of the labelled squares");
        }
    }

    [[nodiscard]] std::vector<Arrow> given_arrows(const Position& position) const {
        return mapped(settings_.arrows, [&](const Move& move) { return Arrow::of(position, move); });
    }

    void add_last(const Record& record) {
        const Position& position = record.position;
        const auto last_move = record.moves.empty() ? std::nullopt : std::optional(record.moves.back());
        std::vector<Arrow> arrows = given_arrows(position);
        if (last_move && settings_.shows(Feature::last_move)) {
            arrows.push_back({*last_move, position.board, opponent(position.turn)});
        }
        Phrase status;
        if (settings_.shows(Feature::turn) && !settings_.suggests_caption) {
            status << turn_phrase(position);
            // Other positions would need a search, which a picture should not wait for unasked.
            if (settings_.shows(Feature::values) && position.board.background()) {
                status << ", " << value_phrase(settings_.values.of(position), holds_game(position.board));
            }
            if (position.rules != Rules::standard) {
                status << " (" + std::string(name(position.rules)) + " rules)";
            }
        }
        panels_.push_back(
            {position, drawing_of(position, std::nullopt, last_move, std::move(arrows)), status});
    }

    /// Each position shows the move that is about to be made.
    void add_game(const Record& record) {
        const std::size_t most = settings_.game == GameForm::panels ? max_panels : scene::max_frames;
        if (record.moves.size() >= most) {
            throw LimitError("this game has " + std::to_string(record.moves.size() + 1) +
                             " positions, and at most " + std::to_string(most) +
                             " can be drawn in this form");
        }
        const std::optional<Frame> frame = common_frame(record, settings_);
        Position position = record.start;
        std::optional<Move> last_move;
        for (std::size_t index = 0; index <= record.moves.size(); ++index) {
            const bool is_last = index == record.moves.size();
            Phrase status;
            if (settings_.shows(Feature::turn)) {
                status << std::to_string(index) + ". " << turn_phrase(position);
            }
            if (settings_.shows(Feature::values)) {
                status << (status.words.empty() ? "" : ", ")
                       << value_phrase(settings_.values.of(position), holds_game(position.board));
            }
            std::vector<Arrow> arrows =
                is_last ? given_arrows(position) : std::vector{Arrow::of(position, record.moves[index])};
            panels_.push_back({position, drawing_of(position, frame, last_move, std::move(arrows)), status});
            if (!is_last) {
                last_move = record.moves[index];
                position = play_unchecked(position, *last_move);
            }
        }
    }

    /// A whole number of pixels, so that squares are crisp in a PNG.
    [[nodiscard]] double usual_unit() const {
        double side = 1;
        for (const Panel& panel : panels_) {
            side = std::max(side, panel.drawing.side);
        }
        const double room = columns_ == 1 ? usual_side : 1.15 * usual_side / static_cast<double>(columns_);
        const double least = columns_ == 1 ? least_usual_unit : 4;
        const double unit = std::clamp(room / side, least, largest_usual_unit);
        return std::round(unit * usual_pixels_per_point) / usual_pixels_per_point;
    }

    [[nodiscard]] Figure figure_of(const Panel& panel, double unit) const {
        Figure figure = panel.drawing.at(unit);
        if (settings_.shows(Feature::tree)) {
            Figure tree = tree_figure(panel.position, settings_, unit, figure.box.height());
            const Spot offset{figure.box.right + 2 * note_size(unit) - tree.box.left,
                              (figure.box.top + figure.box.bottom - tree.box.top - tree.box.bottom) / 2};
            figure.put(std::move(tree), offset);
        }
        return figure;
    }

    /// The figures are given one box, so that boards line up in panels and stand still in an animation.
    static void equalize(std::vector<Figure>& figures) {
        Box all = figures.front().box;
        for (const Figure& figure : figures) {
            all = all.joined(figure.box);
        }
        for (Figure& figure : figures) {
            figure.box = all;
        }
    }

    [[nodiscard]] Figure arranged(std::vector<Figure> figures, double gap) const {
        const Box cell = figures.front().box;
        Figure all;
        for (std::size_t index = 0; index < figures.size(); ++index) {
            const std::size_t row = index / columns_;
            all.put(std::move(figures[index]),
                    {std::ceil(cell.width() + gap) * static_cast<double>(index % columns_),
                     std::ceil(cell.height() + gap) * static_cast<double>(row)});
        }
        return all;
    }

    [[nodiscard]] std::vector<Figure> figures_at(double unit) const {
        const double size = note_size(unit);
        const Paint ink = settings_.theme.ink;
        std::vector<Figure> figures =
            mapped(panels_, [&](const Panel& panel) { return figure_of(panel, unit); });
        equalize(figures);
        for (std::size_t index = 0; index < figures.size(); ++index) {
            if (Figure& figure = figures[index]; !panels_[index].status.words.empty()) {
                figure.write_below(panels_[index].status, (columns_ > 1 ? 0.85 : 1) * size, ink,
                                   figure.box.width());
            }
        }
        equalize(figures);
        if (settings_.game == GameForm::panels) {
            figures = {arranged(std::move(figures), size)};
        }
        for (Figure& figure : figures) {
            if (caption_) {
                figure.box.bottom += 0.3 * size;
                figure.write_below(*caption_, size, ink, std::max(figure.box.width(), 18 * size));
            }
            const auto snapped = [&](double length) {
                return std::ceil(length * pages_.pixels_per_point - 1e-6) / pages_.pixels_per_point;
            };
            const Box& box = figure.box;
            figure.box = {-snapped(-box.left), -snapped(-box.top), snapped(box.right), snapped(box.bottom)};
        }
        return figures;
    }

    const Settings& settings_;
    std::vector<Panel> panels_;
    std::optional<Phrase> caption_;
    std::size_t columns_ = 1;
    Pages pages_;
};

} // namespace

Pages pages_of(const Record& record, const Settings& settings) {
    return Composer(record, settings).compose();
}

} // namespace omegaboard::detail::diagram
