#include <omegaboard/app/explorer/exercises.hpp>

#include <omegaboard/app/explorer/rules_text.hpp>
#include <omegaboard/draughts/search.hpp>
#include <omegaboard/ordinals/base/budget.hpp>
#include <omegaboard/render/diagrams/figure.hpp>
#include <omegaboard/render/diagrams/framing.hpp>
#include <omegaboard/render/outputs/outputs.hpp>
#include <omegaboard/render/pages/pages.hpp>
#include <omegaboard/render/scene/characters.hpp>
#include <omegaboard/trees/embedding.hpp>
#include <omegaboard/trees/structure/structure.hpp>

#include <algorithm>
#include <random>

namespace omegaboard::app::explorer {
namespace {

using namespace detail::diagram;
namespace scene = detail::scene;

/// The standard fixes this generator's numbers, but not those of its distributions.
struct Dice {
    std::mt19937_64 random;

    int from(int least, int most) {
        return least + static_cast<int>(random() % static_cast<std::uint64_t>(most - least + 1));
    }
};

Exercise shown_whole(const Position& position) {
    return {position, choose_frame(position, std::nullopt, {}).window, "There are no other pieces."};
}

/// A king among a few pawns, where Red's win needs an offer.
std::optional<Exercise> puzzle(Dice& dice) {
    Position position{.turn = Colour::red};
    for (int pawns = dice.from(4, 6); pawns > 0; --pawns) {
        const int y = dice.from(1, 6);
        position.board.put({2 * dice.from(-2, 2) + y % 2, y}, Piece::red_pawn);
    }
    position.board.put({0, 0}, Piece::black_king);
    const SearchResult found = search(position, Colour::red, {.max_moves = 3, .max_nodes = 5'000});
    if (found.at_most != found.at_least || found.at_least < 2) {
        return std::nullopt;
    }
    return shown_whole(position);
}

std::optional<Exercise> finite_tree(Dice& dice) {
    std::vector<Tree::Edge> edges;
    for (int child = 1, last = dice.from(3, 7); child <= last; ++child) {
        edges.push_back({static_cast<std::size_t>(dice.from(std::max(0, child - 3), child - 1)),
                         static_cast<std::size_t>(child)});
    }
    return shown_whole(embed(Tree::of_graph(edges), Construction::relay(), Rules::standard));
}

/// w + n. Often a pawn on a fork leaves only the offshoots before it, and often one of their cages is empty.
/// There are 80 of these. The window depends on n alone, so it gives nothing away.
std::optional<Exercise> infinite_ladder(Dice& dice) {
    constexpr int whole_offshoots = 4;
    Position position =
        embed(Tree::of(Ordinal::omega() + dice.from(0, 3)), Construction::relay(), Rules::standard);
    const detail::Structure& structure = detail::structure_of(position.board);
    const detail::Gadget* fork = &structure.embedded_tree()->blueprint->fork;
    const int blocked = dice.from(0, 1) == 0 ? dice.from(2, whole_offshoots) : whole_offshoots + 1;
    std::optional<Square> obstacle;
    std::vector<Square> caged;
    detail::Region shown = detail::Region::of(Square{});
    int forks = 0;
    // Near the start, sites come in the order of play, each offshoot after its fork.
    for (const detail::Site& site : structure.sites_in(Window::around({}, 4 * detail::plain_reach))) {
        const detail::Element& element = *site;
        if (element.gadget == fork && forks++ == blocked) {
            obstacle = structure.square(element.entry.point + element.gadget->centre);
        }
        for (Integer copy = 0; element.gadget != nullptr && copy < element.count; ++copy) {
            shown = shown.hull(structure.gadget_region(element, copy));
            for (const Placement& placed : element.gadget->pieces) {
                if (placed.piece == Piece::black_pawn && forks > 0 && !obstacle) {
                    caged.push_back(
                        structure.square(element.entry.point + element.stride() * copy + placed.square));
                }
            }
        }
        if (forks > whole_offshoots) {
            break;
        }
    }
    const Window window = *shown.grown(1).window();
    if (obstacle) {
        position.board.put(*obstacle, Piece::red_pawn);
    }
    if (dice.from(0, 1) == 0) {
        const int emptied = dice.from(0, static_cast<int>(caged.size()) - 1);
        position.board.put(caged.at(static_cast<std::size_t>(emptied)), Piece::none);
    }
    return Exercise{
        position, window,
        "The first four offshoots are shown whole. Beyond the picture the long ladder goes on for "
        "ever, with no gap or obstacle. Its later offshoots are built in the same way, with 4, 5, 6, "
        "… cages and a black pawn in each. There are no other pieces."};
}

/// The same for a picture, its mirror image and their translations.
std::vector<std::pair<Square, Piece>> shape_of(const Exercise& exercise) {
    const auto seen = [&](int across) {
        std::vector<std::pair<Square, Piece>> pieces;
        for (const auto& [square, piece] : exercise.position.board.pieces(exercise.window)) {
            pieces.emplace_back(Square{square.x * across, square.y}, piece);
        }
        std::sort(pieces.begin(), pieces.end());
        const Square first = pieces.front().first;
        for (auto& [square, piece] : pieces) {
            square = square - first;
        }
        return pieces;
    };
    return std::min(seen(1), seen(-1));
}

constexpr std::array makers{puzzle, finite_tree, infinite_ladder};

constexpr double page_width = 595;
constexpr double page_height = 842;
constexpr double margin = 48;
constexpr double foot = page_height - margin / 2;
/// Below the rules, a page has room for two pictures of this height, or for one of twice it.
constexpr double half_height = 255;
/// A board of more rows or columns has a page to itself, so that its pieces can be told apart.
constexpr int most_rows_in_half = 42;

Figure paragraph(const Phrase& phrase, double size) {
    Figure figure{.box = {margin, 0, page_width - margin, 0}};
    figure.write_below(phrase, size, {}, page_width - 2 * margin);
    return figure;
}

/// Puts a figure under the rest.
void append(Figure& column, Figure figure, double gap) {
    const double top = column.box.bottom + gap;
    column.put(std::move(figure), {0, top});
}

Figure picture_of(const Exercise& exercise, bool is_key) {
    const Window& window = exercise.window;
    const bool is_large = detail::distance(window.low, window.high) >= most_rows_in_half;
    DiagramOptions options{.lines = {{"hide turn"},
                                     {"view board"},
                                     {"window " + to_string(window.low) + "," + to_string(window.high)},
                                     {"height " + scene::decimal((is_large ? 2 : 1) * half_height) + "pt"}}};
    if (!is_key) {
        options.lines.push_back({"hide values"});
    } else if (exercise.value.best_move) {
        options.lines.push_back({"arrow " + to_string(*exercise.value.best_move)});
    }
    const Record record = Record::of(exercise.position);
    scene::Scene picture = std::move(pages_of(record, settings_with_values(record, options)).scenes.front());
    const double scale = std::min(1.0, (page_width - 2 * margin) / picture.width);
    return {{scene::Group{std::move(picture.shapes), {(page_width - picture.width * scale) / 2, 0}, scale}},
            {margin, 0, page_width - margin, picture.height * scale}};
}

Figure figure_of(const Exercise& exercise, std::size_t number, bool is_key) {
    Phrase answer;
    if (is_key) {
        answer << "The value is " << Lettering::of(*exercise.value.exact()) << ".";
        if (exercise.value.best_move) {
            answer << " Red begins with " + to_string(*exercise.value.best_move) + ".";
        }
    } else {
        answer << "What is this position's value?   ______________";
    }
    Figure figure =
        paragraph(Phrase() << std::to_string(number) + ". " + std::string(name(exercise.position.turn)) +
                                  " to move. " + exercise.hint,
                  10);
    append(figure, picture_of(exercise, is_key), 2);
    append(figure, paragraph(answer, 11), 2);
    return figure;
}

Figure heading(const std::string& title, bool is_key) {
    Figure figure;
    append(figure, paragraph(Phrase() << title, 14), margin / 2);
    append(
        figure,
        paragraph(Phrase() << (is_key ? "Each value was computed from the board. A label on a resting square "
                                        "is the value with Black resting there and Red to move."
                                      : all_rules_text(Rules::standard, false) + " " + value_definition() +
                                            " Tinted and white squares only guide the eye along ladders "
                                            "of red pawns, and to places where a jump may end."),
                  8.5),
        0);
    return figure;
}

} // namespace

std::vector<std::string> exercise_kinds() { return {"puzzle", "tree", "infinite", "mixed"}; }

ExerciseSet make_exercises(std::int64_t seed, std::int64_t count, const std::string& kind) {
    const std::vector<std::string> kinds = exercise_kinds();
    const auto chosen = static_cast<std::size_t>(std::find(kinds.begin(), kinds.end(), kind) - kinds.begin());
    if (chosen == kinds.size()) {
        throw InputError("the kinds of exercise are puzzle, tree, infinite and mixed");
    }
    // Each kind has at least so many different exercises, or the search for new ones would not end.
    if (count < 1 || count > max_exercises) {
        throw LimitError("a sheet has from 1 to " + std::to_string(max_exercises) + " exercises");
    }
    ExerciseSet set{"seed " + std::to_string(seed) + ", " + kind};
    Dice dice{std::mt19937_64(static_cast<std::uint64_t>(seed))};
    std::set<std::vector<std::pair<Square, Piece>>> seen;
    const auto wanted = static_cast<std::size_t>(count);
    while (set.exercises.size() < wanted) {
        const std::size_t made = set.exercises.size();
        detail::Budget::announce("exercise " + std::to_string(made + 1) + " of " + std::to_string(count));
        // A mixed set goes from the easy kind to the hard one.
        auto exercise = makers.at(chosen < makers.size() ? chosen : made * makers.size() / wanted)(dice);
        if (exercise && seen.insert(shape_of(*exercise)).second) {
            exercise->value = evaluate(exercise->position, Colour::red);
            if (exercise->value.exact()) {
                set.exercises.push_back(std::move(*exercise));
            }
        }
    }
    return set;
}

std::string exercise_pdf(const ExerciseSet& set, bool is_key) {
    const std::string title =
        std::string("Infinite draughts: ") + (is_key ? "answer key" : "exercises") + " (" + set.title + ")";
    std::vector<Figure> columns;
    for (std::size_t index = 0; index < set.exercises.size(); ++index) {
        detail::Budget::announce("picture " + std::to_string(index + 1) + " of " +
                                 std::to_string(set.exercises.size()));
        constexpr double gap = 14;
        Figure figure = figure_of(set.exercises[index], index + 1, is_key);
        if (columns.empty() || columns.back().box.bottom + gap + figure.box.bottom > foot) {
            columns.push_back(heading(title, is_key));
        }
        append(columns.back(), std::move(figure), gap);
    }
    std::vector<scene::Scene> pages;
    pages.reserve(columns.size());
    for (Figure& column : columns) {
        pages.push_back(
            {.width = page_width, .height = page_height, .shapes = std::move(column.shapes), .title = title});
    }
    return scene::to_pdf(pages);
}

} // namespace omegaboard::app::explorer
