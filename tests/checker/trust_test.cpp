// The checker's verdict says no more than it has established.
#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/tests/support/command.hpp>

#include <regex>

using namespace omegaboard::testing;

namespace {

const std::filesystem::path fixtures = OMEGABOARD_SOURCE_DIR "/tests/checker";

Outcome check(const std::string& certificate, const std::string& flags = {}) {
    return Folder().shell(shell_quoted(OMEGABOARD_CHECKER) + " " + flags + " -", certificate);
}

} // namespace

TEST_CASE("no name in a certificate reaches the verdict") {
    const std::regex name("\n(construction|gadget [a-z-]+) [^\n]*");
    for (const char* file : {"sound/relay.cert", "sound/king-fork.cert", "trusted/renamed.certificate",
                             "trusted/claimed-rank.certificate"}) {
        const std::string certificate = text_of(fixtures / file);
        const std::string renamed = std::regex_replace(certificate, name, "\n$1 another name");
        REQUIRE(renamed != certificate);
        const Outcome outcome = check(certificate);
        CHECK(outcome.status == 0);
        CHECK(check(renamed).out == outcome.out);
        CHECK_THAT(outcome.out, !ContainsSubstring("king-fork"));
    }
}

TEST_CASE("a rank that is only claimed gives no value in the first line") {
    const Outcome outcome = check(text_of(fixtures / "trusted/claimed-rank.certificate"));
    CHECK_THAT(outcome.first_line(), ContainsSubstring("rank is only claimed"));
    CHECK(outcome.out.find("e_0") > outcome.out.find("Taken on trust:"));
    CHECK_THAT(check(text_of(fixtures / "sound/relay.cert")).first_line(), !ContainsSubstring("claimed"));
}

TEST_CASE("where a proof is required, trust gives the status 3") {
    const std::vector<std::tuple<std::string, int, int>> cases{{"sound/baits-3.cert", 0, 0},
                                                               {"sound/relay-2.cert", 0, 0},
                                                               {"sound/relay.cert", 0, 3},
                                                               {"sound/king-fork.cert", 0, 3},
                                                               {"trusted/renamed.certificate", 0, 3},
                                                               {"trusted/claimed-rank.certificate", 0, 3},
                                                               {"tampered/cage-opened.cert", 1, 1}};
    for (const auto& [file, usual, strict] : cases) {
        INFO(file);
        const Outcome plain = check(text_of(fixtures / file));
        const Outcome required = check(text_of(fixtures / file), "--require-proof");
        CHECK(plain.status == usual);
        CHECK(required.status == strict);
        CHECK(required.out == plain.out);
    }
}
