#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/tests/support/command.hpp>

using namespace omegaboard::testing;

TEST_CASE("ordinal prints a normal form in each notation") {
    const Outcome plain = run({"ordinal", "(w+1)*(w+2)"});
    CHECK(plain.status == 0);
    CHECK(plain.out == "w^2 + w*2 + 1\n");
    CHECK(plain.err.empty());
    CHECK(run({"ordinal", "cmp(2^w, w^2)"}).out == "<\n");
    CHECK(run({"ordinal", "w^2*3", "--unicode"}).out == "ω²·3\n");
    CHECK(run({"ordinal", "--latex", "ω²·3"}).out == "\\omega^{2}\\cdot 3\n");
    CHECK(run({"ordinal", "--json", "w+w"}).first_line() ==
          R"({"input":"w+w","result":"w*2","warnings":[]})");
    CHECK(run({"ordinal", "--latex", "--unicode", "w"}).status == 2);
}

TEST_CASE("ordinal keeps warnings and errors off standard output") {
    const Outcome doubtful = run({"ordinal", "2w"});
    CHECK(doubtful.status == 0);
    CHECK(doubtful.out == "w\n");
    CHECK_THAT(doubtful.err, ContainsSubstring("warning"));
    const Outcome bad = run({"ordinal", "w + ?"});
    CHECK(bad.status == 2);
    CHECK(bad.out.empty());
    CHECK_THAT(bad.err, ContainsSubstring("column 5"));
    CHECK(run({"ordinal", ""}, "w").status == 2);
}

TEST_CASE("ordinal answers each line of standard input") {
    const Outcome outcome = run({"ordinal"}, "\xEF\xBB\xBFw+w\r\n\nw+?\nw*w");
    CHECK(outcome.out == "w*2\n\nerror\nw^2\n");
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, ContainsSubstring("line 3, column 3"));
    CHECK_THAT(run({"ordinal", "--json"}, "w+?").out, ContainsSubstring(R"("line":1,"column":3})"));
    const Outcome endless = Folder().shell(command_line({"ordinal"}) + " </dev/zero");
    CHECK(endless.status == 2);
    CHECK_THAT(endless.err, ContainsSubstring("limit"));
}

TEST_CASE("endless answers stop at a closed pipe or a full disk") {
    const Folder folder;
    const std::string endless = "yes w 2>/dev/null | " + command_line({"ordinal"});
    const Outcome closed = folder.shell("(" + endless + "; echo $? >status) | head -n 1");
    CHECK(closed.out == "w\n");
    CHECK(closed.err.empty());
    CHECK(folder.read("status") == "141\n");
    const Outcome full = folder.shell(endless + " >/dev/full");
    CHECK(full.status == 2);
    CHECK(full.err == "omegaboard: cannot write to standard output: No space left on device\n");
}

TEST_CASE("ordinal has help, and is suggested when mistyped") {
    CHECK_THAT(run({"ordinal", "--help"}).out,
               ContainsSubstring("--latex") && ContainsSubstring("Examples:"));
    CHECK_THAT(run({"ordnial", "w"}).err, ContainsSubstring("did you mean 'ordinal'?"));
}
