#include <omegaboard/formats/record.hpp>
#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/tests/support/command.hpp>

using namespace omegaboard;
using namespace omegaboard::testing;

namespace {

const std::string googol = "1" + std::string(100, '0');
const std::string square = "omegaboard 1\nlayout fan\ntree relay w^2\n";

std::string value_after(const std::string& lines) {
    return run({"value", "-"}, square + lines + '\n').first_line();
}

} // namespace

TEST_CASE("only the flag changes the layout") {
    const std::string released = run({"generate", "w^2"}).out;
    CHECK_THAT(released, !ContainsSubstring("layout "));
    CHECK(run({"generate", "w^2", "--layout", "doubling"}).out == released);
    CHECK_THAT(run({"generate", "w^2", "--layout", "fan"}).out,
               ContainsSubstring("\nlayout fan\ntree relay w^2\n"));
    CHECK_THAT(run({"generate", "w", "--layout", "fan", "--rules", "unforced"}).err,
               ContainsSubstring("omegaboard's own twin fork"));
    CHECK(run({"convert", "-"}, "omegaboard 1\ntree relay w^2\nLayout FAN\n").out ==
          run({"convert", "-"}, square).out);
    CHECK(run({"value", "-"}, run({"generate", "w^2", "--layout", "fan", "--truncate", "3"}).out)
              .first_line() == "7");

    CHECK_THAT(run({"value", "-"}, "omegaboard 1\nlayout fan\nB 0,0\n").err,
               ContainsSubstring("line 2, column 1: a 'layout' line needs a 'tree' line"));
    CHECK_THAT(run({"value", "-"}, "omegaboard 1\nlayout comb\n").err,
               ContainsSubstring("the layouts are doubling, fan"));
    CHECK(run({"value", "-"}, "omegaboard 1\ntree relay w\nmove offshoot 1\nlayout fan\n").status == 2);
}

TEST_CASE("an offshoot's number may be an expression, or have its digits in groups") {
    for (const std::string million : {"1000000", "1,000,000", "1 000 000", "1\u2009000\u2009000", "10^6",
                                      "10^{6}", "999,999 + 1", "10⁶"}) {
        CAPTURE(million);
        CHECK(value_after("move offshoot " + million) == "w*1000000 + 1");
    }
    for (const std::string bad : {"1,00", "1,0000", "10000,000", "1 2", "w", "1.5", "-1", ""}) {
        CAPTURE(bad);
        const Outcome outcome = run({"value", "-"}, (square + "move offshoot ").append(bad));
        CHECK(outcome.status == 2);
        CHECK_THAT(outcome.err, ContainsSubstring("line 4, column"));
    }
    CHECK_THAT(run({"play", "-", "--offshoots", "1,000"}, square).err,
               ContainsSubstring("each comma or blank starts a new choice"));
}

TEST_CASE("an offshoot beyond a limit is refused, with the way out") {
    CHECK_THAT(run({"value", "-"}, square + "move offshoot 10^1234\n").err,
               ContainsSubstring("at most 4096 binary digits"));
    const std::string released = "omegaboard 1\ntree relay w\n";
    const Outcome far = run({"value", "-"}, released + "move offshoot 1,000,000\n");
    CHECK(far.status == 2);
    CHECK_THAT(far.err, ContainsSubstring("The move is legal;") && ContainsSubstring("--layout fan"));
    CHECK_THAT(run({"value", "-"}, released + "r 1000,2000\nmove offshoot 10^6\n").err,
               ContainsSubstring("unless an edit blocks it"));
    CHECK_THAT(run({"value", "-"}, "omegaboard 1\ntree relay 5\nmove offshoot 10^6\n").err,
               !ContainsSubstring("legal"));
    CHECK_THAT(run({"moves", "-"}, released + "move offshoot 2100\n").err,
               ContainsSubstring("this legal move is slow") && ContainsSubstring("--layout fan"));
}

TEST_CASE("a game with the choices 2, a googol and a million is played, recorded and read back") {
    const Folder folder;
    folder.write("p.pos", square);
    const Outcome game = run(folder, {"play", "p.pos", "--record", "game.pos"},
                             "offshoot 2\nskip\noffshoot 10^100\nskip\noffshoot 1,000,000\nskip\n");
    REQUIRE(game.status == 0);
    CHECK_THAT(game.out,
               ContainsSubstring("2. Black offshoot " + googol + '\n') &&
                   ContainsSubstring("Skipped 2000000 moves") &&
                   ContainsSubstring("Red wins, after " + googol.substr(0, 94) + "1000003 moves of Black's"));
    const std::string text = folder.read("game.pos");
    CHECK(text.size() < 600);
    CHECK_THAT(text, ContainsSubstring("move offshoot " + googol + '\n') &&
                         ContainsSubstring("move skip 1000000\n"));

    const Record record = parse_record(text);
    CHECK_FALSE(has_move(record.position));
    CHECK(parse_record(to_string(record)).moves == record.moves);
    CHECK(run(folder, {"value", "game.pos", "--at-move", "4"}).first_line() == "w + " + googol);
    CHECK(run(folder, {"value", "game.pos", "--at-move", "6"}).first_line() == "w");
    CHECK(run(folder, {"render", "game.pos", "--game", "panels", "-o", "game.svg"}).status == 0);
    CHECK_THAT(run(folder, {"play", "game.pos"}, "undo\nundo\n").out,
               ContainsSubstring("The value for Red is w."));

    CHECK(run(folder, {"play", "p.pos", "--offshoots", "2,10^100,10^6", "--record", "auto.pos"}).status == 0);
    CHECK(folder.read("auto.pos") == text);
}

TEST_CASE("skip stops at the next real choice, for either side and every construction") {
    const Folder folder;
    for (const std::string rules : {"standard", "free-stop", "unforced", "must-finish"}) {
        for (const std::string layout : {"fan", "doubling"}) {
            CAPTURE(rules, layout);
            REQUIRE(run(folder, {"generate", "w+3", "--rules", rules, "--layout", layout, "-o", "p.pos"})
                        .status == 0);
            // A king that rests on forks has a choice at every turn.
            const bool has_choice = layout == "doubling" && (rules == "free-stop" || rules == "unforced");
            CHECK_THAT(run(folder, {"play", "p.pos"}, "skip\n").out,
                       ContainsSubstring(has_choice ? "nothing to skip" : "Skipped 6 moves"));
        }
    }
    folder.write("p.pos", "omegaboard 1\nlayout fan\ntree relay 10^30\n");
    CHECK_THAT(run(folder, {"play", "p.pos", "--as", "red"}, "skip\n").out, ContainsSubstring("Red wins"));
}

TEST_CASE("moves to offshoots are shown by their numbers") {
    CHECK(run({"moves", "-", "--limit", "3"}, square).out == "0,0 x 2,2 onward\noffshoot 0\noffshoot 1\n");
    CHECK_THAT(run({"moves", "-", "--limit", "2", "--json"}, square).out,
               ContainsSubstring(R"("squares":["0,0 x 2,2 onward","0,0 x 6,6 x 0,12"])"));
    CHECK_THAT(run({"verify", "-", "--claim", "10^30"}, "omegaboard 1\nlayout fan\ntree relay w\n").out,
               ContainsSubstring("Black offshoot 1" + std::string(30, '0')));
    CHECK_THAT(run({"verify", "-", "--claim", "5"}, square).out, ContainsSubstring("Black offshoot "));
}

TEST_CASE("an arrow is drawn on a lone king's fan") {
    const Folder folder;
    folder.write("p.pos", "omegaboard 1\nrules free-stop\nlayout fan\ntree king-fork w^2\n");
    REQUIRE(run(folder, {"render", "p.pos", "-o", "plain.svg"}).status == 0);
    REQUIRE(run(folder, {"render", "p.pos", "--arrow", "offshoot 2", "-o", "arrow.svg"}).status == 0);
    CHECK(folder.read("arrow.svg") != folder.read("plain.svg"));
}

TEST_CASE("the fan keeps clear of a start that reaches far above its own exit") {
    const std::string construction = OMEGABOARD_SOURCE_DIR "/tests/data/faults/low-exit.construction";
    for (const std::string rank : {"3", "4", "7"}) {
        const Outcome pieces =
            run({"generate", rank, "--construction", construction, "--layout", "fan", "--truncate", "1"});
        CHECK(run({"value", "-"}, pieces.out).first_line() == rank);
    }
}

TEST_CASE("the fan's certificates are checked") {
    const Folder folder;
    const std::string checker =
        shell_quoted(std::filesystem::path(OMEGABOARD_PROGRAM).replace_filename("omegaboard-check"));
    for (const std::string rules : {"standard", "free-stop", "unforced", "must-finish"}) {
        CAPTURE(rules);
        REQUIRE(run(folder, {"generate", "w*2", "--rules", rules, "--layout", "fan", "-o", "p.pos"}).status ==
                0);
        REQUIRE(
            run(folder, {"verify", "p.pos", "--depth", "0", "--lines", "0", "--certificate", "c"}).status ==
            0);
        CHECK_THAT(folder.shell(checker + " c").first_line(), ContainsSubstring("has the value w*2 for Red"));
    }
}
