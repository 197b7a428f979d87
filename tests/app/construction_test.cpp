#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/tests/support/command.hpp>

using namespace omegaboard::testing;

namespace {

std::string source_file(const std::string& path) {
    return Folder().shell("cat " + shell_quoted(OMEGABOARD_SOURCE_DIR "/" + path)).out;
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    const std::size_t place = text.find(from);
    REQUIRE(place != std::string::npos);
    return text.replace(place, from.size(), to);
}

std::string broken_porch() { return source_file("examples/constructions/porch-broken.construction"); }
std::string porch() { return replaced(broken_porch(), ". r . . . b . .", ". r . r . b . ."); }

/// A position file that `generate` would not have written, since it checks the construction first.
std::string position_with(const std::string& construction, const std::string& tree) {
    return "omegaboard 1\nconstruction {\n" + construction + "}\ntree porch " + tree + "\n";
}

bool compiles(const Folder& folder, const std::string& stem) {
    return folder.shell("pdflatex -interaction=nonstopmode -halt-on-error " + stem + ".tex").status == 0 &&
           folder.read(stem + ".pdf").starts_with("%PDF");
}

struct Mistake {
    std::string from;
    std::string to;
    std::string message;
};

} // namespace

TEST_CASE("The tutorial leads from a broken gadget to a position of value w^2 and a paper") {
    const std::string manual = source_file("docs/constructions.md");
    const Folder folder;
    // Each command, and the first line that it prints, stands in the manual.
    const auto follow = [&](const std::string& arguments, int status) {
        const Outcome outcome = folder.shell(command_line({}) + " " + arguments);
        CHECK(outcome.status == status);
        CHECK_THAT(manual, ContainsSubstring("$ omegaboard " + arguments + "\n" +
                                             outcome.first_line().substr(0, 70)));
    };
    CHECK_THAT(manual, ContainsSubstring(broken_porch()));
    folder.write("porch.construction", broken_porch());
    follow("gadget porch.construction --record line.pos", 1);
    follow("render line.pos -o line.svg", 0);
    CHECK_THAT(folder.read("line.pos"), ContainsSubstring("move 0,0 x -2,2\nmove -1,3 x -3,1\n"));
    CHECK(run(folder, {"value", "line.pos"}).first_line() == "0");
    CHECK(run(folder, {"generate", "w", "--construction", "porch.construction"}).status == 1);

    folder.write("porch.construction", porch());
    follow("gadget porch.construction --tex porch.tex", 0);
    follow("generate 'w^2' --construction porch.construction -o p.pos", 0);
    std::filesystem::remove(folder.path("porch.construction"));
    follow("value p.pos", 0);
    CHECK(run(folder, {"value", "p.pos"}).first_line() == "w^2");
    follow("verify p.pos --certificate p.cert", 0);
    CHECK(folder.shell(shell_quoted(OMEGABOARD_PROGRAM "-check") + " p.cert").status == 0);
    CHECK_THAT(folder.read("porch.tex"), ContainsSubstring(run({"--version"}).first_line()));
    CHECK(compiles(folder, "porch"));
}

TEST_CASE("The built-in constructions are their files, and pass under the rules that they name") {
    for (const std::string name : {"relay", "king-fork", "king-guarded", "king-rest", "king-finish"}) {
        CAPTURE(name);
        const std::string file = source_file("examples/constructions/" + name + ".construction");
        const std::string copy = replaced(file, "name " + name, "name copy");
        const std::string printed = run({"gadget", "-", "--print"}, copy).out;
        CHECK(run({"gadget", "-", "--print"}, printed).out == printed);
        const auto pieces = [](const std::string& lines) {
            return run({"pieces", "-", "--window=-1200,-1200,400,1200"}, "omegaboard 1\n" + lines).out;
        };
        const std::string ours = pieces("tree " + name + " w*2\n");
        CHECK(ours.size() > 1000);
        CHECK(pieces("construction {\n" + printed + "}\ntree copy w*2\n") == ours);
        CHECK(run({"gadget", "-"}, copy).status == 0);
    }
    CHECK(run({"gadget", "relay", "--rules", "free-stop"}).status == 0);
    CHECK(run({"gadget", "king-guarded", "--rules", "unforced"}).status == 0);
    CHECK(run({"gadget", "king-fork", "--rules", "unforced"}).status == 1);
}

TEST_CASE("A shape that cannot be laid is refused where it stands") {
    const std::vector<Mistake> mistakes{
        {"construction 1", "construction 2", "line 1, column 25: this construction has format version 2"},
        {"name porch", "name relay", "differs from the built-in"},
        {"name porch", "", "has no 'name'"},
        {"rules standard", "rules standard chess", "line 4, column 16: "},
        {"ladder r", "ladder R", "line 16, column 5: the first piece after the entry"},
        {"  b . .", "  b .", "line 10, column 3: this row has 2 squares"},
        {"  b . .", "  b r .", "line 10, column 5: this is a light square"},
        {"  b . .", "  b . b", "needs exactly one black piece"},
        {"  b . .", "  b . q", "line 10, column 7: expected a square"},
        {"x . . . x", "x . . . .", "a fork has two exits"},
        {"x . . . x", "x . b . x", "a fork cannot hold a black piece"},
        {". . o . .", "o . . . .", "must be a straight line"},
        {"> . . . r . r .", "> . . . r . . .", "line 24, column 13: this black piece is not caged"},
        {"leaf\n", "leaf \"porch\"\n", "another gadget is called 'porch'"}};
    for (const auto& [from, to, message] : mistakes) {
        CAPTURE(to);
        const Outcome outcome = run({"gadget", "-", "--print"}, replaced(porch(), from, to));
        CHECK(outcome.status == 2);
        CHECK_THAT(outcome.err, ContainsSubstring(message));
    }
    CHECK_THAT(run({"value", "-"}, position_with(replaced(porch(), "  b . .", "  b ."), "w")).err,
               ContainsSubstring("line 12, column 3"));
    CHECK_THAT(run({"value", "-"}, "omegaboard 1\nconstruction {\n").err, ContainsSubstring("never closed"));
}

TEST_CASE("No value rests on lemmas that fail, or that are laid too close together") {
    CHECK(run({"value", "-"}, position_with(broken_porch(), "3")).first_line() == "1");

    // Alone, this start is sound. In the layout its far pawn stands beside a ladder.
    const std::string crowded = replaced(porch(), "  . . x\n  . r .\n  b . .\n",
                                         ". . . . . r\n. . . . . .\n. . . . . .\n. . . . . .\n. . . x . .\n"
                                         ". . r . . .\n. b . . . .\n");
    const Folder folder;
    const Outcome checked = run(folder, {"gadget", "-", "--record", "fault.pos"}, crowded);
    CHECK_THAT(checked.first_line(), ContainsSubstring("each lemma holds, but not the spacing"));
    CHECK(run(folder, {"render", "fault.pos", "-o", "fault.svg"}).status == 0);
    const Outcome valued = run({"value", "-", "--effort", "2"}, position_with(crowded, "w"));
    CHECK(valued.first_line() == "unknown");
    CHECK_THAT(valued.out, ContainsSubstring("does not space the gadgets"));
}

TEST_CASE("A user's text stays text in the paper") {
    const Folder folder;
    const std::string text = R"("50% \input{x} & $a_b$ #1")";
    folder.write("odd", replaced(broken_porch(), "\"porch\"", text));
    CHECK(run(folder, {"gadget", "odd", "--tex", "odd.tex"}).status == 1);
    CHECK_THAT(folder.read("odd.tex"), ContainsSubstring("Refutation"));
    CHECK_THAT(folder.read("odd.tex"), !ContainsSubstring("\\input{x}") && !ContainsSubstring("50%"));
}

TEST_CASE("An indexed family can lay figure 7") {
    const std::string figure =
        "omegaboard 1\nfor k from 1 {\nat k(k+3), k^2+3*k\nray r -1,1 step -2,2 count k\n}\n"
        "for n {\nat (n+1)(n+2), (n+1)(n+6)\nray r 0,2 step -2,2 count n\n"
        "r -2n-1, 2n+1; -2(n+1), 2(n+1)\n}\nB 0,0\nray r 1,1 step 2,2\n";
    for (const std::string window : {"-20,-20,300,300", "999000000,999000000,999000200,999100000"}) {
        const std::string expected = run({"pieces", "paper:7", "--window=" + window}).out;
        CHECK(expected.size() > 1000);
        CHECK(run({"pieces", "-", "--window=" + window}, figure).out == expected);
    }
    CHECK(run({"moves", "-", "--limit", "9"}, figure + "clear 131,131\n").out ==
          run({"moves", "-", "--limit", "9"}, run({"examples", "paper:7"}).out + "clear 131,131\n").out);
}

TEST_CASE("A family is solved for all its indices") {
    const Outcome whole = run({"value", "families:even-columns", "--effort", "5", "--explain"});
    CHECK(whole.first_line() == "w");
    CHECK_THAT(whole.out,
               ContainsSubstring("2n after 0,0 x (4n^2 + 6n, 4n^2 + 6n) x (4n^2 + 2n, 4n^2 + 10n)"));
    const std::string played =
        source_file("examples/families/even-columns.pos") + "move 0,0 x 28,28 x 20,36\n";
    CHECK(run({"value", "-"}, played).first_line() == "4");

    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"r n,1", "line 3, column 3: for the index 0 this is 0,1, a light square"},
        {"r 2,2", "must move away"},
        {"ray r 0,0 step 1,1 count n", "must move away"},
        {"ray r n,n step 1,1 count 5-n", "negative"},
        {"clear n,n", "expected at, b, B, r, R, ray, for or"},
        {"r n^7,n", "degree"},
        {"r m,m", "line 3, column 3: expected a whole number"}};
    for (const auto& [line, message] : mistakes) {
        CHECK_THAT(run({"value", "-"}, "omegaboard 1\nfor n {\n" + line + "\n}\n").err,
                   ContainsSubstring(message));
    }
}

TEST_CASE("A far pawn that only a long chain meets is not proved harmless") {
    const std::string stray = source_file("tests/data/faults/stray.construction");
    const Outcome checked = run({"gadget", "-"}, stray);
    CHECK(checked.status == 1);
    CHECK_THAT(checked.out, ContainsSubstring("(-13,21 from its entry)"));
    const Outcome generated = run({"generate", "5", "--construction", "-"}, stray);
    CHECK(generated.status == 1);
    CHECK(generated.out.empty());
    const std::string position = "omegaboard 1\nconstruction {\n" + stray + "}\ntree stray ";
    CHECK(run({"value", "-"}, position + "5\n").first_line() == "4");
    CHECK(run({"verify", "-", "--effort", "2"}, position + "w\n").status == 3);
}

TEST_CASE("A spacing that is only sampled has no counterexample, and gives no infinite position") {
    std::string start = "  r . .\n";
    for (int row = 0; row < 11; ++row) {
        start += "  . . .\n";
    }
    const std::string far =
        replaced(replaced(source_file("examples/constructions/relay.construction"), "name relay", "name far"),
                 "start\n", "start\n" + start);
    const Outcome checked = run({"gadget", "-"}, far);
    CHECK(checked.status == 3);
    CHECK(checked.first_line().starts_with("no counterexample: "));
    const Outcome infinite = run({"generate", "w", "--construction", "-"}, far);
    CHECK(infinite.status == 3);
    CHECK(infinite.out.empty());
    CHECK(run({"value", "-"}, run({"generate", "6", "--construction", "-"}, far).out).first_line() == "6");
}
