#include <omegaboard/formats/record.hpp>
#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/tests/support/trees.hpp>

using namespace omegaboard;

namespace {

std::string pieces_of(const Position& position, const Window& window = Window::around({}, 60)) {
    std::string text;
    for (const auto& [square, piece] : position.board.pieces(window)) {
        text += letter(piece) + to_string(square) + ' ';
    }
    return text;
}

std::string pieces_of(const std::string& file) { return pieces_of(parse_record(file).position); }

std::string error_of(const std::string& body) {
    try {
        (void)parse_record("omegaboard 1\n" + body, "p.pos");
    } catch (const InputError& error) {
        return error.what();
    }
    return "no error";
}

std::string utf16(const std::string& ascii, bool big_endian) {
    std::string bytes = big_endian ? "\xFE\xFF" : "\xFF\xFE";
    for (const char c : ascii) {
        bytes += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
    }
    return bytes;
}

} // namespace

TEST_CASE("later lines override earlier ones") {
    const Record record =
        parse_record("omegaboard 1\nrules unforced\nturn red\nB 0,0\nray r 1,1 step 2,2 count 4\nR 3,3\n"
                     "clear 5,5\nb 0,0 # not a king after all\n");
    CHECK(pieces_of(record.position) == "b0,0 r1,1 R3,3 r7,7 ");
    CHECK(record.position.rules == Rules::unforced);
    CHECK(record.position.turn == Colour::red);
    CHECK(parse_record("omegaboard 1\nray R 1,1 step 2,-4")
              .position.board.at({pow(Integer(10), 40) + 1, 1 - pow(Integer(10), 40) * 2}) ==
          Piece::red_king);
}

TEST_CASE("files as people save them read like clean ones") {
    const std::string clean = "omegaboard 1\nturn red\nB 0,0\nr -3,5 4,4\n";
    for (const std::string& variant :
         {std::string("\xEF\xBB\xBFomegaboard 1\r\nturn red\r\nB 0,0\r\nr -3,5 4,4"),
          std::string("omegaboard 1\rturn red\rB 0,0\rr -3,5 4,4\r"),
          std::string("\n# A title\n\nOmegaBoard\t1\n TURN  Red\nB (0, 0)\nr\u00A0(\u22123, 5), (+4,4)\n\n"),
          utf16(clean, false), utf16(clean, true), utf16(clean, false).substr(2)}) {
        CHECK(pieces_of(variant) == pieces_of(clean));
        CHECK(parse_record(variant).position.turn == Colour::red);
    }
}

TEST_CASE("an error names the line, the column and the cause") {
    CHECK_THAT(error_of("r 0,0 1,2"), ContainsSubstring("p.pos: line 2, column 7: 1,2 is a light square"));
    CHECK_THAT(error_of("\nking 0,0"), ContainsSubstring("line 3, column 1: expected one of"));
    CHECK_THAT(error_of("rules giveaway"), ContainsSubstring("column 7: unknown rule set 'giveaway'"));
    CHECK_THAT(error_of("turn white"), ContainsSubstring("column 6: expected 'black' or 'red'"));
    CHECK_THAT(error_of("r 3 5"), ContainsSubstring("column 5: expected a comma"));
    CHECK_THAT(error_of("tree relay w^2+*3"), ContainsSubstring("line 2, column 16"));
    CHECK_THAT(error_of("tree spiral w"), ContainsSubstring("column 6: unknown construction"));
    CHECK_THAT(error_of("ray r 1,1 step 0,0"), ContainsSubstring("column 16: a step of 0,0"));
    CHECK_THAT(error_of("ray r 1,1 step 1,2"), ContainsSubstring("column 16: a step of 1,2"));
    CHECK_THAT(error_of("tree relay w\nmove 0,0 x 2,2"), ContainsSubstring("line 3, column 6: illegal move"));
    CHECK_THAT(error_of("tree relay w\nmove 0,0 x 2,4"), ContainsSubstring("line 3, column 12"));
    CHECK_THAT(error_of("tree relay w\nmove forced"), ContainsSubstring("more than one move"));
    CHECK_THAT(error_of("r 0,0\ntree relay w"), ContainsSubstring("line 3, column 1"));
    CHECK_THROWS_WITH(parse_record("omegaboard 2\n"),
                      ContainsSubstring("column 12: this file has format version 2"));
    CHECK_THROWS_WITH(parse_record(""), ContainsSubstring("empty"));
    CHECK_THROWS_WITH(parse_record(std::string("\x89PNG\r\n\x1a\n\0\0", 10)),
                      ContainsSubstring("not a text file"));
}

TEST_CASE("a record is written so that it reads back as the same game") {
    for (const std::string body :
         {"tree relay w^2\nr 100,0\nmove offshoot 14\nmove forced\nmove offshoot 1\n",
          "tree relay w\nmove jump for ever\n", "tree relay w\nmove for ever\nR -8,0\n",
          "rules free-stop\ntree king-fork w\nmove offshoot 2\nclear -4,0\n",
          "B 0,0\nray r 1,1 step 2,2\nr 9,1\nmove 0,0 x 2,2 ...\nmove 9,1 to 8,0\n",
          "edges 0,0 7,7\nb 0,6\nr 5,5\nmove 0,6 to 1,7\ndraw caption \"a # b\"\n"}) {
        CAPTURE(body);
        const Record record = parse_record("omegaboard 1\n" + body);
        const std::string text = to_string(record, "two\nlines");
        const Record again = parse_record(text);
        CHECK(again.moves == record.moves);
        CHECK(pieces_of(again.position) == pieces_of(record.position));
        CHECK(again.position.turn == record.position.turn);
        CHECK(again.drawing.size() == record.drawing.size());
        CHECK(pieces_of(to_string(Record::of(record.position))) == pieces_of(record.position));
        CHECK(pieces_of(record.after(record.moves.size())) == pieces_of(record.position));
    }
}
