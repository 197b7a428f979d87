#include <omegaboard/formats/checkers.hpp>
#include <omegaboard/formats/examples.hpp>
#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/tests/support/catch.hpp>

#include <random>

using namespace omegaboard;

namespace {

constexpr std::string_view start = "B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12";
/// After 11-15 22-18 15x22 25x18.
constexpr std::string_view exchanged = "B:W18,21,23,24,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,12";

std::string reached(std::string_view text, std::size_t number = 1) {
    return to_fen(parse_pdn(text, "", number).record.position);
}

using Table = std::vector<std::pair<std::string, std::string>>;

} // namespace

TEST_CASE("the squares are numbered from Black's right") {
    const Position position = parse_fen("W:WK1,29:B4,K32");
    CHECK(position.turn == Colour::red);
    CHECK(position.board.pieces() == std::vector<Placement>{{{0, 0}, Piece::black_pawn},
                                                            {{6, 0}, Piece::red_king},
                                                            {{1, 7}, Piece::black_king},
                                                            {{7, 7}, Piece::red_pawn}});
    CHECK(to_fen(parse_record(example_file("paper:1").text).position) == start);
}

TEST_CASE("FEN is read as people write it") {
    for (const auto& [text, plain] : Table{{"B:W21-32:B1-12", std::string(start)},
                                           {"B:B1-12:W21-32.", std::string(start)},
                                           {" w : w k4 , 28 : b K11,19, ", "W:WK4,28:BK11,19"},
                                           {"\"B:W:BK1-3\"", "B:W:BK1,K2,K3"},
                                           {"W:B:W05", "W:W5:B"},
                                           {"B:W18:B14:H0:F12", "B:W18:B14"},
                                           {"W:Wa1,Kd4:Bh8", "W:WK18,29:B4"}}) {
        CAPTURE(text);
        CHECK(to_fen(parse_fen(text)) == plain);
    }
}

TEST_CASE("a bad FEN gets its cause and column") {
    for (const auto& [text, cause] : Table{{"B:W14,15:B10,14", "column 14: square 14 is used twice"},
                                           {"B:W21-32:B1-21", "square 21 is used twice"},
                                           {"W:W31-50:B1-20", "column 7: there is no square 50"},
                                           {"W:W0:B1", "no square 0"},
                                           {"W:W99999999999999999999:B1", "no square 9999"},
                                           {"W:Wa2:B1", "light square"},
                                           {"W:W1-12:B21-32", "would have been crowned"},
                                           {"W:W30-21:B1", "lower number"},
                                           {"W:W21:W22", "listed twice"},
                                           {"W:W21 B1", "other player's pieces"},
                                           {"W:W21:B1 2", "column 10"},
                                           {"W:WK:B1", "expected a square"},
                                           {"R:W21:R1", "either player"},
                                           {"", "the player to move"}}) {
        CAPTURE(text);
        CHECK_THROWS_WITH(parse_fen(text), ContainsSubstring(cause));
    }
}

TEST_CASE("crowning ends the move, and a king in the corner can still capture") {
    const Position crowning = parse_fen("W:W11:B6,7");
    const MoveList list = legal_moves(crowning, 10);
    REQUIRE(list.moves.size() == 1);
    CHECK(to_fen(play(crowning, list.moves[0])) == "B:WK2:B6");
    CHECK_THROWS_WITH(reached("W:W11:B6,7\n11x2x9"), ContainsSubstring("must capture, by 11x2"));
    CHECK(reached("W:WK29:BK25\n29x22") == "B:WK22:B");
}

TEST_CASE("one game in many spellings") {
    for (const char* text : {
             "[Event \"A \"friendly\" game\"]\r\n[Event \"Twice\"]\r\n\r\n1. 11-15 22-18\r\n2. 15x22 25x18 "
             "*\r\n",
             "\xEF\xBB\xBF[GameType \"21,B,8,8,N1,0\"] 1.11-15 1...22-18 2.15x22 25x18 1/2-1/2",
             "11-15, 22-18; 15-22, 25-18.",
             "11x15 22 - 18 15:22 25X18 0-1",
             "1. 11\u201315! {the old (favourite} 22-18?! $2 (1... 23-19 (or {)} so) 2. 8-11) 2. 15\u00D722* "
             "25x18",
             "% a note\n1. 11-15 (Black's best, they say) 22-18\n2. 15x22 25x18 \u00BD-\u00BD",
             "[Variant \"American/English\"]\n1. c3-d4 f6-e5 2. d4xf6 g7xe5",
             "1. f6-e5 c3-d4 2. e5xc3 b2xd4",
         }) {
        CAPTURE(text);
        CHECK(is_fen_or_pdn(text));
        const PdnGame game = parse_pdn(text);
        CHECK(to_fen(game.record.position) == exchanged);
        CHECK(game.games == 1);
        CHECK(game.record.warnings.empty());
    }
    CHECK_FALSE(is_fen_or_pdn("# 11-15\nomegaboard 1\nB 0,0\n11-15"));
    CHECK_FALSE(is_fen_or_pdn("B 0,0\nr 1,1"));
    CHECK(is_fen_or_pdn("", "empty.PDN"));
}

TEST_CASE("a file may hold several games, and a fault spoils only its own") {
    const std::string text =
        "My games\n\n[Event \"1\"]\n1. 9-13 (never closed\n[Event \"2\"]\n"
        "11-15 22-18 15x22 25x18 1-0\n"
        "[Event \"3\"]\n[FEN \"W:W30:B1\"]\n\n[Event \"4\"]\n[FEN \"W:W31:B2\"]\nB:W32:B3\n";
    CHECK_THROWS_WITH(reached(text, 1), ContainsSubstring("line 4, column 9: this '(' is never closed"));
    CHECK(reached(text, 2) == exchanged);
    CHECK(reached(text, 3) == "W:W30:B1");
    CHECK(reached(text, 4) == "W:W31:B2");
    CHECK(reached(text, 5) == "B:W32:B3");
    CHECK_THROWS_WITH(reached(text, 6), ContainsSubstring("has 5 games"));
    CHECK(parse_pdn("My game\n[Event \"1\"]\n9-13").record.warnings.size() == 1);
}

TEST_CASE("a capture may be abridged where that is not ambiguous") {
    const std::string fork = "[FEN \"B:W14,15,22,23:B10\"]\n";
    CHECK_THROWS_WITH(reached(fork + "1. 10x26"), ContainsSubstring("line 2, column 4: 10x26 is ambiguous") &&
                                                      ContainsSubstring("10x17x26") &&
                                                      ContainsSubstring("10x19x26"));
    CHECK(reached(fork + "10x17x26") == "W:W15,23:B26");
    CHECK(reached("B:W14,22:B10\n10x26") == "W:W:B26");
    CHECK(reached("B:W14,15,22,23:BK10\n10x10") == "W:W:BK10");
    CHECK_THROWS_WITH(reached(fork + "10x17 23-18"), ContainsSubstring("stops too soon"));

    const Record split = parse_pdn(fork + "1. 10x19 19x26 2. 22-18").record;
    CHECK(split.moves.size() == 2);
    CHECK(to_fen(split.position) == "B:W14,18:B26");
    CHECK(split.warnings.size() == 1);
}

TEST_CASE("a bad game gets its cause and place") {
    for (const auto& [text, cause] :
         Table{{"[GameType \"20\"]\n1. 32-28", "line 1, column 12: GameType \"20\" is another variant"},
               {"[Variant \"Russian\"]\n1. c3-d4", "another variant"},
               {"1. 33-28", "no square 33"},
               {"1. 11-15 22-18\n2. 9-13", "line 2, column 4: 9-13 is illegal: Black must capture, by 15x22"},
               {"1. 22-18", "Black can play"},
               {"[Event \"\"]\n[FEN \"B:W5:B5\"]", "line 2, column 13: square 5 is used twice"},
               {"1. 11-15 then 22-18", "column 10: expected a move"},
               {"1. 11-15 22-", "expected a move"},
               {"1. 11-15 {oh", "never closed"},
               {"[Event \"cut off\n1. 11-15", "a tag looks like"},
               {"B:W14:B10\n10x17 17-21", "after the end of the game"},
               {"B:W30:BK11,K22\nc3-d4", "whichever player has rank 1"},
               {"{nothing}", "no game"}}) {
        CAPTURE(text);
        CHECK_THROWS_WITH(parse_pdn(text), ContainsSubstring(cause));
    }
}

TEST_CASE("PDN is written with its set-up and result") {
    CHECK(to_pdn(parse_pdn("W:W18,27:B10,K1\n27-23 10-14 18x9 1-5 23-19 5x14").record) ==
          "[GameType \"21\"]\n[Result \"*\"]\n[SetUp \"1\"]\n[FEN \"W:W18,27:BK1,10\"]\n\n"
          "1... 27-23 2. 10-14 18x9 3. 1-5 23-19 4. 5x14 *\n");
    CHECK_THAT(to_pdn(parse_pdn("B:W14,22:B10\n10x26").record), ContainsSubstring("1. 10x17x26 1-0\n"));
}

TEST_CASE("random games survive PDN and the position file under every rule set") {
    std::mt19937 random(21);
    for (std::size_t round = 0; round < 30; ++round) {
        Position position = parse_fen(start);
        position.rules = all_rules[round % all_rules.size()];
        Record record = Record::of(position);
        while (record.moves.size() < 120 && has_move(record.position)) {
            const std::vector<Move> moves = legal_moves(record.position, 1000).moves;
            record.add(moves[random() % moves.size()]);
        }
        const Record again = parse_record(to_string(parse_pdn(to_pdn(record)).record));
        CHECK(again.moves == record.moves);
        CHECK(again.position.rules == position.rules);
        CHECK(parse_fen(to_fen(again.position)).board.pieces() == record.position.board.pieces());
    }
}

TEST_CASE("a lifted position has the same pieces and no edges") {
    const Position corner = parse_fen("B:W30:BK4");
    const Position lifted = lift(corner);
    CHECK(lifted.board.pieces() == corner.board.pieces());
    CHECK(legal_moves(corner, 10).moves.size() == 1);
    CHECK(legal_moves(lifted, 10).moves.size() == 4);
    CHECK_THROWS_AS(to_fen(lifted), InputError);
    CHECK_THROWS_WITH(to_fen(parse_record("omegaboard 1\nedges 0,0 7,7\nb 1,7").position),
                      ContainsSubstring("far row"));
}
