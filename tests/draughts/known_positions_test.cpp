#include <omegaboard/draughts/search.hpp>
#include <omegaboard/formats/record.hpp>
#include <omegaboard/tests/support/catch.hpp>

#include <fstream>
#include <sstream>

using namespace omegaboard;

// The figures of expected.tsv come from a separate brute-force program. ">2" means no value of 2 or less.
TEST_CASE("The known positions have their move counts and values") {
    const std::string folder = OMEGABOARD_SOURCE_DIR "/tests/data/positions/";
    std::ifstream table(folder + "expected.tsv");
    std::string file;
    std::getline(table, file);
    std::size_t moves = 0;
    int rows = 0;
    for (std::string value; table >> file >> moves >> value; ++rows) {
        CAPTURE(file);
        std::ostringstream text;
        text << std::ifstream(folder + file).rdbuf();
        const Position position = parse_record(text.str()).position;
        CHECK(legal_moves(position, 1000).moves.size() == moves);
        const SearchResult result = search(position, Colour::red);
        if (value == ">2") {
            CHECK(result.at_least > 2);
        } else {
            CHECK(result.at_least == std::stoul(value));
            CHECK(result.at_most == result.at_least);
        }
    }
    CHECK(rows == 18);
}
