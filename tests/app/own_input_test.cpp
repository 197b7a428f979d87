#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/tests/support/command.hpp>

#include <map>
#include <tuple>

using namespace omegaboard::testing;
namespace fs = std::filesystem;

namespace {

using Words = std::vector<std::string>;
/// A command, one of its inputs, and one of its outputs.
using Pairing = std::tuple<std::string, std::string, std::string>;

const std::string with_omegaboard =
    "PATH=" + shell_quoted(fs::path(OMEGABOARD_PROGRAM).parent_path()) + ":$PATH\n";

const std::string position = "omegaboard 1\n# my own note\ntree relay 2\n";
const std::string strategy = "omegaboard strategy 1\nplayer red\n# my own note\n";
const std::string tree = "[[], [[]]] # my own note\n";
const std::string games = "[Event \"one\"]\n11-15 23-19 *\n[Event \"two\"]\n9-14 22-17 *\n";

/// Every pair of an input and an output in the program's own table of commands.
std::set<Pairing> declared_pairings() {
    std::map<std::string, Words> inputs;
    std::map<std::string, Words> outputs;
    std::istringstream lines(run({"--manual", "markdown"}).out);
    std::string command;
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("## ")) {
            command = line.substr(3);
        } else if (line.starts_with("| `")) {
            std::string typed = line.substr(3, line.find('`', 3) - 3);
            typed.erase(0, typed.starts_with("-o, ") ? 4 : 0);
            const std::string name = typed.substr(0, typed.find(' '));
            if (typed.ends_with(" OUT") || name == "--output" || name == "--key") {
                outputs[command].push_back(name);
            } else if (typed.ends_with("FILE") || typed.ends_with(" COMMAND")) {
                inputs[command].push_back(name);
            }
        }
    }
    std::set<Pairing> pairings;
    for (const auto& [name, written] : outputs) {
        for (const std::string& output : written) {
            for (const std::string& input : inputs[name]) {
                pairings.emplace(name, input, output);
            }
        }
    }
    return pairings;
}

/// A call that reads `text` from $IN, and has something to write to $OUT. One whose options do not go
/// together has no text.
struct Call {
    Pairing pairing;
    std::string text;
    std::string arguments;
};

std::vector<Call> calls() {
    const std::string relay = run({"gadget", "relay", "--print"}).out;
    const std::string fork = run({"gadget", "king-fork", "--print"}).out;
    const std::string script = "read -r line; echo resign\n";
    return {{{"generate", "--tree", "--output"}, tree, "--tree $IN -o $OUT"},
            {{"generate", "--construction", "--output"}, relay, "2 --construction $IN -o $OUT"},
            {{"tree", "FILE", "--output"}, tree, "$IN --dot -o $OUT"},
            {{"verify", "FILE", "--record"}, position, "$IN --claim 1 --record $OUT"},
            {{"verify", "FILE", "--certificate"}, position, "$IN --certificate $OUT"},
            {{"verify", "FILE", "--lean"}, "omegaboard 1\nlayout fan\ntree relay 2\n", "$IN --lean $OUT"},
            {{"verify", "--strategy", "--lean"}, "", "p.pos --strategy $IN --lean $OUT"},
            {{"verify", "--program", "--lean"}, "", "p.pos --program \"sh $IN\" --lean $OUT"},
            {{"verify", "--strategy", "--record"}, strategy, "p.pos --strategy $IN --record $OUT"},
            {{"verify", "--strategy", "--certificate"}, "", "p.pos --strategy $IN --certificate $OUT"},
            {{"verify", "--program", "--record"}, script, "p.pos --program \"sh '$IN'\" --record $OUT"},
            {{"verify", "--program", "--certificate"}, "", "p.pos --program \"sh $IN\" --certificate $OUT"},
            {{"strategy", "FILE", "--output"}, position, "$IN -o $OUT"},
            {{"play", "FILE", "--record"}, games, "$IN --as neither --max-moves 1 --effort 1 --record $OUT"},
            {{"play", "--strategy", "--record"},
             strategy + "finish\ncapture\n",
             "p.pos --as neither --strategy $IN --record $OUT"},
            {{"gadget", "FILE", "--record"}, fork, "$IN --rules unforced --record $OUT"},
            {{"gadget", "FILE", "--tex"}, relay, "$IN --tex $OUT"},
            {{"render", "FILE", "--output"}, position, "$IN --format svg -o $OUT"},
            {{"standalone", "FILE", "--output"}, position, "$IN -o $OUT"},
            {{"convert", "FILE", "--output"}, games, "$IN --game 2 --to pdn -o $OUT"}};
}

Outcome shell(const Folder& folder, const std::string& line) { return folder.shell(with_omegaboard + line); }

} // namespace

TEST_CASE("each input of each command is tried as each of its outputs") {
    std::set<Pairing> tried;
    for (const Call& call : calls()) {
        tried.insert(call.pairing);
    }
    for (const auto& [command, input, output] : declared_pairings()) {
        CAPTURE(command, input, output);
        CHECK(tried.erase({command, input, output}) == 1);
    }
    CHECK(tried.empty());
}

TEST_CASE("no command writes over its input, by whatever name") {
    for (const Call& call : calls()) {
        const Folder folder;
        folder.write("p.pos", position);
        folder.write("in", call.text);
        fs::create_symlink("in", folder.path("soft"));
        fs::create_hard_link(folder.path("in"), folder.path("hard"));
        const std::string line = "omegaboard " + std::get<0>(call.pairing) + " " + call.arguments;
        std::vector<std::string> namings{"IN=in OUT=in; " + line, "IN=./in OUT=../files/in; " + line,
                                         "IN=in OUT=soft; " + line, "IN=soft OUT=hard; " + line};
        if (std::get<1>(call.pairing) != "--program") {
            namings.push_back("IN=- OUT=in; " + line + " <in");
        }
        for (const std::string& naming : namings) {
            const Outcome outcome = shell(folder, naming);
            CAPTURE(naming, outcome.err);
            CHECK(outcome.status == 2);
            CHECK((call.text.empty() || outcome.err.find("will not overwrite") != std::string::npos));
            CHECK(folder.read("in") == call.text);
            CHECK(folder.read("hard") == call.text);
        }
        // The call itself is sound.
        const Outcome elsewhere = shell(folder, "IN=in OUT=other; " + line);
        CAPTURE(line, elsewhere.err);
        CHECK(folder.names().contains("other") == !call.text.empty());
    }
}

TEST_CASE("a frame, a script of moves and standard output are guarded too") {
    const Folder folder;
    const std::string game = position + "move forced\n";
    folder.write("g-01.svg", game);
    folder.write("p.pos", position);
    folder.write("script", "forced\n");
    folder.write("s.strategy", strategy);
    for (const char* line :
         {"omegaboard render g-01.svg --frames -o g.svg", "omegaboard play p.pos --record script <script",
          "echo save s.strategy | omegaboard play p.pos --strategy s.strategy",
          "omegaboard render p.pos --format svg -o - >>p.pos"}) {
        const Outcome outcome = shell(folder, line);
        CAPTURE(line);
        CHECK(outcome.status == 2);
        CHECK_THAT(outcome.err, ContainsSubstring("will not overwrite"));
    }
    CHECK(folder.read("g-01.svg") == game);
    CHECK(folder.read("p.pos") == position);
    CHECK(folder.read("script") == "forced\n");
    CHECK(folder.read("s.strategy") == strategy);
}

TEST_CASE("two outputs cannot share a file") {
    const Folder folder;
    folder.write("old", "old");
    folder.write("g.pos", position + "move forced\n");
    fs::create_hard_link(folder.path("old"), folder.path("hard"));
    fs::create_symlink("new", folder.path("soft"));
    for (const char* line : {"omegaboard gadget king-fork --rules unforced --record new --tex ./new",
                             "omegaboard exercises --count 1 -o new --key soft",
                             "omegaboard exercises --count 1 -o old --key hard"}) {
        const Outcome outcome = shell(folder, line);
        CAPTURE(line);
        CHECK(outcome.status == 2);
        CHECK_THAT(outcome.err, ContainsSubstring("name one file"));
    }
    CHECK(folder.read("old") == "old");
    CHECK_FALSE(folder.names().contains("new"));

    fs::create_symlink("f-00.svg", folder.path("f-01.svg"));
    CHECK_THAT(shell(folder, "omegaboard render g.pos --frames -o f.svg").err,
               ContainsSubstring("has just written it (as f-00.svg)"));
}

TEST_CASE("a bad output is refused before the input is even read") {
    const Folder folder;
    folder.write("bad.pos", "not a position\n");
    CHECK_THAT(run(folder, {"strategy", "bad.pos", "-o", "bad.pos"}).err,
               ContainsSubstring("will not overwrite"));
    CHECK_THAT(run(folder, {"standalone", "bad.pos", "-o", "no/page.html"}).err,
               ContainsSubstring("cannot write no/page.html"));
}

TEST_CASE("a file is rewritten in place exactly if nothing is lost") {
    const std::string bare = "omegaboard 1\ntree relay 3\ndraw caption mine\nmove forced\nmove forced\n";
    const std::vector<std::tuple<std::string, std::string, std::string>> table{
        {bare, "", ""},
        {"omegaboard 1\nB 0,0\nr 1,1\n", "--rules free-stop", ""},
        {"omegaboard 1\nedges 0,0 7,7\nr 7,7\nb 0,0\nmove 0,0 to 1,1\n", "--to pdn", ""},
        {"1. 11-15 23-19\n", "--to pdn", ""},
        {"1. 11-15 23-19\n", "--to pos", ""},
        {"B:W21-32:B1-12\n", "--to fen", ""},
        {bare + "# mine\n", "", "its comments"},
        {bare, "--at-move 1", "some of its moves"},
        {bare, "--rules free-stop", "some of its moves"},
        {bare + "r 100,0\n", "", "some of its moves"},
        {"omegaboard 1\nedges 0,0 7,7\nb 0,0\nr 7,7\ndraw caption mine\n", "--to fen", "what it holds"},
        {"11-15 23-19\n", "--to fen", "what it holds"},
        {"B:W21-32:B1-12\nW:W11:B6,7\n", "--to fen", "its other games"},
        {"[Event \"mine\"]\n11-15 23-19\n", "--to pdn", "its tags, comments or result"},
        {"11-15 { 9-14 } 23-19\n", "--to pdn", "its tags, comments or result"},
        {"11-15! 23-19\n", "--to pdn", "its tags, comments or result"},
        {"11-15 23-19 1-0\n", "--to pdn", "its tags, comments or result"}};
    for (const auto& [text, options, loss] : table) {
        const Folder folder;
        folder.write("file", text);
        const std::string converted = shell(folder, "omegaboard convert file " + options).out;
        const Outcome outcome = shell(folder, "omegaboard convert file -o file " + options);
        CAPTURE(text, options, outcome.err);
        CHECK(outcome.status == (loss.empty() ? 0 : 2));
        CHECK(folder.read("file") == (loss.empty() ? converted : text));
        CHECK_THAT(outcome.err, ContainsSubstring(loss));
    }
}

TEST_CASE("an output that is not written after all may name the input") {
    const Folder folder;
    folder.write("p.pos", position);
    CHECK(run(folder, {"verify", "p.pos", "--record", "p.pos"}).status == 0);
    CHECK(folder.read("p.pos") == position);
}

TEST_CASE("brackets in an argument reach the command") {
    for (const auto& [program, rank] : std::map<std::string, std::string>{
             {"[]", "0"}, {"[[]]", "1"}, {"[[[[]]]]", "3"}, {"[[],[[]]]", "2"}}) {
        CHECK(run({"tree", "--program", program}).first_line() == rank);
        CHECK(run({"tree", "--program=" + program}).first_line() == rank);
    }
    const Folder folder;
    CHECK(run(folder, {"generate", "1", "-o", "[[aabb]]"}).status == 0);
    CHECK(run(folder, {"value", "[[aabb]]"}).first_line() == "1");
    CHECK(folder.names() == std::set<std::string>{"[[aabb]]"});
}
