// What `verify` says of the proofs in Lean. tests/proofs/ runs Lean on what it writes.
#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/tests/support/command.hpp>

#include <nlohmann/json.hpp>

using namespace omegaboard;
using namespace omegaboard::testing;

namespace {

const std::string on_fan = "omegaboard 1\nlayout fan\n";

nlohmann::json formal_part(const std::string& position) {
    const Outcome outcome =
        run({"verify", "-", "--depth", "0", "--lines", "0", "--effort", "2", "--json"}, position);
    return nlohmann::json::parse(outcome.out).at("formal");
}

} // namespace

TEST_CASE("verify names the theorem that covers a position") {
    const auto [lines, theorem] = GENERATE(table<std::string, std::string>({
        {"tree relay w^2", "relay_standard"},
        {"tree relay 0", "relay_standard"},
        {"tree relay w*2 + 1", "relay_standard"},
        {"rules free-stop\ntree relay w^2", "relay_free_stop"},
        {"tree relay w + 3", "comb_standard"},
        {"rules free-stop\ntree relay w", "comb_free_stop"},
        {"rules unforced\ntree king-guarded w", "king_guarded_unforced"},
        {"rules free-stop\ntree king-guarded w", "king_guarded_free_stop"},
        {"rules free-stop\ntree king-fork w", "king_fork_free_stop"},
    }));
    CAPTURE(lines);
    const nlohmann::json formal = formal_part(on_fan + lines + '\n');
    CHECK(formal.at("theorem") == theorem);
    CHECK(formal.at("on_trust").size() == 1);
}

TEST_CASE("a rank that Lean does not work out is said to be on trust") {
    const auto trusted = [](const std::string& program) {
        return formal_part(run({"generate", "--tree", "-", "--layout", "fan"}, program).out).at("on_trust");
    };
    CHECK_THAT(trusted("ordinal(e_0)").at(1), ContainsSubstring("only below e_0"));
    CHECK_THAT(trusted("[chain(n) for n]").at(1), ContainsSubstring("derives from its definition"));
    CHECK_THAT(trusted("[leaf, chain(10^20)]").at(1), ContainsSubstring("derives from its definition"));
    CHECK(trusted("[leaf, [leaf, leaf]]").size() == 1);
}

TEST_CASE("a game has the theorem on games, and a value that Lean does not work out is on trust") {
    const auto [program, rules, theorem, stated, trusted] =
        GENERATE(table<std::string, std::string, std::string, std::string, std::string>({
            {"[red(leaf, forever), leaf]", "standard", "games_standard",
             ":= .node [.red (.node []) (.forever), .black (.node [])]\n", ""},
            {"red(chain(2), chain(1))", "free-stop", "games_free_stop", "g.root) (.ofNat 2)", ""},
            {"forever", "standard", "games_standard", "theorem value : IsDraw .standard", ""},
            {"[red(forever, chain(n)) for n]", "standard", "games_standard", "(known : G.HasValue root α)",
             "has the value that omegaboard derives"},
            {"allow endless\nloop = [leaf, loop]\nloop", "free-stop", "games_free_stop",
             "IsDraw .freeStop (Construction.gameBoard .relay G root)", "has no value"},
        }));
    CAPTURE(program);
    const std::string position = run({"generate", "--tree", "-", "--rules", rules}, program).out;
    const Folder folder;
    const Outcome outcome =
        run(folder, {"verify", "-", "--depth", "0", "--lines", "0", "--json", "--lean", "p.lean"}, position);
    const nlohmann::json formal = nlohmann::json::parse(outcome.out).at("formal");
    CHECK(formal.at("theorem") == theorem);
    CHECK(formal.at("on_trust").size() == (trusted.empty() ? 1 : 2));
    CHECK_THAT(formal.at("on_trust").back(), ContainsSubstring(trusted));
    CHECK_THAT(folder.read("p.lean"), ContainsSubstring(stated));
}

TEST_CASE("no theorem is named for a position that none covers") {
    std::string copy = run({"gadget", "relay", "--print"}).out;
    copy.replace(copy.find("name relay"), 10, "name mine");
    const std::string game = "[red(leaf, chain(n)) for n]";
    const auto [position, reason] = GENERATE_COPY(table<std::string, std::string>({
        {"omegaboard 1\ntree relay w\n", "--layout fan"},
        {run({"generate", "w", "--layout", "fan", "--truncate", "2"}).out, "--truncate"},
        {on_fan + "tree relay w\nr -20,0\n", "before any move or edit"},
        {on_fan + "tree relay w\nmove offshoot 1\n", "before any move or edit"},
        {on_fan + "turn red\ntree relay w\n", "before any move or edit"},
        {on_fan + "rules unforced\ntree relay w\n", "relay (standard, free-stop)"},
        {on_fan + "rules unforced\ntree king-fork w\n", "king-fork (free-stop)"},
        {on_fan + "tree king-rest 1\n", "relay (standard, free-stop)"},
        {run({"generate", "w", "--layout", "fan", "--construction", "-"}, copy).out, "relay (standard"},
        {run({"generate", "--tree", "-", "--construction", "relay"}, game).out + "move offshoot 0\n",
         "before any move or edit"},
        {run({"generate", "--tree", "-", "--truncate", "2"}, game).out, "--truncate"},
        {on_fan + "rules unforced\ntree relay {\n" + game + "\n}\n", "relay (standard, free-stop)"},
    }));
    CAPTURE(position);
    CHECK(formal_part(position).is_null());
    const Folder folder;
    const Outcome refused = run(folder, {"verify", "-", "--lean", "p.lean"}, position);
    CHECK(refused.status == 2);
    CHECK_THAT(refused.err, ContainsSubstring("no theorem in Lean") && ContainsSubstring(reason));
    CHECK(!std::filesystem::exists(folder.path("p.lean")));
}

TEST_CASE("the report and the file give the true value, whatever is claimed") {
    const Folder folder;
    const Outcome outcome = run(folder, {"verify", "-", "--claim", "w", "--depth", "0", "--lean", "p.lean"},
                                on_fan + "tree relay w^2*3 + 4\n");
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.out,
               ContainsSubstring("theorem     relay_standard: ") &&
                   ContainsSubstring("on trust    that omegaboard's board is the one defined in Lean"));
    CHECK_THAT(folder.read("p.lean"),
               ContainsSubstring("-- The value for Red is w^2*3 + 4.") &&
                   ContainsSubstring(":= .term (.term .zero 2 .zero) 3 <| .term .zero 4 .zero\n"));
    CHECK_THAT(run({"verify", "-", "--lean", "-"}, on_fan + "tree relay w\n").err,
               ContainsSubstring("file's name"));
    CHECK_THAT(run(folder, {"verify", "-", "--lean", "q.lean"}, on_fan + "tree relay e_0[600]\n").err,
               ContainsSubstring("at most 500 terms"));
}
