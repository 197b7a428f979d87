#include <omegaboard/app/match.hpp>
#include <omegaboard/formats/checkers.hpp>
#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/tests/support/command.hpp>
#include <omegaboard/trees/embedding.hpp>

#include <random>

using namespace omegaboard;
using namespace omegaboard::testing;

namespace {

const std::string saved_game = "omegaboard 1\n"
                               "# For Tuesday's seminar.\n"
                               "tree relay w*2   # two ladders\n"
                               "draw caption \"Game #1\"\n"
                               "move offshoot 1\n"
                               "move forced\n"
                               "# Black could wait longer here.\n"
                               "move forced # the first relay\n"
                               "move forced\n"
                               "move offshoot 5\n"
                               "move forced";

struct Games : Folder {
    Games() {
        write("g.pos", saved_game);
        write("w.pos", "omegaboard 1\ntree relay w\n");
        write("long.pos", "omegaboard 1\n# mine\ntree relay 1000000\n");
    }
    [[nodiscard]] std::size_t moves_in(const std::string& name) const {
        return parse_record(read(name)).moves.size();
    }
};

std::size_t count_of(const std::string& text, const std::string& part) {
    std::size_t count = 0;
    for (std::size_t at = 0; (at = text.find(part, at)) != std::string::npos; ++at) {
        ++count;
    }
    return count;
}

} // namespace

TEST_CASE("--record leaves its file alone until a move is made") {
    const Games folder;
    for (const char* script : {"", "quit\n", "hnit\n", "undo\nquit\n", "0,0 to 1,1\n"}) {
        for (const char* file : {"g.pos", "w.pos"}) {
            const Outcome outcome = run(
                folder, {"play", file, "--at-move", *file == 'g' ? "2" : "0", "--record", "g.pos"}, script);
            CAPTURE(script, file, outcome.err);
            CHECK_THAT(outcome.out, ContainsSubstring("Black to move"));
            CHECK(folder.read("g.pos") == saved_game);
        }
    }
    CHECK(run(folder, {"play", "g.pos", "--at-move", "2", "--record", "new.pos"}).status == 0);
    CHECK(folder.moves_in("new.pos") == 2);
}

TEST_CASE("a game goes on in its own file, which keeps every line") {
    const Games folder;
    CHECK(run(folder, {"play", "g.pos", "--record", "g.pos"}, "forced\n").status == 0);
    CHECK(folder.read("g.pos").starts_with(saved_game + "\nmove "));
    CHECK(folder.moves_in("g.pos") == 8);

    folder.write("g.pos", saved_game);
    const std::string script = "forced\noffshoot 7\nsave g.pos\nundo\noffshoot 3\n";
    CHECK(run(folder, {"play", "g.pos", "--at-move", "2", "--record", "g.pos"}, script).status == 0);
    CHECK(folder.read("g.pos").starts_with(saved_game.substr(0, saved_game.find("move offshoot 5")) +
                                           "# Taken back:\n# move offshoot 5\n# move forced\nmove "));
    CHECK(run(folder, {"value", "g.pos"}).first_line() == "3");
}

TEST_CASE("after any session the record holds the game as it stands, and all the user's lines") {
    std::mt19937 random(14);
    for (int round = 0; round < 25; ++round) {
        const Games folder;
        std::size_t moves = 1 + random() % 6;
        std::vector<std::string> words{"play", "g.pos", "--as", "both", "--record", "g.pos"};
        words.insert(words.end(), {"--at-move", std::to_string(moves)});
        std::string script = "auto\n";
        ++moves;
        for (int line = 0; line < 4; ++line) {
            const bool takes_back = moves > 0 && random() % 2 == 0;
            script += takes_back ? "undo\n" : "auto\n";
            moves = takes_back ? moves - 1 : moves + 1;
        }
        const Outcome outcome = run(folder, words, script);
        CAPTURE(words, script, outcome.err);
        REQUIRE(outcome.status == 0);
        CHECK(folder.moves_in("g.pos") == moves);
        CHECK(outcome.out.ends_with("Red is " + run(folder, {"value", "g.pos"}).first_line() + ".\n"));
        std::istringstream lines(saved_game);
        for (std::string line; std::getline(lines, line);) {
            CHECK_THAT(folder.read("g.pos"), ContainsSubstring(line + '\n'));
        }
    }
}

TEST_CASE("a game that starts afresh under --rules or --lift loses nothing") {
    const Folder folder;
    const std::string game = "omegaboard 1\nedges 0,0 7,7\nb 0,0\nr 7,7\nmove 0,0 to 1,1 # mine\n";
    folder.write("g.pos", game);
    const auto play = [&](const std::string& option, const std::string& out) {
        return run(folder, {"play", "g.pos", "--as", "both", "--effort", "1", option, "--record", out},
                   "7,7 to 6,6\n");
    };
    CHECK_THAT(play("--lift", "g.pos").err, ContainsSubstring("some of its moves would be lost"));
    CHECK(play("--lift", "lifted.pos").status == 0);
    CHECK_THAT(folder.read("lifted.pos"), ContainsSubstring("# mine\n") && !ContainsSubstring("edges"));
    CHECK(play("--rules=unforced", "g.pos").status == 0);
    CHECK(folder.read("g.pos") == game + "rules unforced\nmove 7,7 to 6,6\n");
}

TEST_CASE("a bad path for --record is found before the game") {
    const Games folder;
    for (const char* path : {"no/g.pos", ".", "w.pos/g.pos", ""}) {
        const Outcome outcome = run(folder, {"play", "w.pos", "--last", "5", "--record", path});
        CHECK(outcome.status == 2);
        CHECK(outcome.out.empty());
        CHECK_THAT(outcome.err, ContainsSubstring("cannot write"));
    }
}

TEST_CASE("a game is saved when a signal or a closed pipe ends it") {
    const std::string automatic = command_line(
        {"play", "long.pos", "--as", "neither", "--max-moves", "1000000", "--record", "long.pos"});
    const std::vector<std::pair<std::string, int>> signals{{"TERM", 143}, {"HUP", 129}, {"INT", 3}};
    for (const auto& [signal, status] : signals) {
        const Games folder;
        std::string script = "mkfifo pipe; env --default-signal " + automatic + " >pipe & exec 3<pipe\n";
        script += "read -r a <&3; read -r a <&3; read -r a <&3; kill -s " + signal + " $!; cat <&3; wait $!";
        const Outcome outcome = folder.shell(script);
        CAPTURE(signal, outcome.err);
        CHECK(outcome.status == status);
        CHECK(folder.moves_in("long.pos") >= std::max<std::size_t>(2, count_of(outcome.out, "Red   ")));
        CHECK_THAT(folder.read("long.pos"), ContainsSubstring("# mine"));

        // Here it is waiting for the next line of a script.
        const Outcome waiting = folder.shell(
            "mkfifo script; env --default-signal " + command_line({"play", "w.pos", "--record", "new.pos"}) +
            " >pipe <script & exec 3<pipe 4>script; echo offshoot 4 >&4\n" +
            "read -r a <&3; read -r a <&3; read -r a <&3; kill -s " + signal + " $!; wait $!");
        CHECK(waiting.status > 128);
        CHECK(folder.moves_in("new.pos") == 2);
        CHECK(folder.names() ==
              std::set<std::string>{"g.pos", "long.pos", "new.pos", "pipe", "script", "w.pos"});
    }
    const Games folder;
    CHECK(folder.shell(automatic + " | head -n 3").status == 0);
    CHECK(folder.moves_in("long.pos") >= 2);
}

TEST_CASE("Black lasts as asked, or play says why not") {
    const Games folder;
    const Outcome beyond = run(folder, {"play", "w.pos", "--last", "17000"});
    CHECK(beyond.status == 3);
    CHECK_THAT(beyond.err, ContainsSubstring("limit of 16384 forks"));
    CHECK(count_of(beyond.out, "\n") == 1);
    folder.write("p.pos", "omegaboard 1\ntree king-rest w\n");
    CHECK_THAT(run(folder, {"play", "p.pos", "--last", "6000"}).err,
               ContainsSubstring("offshoot 5999 is beyond the layout's limit of 5461 forks"));

    // The best child of the second is neither among the first few nor near the number asked for.
    for (const char* tree : {"chain(9)", "[[], [], [], [], [], chain(8), []]"}) {
        folder.write("p.pos", std::string("omegaboard 1\ntree relay {\n") + tree + "\n}\n");
        for (const int asked : {9, 10, 17000}) {
            const Outcome game = run(folder, {"play", "p.pos", "--last", std::to_string(asked)});
            CAPTURE(tree, asked);
            CHECK(game.status == 0);
            CHECK_THAT(game.out, ContainsSubstring("Red wins, after 9 moves"));
            CHECK(count_of(game.err, "the value is only 9") == (asked > 9 ? 1 : 0));
        }
    }

    REQUIRE(run(folder, {"generate", "w", "--truncate", "45", "-o", "plain.pos"}).status == 0);
    CHECK_THAT(run(folder, {"play", "plain.pos", "--last", "45"}).out, ContainsSubstring("after 45 moves"));

    folder.write("p.pos", "omegaboard 1\ntree relay {\n[chain(n^2 + 1) for n]\n}\n");
    const Outcome fast = run(folder, {"play", "p.pos", "--last", "17000", "--max-moves", "1"});
    CHECK(parse_ordinal(fast.out.substr(fast.out.find("   value ") + 9, 5)) >= 16999);
    CHECK_THAT(fast.err, ContainsSubstring("--max-moves"));
}

TEST_CASE("offshoots that cannot be taken are not passed over in silence") {
    const Games folder;
    const Outcome beyond = run(folder, {"play", "w.pos", "--offshoots", "17000"});
    CHECK(beyond.status == 2);
    CHECK_THAT(beyond.err, ContainsSubstring("limit"));
    CHECK_THAT(run(folder, {"play", "w.pos", "--offshoots", "3,4"}).err, ContainsSubstring("had only 1"));
    CHECK(run(folder, {"play", "w.pos", "--offshoots", "3"}).err.empty());
}

TEST_CASE("the values that a match carries along forced moves are those of the board") {
    for (unsigned seed = 0; seed < 6; ++seed) {
        const Tree tree = Tree::of(parse_ordinal(seed % 3 == 0 ? "w*2 + 3" : "w + 5"));
        const Position start = seed % 2 == 0
                                   ? embed_truncated(tree, Construction::relay(), Rules::standard, 3)
                                   : embed(tree, Construction::relay(), Rules::standard);
        app::MatchOptions options{.person_is_black = true, .person_is_red = true, .max_moves = 1};
        options.black = {.style = detail::AutomaticBlack::Style::random, .random = std::mt19937_64(seed)};
        options.report = [](std::string_view) {};
        app::Match match(Record::of(start), options);
        while (!match.is_over()) {
            CHECK(match.value_text() == match.value_text(match.position()));
            match.play_on(1);
        }
        CHECK(match.value_text() == "0");
    }
}

TEST_CASE("moves of checkers are typed as in PDN") {
    const Folder folder;
    const auto play = [&](const std::string& fen, const std::string& script) {
        return run(folder, {"play", "--fen", fen, "--as", "both", "--effort", "1", "--record", "g.pos"},
                   script);
    };
    const std::string start = "B:W21-32:B1-12";
    for (const char* script : {"11-15\n22-18\n15x22\n", "11-15\r\n 22-18 # why not\r\n15:22!\r\n",
                               "c3-d4\nF6-E5\nd4xf6\n", "f6-e5\nc3-d4\ne5:c3\n", "2,2 to 3,3\n22-18\n1\n"}) {
        CAPTURE(script);
        CHECK(play(start, script).status == 0);
        CHECK(run(folder, {"convert", "g.pos", "--to", "fen"}).first_line() ==
              "W:W21,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,12,22");
    }
    for (const char* script : {"10x26\n", "10x17x26\n"}) {
        CHECK(play("B:W14,22,32:B10", script).status == 0);
        CHECK(to_fen(parse_record(folder.read("g.pos")).position) == "W:W32:B26");
    }
    CHECK_THAT(play(start, "11-15\n11-15\n").err, ContainsSubstring("line 2: 11-15 is illegal"));
    CHECK_THAT(play(start, "c3-d4\nc3-d4\n").err, ContainsSubstring("rank 1 is Black's back row"));
    CHECK_THAT(play(start, "11-15 22-18\n").err, ContainsSubstring("type one move"));
}
