#include <omegaboard/formats/construction_file.hpp>
#include <omegaboard/formats/record.hpp>
#include <omegaboard/formats/strategy_file.hpp>
#include <omegaboard/formats/tree_file.hpp>
#include <omegaboard/ordinals/base/unicode.hpp>
#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/tests/support/catch.hpp>

using namespace omegaboard;

namespace {

std::string bytes_of(std::u16string_view units, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : units) {
        const auto high = static_cast<char>(unit >> 8U);
        const auto low = static_cast<char>(unit & 0xFFU);
        bytes += big_endian ? std::string{high, low} : std::string{low, high};
    }
    return bytes;
}

std::vector<std::string> warnings_of(const std::string& line) {
    return parse_record("omegaboard 1\n" + line + '\n', "p.pos").warnings;
}

} // namespace

TEST_CASE("UTF-16 in either byte order becomes the same UTF-8") {
    for (const bool big_endian : {false, true}) {
        CHECK(detail::decode_text(bytes_of(u"\uFEFFé ω\r\n漢𝜔", big_endian), "") == "é ω\n漢𝜔");
        CHECK(detail::decode_text(bytes_of(u"a𝜔\r", big_endian), "") == "a𝜔\n");
        const std::u16string half = u"omegaboard 1 # " + std::u16string(1, 0xD835);
        CHECK_NOTHROW(parse_record(bytes_of(half, big_endian)));
        CHECK_THROWS_WITH(parse_record(bytes_of(half, big_endian) + 'a'), ContainsSubstring("cut off"));
    }
}

TEST_CASE("a byte of another encoding is harmless in a comment, and elsewhere is named as the cause") {
    const Record record = parse_record("omegaboard 1 # caf\xE9\nB 0,0 # \xE9\xE8\nr 1,1\n");
    CHECK(record.position.board.pieces()->size() == 2);
    CHECK(record.warnings.empty());
    CHECK(read_tree("digraph { \xE9 -> \xE8 } // \xE0").tree.rank() == 1);

    const auto names_it = Catch::Matchers::Matches(".*line 2.*Windows-1252.*");
    for (const std::string line : {"r \x96"
                                   "1,1",
                                   "rules\xA0standard", "tree relay w\xB2"}) {
        CHECK_THROWS_WITH(parse_record("omegaboard 1\n" + line), names_it);
    }
    CHECK_THROWS_WITH(read_tree("[leaf,\n\xA0leaf]"), names_it);
    CHECK_THROWS_WITH(parse_construction("omegaboard construction 1\ncredit \x93"
                                         "a\x94"),
                      names_it);
    CHECK_THROWS_WITH(parse_strategy("omegaboard strategy 1\nplayer\xA0red", record.position), names_it);
    CHECK_THAT(warnings_of("draw caption Caf\xE9").at(0), names_it);
    CHECK_THROWS_WITH(parse_record("omegaboard 1\nr 1,2 # caf\xE9"), ContainsSubstring("light square"));
}

TEST_CASE("a # that cuts free text or an ordinal gets a warning") {
    CHECK_THAT(warnings_of("draw caption Problem #3: Red wins").at(0),
               ContainsSubstring("p.pos: line 2, column 22: this '#'"));
    for (const char* line :
         {"draw label 2,2 Move #1", "draw label (-2, 2) #1", "DRAW Caption C# major",
          "draw caption The \"ladder\" #2", "draw label 2,2 ordinal w # 1", "tree relay 1 # w"}) {
        CAPTURE(line);
        CHECK(warnings_of(line).size() == 1);
    }
    for (const char* line : {"draw caption \"Problem #3\"", "draw caption italic \"a\" # note",
                             "draw label 2,2 \"a\" # note", "draw caption auto # note",
                             "draw cross 1,1 # note", "draw caption Red wins", "tree relay w # a ladder"}) {
        CAPTURE(line);
        CHECK(warnings_of(line).empty());
    }
}

TEST_CASE("what was pasted along with a text is named as the cause") {
    CHECK_THROWS_WITH(parse_record("omegaboard 1\n\x1B[31mB 0,0\x1B[0m"), ContainsSubstring("colour codes"));
    CHECK_THROWS_WITH(read_tree("```json\n[[]]\n```"), ContainsSubstring("Markdown"));
    CHECK_THROWS_WITH(read_tree("// a tree\n[[]]"), ContainsSubstring("starts with '#'"));
}
