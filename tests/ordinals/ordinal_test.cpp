#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/tests/support/random_ordinal.hpp>

#include <algorithm>
#include <future>
#include <unordered_set>

using namespace omegaboard;

namespace {

/// Shallow ordinals often share exponents, which is where arithmetic has its cases.
Ordinal any_ordinal(std::mt19937_64& random) {
    const int depth = 1 + static_cast<int>(random() % 3);
    return random() % 2 == 0 ? random_ordinal(random, depth) : random_veblen_ordinal(random, depth);
}

template <typename Law>
void for_random_triples(int rounds, const Law& law) {
    std::mt19937_64 random(3);
    for (int round = 0; round < rounds; ++round) {
        const Ordinal a = any_ordinal(random);
        const Ordinal b = any_ordinal(random);
        const Ordinal c = any_ordinal(random);
        CAPTURE(a, b, c);
        law(a, b, c);
    }
}

/// A second representation: a falling list of terms phi(level, argument), with no coefficients, no
/// sharing, and nothing special about level 0.
struct NaiveTerm {
    std::vector<NaiveTerm> level;
    std::vector<NaiveTerm> argument;
};
using NaiveSum = std::vector<NaiveTerm>;

bool less(const NaiveSum& a, const NaiveSum& b);

bool term_less(const NaiveTerm& a, const NaiveTerm& b) {
    if (less(a.level, b.level)) {
        return less(a.argument, {b});
    }
    return less(b.level, a.level) ? less({a}, b.argument) : less(a.argument, b.argument);
}

bool less(const NaiveSum& a, const NaiveSum& b) {
    return std::lexicographical_compare(a.begin(), a.end(), b.begin(), b.end(), term_less);
}

/// One random ordinal, built in both representations. The naive one keeps fixed points unsimplified.
std::pair<NaiveSum, Ordinal> random_twins(std::mt19937_64& random, int depth) {
    NaiveSum naive;
    Ordinal value;
    for (auto terms = depth <= 0 ? 0 : random() % 3; terms > 0; --terms) {
        const auto [naive_level, level] = random_twins(random, depth - 1);
        const auto [naive_argument, argument] = random_twins(random, depth - 1);
        const NaiveTerm term{naive_level, naive_argument};
        while (!naive.empty() && term_less(naive.back(), term)) {
            naive.pop_back();
        }
        naive.push_back(term);
        value += veblen(level, argument);
    }
    return {naive, value};
}

} // namespace

TEST_CASE("an ordinal shows its parts") {
    const Ordinal w = Ordinal::omega();
    const Ordinal epsilon = veblen(1, 0);
    const Ordinal a = epsilon * 2 + w * 3 + 4;
    CHECK(a.terms() == std::vector<Ordinal::Term>{{epsilon, 2}, {1, 3}, {0, 4}});
    CHECK(a.leading_exponent() == epsilon);
    CHECK(a.finite_part() == 4);
    CHECK(a.predecessor() == a.limit_part() + 3);
    CHECK(a.terms()[0].veblen_arguments().level == 1);
    CHECK(a.terms()[1].veblen_arguments().level == 0);
    CHECK(a.terms()[1].veblen_arguments().argument == 1);
    CHECK(epsilon.is_epsilon_number());
    CHECK_FALSE((epsilon + 1).is_epsilon_number());
    CHECK_FALSE((epsilon * 2).is_epsilon_number());
    CHECK(Ordinal().terms().empty());
    CHECK_FALSE(Ordinal().is_limit());
    CHECK_THROWS_AS(Ordinal(-1), InputError);
    CHECK_THROWS_AS(w.predecessor(), InputError);
    CHECK_THROWS_AS(w.fundamental(-1), InputError);
    CHECK_THROWS_AS(Ordinal().fundamental(0), InputError);
}

TEST_CASE("order, sums and fixed points agree with a naive Veblen notation") {
    std::mt19937_64 random(4);
    std::vector<std::pair<NaiveSum, Ordinal>> pool(100);
    std::generate(pool.begin(), pool.end(), [&] { return random_twins(random, 4); });
    for (const auto& [naive_a, a] : pool) {
        for (const auto& [naive_b, b] : pool) {
            REQUIRE((a < b) == less(naive_a, naive_b));
            REQUIRE((a == b) == (a <= b && b <= a));
        }
    }
}

TEST_CASE("the order is total, and equal ordinals hash alike") {
    std::mt19937_64 random(5);
    std::vector<Ordinal> pool(300);
    std::generate(pool.begin(), pool.end(), [&] { return any_ordinal(random); });
    std::sort(pool.begin(), pool.end());
    pool.erase(std::unique(pool.begin(), pool.end()), pool.end());
    std::unordered_set<std::size_t> hashes;
    for (auto a = pool.begin(); a != pool.end(); ++a) {
        REQUIRE(std::all_of(pool.begin(), a, [&](const Ordinal& b) { return b<*a&& * a> b; }));
        REQUIRE(parse_ordinal(to_string(*a)).hash() == a->hash());
        hashes.insert(std::hash<Ordinal>()(*a));
    }
    CHECK(hashes.size() == pool.size());
}

TEST_CASE("sum, product and power obey their laws") {
    for_random_triples(1500, [](const Ordinal& a, const Ordinal& b, const Ordinal& c) {
        REQUIRE((a + b) + c == a + (b + c));
        REQUIRE((a * b) * c == a * (b * c));
        REQUIRE(a * (b + c) == a * b + a * c);
        REQUIRE(pow(a, b + c) == pow(a, b) * pow(a, c));
        REQUIRE(pow(a, b * c) == pow(pow(a, b), c));
        REQUIRE(pow(a, 3) == a * a * a);
        REQUIRE(pow(Ordinal::omega(), a) == omega_power(a));
        REQUIRE((a + b < a + c) == (b < c));
        REQUIRE(((a + 1) * b < (a + 1) * c) == (b < c));
        REQUIRE((pow(a + 2, b) < pow(a + 2, c)) == (b < c));
        REQUIRE(std::min(b, c) * a <= std::max(b, c) * a);
    });
}

TEST_CASE("subtraction and division undo sum and product") {
    for_random_triples(1500, [](const Ordinal& a, const Ordinal& b, const Ordinal& c) {
        REQUIRE(left_subtract(a, a + b) == b);
        if (!b.is_zero()) {
            const auto [quotient, remainder] = divide(a, b);
            REQUIRE(b * quotient + remainder == a);
            REQUIRE(remainder < b);
            REQUIRE(divide(b * c + remainder, b).quotient == c);
        }
    });
}

TEST_CASE("the natural operations make an ordered commutative semiring") {
    for_random_triples(700, [](const Ordinal& a, const Ordinal& b, const Ordinal& c) {
        REQUIRE(natural_sum(a, b) == natural_sum(b, a));
        REQUIRE(natural_product(a, b) == natural_product(b, a));
        REQUIRE(natural_sum(natural_sum(a, b), c) == natural_sum(a, natural_sum(b, c)));
        REQUIRE(natural_product(natural_product(a, b), c) == natural_product(a, natural_product(b, c)));
        REQUIRE(natural_product(a, natural_sum(b, c)) ==
                natural_sum(natural_product(a, b), natural_product(a, c)));
        REQUIRE((natural_sum(b, a) < natural_sum(c, a)) == (b < c));
        REQUIRE(natural_sum(a, b) >= a + b);
        REQUIRE(natural_product(a, b) >= a * b);
    });
}

TEST_CASE("each Veblen function increases, and its values are fixed by the lower ones") {
    for_random_triples(1000, [](const Ordinal& a, const Ordinal& b, const Ordinal& c) {
        const Ordinal value = veblen(a, b);
        REQUIRE((value < veblen(a, c)) == (b < c));
        REQUIRE(value > a);
        REQUIRE(value >= b);
        if (c < a) {
            REQUIRE(veblen(c, value) == value);
        }
        REQUIRE(veblen(c, value + 1) > value + 1);
        const auto [level, argument] = value.terms().front().veblen_arguments();
        REQUIRE(veblen(level, argument) == value);
        REQUIRE(argument < value);
    });
}

TEST_CASE("fundamental sequences increase and are cofinal") {
    for_random_triples(2500, [](const Ordinal& a, const Ordinal& b, const Ordinal& c) {
        const Ordinal limit = a.limit_part();
        if (limit.is_zero()) {
            return;
        }
        for (int n = 0; n < 4; ++n) {
            REQUIRE(limit.fundamental(n) < limit.fundamental(n + 1));
        }
        const Ordinal far = limit.fundamental(40);
        REQUIRE(far < limit);
        // Unrelated ordinals are seldom close, so also try to climb out of the sequence from within it.
        const Ordinal near = limit.fundamental(2);
        for (const Ordinal& other : {b, near + b, near * 2, near * b, omega_power(near + 1),
                                     veblen(c, near + 1), veblen(near + 1, c)}) {
            REQUIRE((other < limit) == (other < far));
        }
    });
}

TEST_CASE("a descent may lengthen a sum to thousands of terms") {
    Ordinal value = parse_ordinal("w^3000");
    while (value.is_limit()) {
        value = value.fundamental(2);
    }
    CHECK(value.terms().size() == 3000);
}

TEST_CASE("sharing cannot hide an ordinal too large to print or compare") {
    const auto double_in_size = [] {
        Ordinal value = 1;
        for (int round = 0; round < 100; ++round) {
            value = veblen(value, value + 1);
        }
    };
    CHECK_THROWS_AS(double_in_size(), LimitError);
}

TEST_CASE("threads may share an ordinal", "[threads]") {
    const Ordinal shared = parse_ordinal("e_1*2^70 + w^(e_0+w)*3 + w");
    const auto work = [&] {
        Ordinal total;
        for (int round = 0; round < 5000; ++round) {
            total = natural_sum(total, shared);
        }
        return total;
    };
    auto other = std::async(std::launch::async, work);
    const Ordinal total = work();
    CHECK(total == natural_product(shared, 5000));
    CHECK(other.get() == total);
}
