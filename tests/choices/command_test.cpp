// Games through the command, the checker and the explorer's handlers.
#include <omegaboard/app/explorer/api.hpp>
#include <omegaboard/tests/choices/games.hpp>
#include <omegaboard/tests/support/command.hpp>
#include <omegaboard/values/certificate.hpp>

#include <nlohmann/json.hpp>

using namespace omegaboard;
using namespace omegaboard::testing;
using nlohmann::json;

namespace {

Outcome replayed(const std::string& certificate) {
    return Folder().shell(shell_quoted(OMEGABOARD_CHECKER) + " -", certificate);
}

/// Changes the first `from` that follows `place`.
std::string tampered(std::string text, const std::string& place, const std::string& from,
                     const std::string& to) {
    return text.replace(text.find(from, text.find(place)), from.size(), to);
}

json ask(const std::string& operation, const json& fields) {
    return json::parse(app::explorer::answer(operation, app::explorer::parse_request(fields.dump())).bytes);
}

} // namespace

TEST_CASE("generate lays a game in the fan unasked, and refuses what cannot lay it") {
    const std::string game = "[red(forever, chain(n)) for n]";
    for (const std::string rules : {"standard", "free-stop"}) {
        const Outcome laid = run({"generate", "--tree", "-", "--rules", rules}, game);
        CHECK_THAT(laid.out, ContainsSubstring("layout fan\ntree relay"));
        CHECK(run({"value", "-"}, laid.out).first_line() == "w");
    }
    for (const auto& [option, word, reason] :
         {std::array<std::string, 3>{"--rules", "unforced", "Red need not capture"},
          {"--rules", "must-finish", "Red need not capture"},
          {"--layout", "doubling", "only the layout fan"},
          {"--construction", "king", "no 'choice'"}}) {
        const Outcome refused = run({"generate", "--tree", "-", option, word}, game);
        CHECK(refused.status == 2);
        CHECK_THAT(refused.err, ContainsSubstring(reason));
    }
    CHECK(run({"value", "-"}, "omegaboard 1\nlayout doubling\ntree relay {\nforever\n}\n").status == 2);
    const Outcome cut =
        run({"generate", "--tree", "-", "--truncate", "4"}, "[red(chain(2), chain(n)) for n]");
    CHECK(run({"value", "-"}, cut.out).first_line() == "3");
}

TEST_CASE("a person who plays Red can keep the win, or lose it") {
    const Folder folder;
    folder.write("p.pos", run({"generate", "--tree", "-"}, "[red(forever, chain(1))]").out);
    const auto with = [&](const std::string& moves) {
        return run(folder, {"play", "p.pos", "--as", "red"}, moves);
    };
    CHECK_THAT(with("here -1,1 x 1,-1\nforced\n").out, ContainsSubstring("Red wins"));
    CHECK_THAT(with("here 1,1 x -1,-1\nforced\nforced\n").out,
               ContainsSubstring("The value for Red is none"));
}

TEST_CASE("Red's options have names, and a person is told of a choice that wastes moves or the win") {
    const Folder folder;
    folder.write("p.pos",
                 run({"generate", "--tree", "-"}, "[red(forever, chain(2)), red(chain(1), chain(2))]").out);
    const auto with = [&](const std::string& moves) {
        return run(folder, {"play", "p.pos", "--as", "both", "--record", "g.pos"}, moves);
    };
    const Outcome lost = with("offshoot 0\nmoves\noption 0\nskip\n");
    CHECK_THAT(lost.out,
               ContainsSubstring("option 0   value none") && ContainsSubstring("option 1   value 2") &&
                   ContainsSubstring("gives up Red's win") && ContainsSubstring("'skip' stops here"));
    CHECK_THAT(folder.read("g.pos"), ContainsSubstring("move offshoot 0\nmove option 0\n"));
    CHECK(run(folder, {"value", "g.pos"}).first_line() == "none");
    CHECK_THAT(with("offshoot 1\noption 1\n").out, ContainsSubstring("did not lower the value"));
    CHECK_THAT(with("offshoot 1\noption 0\nskip\n").out,
               !ContainsSubstring("That move") && ContainsSubstring("Red wins"));
    CHECK_THAT(with("option 0\n").err, ContainsSubstring("only Red takes options"));
    CHECK_THAT(with("offshoot 0\noption 2\n").err, ContainsSubstring("options 0 and 1"));
    CHECK_THAT(with("offshoot 0\noption 1\noffshoot 0\noption 0\n").err,
               ContainsSubstring("only where Black rests in a choice"));
    CHECK_THAT(run(folder, {"strategy", "p.pos"}).out, ContainsSubstring("line offshoot 0; option 1\n"));
}

TEST_CASE("no command asks a game for a rank that it has not") {
    const Folder folder;
    for (const auto& [game, verdict] : std::vector<std::pair<std::string, std::string>>{
             {"allow endless; loop = [leaf, red(loop, [loop])]; loop", "proved: there is no value"},
             {"allow endless; f(0) = leaf; f(n+1) = [f(div(n, 2))]; [f(n) for n]", "undecided"}}) {
        folder.write("p.pos", run({"generate", "--tree", "-"}, game).out);
        CHECK_THAT(run(folder, {"verify", "p.pos"}).first_line(), ContainsSubstring(verdict));
        for (const std::vector<std::string>& words :
             {std::vector<std::string>{"value", "p.pos", "--explain"},
              {"moves", "p.pos"},
              {"convert", "p.pos"},
              {"strategy", "p.pos"},
              {"play", "p.pos", "--as", "neither", "--max-moves", "3"},
              {"render", "p.pos", "--view", "overview", "--show", "tree", "-o", "p.svg"}}) {
            const Outcome outcome = run(folder, words);
            CAPTURE(game, words, outcome.err);
            CHECK((outcome.status == 0 || outcome.status == 3));
        }
    }
}

TEST_CASE("a truncation says that it cannot shorten an infinite branch") {
    for (const std::string game : {"[leaf, forever]", "[red(chain(n) for n)]"}) {
        CHECK_THAT(run({"generate", "--tree", "-", "--truncate", "2"}, game).err,
                   ContainsSubstring("a branch without end"));
    }
}

TEST_CASE("the checker replays the certificates of games, and rejects false ones") {
    const std::string small = certify(game_of("[red(chain(2), chain(1))]"), 2);
    CHECK(replayed(small).first_line().starts_with("verified: "));
    CHECK_THAT(replayed(certify(game_of("[red(forever, chain(n)) for n]"), Ordinal::omega())).first_line(),
               ContainsSubstring("only claimed"));

    for (const Rules rules : {Rules::standard, Rules::free_stop}) {
        const std::string draw =
            certify_none(game_of("allow endless\nloop = [leaf, red(loop, [loop])]\nloop", rules));
        CHECK_THAT(replayed(draw).first_line(),
                   ContainsSubstring("verified on trust") && ContainsSubstring("no value for"));
    }
    const std::string won = certify(game_of("[red(forever, chain(3))]"), 4);
    CHECK_THAT(replayed(won).first_line(),
               ContainsSubstring("verified on trust") && ContainsSubstring("value 4"));
    for (const auto& [text, reason] : std::vector<std::pair<std::string, std::string>>{
             {tampered(won, "game 2", "= 3", "= 2"), "do not give this value"},
             {tampered(won, "game 3", "= none", "= 1"), "lesser value"},
             {tampered(won, "game 3", "endless 3 = none", "black 3 = 7"), "do not give this value"},
             {tampered(won, "game 3", "endless 3", "endless 4"), "has a value"},
             {tampered(won, "game 2", "red 3 4", "red 3 9"), "has no line"},
             {tampered(won, "\nvalue", "4", "none"), "not the root's"},
             {tampered(won, "gadget choice", " -7,7", ""), "neither leaves nor loses"},
             {tampered(won, "gadget choice", "\nr ", "\nr -5,3 "), "by each exit"},
             {tampered(won, "gadget choice", "\nexit -1,9 heading 1,1", ""), "must lose at once"}}) {
        const Outcome outcome = replayed(text);
        CHECK(outcome.status == 1);
        CHECK_THAT(outcome.out, ContainsSubstring(reason));
    }
}

TEST_CASE("the certificate of a random game beside an endless option is accepted, with its own value only") {
    std::mt19937 random(25);
    for (int round = 0; round < 6; ++round) {
        const RandomGame game = random_game(random, 3);
        CAPTURE(game.program);
        const std::string value = std::to_string(game.value + 1);
        const std::string text = certify(game_of("[red(forever, " + game.program + ")]"), game.value + 1);
        CHECK_THAT(replayed(text).first_line(),
                   ContainsSubstring("verified on trust") && ContainsSubstring("value " + value));
        const std::string forged =
            tampered(tampered(text, "\nvalue", value, "9"), "game 1 ", "= " + value, "= 9");
        CHECK(replayed(forged).status == 1);
    }
}

TEST_CASE("the explorer offers Red's two captures, and follows the one that is played") {
    const json opened = ask("open", {{"kind", "tree"}, {"text", "[red(forever, chain(n)) for n]"}});
    json game{{"start", opened["start"]}, {"moves", {"offshoot 3"}}};
    json state = ask("state", game);
    REQUIRE(state["choices"].size() == 2);
    CHECK(state["tree"]["levels"][1]["red"] == true);
    CHECK(state["tree"]["levels"][1]["children"][0]["rank"] == "none");
    CHECK(state["tree"]["levels"][1]["children"][1]["rank"] == "3");
    for (const json& choice : json(state["choices"])) {
        game["moves"] = {"offshoot 3", choice["name"]};
        state = ask("state", game);
        CHECK(state["tree"]["levels"][1]["children"][choice["option"].get<std::size_t>()]["entered"] == true);
        CHECK(ask("value", game)["kind"] == (choice["option"] == 0 ? "none" : "finite"));
    }
}
