#include <omegaboard/ordinals/base/budget.hpp>
#include <omegaboard/tests/support/catch.hpp>

using omegaboard::Stopped;
using omegaboard::detail::Budget;

namespace {

std::size_t levels_allowed(Budget& budget) {
    const Budget::Level level(budget);
    return level ? 1 + levels_allowed(budget) : 0;
}

} // namespace

TEST_CASE("A budget allows exactly its work, and is charged for its parts") {
    Budget budget({.work = 10});
    CHECK(budget.spend(3));
    {
        Budget part = budget.part(4);
        CHECK(part.spend(4));
        CHECK_FALSE(part.spend(100));
    }
    CHECK(budget.left() == 3);
    CHECK(budget.part(100).left() == 3);
    CHECK(budget.spend(3));
    CHECK_THROWS_AS(budget.charge(), Budget::Spent);
    CHECK_FALSE(budget.is_stopped());
}

TEST_CASE("A stop reaches every budget inside, and lasts") {
    int polls = 0;
    std::string told;
    Budget outer({.should_stop = [&] { return ++polls == 3; },
                  .progress = [&](const std::string& text) { told = text; }});
    {
        const Budget::InForce in_force(outer);
        Budget inner({});
        inner.tell("counting");
        CHECK(told == "counting");
        CHECK_NOTHROW(Budget::check());
        CHECK(inner.spend());
        CHECK_FALSE(inner.part(5).spend());
        CHECK_FALSE(inner.spend());
        CHECK_THROWS_AS(Budget::check(), Stopped);
    }
    CHECK_NOTHROW(Budget::check());
}

TEST_CASE("A recursion ends at its depth, or before the stack does") {
    Budget shallow({.depth = 7});
    CHECK(levels_allowed(shallow) == 7);
    CHECK(levels_allowed(shallow) == 7);
    Budget bottomless({});
    CHECK(levels_allowed(bottomless) > 1'000);
}
