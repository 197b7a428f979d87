#include <omegaboard/tests/fuzz/targets.hpp>
#include <omegaboard/tests/support/catch.hpp>

using namespace omegaboard::testing;

TEST_CASE("each fuzz target accepts its seeds, and refuses nonsense") {
    for (const FuzzTarget& target : fuzz_targets()) {
        CAPTURE(target.name);
        CHECK_FALSE(target.seeds.empty());
        for (const std::string& seed : target.seeds) {
            CAPTURE(seed);
            CHECK_NOTHROW(target.read(seed));
        }
        CHECK_FALSE(target.accepts("} \xFF ("));
    }
}
