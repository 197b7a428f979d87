#include <omegaboard/app/explorer/exercises.hpp>

#include <omegaboard/draughts/search.hpp>
#include <omegaboard/render/detail/diagram/figure.hpp>
#include <omegaboard/render/detail/diagram/pages.hpp>
#include <omegaboard/render/detail/outputs.hpp>
#include <omegaboard/trees/detail/layout.hpp>
#include <omegaboard/trees/embedding.hpp>

#include <algorithm>
#include <random>

namespace omegaboard::app::explorer {
namespace {

using namespace detail::diagram;
namespace scene = detail::scene;

/// After so many draws of positions that the set has already, one may come again.
constexpr int max_repeats = 30;

/// The standard fixes this generator's numbers, but not those of its distributions.
struct Dice {
    std::mt19937_64 random;

    int from(int least, int most) {
        return least + static_cast<int>(random() % static_cast<std::uint64_t>(most - least + 1));
    }
};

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
    return Exercise{position, "The board has no edge, and there are no other pieces."};
}

std::optional<Exercise> finite_tree(Dice& dice) {
    std::vector<Tree::Edge> edges;
    for (int child = 1, last = dice.from(3, 7); child <= last; ++child) {
        edges.push_back({static_cast<std::size_t>(dice.from(std::max(0, child - 3), child - 1)),
                         static_cast<std::size_t>(child)});
    }
    return Exercise{embed(Tree::of_graph(edges), Construction::relay(), Rules::standard),
                    "The board has no edge, and there are no other pieces."};
}

/// w + n, and now and then a pawn on a fork, which leaves only the offshoots before it.
std::optional<Exercise> infinite_ladder(Dice& dice) {
    Position position =
        embed(Tree::of(Ordinal::omega() + dice.from(0, 3)), Construction::relay(), Rules::standard);
    const detail::Layout& layout = *detail::layout_of(position.board);
    const int blocked = dice.from(0, 2) == 0 ? dice.from(2, 3) : -1;
    for (const detail::Element& element : layout.lanes().compact()->elements) {
        if (element.gadget == &layout.blueprint().fork && element.stage.index == blocked) {
            position.board.put(layout.square(element.entry.point + element.gadget->centre), Piece::red_pawn);
        }
    }
    return Exercise{position, "Beyond the picture the long ladder goes on for ever, and each offshoot has "
                              "one more caged pawn than the one before."};
}

constexpr std::array makers{puzzle, finite_tree, infinite_ladder};

constexpr double page_width = 595;
constexpr double page_height = 842;
constexpr double margin = 48;
constexpr double head_room = 112;
constexpr std::size_t per_page = 2;

void write(scene::Scene& page, const Phrase& phrase, double top, double size) {
    Figure figure{.box = {margin, top, page_width - margin, top}};
    figure.write_below(phrase, size, {}, page_width - 2 * margin);
    page.shapes.emplace_back(scene::Group{std::move(figure.shapes)});
}

void add_exercise(scene::Scene& page, const Exercise& exercise, std::size_t index, bool is_key) {
    const double height = (page_height - head_room - margin / 2) / per_page;
    const double top = head_room + height * static_cast<double>(index % per_page);
    const Position& position = exercise.position;
    write(page,
          Phrase() << std::to_string(index + 1) + ". " + std::string(name(position.turn)) + " to move. " +
                          exercise.hint,
          top, 10);

    DiagramOptions options{.lines = {{"hide turn"}, {"height 9.6cm"}}};
    if (!is_key) {
        options.lines.push_back({"hide values"});
    } else if (exercise.value.best_move) {
        options.lines.push_back({"arrow " + to_string(*exercise.value.best_move)});
    }
    const Record record = Record::of(position);
    scene::Scene picture = std::move(pages_of(record, read_settings(record, options)).scenes.front());
    const double scale = std::min(1.0, (page_width - 2 * margin) / picture.width);
    page.shapes.emplace_back(
        scene::Group{std::move(picture.shapes), {(page_width - picture.width * scale) / 2, top + 36}, scale});

    Phrase answer;
    if (is_key) {
        answer << "The value is " << Lettering::of(*exercise.value.exact()) << ".";
        if (exercise.value.best_move) {
            answer << " Red begins with " + to_string(*exercise.value.best_move) + ".";
        }
    } else {
        answer << "What is this position's value?   ______________";
    }
    write(page, answer, top + 40 + picture.height * scale, 11);
}

} // namespace

std::vector<std::string> exercise_kinds() { return {"puzzle", "tree", "infinite", "mixed"}; }

ExerciseSet make_exercises(std::int64_t seed, std::int64_t count, const std::string& kind, const Work& work) {
    const std::vector<std::string> kinds = exercise_kinds();
    const auto chosen = static_cast<std::size_t>(std::find(kinds.begin(), kinds.end(), kind) - kinds.begin());
    if (chosen == kinds.size()) {
        throw InputError("the kinds of exercise are puzzle, tree, infinite and mixed");
    }
    ExerciseSet set{"seed " + std::to_string(seed) + ", " + kind};
    Dice dice{std::mt19937_64(static_cast<std::uint64_t>(seed))};
    std::set<std::vector<Square>> seen;
    const auto wanted = static_cast<std::size_t>(count);
    for (int repeats = 0; set.exercises.size() < wanted;) {
        const std::size_t made = set.exercises.size();
        work.reached("exercise " + std::to_string(made + 1) + " of " + std::to_string(count));
        // A mixed set goes from the easy kind to the hard one.
        auto exercise = makers.at(chosen < makers.size() ? chosen : made * makers.size() / wanted)(dice);
        if (!exercise) {
            continue;
        }
        std::vector<Square> squares;
        for (const Placement& placed : exercise->position.board.pieces(Window::around({}, 100))) {
            squares.push_back(placed.square);
        }
        if (seen.insert(squares).second || ++repeats > max_repeats) {
            exercise->value = evaluate(exercise->position, Colour::red, work.limits);
            if (exercise->value.exact()) {
                set.exercises.push_back(std::move(*exercise));
                repeats = 0;
            }
        }
    }
    return set;
}

std::string exercise_pdf(const ExerciseSet& set, bool is_key, const Work& work) {
    const std::string title =
        std::string("Infinite draughts: ") + (is_key ? "answer key" : "exercises") + " (" + set.title + ")";
    std::vector<scene::Scene> pages;
    for (std::size_t index = 0; index < set.exercises.size(); ++index) {
        work.reached("picture " + std::to_string(index + 1) + " of " + std::to_string(set.exercises.size()));
        if (index % per_page == 0) {
            pages.push_back({.width = page_width, .height = page_height, .title = title});
            write(pages.back(), Phrase() << title, 26, 14);
            write(pages.back(),
                  Phrase() << (is_key
                                   ? "Each value was computed from the board. A label on a resting square is "
                                     "the value with Black resting there and Red to move."
                                   : "Black pawns move up, red pawns down, and kings both ways. A player "
                                     "must jump, and go on jumping; one with no move loses. With Black to "
                                     "move, the value is the supremum of the values after Black's moves (0 "
                                     "if there are none). With Red to move, it is the least value that Red "
                                     "can move to, plus 1."),
                  52, 8.5);
        }
        add_exercise(pages.back(), set.exercises[index], index, is_key);
    }
    return scene::to_pdf(pages);
}

} // namespace omegaboard::app::explorer
