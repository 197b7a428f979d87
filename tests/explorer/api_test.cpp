// What the page is told of a game's origin, and what it is given to save.
#include <omegaboard/app/explorer/api.hpp>
#include <omegaboard/formats/record.hpp>
#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/tests/support/folder.hpp>

#include <nlohmann/json.hpp>

using namespace omegaboard;
using nlohmann::json;

namespace {

std::string bytes(const std::string& operation, const json& fields) {
    return app::explorer::answer(operation, app::explorer::parse_request(fields.dump())).bytes;
}

json ask(const std::string& operation, const json& fields) { return json::parse(bytes(operation, fields)); }

json game_of(const json& opened) { return {{"start", opened["start"]}, {"moves", opened["moves"]}}; }

} // namespace

TEST_CASE("a file keeps its comments and draw lines through opening, play and saving") {
    const std::string file = "omegaboard 1\r\n# Week 3.\r\ntree relay {\r\n  # Inside.\r\n  chain(3)\r\n}\r\n"
                             "move offshoot 0  # Forced.\r\ndraw caption \"No. #1\"\r\nmove forced";
    json game = game_of(ask("open", {{"kind", "file"}, {"text", file}}));
    REQUIRE(game["moves"].size() == 2);
    for (const char* operation : {"record", "position"}) {
        const std::string saved = bytes(operation, game);
        INFO(saved);
        for (const char* line : {"# Week 3.\n", "# Inside.\n", "# Forced.\n", "draw caption \"No. #1\"\n"}) {
            CHECK(saved.find(line) != std::string::npos);
            CHECK(saved.find(line) == saved.rfind(line));
        }
        const Record record = parse_record(saved);
        CHECK(record.moves.size() == (operation == std::string("record") ? 2 : 0));
        CHECK(evaluate(record.position, Colour::red).exact() == Ordinal(2));
    }
}

TEST_CASE("an origin is read from the position, and an edit changes it") {
    json game = game_of(ask("open", {{"kind", "ordinal"}, {"text", "1 + w"}, {"rules", "unforced"}}));
    CHECK(ask("state", game)["origin"]["tree"] == json{{"kind", "ordinal"},
                                                       {"text", "w"},
                                                       {"construction", ""},
                                                       {"layout", "doubling"},
                                                       {"edited", false}});
    game["text"] = "rules standard";
    const json state = ask("state", game_of(ask("edit", game)));
    CHECK(state["origin"]["tree"]["construction"] == "king-guarded");
    CHECK(state["warnings"].size() == 1);

    game = game_of(ask("open", {{"kind", "example"}, {"text", "paper:11-pawn-advance"}}));
    CHECK(ask("state", game)["origin"]["example"] == "paper:11-pawn-advance");
    game.update({{"text", "R"}, {"to", "-40,40"}});
    game = game_of(ask("edit", game));
    CHECK(ask("state", game)["origin"]["example"].get<std::string>().empty());
    game.update({{"text", "R"}, {"to", "-40,40"}});
    CHECK(ask("edit", game)["start"].get<std::string>().ends_with("R -40,40\nclear -40,40\n"));
}

TEST_CASE("a view in TikZ fits an article's page, and holds none of a link's TeX") {
    const json start =
        "omegaboard 1\nlayout fan\ntree relay w^2\ndraw caption \"5% \\\\ & \" italic \"mine\"\n"
        "draw label 0,2 \"a\" TeX\"\\\\undefined\" or \"b\"\n";
    const testing::Folder folder;
    const std::vector<std::pair<std::string, std::string>> views{
        {"pieces", "-10,-10,20,14"}, {"pieces", "-40,0,40,80"},         {"pieces", "-150,0,150,250"},
        {"pieces", "-60,0,60,390"},  {"lines", "-2000,-100,2000,9000"}, {"lines", "-9000,0,9000,5000"},
        {"outline", "0,0,0,0"}};
    std::string body;
    for (const auto& [kind, window] : views) {
        const std::string tikz =
            bytes("diagram", {{"start", start}, {"kind", kind}, {"window", window}, {"format", "tikz"}});
        CHECK_THAT(tikz, ContainsSubstring("mine") && !ContainsSubstring("undefined"));
        body += "\\setbox0\\hbox{" + tikz + "}";
        body += R"(\ifdim\wd0>\textwidth\errmessage{wide )" + window + "}\\fi\n";
        body += R"(\ifdim\ht0>\textheight\errmessage{tall )" + window + "}\\fi\n";
    }
    folder.write("a.tex", "\\documentclass{article}\\usepackage{tikz}\\begin{document}\n" + body +
                              "\\end{document}\n");
    const auto outcome = folder.shell("pdflatex -halt-on-error -interaction=nonstopmode a.tex | tail");
    CHECK_THAT(outcome.out, ContainsSubstring("No pages of output") && !ContainsSubstring("!"));
}
