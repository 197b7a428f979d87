#include <omegaboard/app/checker/polynomial.hpp>
#include <omegaboard/tests/support/catch.hpp>

#include <random>
#include <sstream>

using namespace checker;

namespace {

/// Inequalities p >= 0 in a, b and c, with spaces between them. One that starts with = is an equation.
System system_of(const std::string& text) {
    const Scope scope{{'a', variable(0)}, {'b', variable(1)}, {'c', variable(2)}};
    std::istringstream words(text);
    System system;
    for (std::string word; words >> word;) {
        system.push_back(parse_polynomial(word.substr(word.starts_with('=') ? 1 : 0), scope));
        if (word.starts_with('=')) {
            system.push_back(0 - system.back());
        }
    }
    return system;
}

void renew_allowance_of_work() {
    std::istringstream file("omegaboard-certificate 2\n");
    const Reader reader(file);
}

} // namespace

TEST_CASE("the checker's arithmetic tells each system from its neighbour with a solution") {
    renew_allowance_of_work();
    const std::vector<std::pair<std::string, std::string>> pairs{
        {"=2a-4b+1", "=2a-4b+2"},
        {"a-b-1 b-c c-a", "a-b b-c c-a"},
        {"=a^2+3a-2b-1", "=a^2+3a-2b-2"},
        {"=a^2+3a-b^2-3b-2", "=a^2+3a-b^2-3b-4"},
        {"=a^2-b^2-c c-1 2b-c", "=a^2-b^2-c c-1 2b+1-c"},
        {"=a^2+3a-1000000000003000000000002", "=a^2+3a-1000000000003000000000000"},
        {"=a^2-1000000000000000000000000 999999999999-a", "=a^2-1000000000000000000000000 1000000000000-a"},
        {"=8a-5b-1 1-a", "=8a-5b-1 2-a"}};
    for (const auto& [without, with] : pairs) {
        CAPTURE(without, with);
        CHECK(is_impossible(system_of(without)));
        CHECK_FALSE(is_impossible(system_of(with)));
    }
}

TEST_CASE("the checker never refutes a system that is built round a solution") {
    std::mt19937_64 random(20);
    const auto below = [&](std::uint64_t end) { return static_cast<Wide>(random() % end); };
    int refuted = 0;
    for (int round = 0; round < 300; ++round) {
        renew_allowance_of_work();
        const std::uint64_t range = round % 10 == 0 ? 1'000'000'000'000 : 6;
        const std::array<Wide, 3> point{below(range), below(range), below(range)};
        // Each constraint is 0 at the point, so any step that loses one unit loses the solution.
        System system;
        for (Wide left = 1 + below(3); left > 0; --left) {
            Polynomial p;
            for (const Polynomial& term : system_of("a b c a^2-b^2 ab c^2")) {
                p = p + term * (below(2) * (below(9) - 4));
            }
            p = p - p.with(0, point[0]).with(1, point[1]).with(2, point[2]);
            system = joined(system, below(2) == 0 ? System{p} : System{p, 0 - p});
        }
        CAPTURE(round);
        CHECK_FALSE(is_impossible(system));
        system.front() = system.front() - 1;
        refuted += is_impossible(system) ? 1 : 0;
    }
    CHECK(refuted > 100);
}

TEST_CASE("the checker's polynomials refuse to overflow") {
    renew_allowance_of_work();
    CHECK_THROWS_AS(system_of("1" + std::string(38, '0')), TooLarge);
    CHECK_THROWS_AS(system_of("a^128"), TooLarge);
    const Polynomial large = system_of("100000000000000000000a").front();
    CHECK_THROWS_AS(large * large, TooLarge);
    for (const char* word : {"+a", "a+", "2*a", "a^", "a^0", "d", "a2", "--a"}) {
        CHECK_THROWS_AS(system_of(word), Rejection);
    }
    CHECK(system_of("a^2+a").front().is_always_multiple_of(2));
    CHECK_FALSE(system_of("a^2+ab").front().is_always_multiple_of(2));
}
