#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/tests/support/command.hpp>

using namespace omegaboard::testing;

namespace {

const char* const two_games =
    "[Event \"1\"]\n1. 9-13 *\n[Event \"2\"]\n[FEN \"B:W14,27:B10\"]\n1. 10x17 27-23 *\n";

} // namespace

TEST_CASE("perft counts from a FEN, a file or an example") {
    CHECK(run({"perft", "--fen", "B:W21-32:B1-12", "7"}).out == "179740\n");
    CHECK(run({"perft", "paper:1", "4", "--lazy"}).out == "1469\n");
    CHECK(run({"perft", "-", "0"}, "B:W21-32:B1-12\r\n").out == "1\n");
    CHECK(run({"perft", "--fen", "W:W11:B6,7", "2", "--divide"}).out == "2,2 x 4,0: 2\n2\n");
    CHECK(run({"perft", "paper:1", "3", "--json"}).first_line() == R"({"depth":3,"count":"302"})");
    CHECK(run({"perft", "--fen", "B:W30:BK4", "1", "--lift"}).out == "4\n");
    CHECK(run({"perft", "--fen", "B:W14:B10", "1", "--rules", "unforced"}).out == "2\n");
    CHECK(run({"perft", "-", "1"}, "omegaboard 1\nray b 0,0 step 4,0\n").status == 3);
}

TEST_CASE("every command reads FEN and PDN") {
    CHECK(run({"moves", "--fen", "W:W11:B6,7"}).out == "2,2 x 4,0\n");
    CHECK(run({"value", "--fen", "W:WK29:BK25"}).first_line() == "1");
    CHECK(run({"pieces", "-", "--game", "2", "--at-move", "1"}, two_games).out == "6 4 b\n2 6 r\n");
    CHECK_THAT(run({"moves", "-"}, two_games).err, ContainsSubstring("has 2 games"));
    const Outcome panels =
        run({"render", "-", "--game", "2", "--game", "panels", "-o", "-", "--format", "svg"}, two_games);
    CHECK(panels.err.empty());
    CHECK(panels.out.size() >
          run({"render", "-", "--game", "2", "-o", "-", "--format", "svg"}, two_games).out.size());
}

TEST_CASE("convert goes between the three formats") {
    const Folder folder;
    folder.write("games.txt", two_games);
    CHECK(run(folder, {"convert", "games.txt", "--game", "2", "-o", "game.pos"}).status == 0);
    CHECK(run(folder, {"convert", "game.pos", "-o", "game.PDN"}).status == 0);
    CHECK_THAT(folder.read("game.PDN"), ContainsSubstring("1. 10x17 27-23 *"));
    CHECK(run(folder, {"convert", "game.PDN", "--to", "fen"}).out == "B:W23:B17\n");
    CHECK_THAT(run(folder, {"convert", "game.PDN", "--lift"}).out,
               !ContainsSubstring("edges") && ContainsSubstring("b 6,4"));
    CHECK_THAT(run({"convert", "paper:1", "--to", "fen", "--rules", "unforced"}).err,
               ContainsSubstring("no place for the rules"));
}

TEST_CASE("a wrong call about checkers says why") {
    const std::vector<std::pair<std::vector<std::string>, std::string>> calls{
        {{"moves"}, "FILE is missing"},
        {{"moves", "paper:1", "--fen", "B:W:B"}, "--fen"},
        {{"moves", "--fen", "B:W5:B5"}, "used twice"},
        {{"moves", "paper:1", "--game", "2"}, "no game 2"},
        {{"moves", "paper:1", "--game", "panels"}, "whole number"},
        {{"moves", "paper:1", "--lift=yes"}, "takes no value"},
        {{"perft", "paper:1"}, "DEPTH"},
        {{"perft", "paper:1", "101"}, "from 0 to 100"},
        {{"convert", "paper:2", "--to", "pdn"}, "edges 0,0 7,7"}};
    for (const auto& [call, cause] : calls) {
        const Outcome outcome = run(call);
        CHECK(outcome.status == 2);
        CHECK_THAT(outcome.err, ContainsSubstring(cause));
    }
}
