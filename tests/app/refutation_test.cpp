#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/tests/support/command.hpp>

using namespace omegaboard::testing;

namespace {

Outcome claim(const Folder& folder, const std::string& text, const std::string& flag = "--require-proof") {
    return run(folder,
               {"verify", "-", "--claim", text, "--depth", "0", "--lines", "0", "--record", "line.pos", flag},
               "omegaboard 1\ntree relay w\n");
}

} // namespace

TEST_CASE("the text, the JSON and the record hold a line that outlasts the claim") {
    const Folder folder;
    const Outcome text = claim(folder, "10");
    CHECK(text.status == 1);
    CHECK_THAT(text.out, ContainsSubstring("has not won after 10 moves"));
    CHECK(run(folder, {"value", "line.pos", "--at-move", "1"}).first_line() == "11");
    CHECK(run(folder, {"value", "line.pos", "--at-move", "21"}).first_line() == "1");
    CHECK_THAT(claim(folder, "10", "--json").out, ContainsSubstring("\"values\""));
}

TEST_CASE("where no line refutes a claim, none is shown or saved") {
    const Folder folder;
    const Outcome text = claim(folder, "w*2");
    CHECK(text.status == 1);
    CHECK_THAT(text.out, ContainsSubstring("No line is shown: Black has no best move"));
    CHECK_THAT(folder.read("line.pos"), !ContainsSubstring("\nmove "));
}
