#pragma once

// What the `draw` lines ask for.

#include <omegaboard/render/diagram.hpp>
#include <omegaboard/render/diagrams/lettering.hpp>
#include <omegaboard/render/diagrams/theme.hpp>
#include <omegaboard/render/diagrams/values.hpp>

#include <set>

namespace omegaboard::detail::diagram {

/// What `show` and `hide` turn on and off.
enum class Feature : std::uint8_t {
    ladders,
    offshoots,
    resting,
    values,
    guardians,
    cages,
    moves,
    main_line,
    last_move,
    turn,
    coordinates,
    dots,
    tree,
    key
};
inline constexpr std::array<std::string_view, 14> feature_names{
    "ladders",   "offshoots", "resting", "values",      "guardians", "cages", "moves",
    "main-line", "last-move", "turn",    "coordinates", "dots",      "tree",  "key"};

enum class View : std::uint8_t { automatic, board, overview, schematic, outline };
enum class Edge : std::uint8_t { fade, dotted, plain };
enum class GameForm : std::uint8_t { last, panels, animation };

struct WindowChoice {
    enum class Kind : std::uint8_t { automatic, given, action, subtree };
    Kind kind = Kind::automatic;
    Window window;
    Integer radius;
    /// Children, from the root down.
    std::vector<Integer> path;
    TextPlace place;
};

/// Some columns or rows, ends included.
struct Stretch {
    Integer low;
    Integer high;
};

struct Label {
    Square square;
    Lettering text;
};

struct Tint {
    Progression squares;
    Paint paint;
};

struct Length {
    double amount = 0;
    bool in_pixels = false; // or else in points
};

struct Size {
    enum class Of : std::uint8_t { square, width, height };
    Of of = Of::square;
    Length length;
};

/// How much of a tree an outline or a schematic opens. What is not given is chosen to suit the page.
struct Opening {
    /// How many ladders may lie one within another, and how many offshoots each shows.
    std::optional<std::size_t> depth;
    std::optional<std::size_t> breadth;
    /// The children that lead to one subtree that is opened further.
    std::vector<Integer> path;
    TextPlace place;

    [[nodiscard]] bool is_given() const { return depth || breadth || !path.empty(); }
};

/// How the board lies on the page. Text stays upright.
struct Orientation {
    /// Where the page's rightward and downward steps go when the board is flipped or turned.
    scene::Point right{1, 0};
    scene::Point down{0, 1};

    [[nodiscard]] scene::Point operator()(scene::Point upright) const {
        return right * upright.x + down * upright.y;
    }
};

struct Settings {
    WindowChoice window;
    bool skips_automatically = false;
    std::vector<Stretch> skipped_columns;
    std::vector<Stretch> skipped_rows;

    View view = View::automatic;
    Edge edge = Edge::fade;
    Orientation orientation;
    GameForm game = GameForm::last;
    std::size_t panel_columns = 0; // 0: as suits their number
    double seconds_per_frame = 1.5;
    Opening opening;

    Theme theme = themes.front();
    std::optional<Size> size;
    std::optional<double> dots_per_inch;
    std::set<Feature> features{Feature::ladders, Feature::offshoots,   Feature::resting,
                               Feature::values,  Feature::guardians,   Feature::turn,
                               Feature::dots,    Feature::coordinates, Feature::key};

    Values values;
    std::vector<Label> labels;
    std::vector<Tint> tints;
    std::vector<Move> arrows;
    std::vector<Square> crosses;
    std::optional<Phrase> caption;
    bool suggests_caption = false;
    /// The record's file, or the name of an example.
    std::string source;
    std::vector<std::string> warnings;

    [[nodiscard]] bool shows(Feature feature) const { return features.contains(feature); }
    /// Whether some line is about the squares of the true board, which an outline cannot show.
    [[nodiscard]] bool needs_true_board() const;
};

/// The record's lines, then those of the options. Errors name the line and the column.
Settings read_settings(const Record& record, const DiagramOptions& options);

} // namespace omegaboard::detail::diagram
