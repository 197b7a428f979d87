#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/tests/support/command.hpp>

#include <algorithm>
#include <chrono>
#include <thread>

using namespace omegaboard;
using namespace omegaboard::testing;

namespace {

const std::string examples = OMEGABOARD_SOURCE_DIR "/examples/strategies/";

bool has(const std::string& text, const std::string& part) { return text.find(part) != std::string::npos; }

struct Positions : Folder {
    Positions() {
        write("king.pos", "omegaboard 1\nrules free-stop\ntree king-fork w*2\n");
        write("relay.pos", "omegaboard 1\ntree relay w^2\n");
        write("finite.pos", "omegaboard 1\ntree relay 3\n");
    }
};

/// Answers with the first of the legal moves that it is told.
const std::string first_legal =
    R"(while read -r line; do line=${line#*\"legal\":[\"}; echo "${line%%\"*}"; done)";

/// Whether the process named in a file has gone, or is left only for its parent to collect.
bool is_gone(const Folder& folder, const std::string& file) {
    for (int tries = 0; tries < 100; ++tries) {
        std::ifstream status("/proc/" + std::to_string(std::stol(folder.read(file))) + "/stat");
        std::string line;
        if (!std::getline(status, line) || has(line, ") Z")) {
            return true;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    return false;
}

} // namespace

TEST_CASE("verify answers both questions, and saves a failing line that play opens") {
    const Positions folder;
    const Outcome refuted =
        run(folder, {"verify", "king.pos", "--strategy", examples + "waste-a-move.strategy", "--record",
                     "line.pos", "--lines", "0", "--depth", "1"});
    CHECK(refuted.status == 1);
    CHECK(has(refuted.out, "Reduces the value: no"));
    CHECK(has(refuted.out, "Wins: yes"));
    CHECK(has(refuted.out, "Red   -4,0 to -5,1   value w*2"));
    CHECK(has(run(folder, {"play", "line.pos"}).out, "unfinished after 1 move of Black's"));

    REQUIRE(run(folder, {"strategy", "king.pos", "-o", "red.strategy"}).status == 0);
    const Outcome proved = run(folder, {"verify", "king.pos", "--strategy", "red.strategy", "--require-proof",
                                        "--json", "--depth", "1"});
    CHECK(proved.status == 0);
    CHECK(has(proved.out, R"("reduces":{"answer":"yes")"));
}

TEST_CASE("a program is proved in a finite game, and only sampled in an infinite one") {
    const Positions folder;
    CHECK(run(folder, {"verify", "finite.pos", "--program", first_legal}).first_line().starts_with("proved"));
    const Outcome sampled = run(folder, {"verify", "relay.pos", "--program", first_legal, "--require-proof",
                                         "--depth", "1", "--lines", "1"});
    CHECK(sampled.first_line().starts_with("no counterexample"));
    CHECK(sampled.status == 3);
    CHECK(run(folder, {"verify", "finite.pos", "--program", "read -r line; echo resign"}).status == 1);
}

TEST_CASE("a program that misbehaves is reported") {
    const Positions folder;
    const std::vector<std::pair<std::string, std::string>> cases{
        {"exit 7", "ended with status 7"},
        {"kill -s SEGV $$", "crashed"},
        {"read -r line; echo hello", "answered 'hello', which is not a move"},
        {"read -r line; printf 'forced\\nforced\\n'", "more than one line"},
        {"sleep 100 & echo $! >pid; wait", "no answer within 1 s"}};
    for (const auto& [program, message] : cases) {
        const Outcome outcome = run(folder, {"verify", "finite.pos", "--program", program, "--timeout", "1"});
        INFO(outcome.out << outcome.err);
        CHECK(outcome.status == 2);
        CHECK(outcome.first_line().starts_with("undecided"));
        CHECK(has(outcome.err, message));
    }
    CHECK(is_gone(folder, "pid"));
}

TEST_CASE("a program is not left running, however the check is ended") {
    const Positions folder;
    for (const std::string signal : {"INT", "KILL"}) {
        // Whoever runs the tests may have chosen to ignore interrupts.
        const Outcome outcome =
            folder.shell("env --default-signal=INT " +
                         command_line({"verify", "finite.pos", "--program",
                                       "sleep 100 & echo $! >pid; kill -s " + signal + " $PPID; wait"}));
        CHECK(outcome.status == (signal == "INT" ? 3 : 137));
        CHECK(is_gone(folder, "pid"));
    }
}

TEST_CASE("from w^2 Black lasts more than 1000 moves, the values fall, and Red wins") {
    const Positions folder;
    const Outcome game = run(folder, {"play", "relay.pos", "--last", "1001", "--record", "game.pos"});
    CHECK(game.status == 0);
    std::vector<Ordinal> values{parse_ordinal("w^2")};
    std::istringstream lines(game.out);
    for (std::string line; std::getline(lines, line);) {
        if (const auto at = line.find("   value "); at != std::string::npos) {
            values.push_back(parse_ordinal(line.substr(at + 9)));
        }
    }
    CHECK(values.size() > 1001);
    CHECK(std::adjacent_find(values.begin(), values.end(), std::less_equal<>()) == values.end());
    CHECK(has(game.out, "Red wins"));
    CHECK(run(folder, {"value", "game.pos"}).first_line() == "0");
    CHECK(run(folder, {"value", "game.pos", "--at-move", "2"}).first_line() == "w");
}

TEST_CASE("play follows a script, and stops at its first mistake") {
    const Positions folder;
    const Outcome game = run(folder, {"play", "king.pos", "--record", "game.pos"},
                             "offshoot 12\nundo\nhint\nmoves\nboard\njump for ever\n");
    CHECK(game.status == 0);
    CHECK(has(game.out, "value w + 12"));
    CHECK(has(game.out, "Taken back. The value for Red is w*2."));
    CHECK(has(game.out, "[B]"));
    CHECK(has(game.out, "Red wins, after 1 move"));
    CHECK(has(folder.read("game.pos"), "onward"));

    const Outcome red =
        run(folder, {"play", "king.pos", "--as", "red", "--offshoots", "3"}, "here 3,-3 to 2,-2\nhnit\n");
    CHECK(has(red.out, "value w + 3"));
    CHECK(red.status == 2);
    CHECK(has(red.err, "line 2"));
    CHECK(has(red.err, "did you mean 'hint'"));
}

TEST_CASE("automatic play repeats with its seed, and stops at its limit") {
    const Positions folder;
    const Outcome game = run(folder, {"play", "relay.pos", "--random", "--seed", "5"});
    CHECK(game.out == run(folder, {"play", "relay.pos", "--random", "--seed", "5"}).out);
    CHECK(game.out != run(folder, {"play", "relay.pos", "--random", "--seed", "6"}).out);
    CHECK(has(run(folder, {"play", "relay.pos", "--offshoots", "1,7"}).out, "Red wins, after 9 moves"));
    CHECK(run(folder, {"play", "relay.pos", "--last", "50", "--max-moves", "3"}).status == 3);
}
