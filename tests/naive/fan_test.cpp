// Small finite trees in the layout fan, solved from their pieces by the engine that shares no code with ours.
#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/tests/support/naive_bridge.hpp>
#include <omegaboard/tests/support/trees.hpp>
#include <omegaboard/trees/language.hpp>

using namespace omegaboard;
using namespace omegaboard::testing;

TEST_CASE("finite trees of relays have their ranks") {
    std::mt19937_64 random(7);
    for (int trial = 0; trial < 30; ++trial) {
        const auto [tree, height] = random_tree(random, 1 + random() % 8);
        CHECK(naive::value(naive::state_of((trial % 2 == 0 ? relay : relay_free_stop).fan(tree)), 'r', 8) ==
              height);
    }
}

// Red moves freely here, and the naive engine tries every step of every piece. So the trees are smaller.
TEST_CASE("finite trees of a lone king have their ranks") {
    const std::map<std::string, int> ranks{{"leaf", 0}, {"[leaf, leaf, leaf]", 1}, {"[[leaf]]", 2}};
    for (const Setting& setting : {theorem_2, theorem_3, theorem_4, must_finish}) {
        for (const auto& [program, rank] : ranks) {
            CAPTURE(setting.construction, program);
            CHECK(naive::value(naive::state_of(setting.fan(read_tree_program(program).tree)), 'r', 2) ==
                  rank);
        }
    }
    for (const Setting& setting : {theorem_3, theorem_4}) {
        CHECK(naive::value(naive::state_of(setting.fan(read_tree_program("[[leaf], leaf]").tree)), 'r', 2) ==
              2);
    }
}
