#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/tests/support/command.hpp>

using namespace omegaboard::testing;

TEST_CASE("the calculators read a file of questions as every other file is read") {
    for (const char* command : {"ordinal", "game"}) {
        const std::string utf16("\xFF\xFE\xC9\x03\r\0\n\0002\0", 10);
        CHECK(run({command}, utf16).out == "w\n2\n");
        CHECK(run({command}, "w\r\xC2\xA0\r2\r").out == "w\n\n2\n");
        const auto piped = [&](const std::string& input) {
            return Folder().shell("cat | " + command_line({command}), input);
        };
        CHECK(piped("w\r2\r\n\n3").out == "w\n2\n\n3\n");
        CHECK_THAT(piped(utf16).err, ContainsSubstring("not in UTF-8"));
        const Outcome latin = run({command}, "1\nw\xB7"
                                             "2\n3");
        CHECK(latin.out == "1\nerror\n3\n");
        CHECK_THAT(latin.err, ContainsSubstring("line 2") && ContainsSubstring("Latin-1"));
    }
}

TEST_CASE("in a game an arrow belongs to the number before it, and is never a power") {
    for (const char* equation :
         {"3 - 2↑3 == 1 + v3", "3 - 2↑ == 3 - 2^", "½↑3 == 1/2 + ^3", "2 ↑3 == 2 + ^3"}) {
        CAPTURE(equation);
        CHECK(run({"game", equation}).out == run({"game", "0 == 0"}).out);
    }
    CHECK_THAT(run({"game", "Ordinal(2w)"}).err, ContainsSubstring("a number in front"));
}

TEST_CASE("a drawing that was cut says so when it is written and when it is read") {
    const Outcome cut = run({"tree", "--ordinal", "6", "--dot"});
    CHECK_THAT(cut.err, ContainsSubstring("only the top"));
    CHECK(run({"tree", "-"}, cut.out).status == 2);
    const Outcome whole = run({"tree", "--ordinal", "6", "--dot", "--depth", "6"});
    CHECK(whole.err.empty());
    CHECK(run({"tree", "-"}, whole.out).first_line() == "6");
}

TEST_CASE("every command warns of a caption that a # cuts") {
    for (const char* command : {"convert", "pieces", "value"}) {
        CHECK_THAT(run({command, "-"}, "omegaboard 1\nB 0,0\ndraw caption Problem #3\n").err,
                   ContainsSubstring("line 3, column 22: this '#'"));
    }
}

TEST_CASE("the moves before a fault in PDN can be viewed, with a warning") {
    const std::string game = "1. 9-14 22-17 2. 1-32 *";
    const Outcome before = run({"convert", "-", "--at-move", "2", "--to", "fen"}, game);
    CHECK(before.out == run({"convert", "-", "--to", "fen"}, "9-14 22-17").out);
    CHECK_THAT(before.err, ContainsSubstring("warning") && ContainsSubstring("1-32 is illegal"));
    CHECK(run({"convert", "-", "--at-move", "3"}, game).status == 2);
    CHECK(run({"convert", "-"}, game).status == 2);
}

TEST_CASE("--fen with an unknown turn says whom it takes") {
    CHECK_THAT(run({"moves", "--fen", "?:W29:B4"}).err, ContainsSubstring("Black is taken"));
}
