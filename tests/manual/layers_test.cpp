#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/tests/support/folder.hpp>

using namespace omegaboard::testing;

namespace {

/// What the check of the layers says of a small project, in which this file includes that header.
Outcome check_include(const std::string& file, const std::string& header) {
    const Folder folder;
    REQUIRE(folder.shell("mkdir -p scripts app low/first low/second high/only").status == 0);
    folder.write("scripts/layers.txt", "low/first offered\nlow/second\nhigh/only\n");
    folder.write(file, "#include <omegaboard/" + header + ">\n");
    return folder.shell(shell_quoted(OMEGABOARD_SOURCE_DIR "/scripts/check-layers") + " .");
}

} // namespace

TEST_CASE("the lint refuses an include from above, and one of another module's private headers") {
    CHECK(check_include("low/second/a.cpp", "low/first/private.hpp").status == 0);
    CHECK(check_include("high/only/a.cpp", "low/first/offered.hpp").status == 0);
    CHECK(check_include("high/only/a.cpp", "low/public.hpp").status == 0);
    for (const auto& [file, header, cause] :
         {std::array<std::string, 3>{"high/only/a.cpp", "low/first/private.hpp", "is not offered"},
          {"app/a.cpp", "low/first/private.hpp", "is not offered"},
          {"low/first/a.cpp", "low/second/b.hpp", "stands above"},
          {"low/second/a.cpp", "high/public.hpp", "stands above"},
          {"high/public.hpp", "high/only/a.hpp", "is private"}}) {
        const Outcome outcome = check_include(file, header);
        CHECK(outcome.status == 1);
        CHECK_THAT(outcome.out, ContainsSubstring(cause));
    }
}

TEST_CASE("the lint refuses two types of one name, unless their namespaces differ") {
    const auto check = [](const std::string& space) {
        const Folder folder;
        folder.write("one.hpp", "namespace a::b {\nstruct Spot {\n};\n} // namespace a::b\n");
        folder.write("other.cpp", "namespace a {\nnamespace " + space + "{\nclass Spot final {\n};\n");
        return folder.shell(shell_quoted(OMEGABOARD_SOURCE_DIR "/scripts/check-names") + " .");
    };
    CHECK(check("").status == 0);
    CHECK(check("c ").status == 0);
    const Outcome clash = check("b ");
    CHECK(clash.status == 1);
    CHECK_THAT(clash.out, ContainsSubstring("a::b::Spot is also defined"));
}
