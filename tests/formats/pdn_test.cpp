// PDN 3.0, and the ways in which real files depart from it.

#include <omegaboard/formats/checkers.hpp>
#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/tests/support/catch.hpp>

#include <random>

using namespace omegaboard;

namespace {

using Table = std::vector<std::pair<std::string, std::string>>;

std::string reached(const std::string& text, std::size_t number = 1) {
    return to_fen(parse_pdn(text, "", number).record.position);
}

Record random_game(std::mt19937& random, std::size_t length, const std::string& fen = "B:W21-32:B1-12") {
    Record record = Record::of(parse_fen(fen));
    while (record.moves.size() < length && has_move(record.position)) {
        const std::vector<Move> moves = legal_moves(record.position, 1000).moves;
        record.add(moves[random() % moves.size()]);
    }
    return record;
}

/// Names squares as the specification words it: by walking over the board from a corner.
struct Notation {
    bool white_starts = false;
    bool letters = false;
    int corner = 1;
    bool mirrored = false;

    [[nodiscard]] std::string tag() const {
        return std::string("[GameType \"21,") + (white_starts ? "W" : "B") + ",8,8," + (letters ? "A" : "N") +
               std::to_string(corner) + (mirrored ? ",1" : ",0") + "\"]\n";
    }

    [[nodiscard]] std::string name(const Square& wanted) const {
        int number = 0;
        for (int rank = 0; rank < 8; ++rank) {
            for (int file = 0; file < 8; ++file) {
                int x = corner % 2 == 0 ? file : 7 - file;
                const int y = corner < 2 ? rank : 7 - rank;
                x = mirrored ? 7 - x : x;
                number += (x + y) % 2 == 0 ? 1 : 0;
                if ((white_starts ? Square{7 - x, 7 - y} : Square{x, y}) == wanted) {
                    return letters ? static_cast<char>('a' + file) + std::to_string(rank + 1)
                                   : std::to_string(number);
                }
            }
        }
        throw std::logic_error("no such square");
    }

    [[nodiscard]] std::string fen(const Position& position) const {
        std::string text = position.turn == Colour::black ? "B" : "W";
        for (const Colour side : {Colour::red, Colour::black}) {
            text += side == Colour::black ? ":B" : ":W";
            for (const auto& [square, piece] : position.board.pieces(*position.board.edges())) {
                text += belongs_to(piece, side) ? (is_king(piece) ? "K" : "") + name(square) + ',' : "";
            }
        }
        return text;
    }

    [[nodiscard]] std::string path(const Move& move) const {
        Square square = move.from;
        std::string text = name(square) + (move.step ? '-' + name(move.to()) : "");
        for (const Run& run : move.runs) {
            for (Integer jump = 0; jump < run.jumps; ++jump) {
                square = square + offset(run.direction, 2);
                text += 'x' + name(square);
            }
        }
        return text;
    }

    [[nodiscard]] std::string moves(const Record& record, bool numbered = true) const {
        std::string text;
        for (std::size_t ply = 0; ply < record.moves.size(); ++ply) {
            text += (numbered && ply % 2 == 0 ? ' ' + std::to_string(ply / 2 + 1) + ". " : " ") +
                    path(record.moves[ply]);
        }
        return text;
    }
};

} // namespace

TEST_CASE("GameType orients the FEN, the set-ups and the moves alike") {
    std::mt19937 random(3);
    for (int kind = 0; kind < 32; ++kind) {
        const Notation notation{(kind & 1) != 0, (kind & 2) != 0, kind / 8, (kind & 4) != 0};
        const Record opening =
            random_game(random, 9, notation.white_starts ? "W:W21-32:B1-12" : "B:W21-32:B1-12");
        const Record ending = random_game(random, 40, to_fen(opening.position));
        const std::string fen = "FEN \"" + notation.fen(ending.start) + '"';
        CAPTURE(notation.tag(), fen);
        CHECK(parse_pdn(notation.tag() + notation.moves(opening)).record.moves == opening.moves);
        for (const std::string& start :
             {'[' + fen + ']', '/' + fen + '/', notation.moves(opening) + " /" + fen + '/'}) {
            CHECK(reached(notation.tag() + start + notation.moves(ending)) == to_fen(ending.position));
        }
    }
    CHECK(reached("[GameType \"21,B,8,8,A0,0\"]\n[FEN \"B:Wb6:Bc3\"]\n1. c3-d4 *") == "W:W24:B15");
    CHECK_THROWS_WITH(reached("[FEN \"B:WKb6:BKc3\"]\n1. f6-e5 *"),
                      ContainsSubstring("f6 is empty") && ContainsSubstring("c3-d4"));
    CHECK_THROWS_WITH(reached("[GameType \"21,B,8,8,N7,0\"] 9-13"), ContainsSubstring("corner"));
    CHECK_THROWS_WITH(reached("[GameType \"21,B,8,80,N1,0\"] 9-13"), ContainsSubstring("another variant"));
}

TEST_CASE("games follow one another with a result, a touching star or nothing") {
    std::mt19937 random(4);
    for (std::size_t round = 0; round < 24; ++round) {
        const std::string between =
            std::vector{"\n\n", " ", "*\n", " *\n", " 1-0 ", "*\nNext game\n"}[round % 6];
        const bool numbered = round % 6 < 2 || round < 12;
        std::vector<Record> games;
        std::string text;
        for (int game = 0; game < 4; ++game) {
            games.push_back(random_game(random, 1 + random() % (game % 2 == 0 ? 3 : 50)));
            text += Notation().moves(games.back(), numbered) + between;
        }
        CAPTURE(text);
        REQUIRE(parse_pdn(text).games == games.size());
        for (std::size_t game = 0; game < games.size(); ++game) {
            CHECK(parse_pdn(text, "", game + 1).record.moves == games[game].moves);
        }
    }
}

TEST_CASE("what the specification allows, or writers do, is one game") {
    for (const std::string text : {
             "1. c3d4 f6e5 *",
             "1. c3-d4 1. f6-e5",
             "1. 1115 2218",
             "1. 11-15 1. 22-18",
             "1. 11-15* 1. ... 22-18",
             "1. 11-15*\n22-18* 1-0",
             "[Event \"a \\\"] b\"]\n1. 11-15 22-18",
             "[Site \"C:\\\"] [Event \"\\\\\"]\n[Round \"\\\"]\n1. 11-15 22-18",
             "1. 11-15 {compare\n[Event \"b\"] which (\nwent} 22-18 *",
             "1. 11-15 (9-13 {see\n[Event \"b\"] )}) 22-18",
             "1. 11-15 (1. 9-13 % see ( below\n 22-18 ) 22-18 *",
             "1. 11-15 (1. 9-13 % see ) below\n 22-18 ) 22-18 *",
             "1. 11-15 (wins 60% of games) 22-18 (and 30% of these)",
             "1. 11-15 (/FEN \"B:W30:B1\"/ 1-5) 22-18",
             "[White \"Ren\xE9\"]\n1. 11-15 {d\xE9j\xE0} 22-18 % caf\xE9\n",
         }) {
        CAPTURE(text);
        CHECK(is_fen_or_pdn(text));
        const PdnGame game = parse_pdn(text);
        CHECK(to_fen(game.record.position) == reached("11-15 22-18"));
        CHECK(game.games == 1);
        CHECK(game.record.warnings.empty());
    }
    const std::string unclosed = "1. 9-13 {oh\n[Event \"b\"]\n1. 11-15 {ah} 22-18";
    CHECK_THROWS_WITH(reached(unclosed), ContainsSubstring("never closed"));
    CHECK(reached(unclosed, 2) == reached("11-15 22-18"));
}

TEST_CASE("a set-up may stand anywhere, and a FEN may leave out a side or the turn") {
    for (const auto& [text, fen] : Table{{"/FEN \"B:W21-32:B9-12\"/\n1. 11-15 22-18 *",
                                          "B:W18,21,23,24,25,26,27,28,29,30,31,32:B9,10,12,15"},
                                         {"1. 9-14 /FEN \"W:W22:B9\"/ 22-17 *", "B:W17:B9"},
                                         {"/W:W22:B9/ 22-17 /FEN \"W::\"/ 17-14", "B:W14:B9"},
                                         {"W:W29", "W:W29:B"},
                                         {"[FEN \"W::.\"]", "W:W:B"},
                                         {"[FEN \"?:W29:B4\"] 29-25", "B:W25:B4"},
                                         {"[FEN \"?:W29:B4\"] 4-8", "W:W29:B8"}}) {
        CAPTURE(text);
        CHECK(is_fen_or_pdn(text));
        CHECK(reached(text) == fen);
    }
    CHECK_THAT(parse_pdn("?:W29:B4").record.warnings.at(0), ContainsSubstring("who is to move"));
    CHECK_THAT(parse_pdn("9-14 /FEN \"W:W22:B9\"/").record.warnings.at(0), ContainsSubstring("afresh"));
    CHECK_THROWS_WITH(reached("9-14\n/FEN \"W:W22:B22\"/"),
                      ContainsSubstring("line 2, column 14: square 22"));
}

TEST_CASE("later moves settle an ambiguous capture where they can") {
    const std::string fork = "[FEN \"B:W6,7,14,15,32:B2\"]\n1. 2x18 ";
    CHECK(reached(fork + "14-9") == "B:W6,9,32:B18");
    CHECK(reached(fork + "15-11") == "B:W7,11,32:B18");
    CHECK(reached(fork + "32-27 18-22 14-10") == "B:W6,10,27:B22");
    for (const char* rest : {"", "32-27", "32-27 18-22 1-5", "40-44"}) {
        CHECK_THROWS_WITH(reached(fork + rest), ContainsSubstring("2x18 is ambiguous"));
    }
}

TEST_CASE("the moves before a fault can be had, and no others") {
    for (const std::string fault :
         {"1-32", "40-44", "oops 5-9", "{never closed", "/FEN \"W:W5:B5\"/", "5\2269"}) {
        const std::string text = "1. 9-14 22-17 2. " + fault;
        CAPTURE(text);
        const Record record = parse_pdn_opening(text, "", 1, 2).record;
        CHECK(record.moves == parse_pdn("9-14 22-17").record.moves);
        CHECK_THAT(record.warnings.at(0), ContainsSubstring("only up to there"));
        CHECK_THROWS_AS(parse_pdn_opening(text, "", 1, 3), InputError);
        CHECK_THROWS_AS(parse_pdn(text), InputError);
    }
    CHECK_THROWS_AS(parse_pdn_opening("[FEN \"B:W5:B5\"] 9-14", "", 1, 0), InputError);
    CHECK_THROWS_AS(parse_pdn_opening("[FEN \"B:W5:B1\n9-14", "", 1, 0), InputError);
}

TEST_CASE("PDN with the dashes, quotes or spaces of Windows-1252 is refused for its encoding") {
    for (const std::string line : {"1. 9\x96"
                                   "14 22\x96"
                                   "17 *",
                                   "1. 9 \x97 14\n22-17",
                                   "1.\xA0"
                                   "9-14\n22-17",
                                   "9-14\xA0"
                                   "22-17",
                                   "[Event \x93"
                                   "a\x94]\n9-14",
                                   "[FEN \"B:W21\x96"
                                   "32:B1\"]",
                                   "9-14 \xBD-\xBD", "Caf\xE9"}) {
        CAPTURE(line);
        CHECK_THROWS_WITH(parse_pdn("\n" + line),
                          ContainsSubstring("line 2") && ContainsSubstring("Windows-1252"));
    }
    CHECK(parse_pdn("1. Caf\xE9 games, 1950\x96"
                    "60\n1. 9-14")
              .record.moves.size() == 1);
    CHECK_THROWS_WITH(parse_pdn("9-20 {caf\xE9}"), ContainsSubstring("illegal"));
}
