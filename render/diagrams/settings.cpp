#include <omegaboard/render/diagrams/settings.hpp>

#include <omegaboard/draughts/board/region.hpp>
#include <omegaboard/ordinals/base/limit.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/render/diagrams/phrase_reader.hpp>
#include <omegaboard/render/diagrams/square_reader.hpp>
#include <omegaboard/render/outputs/outputs.hpp>
#include <omegaboard/render/scene/characters.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>
#include <span>
#include <sstream>

namespace omegaboard::detail::diagram {
namespace {

constexpr std::size_t max_lines = 10'000;
constexpr std::size_t max_annotations = 20'000;
constexpr std::size_t max_caption_bytes = 5'000;
constexpr int default_radius = 10;
constexpr int max_depth = 8;
constexpr int max_breadth = 12;
constexpr int max_exponent = 4'096;

using Names = std::span<const std::string_view>;

/// A tint whose shade waits for the theme, which a later line may set.
struct PendingTint {
    Progression squares;
    std::variant<Hue, Paint> colour;
};

class LineReader {
public:
    LineReader(Settings& settings, std::vector<PendingTint>& tints, const Position& position,
               const DrawLine& line)
        : settings_(settings), tints_(tints), position_(position), place_(line.place), in_(line.text) {}

    void read() {
        using Entry = std::pair<std::string_view, void (LineReader::*)()>;
        static constexpr std::array<Entry, 25> entries{{
            {"window", &LineReader::window},   {"skip", &LineReader::skip},
            {"view", &LineReader::view},       {"game", &LineReader::game},
            {"show", &LineReader::show},       {"hide", &LineReader::hide},
            {"label", &LineReader::label},     {"letters", &LineReader::letters},
            {"tint", &LineReader::tint},       {"path", &LineReader::path},
            {"arrow", &LineReader::arrow},     {"cross", &LineReader::cross},
            {"caption", &LineReader::caption}, {"theme", &LineReader::theme},
            {"edge", &LineReader::edge},       {"width", &LineReader::width},
            {"height", &LineReader::height},   {"square-size", &LineReader::square_size},
            {"dpi", &LineReader::dpi},         {"reset", &LineReader::reset},
            {"flip", &LineReader::flip},       {"rotate", &LineReader::rotate},
            {"depth", &LineReader::depth},     {"breadth", &LineReader::breadth},
            {"open", &LineReader::open},
        }};
        (this->*entries.at(one_of(mapped(entries, &Entry::first))).second)();
        in_.expect_end();
    }

private:
    std::size_t one_of(Names names) {
        for (std::size_t index = 0; index < names.size(); ++index) {
            if (in_.accept(names[index])) {
                return index;
            }
        }
        in_.expected("one of " + join(names, ", "));
    }

    Integer integer_from(int least, const std::optional<int>& most = std::nullopt) {
        const std::size_t start = in_.mark();
        Integer number = in_.integer();
        if (number < least || (most && number > *most)) {
            in_.fail("this number must be " +
                         (most ? "from " + std::to_string(least) + " to " + std::to_string(*most)
                               : "at least " + std::to_string(least)),
                     start);
        }
        return number;
    }

    Square square() { return read_square(in_, position_.board); }

    std::size_t count_up_to(int most) { return static_cast<std::size_t>(*integer_from(1, most).to_int64()); }

    std::vector<Integer> children() {
        std::vector<Integer> path;
        do {
            const Integer base = integer_from(0);
            path.push_back(in_.accept("^") ? pow(base, integer_from(0, max_exponent)) : base);
        } while (in_.accept(".") || in_.accept(",") || !in_.at_end());
        return path;
    }

    void depth() { settings_.opening.depth = count_up_to(max_depth); }
    void breadth() { settings_.opening.breadth = count_up_to(max_breadth); }
    void open() {
        settings_.opening.path = children();
        settings_.opening.place = place_;
    }

    void window() {
        WindowChoice choice{.place = place_};
        const auto radius = [&] { return in_.at_end() ? Integer(default_radius) : integer_from(0); };
        if (in_.accept("action")) {
            choice.kind = WindowChoice::Kind::action;
            choice.radius = radius();
        } else if (in_.accept("around")) {
            choice.kind = WindowChoice::Kind::given;
            const Square centre = square();
            choice.window = Window::around(centre, radius());
        } else if (in_.accept("subtree")) {
            choice.kind = WindowChoice::Kind::subtree;
            choice.path = children();
        } else if (!in_.accept("auto")) {
            choice.kind = WindowChoice::Kind::given;
            if (in_.at_end() || is_letter(in_.peek())) {
                in_.expected("X0,Y0,X1,Y1, or one of around, action, subtree, auto");
            }
            const Square first = in_.square();
            in_.accept(",");
            choice.window = *Region::of(first).hull(Region::of(in_.square())).window();
        }
        settings_.window = choice;
    }

    void skip() {
        const std::size_t kind = one_of(std::array<std::string_view, 3>{"columns", "rows", "auto"});
        if (kind == 2) {
            settings_.skips_automatically = true;
            return;
        }
        const Integer first = in_.integer();
        in_.accept("to") || in_.accept(",");
        const Integer last = in_.integer();
        (kind == 0 ? settings_.skipped_columns : settings_.skipped_rows)
            .push_back({std::min(first, last), std::max(first, last)});
    }

    void view() {
        settings_.view = View(
            one_of(std::array<std::string_view, 5>{"auto", "board", "overview", "schematic", "outline"}));
        if (settings_.view == View::schematic && !in_.at_end()) {
            breadth();
        }
    }

    void game() {
        settings_.game = GameForm(one_of(std::array<std::string_view, 3>{"last", "panels", "animation"}));
        if (settings_.game == GameForm::panels && !in_.at_end()) {
            settings_.panel_columns = count_up_to(20);
        } else if (settings_.game == GameForm::animation && !in_.at_end()) {
            const std::size_t start = in_.mark();
            const auto [seconds, unit] = measure();
            if ((!unit.empty() && unit != "s") || seconds < 0.02 || seconds > 60) {
                in_.fail("a frame must last from 0.02 to 60 seconds", start);
            }
            settings_.seconds_per_frame = seconds;
        }
    }

    void edge() { settings_.edge = Edge(one_of(std::array<std::string_view, 3>{"fade", "dotted", "plain"})); }

    void move_board(const Orientation& then) {
        settings_.orientation = {then(settings_.orientation.right), then(settings_.orientation.down)};
    }

    void flip() {
        const bool is_vertical = one_of(std::array<std::string_view, 2>{"vertical", "horizontal"}) == 0;
        move_board(is_vertical ? Orientation{{1, 0}, {0, -1}} : Orientation{{-1, 0}, {0, 1}});
    }

    void rotate() {
        const std::size_t start = in_.mark();
        const Integer degrees = in_.integer();
        if (!(degrees % 90).is_zero()) {
            in_.fail("the board turns by a multiple of 90 degrees, anticlockwise", start);
        }
        for (Integer left = floor_mod(degrees, 360); left.sign() > 0; left -= 90) {
            move_board({{0, -1}, {1, 0}});
        }
    }

    void theme() {
        if (in_.accept("greyscale") || in_.accept("grayscale") || in_.accept("gray")) {
            settings_.theme = themes[1];
        } else if (in_.accept("color-blind")) {
            settings_.theme = themes[2];
        } else {
            settings_.theme = themes.at(one_of(std::array{themes[0].name, themes[1].name, themes[2].name}));
        }
    }

    std::set<Feature> features() {
        std::set<Feature> named;
        do {
            named.insert(Feature(one_of(feature_names)));
        } while (in_.accept(",") || !in_.at_end());
        return named;
    }

    void show() { settings_.features.merge(features()); }

    void hide() {
        if (in_.accept("all")) {
            settings_.features.clear();
            return;
        }
        for (const Feature feature : features()) {
            settings_.features.erase(feature);
        }
    }

    void reset() {
        settings_ = {};
        tints_.clear();
    }

    /// A decimal number, and the rest of the line as its unit.
    std::pair<double, std::string> measure() {
        const std::string text(Scanner(in_).rest());
        const std::size_t end = std::min(text.find_first_not_of("0123456789."), text.size());
        // Emscripten's from_chars reads only integers.
        std::istringstream digits(text.substr(0, end));
        digits.imbue(std::locale::classic());
        double amount = 0;
        if (!(digits >> amount) || !digits.eof()) {
            in_.expected("a positive number");
        }
        in_.rest();
        return {amount, lower_case(Scanner(std::string_view(text).substr(end)).rest())};
    }

    void size(Size::Of of, double least, double most) {
        static const std::map<std::string, double> units{
            {"cm", 72 / 2.54}, {"mm", 72 / 25.4}, {"in", 72}, {"pt", 1}, {"px", 1}};
        const std::size_t start = in_.mark();
        const std::pair<double, std::string> given = measure();
        const auto unit = units.find(given.second);
        if (unit == units.end()) {
            in_.fail("a length needs one of the units cm, mm, in, pt and px, as in 8cm", start);
        }
        // The limits are stated in the user's unit, and so are tested in it.
        const double low = std::floor(least / unit->second * 100 + 1e-6) / 100;
        const double high = std::ceil(most / unit->second * 100 - 1e-6) / 100;
        if (given.first < low || given.first > high) {
            throw LimitError("this length must be from " + scene::decimal(low) + " to " +
                                 scene::decimal(high) + given.second,
                             {"", 0, in_.column(start)});
        }
        settings_.size = {of, {std::clamp(given.first * unit->second, least, most), given.second == "px"}};
    }

    void width() { size(Size::Of::width, 20, scene::max_pdf_side); }
    void height() { size(Size::Of::height, 20, scene::max_pdf_side); }
    void square_size() { size(Size::Of::square, 1, 500); }
    void dpi() { settings_.dots_per_inch = integer_from(10, 4800).to_double(); }

    void label() {
        const Square at = square();
        settings_.labels.push_back({at, read_label(in_, settings_.warnings)});
    }

    void caption() {
        const std::string word = lower_case(Scanner(in_).rest());
        settings_.suggests_caption = word == "auto";
        settings_.caption.reset();
        if (!((word == "auto" || word == "none") && in_.accept(word))) {
            settings_.caption = read_phrase(in_, max_caption_bytes, settings_.warnings);
        }
    }

    void letters() {
        char letter = 'A';
        do {
            if (letter > 'Z') {
                in_.fail("there are only 26 letters: use 'label' for more squares");
            }
            settings_.labels.push_back({square(), Lettering::plain(std::string(1, letter++))});
        } while (!in_.at_end());
    }

    std::variant<Hue, Paint> colour(Hue usual) {
        const std::size_t start = in_.mark();
        if (in_.accept("rgb")) {
            const std::string digits(in_.word());
            const char* const end = digits.data() + digits.size();
            Paint paint;
            if (digits.size() != 6 || std::from_chars(digits.data(), end, paint.rgb, 16).ptr != end) {
                in_.fail("a colour of your own has six hexadecimal digits, as in rgb ff8800", start);
            }
            return paint;
        }
        const bool is_named = !in_.at_end() && is_letter(in_.peek());
        return is_named ? Hue(one_of(hue_names)) : usual;
    }

    void tint() {
        const auto chosen = colour(Hue::yellow);
        do {
            tints_.push_back({{square()}, chosen});
        } while (!in_.at_end());
    }

    void path() {
        const auto chosen = colour(Hue::blue);
        Square from = square();
        do {
            const std::size_t start = in_.mark();
            const Square shift = square() - from;
            const Square step{shift.x.sign(), shift.y.sign()};
            const Integer steps = distance(shift, {});
            if (steps.is_zero() || step * steps != shift) {
                in_.fail("this square is not further along a diagonal, row or column from " + to_string(from),
                         start);
            }
            const bool goes_on = in_.accept("...");
            tints_.push_back({{from, step, goes_on ? endless : Count(steps + 1)}, chosen});
            if (goes_on) {
                return;
            }
            from = from + shift;
        } while (!in_.at_end());
    }

    void arrow() {
        const std::size_t start = in_.mark();
        const std::string_view move = in_.rest();
        settings_.arrows.push_back(read_nested(in_, start, [&] { return read_arrow(position_, move); }));
    }

    void cross() {
        do {
            settings_.crosses.push_back(square());
        } while (!in_.at_end());
    }

    Settings& settings_;
    std::vector<PendingTint>& tints_;
    const Position& position_;
    TextPlace place_;
    Scanner in_;
};

} // namespace

bool Settings::needs_true_board() const {
    const bool is_framed = window.kind != WindowChoice::Kind::automatic || skips_automatically ||
                           !skipped_columns.empty() || !skipped_rows.empty() || edge != Edge::fade;
    const bool is_annotated = !labels.empty() || !tints.empty() || !arrows.empty() || !crosses.empty();
    return is_framed || is_annotated || shows(Feature::cages) || shows(Feature::moves) ||
           shows(Feature::main_line) || shows(Feature::last_move);
}

Settings read_settings(const Record& record, const DiagramOptions& options) {
    // A record does not keep the blanks before a line's text, so this is right for the usual single one.
    constexpr std::size_t column_after_draw = 6;
    std::vector<DrawLine> lines = mapped(record.drawing, [&](const auto& line) {
        return DrawLine{line.first, {options.file, line.second, column_after_draw}};
    });
    append_all(lines, options.lines);
    check_limit(lines.size(), max_lines, "a diagram may have at most {} draw lines");
    Settings settings;
    std::vector<PendingTint> tints;
    for (const DrawLine& line : lines) {
        const auto place_of = [&](const TextPlace& inner) {
            const std::size_t column = line.place.column == 0 ? 0 : line.place.column + inner.column - 1;
            return TextPlace{line.place.file, line.place.line, column};
        };
        with_place([&] { LineReader(settings, tints, record.position, line).read(); }, place_of);
        check_limit(settings.labels.size() + settings.crosses.size() + tints.size(), max_annotations,
                    "a diagram may have at most {} annotations", line.place);
    }
    for (const auto& [squares, colour] : tints) {
        const Hue* hue = std::get_if<Hue>(&colour);
        settings.tints.push_back(
            {squares, hue != nullptr ? settings.theme.tint(*hue) : std::get<Paint>(colour)});
    }
    settings.source = options.file;
    return settings;
}

} // namespace omegaboard::detail::diagram
