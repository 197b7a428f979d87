#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/tests/support/command.hpp>

using namespace omegaboard::testing;

TEST_CASE("game prints a value, with warnings and errors kept apart") {
    CHECK(run({"game", "-{1|0}"}).out == "{0|-1}\n");
    const Outcome doubtful = run({"game", "1+w"});
    CHECK(doubtful.out == "w + 1\n");
    CHECK_THAT(doubtful.err, ContainsSubstring("Conway's"));
    CHECK(
        run({"game", "--json", "WinningMoves(Nim(1, 2))"}).first_line() ==
        R"j({"input":"WinningMoves(Nim(1, 2))","result":"N (the first player wins)","details":["heap 2: 2 -> 1"],"warnings":[]})j");
    const Outcome refused = run({"game", "BornBy(4)"});
    CHECK(refused.status == 2);
    CHECK(refused.out.empty());
    CHECK_THAT(refused.err, ContainsSubstring("limit"));
}

TEST_CASE("game gives one line for each line of standard input") {
    const Outcome outcome = run({"game"}, "\xEF\xBB\xBF{0|*}\r\n\n{0|\nWinningMoves(Nim(3))");
    CHECK(outcome.out == "^\n\nerror\nN (the first player wins); heap 1: 3 -> nothing\n");
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, ContainsSubstring("line 3, column 4"));
}

TEST_CASE("game draws stacks and orders") {
    const Folder folder;
    CHECK(run(folder, {"game", "Stacks(BRG + B R*w)", "-o", "stacks.svg"}).status == 0);
    CHECK_THAT(folder.read("stacks.svg"), ContainsSubstring("Checker Stacks"));
    CHECK_THAT(run({"game", "ToStack(w/2)", "-o", "-"}).out, ContainsSubstring("</svg>"));
    CHECK(run(folder, {"game", "Stacks(BRG + B R*w)", "-o", "stacks.tikz"}).status == 0);
    CHECK_THAT(folder.read("stacks.tikz"), ContainsSubstring("total"));
    CHECK(run(folder, {"game", "BornBy(1)", "-o", "order.png"}).out == "{0,-1,1,*}\n");
    CHECK(folder.read("order.png").substr(1, 3) == "PNG");
    CHECK(run(folder, {"game", "BornBy(1)", "-o", "order.doc"}).status == 2);
    CHECK(run(folder, {"game", "^", "-o", "up.svg"}).status == 2);
    CHECK(folder.names().size() == 3);
}

TEST_CASE("game plays stacks against the user") {
    const Outcome lost = run({"game", "R + BR + BR", "--play", "blue"}, "1 0\nnonsense\nhint\n2 0\n3 0\n");
    CHECK_THAT(lost.err, ContainsSubstring("opponent's"));
    CHECK_THAT(lost.out, ContainsSubstring("No move wins."));
    CHECK_THAT(lost.out, ContainsSubstring("Blue cannot move. Red wins."));
    const Outcome stopped = run({"game", "DeepBlue + RRR", "--play", "red", "--first", "blue"});
    CHECK_THAT(stopped.out, ContainsSubstring("Blue plays 1 3"));
    CHECK_THAT(stopped.out, ContainsSubstring("Stopped."));
    CHECK(run({"game", "^", "--play", "blue"}).status == 2);
}

TEST_CASE("The examples in the manual of games are right") {
    std::ifstream manual(OMEGABOARD_SOURCE_DIR "/docs/games.md");
    std::string questions;
    std::string answers;
    for (std::string line; std::getline(manual, line);) {
        if (const std::size_t arrow = line.find(" => ");
            line.starts_with("    ") && arrow != std::string::npos) {
            questions += line.substr(0, arrow) + "\n";
            answers += line.substr(arrow + 4) + "\n";
        }
    }
    REQUIRE(answers.size() > 100);
    CHECK(run({"game"}, questions).out == answers);
}
