// Strategies for games: ours are proved, and bad choices are refuted with their lines.
#include <omegaboard/formats/strategy_file.hpp>
#include <omegaboard/tests/choices/games.hpp>
#include <omegaboard/trees/structure/structure.hpp>

using namespace omegaboard;
using namespace omegaboard::testing;

namespace {

StrategyVerification check(const Position& position, const std::string& text) {
    return verify_strategy(position, parse_strategy(text, position),
                           {.depth = 2, .lines = 1, .line_length = 8});
}

/// Red's rules, with this one for the choices.
std::string red_with(const std::string& rule) {
    return "omegaboard strategy 1\nfinish\nat rest play -1,1 x 1,-1\n" + rule + "\n";
}

const std::string first_option = red_with("at choice play 1,1 x -1,-1");
const std::string second_option = red_with("at choice play -1,1 x 1,-1");

Integer first_offshoot(const Position& position, const Finding& finding) {
    return detail::structure_of(position.board).offshoot_at(finding.line.value().moves.front().to()).value();
}

} // namespace

TEST_CASE("the strategy for a finite game lists its decisions, and fails if one is left out") {
    std::mt19937 random(23);
    int with_lines = 0;
    for (int round = 0; round < 16; ++round) {
        const RandomGame game = random_game(random, 3);
        CAPTURE(game.program);
        const Position position = game_of(game.program, round % 8 == 0 ? Rules::free_stop : Rules::standard);
        Strategy strategy = find_strategy(position);
        CHECK(check(position, to_string(strategy)).verdict == Verdict::proved);
        if (!strategy.lines.empty() && position.rules == Rules::standard) {
            ++with_lines;
            strategy.lines.pop_back();
            CHECK(check(position, to_string(strategy)).verdict == Verdict::refuted);
        }
    }
    CHECK(with_lines > 3);
}

TEST_CASE("the strategy for infinitely many choices is a rule, and is proved") {
    for (const std::string program : {"[red(chain(n), chain(40)) for n]", "[red(forever, chain(n)) for n]"}) {
        const Position position = game_of(program);
        const std::string text = to_string(find_strategy(position));
        CHECK(text.ends_with("choose\n"));
        CHECK(check(position, text).verdict == Verdict::proved);
    }
}

TEST_CASE("a strategy does not follow the tree where an edit has changed the better option") {
    const Position edited =
        parse_record(
            "omegaboard 1\ntree relay {\n[red([red(forever, chain(2))], [red(forever, chain(2))])]\n}\n"
            "clear -22,64 -22,70\nr -21,61\n")
            .position;
    const std::string text = to_string(find_strategy(edited, Colour::red, {.effort = 2}));
    CHECK(check(edited, text).verdict == Verdict::proved);
    CHECK(check(edited, red_with("choose\nsearch")).verdict == Verdict::refuted);
}

TEST_CASE("a Red who chooses badly is refuted, with the line") {
    Position position = game_of("[red(chain(n), chain(40)) for n]");
    StrategyVerification result = check(position, first_option);
    CHECK(result.verdict == Verdict::refuted);
    CHECK(first_offshoot(position, result.value) == 41);
    CHECK(result.outcome.holds != false);
    // An earlier rule hides `choose`.
    CHECK(check(position, first_option + "choose\n").verdict == Verdict::refuted);
    CHECK(first_offshoot(position, check(position, second_option).value) == 1);

    position = game_of("[red(forever, chain(n)) for n]");
    result = check(position, first_option);
    CHECK(result.outcome.holds == false);
    CHECK(result.outcome.values.back().is_none);
    // This one is right, but the proof by gadgets cannot tell.
    CHECK(check(position, second_option).verdict == Verdict::no_counterexample);
    CHECK(check(game_of("[red(forever, [chain(n) for n])]"), second_option).verdict == Verdict::proved);
}

TEST_CASE("Black's strategy along an infinite branch is proved, and one that leaves it is refuted") {
    for (const std::string program : {"forever", "[chain(3), red(forever, [leaf, forever])]",
                                      "allow endless\nloop = [leaf, red(loop, [leaf, leaf, loop])]\nloop"}) {
        CAPTURE(program);
        const Position position = game_of(program);
        const std::string text = to_string(find_strategy(position));
        CHECK(text.ends_with("player black\ngoal avoid\nbranch\n"));
        CHECK(check(position, text).verdict == Verdict::proved);
        if (program != "forever") {
            CHECK(check(position, text + "line offshoot 0\n").verdict == Verdict::refuted);
        }
    }
    const std::string branch = "omegaboard strategy 1\nplayer black\ngoal avoid\nbranch\n";
    CHECK(check(game_of("[red(forever, chain(3))]"), branch).verdict == Verdict::refuted);

    // An edit cuts the first branch, and the strategy takes the second.
    Position cut = game_of("[forever, forever]");
    const Position later = after(cut, {"offshoot 0", "forced", "offshoot 0", "forced"});
    cut.board.put(legal_moves(later, 1).moves.front().from, Piece::none);
    CHECK(check(cut, branch).verdict == Verdict::refuted);
    CHECK(check(cut, to_string(find_strategy(cut))).verdict == Verdict::proved);
}
