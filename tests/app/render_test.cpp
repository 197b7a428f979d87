#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/tests/support/command.hpp>

using namespace omegaboard::testing;

namespace {

const std::string game = "omegaboard 1\ntree relay 1\nmove forced\nmove forced\n";

bool has(const std::string& text, const std::string& part) { return text.find(part) != std::string::npos; }

} // namespace

TEST_CASE("render writes the format of the extension") {
    const Folder folder;
    for (const auto& [name, mark] : {std::pair{"a.PNG", "PNG\r\n"},
                                     {"a.svg", "<svg"},
                                     {"a.pdf", "%PDF"},
                                     {"a.tikz", "\\begin{tikzpicture}"},
                                     {"a.tex", "\\documentclass"}}) {
        const Outcome outcome = run(folder, {"render", "paper:5", "-o", name});
        CHECK(outcome.status == 0);
        CHECK(outcome.err.empty());
        CHECK(has(folder.read(name), mark));
    }
    CHECK((run({"render", "paper:5", "-o", "-", "--format", "svg"}).out == folder.read("a.svg")));
}

TEST_CASE("flags and draw lines are one language") {
    const std::string position = "omegaboard 1\nB 0,0\nr 1,1\n";
    const auto picture = [](const std::string& file, std::vector<std::string> flags) {
        flags.insert(flags.begin(), {"render", "-", "-o", "-", "--format", "tikz"});
        return run(flags, file).out;
    };
    const std::string lines = position + "draw window -2,-2,4,4\ndraw label 2,2 A\ndraw arrow 0,0 x 2,2\n";
    const std::string drawn = picture(lines, {});
    CHECK((drawn ==
           picture(position, {"--window", "-2,-2,4,4", "--label", "2,2 A", "--draw", "arrow forced"})));
    CHECK((drawn != picture(position, {})));
    CHECK((picture(lines, {"--reset"}) == picture(position, {})));
}

TEST_CASE("frames are numbered by the moves made") {
    const Folder folder;
    const Outcome outcome = run(folder, {"render", "-", "-o", "g.svg", "--frames"}, game);
    CHECK(outcome.out == "g-00.svg\ng-01.svg\ng-02.svg\n");
    CHECK(folder.names().size() == 3);
    CHECK(has(run({"render", "-", "-o", "-", "--format", "svg", "--game", "animation 2"}, game).out,
              "dur=\"6s\""));
}

TEST_CASE("the suggested caption gives the value and the credit") {
    const std::string relay = "omegaboard 1\ntree relay w^2\n";
    const std::string caption = run({"render", "-", "--print-caption", "--format", "tikz"}, relay).out;
    CHECK(has(caption, "$\\omega ^{2}$"));
    CHECK(has(caption, "own construction"));
    CHECK_FALSE(has(run({"render", "-", "--print-caption", "--hide-values"}, relay).out, "value"));
    CHECK(has(run({"render", "paper:6", "--print-caption"}).out,
              "figure 6 of Hamkins and Leonessi, reconstructed"));
}

TEST_CASE("render refuses bad input, and leaves no file") {
    const Folder folder;
    const auto refusal = [&](std::vector<std::string> words, const std::string& input = game) {
        words.insert(words.begin(), {"render", "-"});
        const Outcome outcome = run(folder, words, input);
        CHECK(outcome.status == 2);
        return outcome.err;
    };
    CHECK(has(refusal({}), "-o"));
    CHECK(has(refusal({"-o", "a.gif"}), "png, svg"));
    CHECK(has(refusal({"-o", "a.png", "--width", "9km"}), "--width"));
    CHECK(has(refusal({"-o", "a.png", "--width", "9cm", "--square-size", "4mm"}), "--square-size"));
    CHECK(has(refusal({"-o", "a.png"}, game + "draw theme pink\n"), "line 5, column 12"));
    CHECK(folder.names().empty());
}

TEST_CASE("an article with every example compiles") {
    const Folder folder;
    const Outcome outcome =
        folder.shell("OMEGABOARD=" + command_line({}) + " " +
                     shell_quoted(OMEGABOARD_SOURCE_DIR "/scripts/sample-article") + " .");
    INFO(outcome.out << outcome.err);
    REQUIRE(outcome.status == 0);
    CHECK(folder.read("article.pdf").starts_with("%PDF"));
    CHECK(has(folder.read("article.tex"), "paper-11.tikz"));
    CHECK_FALSE(has(folder.read("article.log"), "Overfull"));
}
