// Pictures of games, and the two examples that nobody can rank.
#include <omegaboard/render/diagrams/outline.hpp>
#include <omegaboard/tests/choices/games.hpp>
#include <omegaboard/tests/render/pictures.hpp>
#include <omegaboard/tests/support/folder.hpp>
#include <omegaboard/trees/callback.hpp>

using namespace omegaboard;
using namespace omegaboard::detail::diagram;
using namespace omegaboard::testing;

namespace {

/// Plays to each rest and choice of an outline whose offshoot is numbered, and compares the values.
int compare_with_play(const Position& position, const OutlinePart& part) {
    int compared = 0;
    Position reached = position;
    if (part.rest) {
        reached = after(position, {"offshoot " + (part.number.runs.empty() ? "0" : part.number.text())});
        const Value value = evaluate(reached);
        CHECK(part.shown.label.value().text() == (value.is_none ? "∞" : to_string(value)));
        CHECK(part.is_choice() == (legal_moves(reached, 3).moves.size() == 2));
        ++compared;
    }
    for (const OutlineWay& way : part.ways) {
        const std::string answer = way.option ? "option " + std::to_string(*way.option) : "forced";
        const Position next = part.rest ? after(reached, {answer}) : position;
        if (way.option && way.to->kind == OutlinePart::Kind::wedge) {
            const Value value = evaluate(next);
            CHECK(way.to->shown.label.value().text() == (value.is_none ? "∞" : to_string(value)));
        }
        compared += way.omits ? 0 : compare_with_play(next, *way.to);
    }
    return compared;
}

const Lines programs{"[red(forever, chain(n)) for n]",
                     "forever",
                     "[red(chain(n + 3) for n)]",
                     "[red(leaf, leaf)]",
                     "[[[forever for n]]]",
                     "allow endless\nloop = [leaf, red(loop, [loop])]\nloop",
                     "allow endless\nloop = [red(loop, loop)]\nloop"};

} // namespace

TEST_CASE("each value in the outline of a game is the one that play finds there") {
    std::mt19937 random(41);
    Lines all(programs.begin() + 1, programs.end());
    std::generate_n(std::back_inserter(all), 8, [&] { return random_game(random, 3).program; });
    int compared = 0;
    for (const std::string& program : all) {
        CAPTURE(program);
        const Record record = Record::of(game_of(program));
        const Settings settings = settings_with_values(record, {});
        OutlinePart root = outline_of(record.position, {}, settings, {.depth = 2}).value();
        add_values(root, record.position, settings.values);
        compared += compare_with_play(record.position, root);
    }
    CHECK(compared > 30);
}

TEST_CASE("a game is drawn in each view, before and after Red's choice, and no label covers another") {
    for (const std::string& program : programs) {
        Record record = Record::of(game_of(program));
        for (const std::string move : {"offshoot 0", "option 0", "offshoot 0"}) {
            for (const Lines& lines :
                 {Lines{}, {"view schematic"}, {"window subtree 0"}, {"view board", "show tree"}}) {
                CAPTURE(program, record.moves.size(), lines);
                CHECK(inventory_of(record, lines).clashes() == 0);
            }
            const MoveList moves = legal_moves(record.position, 2);
            if (!moves.moves.empty()) {
                record.add(moves.moves.size() == 1 ? moves.moves[0] : parse_move(record.position, move));
            }
        }
    }
}

TEST_CASE("the key explains the marks of a game, and only those that are there") {
    const Inventory game = inventory_of(Record::of(game_of(programs[0])));
    CHECK((game.says("diamond") && game.says("for ever") && game.says("option 1 wins") && !game.says("≥")));
    const Inventory tree = inventory_of(record_of("tree relay w^2"));
    CHECK_FALSE((tree.says("diamond") || tree.says("∞")));
    CHECK_FALSE(inventory_of(Record::of(game_of(programs[0])), {"hide values"}).says("∞"));

    const std::function<Tree(const Integer&)> unranked = [&](const Integer&) {
        return callback_game({.children = endless, .child = unranked});
    };
    const Inventory open =
        inventory_of(Record::of(embed(unranked(0), Construction::relay(), Rules::standard)));
    CHECK((open.says("lower bound") && open.says("no value or at least") && !open.says("∞")));
    CHECK(inventory_of(Record::of(game_of("[red(leaf, [red(leaf, chain(7))])]")), {"open 0.1.0.1"})
              .says("chain of 7"));
}

TEST_CASE("Hercules beats the hydra on the board, whichever heads he cuts") {
    const Folder folder;
    const Outcome first = folder.shell(shell_quoted(OMEGABOARD_HYDRA));
    CHECK_THAT(first.first_line(), ContainsSubstring("value: at least"));
    // w^2 + w becomes w*3; each w becomes two heads; and Black's first move costs one more.
    CHECK_THAT(first.out, ContainsSubstring("hydra w*3,") && ContainsSubstring("no move, after 11 moves"));
    CHECK(folder.read("hydra.svg").size() > 1000);
    const Outcome other = folder.shell(shell_quoted(OMEGABOARD_HYDRA) + " 'w^w + w + 1' 2", "2\n1\n1\n");
    CHECK_THAT(other.out, ContainsSubstring("hydra w^w + w, heads 0 to 1\nhydra w^w + 3,") &&
                              ContainsSubstring("hydra w^3 + 2,") && ContainsSubstring("Black has no move"));
    CHECK(folder.shell(shell_quoted(OMEGABOARD_HYDRA) + " e_0").status == 1);
}

TEST_CASE("on Kleene's tree each program loses, and one that sees further loses later") {
    const Folder folder;
    const Outcome outcome = folder.shell(shell_quoted(OMEGABOARD_KLEENE));
    CHECK_THAT(outcome.first_line(), ContainsSubstring("value: at least"));
    // Program 0 is empty, and answers 0 for 0, so the first bit must be 1.
    CHECK_THAT(outcome.out, ContainsSubstring("the program > loses at move 1\n"));
    // Program 51 is [-], which takes 103 steps to answer 0.
    CHECK_THAT(outcome.out, ContainsSubstring("foresight of 0 steps loses at move 103\n"));
    CHECK_THAT(outcome.out, ContainsSubstring("foresight of 100 steps loses at move 457\n"));
    CHECK(folder.read("kleene.svg").size() > 1000);
}
