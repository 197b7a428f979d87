#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/tests/support/command.hpp>

using namespace omegaboard::testing;

TEST_CASE("from an ordinal to a checked position") {
    const Folder folder;
    for (const std::string rules : {"standard", "free-stop", "unforced", "must-finish"}) {
        const Outcome made = run(folder, {"generate", "ω²·3+ω+4", "--rules", rules, "-o", "p.pos"});
        CHECK(made.status == 0);
        CHECK_THAT(made.err, ContainsSubstring(rules == "standard"      ? "relay: omegaboard's own"
                                               : rules == "must-finish" ? "king-finish: omegaboard's own"
                                                                        : "Hamkins and Leonessi"));
        CHECK(run(folder, {"value", "p.pos"}).first_line() == "w^2*3 + w + 4");
        const Outcome verified = run(folder, {"verify", "p.pos", "--require-proof", "--lines", "1"});
        CHECK(verified.status == 0);
        CHECK(verified.first_line() == "proved: the value for Red is w^2*3 + w + 4");
        CHECK_THAT(verified.out,
                   ContainsSubstring("exhaustive  lemma") && ContainsSubstring("sample      1 random line"));
    }
}

TEST_CASE("a pawn on the fork after the third offshoot of w") {
    const Folder folder;
    folder.write("p.pos", run({"generate", "w"}).out + "r 22,22\n");
    CHECK(run(folder, {"value", "p.pos"}).first_line() == "3");
    CHECK_THAT(run(folder, {"value", "p.pos", "--json"}).out,
               ContainsSubstring(R"("value":"3")") && ContainsSubstring(R"("winner":"Red")"));
    const Outcome refuted = run(folder, {"verify", "p.pos", "--claim", "w", "--record", "line.pos"});
    CHECK(refuted.status == 1);
    CHECK(refuted.first_line() == "refuted: the value for Red is 3, not w");
    CHECK(run(folder, {"value", "line.pos"}).first_line() == "0");
    CHECK(run(folder, {"verify", "p.pos", "--claim", "none"}).status == 1);
    CHECK(run(folder, {"verify", "paper:9-no-spare", "--claim", "none"}).first_line() ==
          "proved: there is no value for Red");
    CHECK(run(folder, {"value", "line.pos", "--at-move", "2"}).first_line() == "2");
}

TEST_CASE("what is not proved is called unknown") {
    const std::string position = run({"generate", "w"}).out + "ray r 500,700 step 0,2\n";
    const Outcome value = run({"value", "-", "--effort", "5"}, position);
    CHECK(value.status == 3);
    CHECK(value.first_line() == "unknown");
    CHECK(run({"verify", "-", "--effort", "5"}, position).status == 3);
}

TEST_CASE("a construction under other rules comes with a warning") {
    const Outcome made = run({"generate", "w", "--construction", "king-fork"});
    CHECK_THAT(made.err, ContainsSubstring("not proved for the standard rules"));
    const Outcome verified = run({"verify", "-"}, made.out);
    CHECK(verified.status == 1);
    CHECK_THAT(verified.out, ContainsSubstring("FAILED      lemma, fork"));
}

TEST_CASE("truncations, pieces and moves") {
    const Outcome cut = run({"generate", "w", "--truncate", "5"});
    CHECK_THAT(cut.err, ContainsSubstring("changes the value"));
    CHECK(run({"value", "-"}, cut.out).first_line() == "5");
    CHECK(run({"pieces", "-", "--window", "3,3,-5,-5"}, cut.out).out == "0 0 b\n1 1 r\n3 3 r\n");

    const std::string omega = run({"generate", "w"}).out;
    CHECK(run({"moves", "-", "--limit", "2"}, omega).out == "0,0 x 2,2 onward\n0,0 x 4,4 x 0,8\n");
    CHECK_THAT(run({"pieces", "-"}, omega).err, ContainsSubstring("--window"));
    CHECK(run({"pieces", "-", "--window", "0,0,1000000000,1000000000"}, omega).status == 2);
}

TEST_CASE("bad input gets its place and status 2, and leaves files alone") {
    const Folder folder;
    folder.write("p.pos", "precious");
    const Outcome expression = run(folder, {"generate", "w^2+*3", "-o", "p.pos"});
    CHECK(expression.status == 2);
    CHECK_THAT(expression.err, ContainsSubstring("line 1, column 5"));
    CHECK(run(folder, {"generate", "10^12", "--truncate", "2", "-o", "p.pos"}).status == 2);
    CHECK(folder.read("p.pos") == "precious");
    const Outcome file = run(folder, {"value", "p.pos"});
    CHECK(file.status == 2);
    CHECK_THAT(file.err, ContainsSubstring("p.pos: line 1, column 1"));
}

TEST_CASE("find prints a gadget, or how far it looked") {
    const Outcome found = run({"find", "fork"});
    CHECK(found.status == 0);
    CHECK(found.first_line() == "# found: 3 pieces, the fewest in this window");
    CHECK_THAT(found.out, ContainsSubstring("  . r . r .\n  x . . . x\n"));
    CHECK(run({"find", "fork", "--window", "0,0,2,-2"}).status == 1);
    const Outcome late = run({"find", "rest", "--exits", "4", "--seconds", "0", "--json"});
    CHECK(late.status == 3);
    CHECK_THAT(late.out, ContainsSubstring("time ran out") && ContainsSubstring(R"("gadget":null)"));
    CHECK(run({"find", "ladle"}).status == 2);
    CHECK(run({"find", "fork", "--pieces", "R"}).status == 2);
}

TEST_CASE("value --explain prints the derivation, as text and as JSON") {
    const std::string position = "omegaboard 1\ntree relay w^2\n";
    const Outcome text = run({"value", "-", "--explain"}, position);
    CHECK(text.first_line() == "w^2");
    CHECK_THAT(text.out, ContainsSubstring("\n    w + 1 after "));
    CHECK_THAT(text.out, ContainsSubstring("It rests on induction on the tree"));
    CHECK_THAT(run({"value", "-", "--explain", "--json"}, position).out, ContainsSubstring("\"supremum\""));
}
