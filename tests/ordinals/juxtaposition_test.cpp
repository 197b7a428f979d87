#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/tests/support/catch.hpp>

using namespace omegaboard;

TEST_CASE("a number after a script of one digit is a factor, as in TeX") {
    for (const std::string base : {"\\omega^", "\\epsilon_", "w^w^", "\\omega^\\varepsilon_"}) {
        for (const char* blank : {" ", "\\,", "\\; ", "~"}) {
            for (int digit = 0; digit < 10; ++digit) {
                const std::string term = base + std::to_string(digit);
                const OrdinalReading reading = read_ordinal(term + blank + "31 + 1");
                CHECK(reading.value == parse_ordinal(term) * 31 + 1);
                CHECK(reading.warnings.empty());
            }
        }
    }
    for (const char* text : {"w^1 000", "w^12 3", "2^3 4", "w^2 3 4", "w*2 3", "\\omega^{1\\,500}"}) {
        CHECK_THROWS_WITH(parse_ordinal(text), ContainsSubstring("two numbers"));
    }
}

TEST_CASE("w1 is refused wherever it stands") {
    for (const char* before : {"", "2^", "w^", "e_", "w*", "3", "w^w^", "1+"}) {
        for (const char* after : {"", "^2", "²", "^w", "*2", "+1", "[3]", "w"}) {
            const std::string text = std::string(before) + "w1" + after;
            CAPTURE(text);
            CHECK_THROWS_WITH(parse_ordinal(text), ContainsSubstring("uncountable"));
        }
    }
    CHECK(parse_ordinal("w12") == parse_ordinal("w*12"));
}

TEST_CASE("a script or a factor whose reach is in doubt gets a warning") {
    const std::pair<const char*, const char*> table[] = {{"e_w2", "the subscript ends here"},
                                                         {"3^2 w", "a number in front"},
                                                         {"ω²^3", "from the right"},
                                                         {"(\\omega+1)^23", "TeX"}};
    for (const auto& [text, warning] : table) {
        CHECK_THAT(read_ordinal(text).warnings.at(0), ContainsSubstring(warning));
    }
    CHECK(read_ordinal("\\varepsilon_0\\omega + \\omega^2\\omega").warnings.empty());
}
