// Nimbers, surreal numbers and stacks. The figures are from Propp's "Numbers from Games" and "The Life of
// Games".

#include <omegaboard/games/calculator.hpp>
#include <omegaboard/games/impartial.hpp>
#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/tests/support/catch.hpp>

#include <algorithm>
#include <random>

using namespace omegaboard;

namespace {

Surreal number(const std::string& text) { return *evaluate_game_query(text).value->to_surreal(); }

std::size_t times(std::size_t a, std::size_t b) {
    return static_cast<std::size_t>(*nim_product(a, b).finite_part().to_int64());
}

/// Visits each taller stack with the options that the rules give it.
void check_stacks(const std::string& letters, const std::string& alphabet, std::size_t height,
                  const std::vector<ShortGame>& blue, const std::vector<ShortGame>& red) {
    const ShortGame value(blue, red);
    REQUIRE(CheckerStack::parse(letters).value() == value);
    for (const char letter : letters.size() < height ? alphabet : "") {
        std::vector<ShortGame> more_blue = blue;
        std::vector<ShortGame> more_red = red;
        more_blue.insert(more_blue.end(), letter == 'R' ? 0 : 1, value);
        more_red.insert(more_red.end(), letter == 'B' ? 0 : 1, value);
        check_stacks(letters + letter, alphabet, height, more_blue, more_red);
    }
}

Surreal random_number(std::mt19937& random, int depth, bool dyadic) {
    Surreal sum;
    for (auto count = random() % 4; count > 0; --count) {
        const Rational coefficient(static_cast<int>(random() % 7) - 3,
                                   dyadic ? 1U << random() % 3 : 1 + random() % 6);
        sum = sum + conway_omega_power(depth == 0 ? 0 : random_number(random, depth - 1, true)) * coefficient;
    }
    return sum;
}

CheckerStack random_stack(std::mt19937& random) {
    const char* const pieces[] = {"B", "R",       "BB",      "RR",      "B*w",     "R*w",
                                  "P", "(BBR)*w", "B*(w^2)", "R*(w^2)", "R*(w^w)", "B*(w^(w+1))"};
    std::string text;
    for (auto count = random() % 7; count > 0; --count) {
        text += pieces[random() % std::size(pieces)] + std::string(" ");
    }
    return CheckerStack::parse(text);
}

} // namespace

TEST_CASE("The nim product follows its definition, and makes fields of 16 and 256") {
    for (std::size_t a = 0; a < 20; ++a) {
        for (std::size_t b = 0; b <= a; ++b) {
            std::vector<Ordinal> excluded;
            excluded.reserve(a * b);
            for (std::size_t pair = 0; pair < a * b; ++pair) {
                excluded.emplace_back(times(pair / b, b) ^ times(a, pair % b) ^ times(pair / b, pair % b));
            }
            REQUIRE(mex(excluded) == times(a, b));
        }
    }
    for (const std::size_t size : {16U, 256U}) {
        std::vector<std::size_t> table(size * size);
        for (std::size_t pair = 0; pair < table.size(); ++pair) {
            table[pair] = times(pair / size, pair % size);
        }
        REQUIRE(*std::max_element(table.begin(), table.end()) < size);
        REQUIRE(static_cast<std::size_t>(std::count(table.begin(), table.end(), 1)) == size - 1);
        bool lawful = true;
        for (std::size_t pair = 0; pair < table.size(); ++pair) {
            const std::size_t a = pair / size;
            const std::size_t b = pair % size;
            lawful = lawful && table[pair] == table[b * size + a] && table[size + b] == b;
            // Both laws pass from the powers of two to their sums.
            for (std::size_t c = 1; c < size; c *= 2) {
                lawful = lawful && table[a * size + (b ^ c)] == (table[pair] ^ table[a * size + c]) &&
                         table[table[pair] * size + c] == table[a * size + table[b * size + c]];
            }
        }
        CHECK(lawful);
    }
}

TEST_CASE("Transfinite nimbers obey the laws of a field") {
    std::mt19937 random(1);
    const auto element = [&] {
        Ordinal sum;
        for (int term = 0; term < 3; ++term) {
            const Ordinal exponent = omega_power(2 + random() % 7) * (random() % 30) +
                                     Ordinal::omega() * (random() % 30) + random() % 30;
            sum = nim_sum(sum, omega_power(exponent) * (random() % 300));
        }
        return sum;
    };
    for (int trial = 0; trial < 30; ++trial) {
        const Ordinal a = element();
        const Ordinal b = element();
        const Ordinal c = element();
        REQUIRE(nim_product(nim_product(a, b), c) == nim_product(a, nim_product(b, c)));
        REQUIRE(nim_product(a, nim_sum(b, c)) == nim_sum(nim_product(a, b), nim_product(c, a)));
    }
    CHECK_THROWS_AS(nim_product(parse_ordinal("w^(w^54)"), 2), LimitError);
}

TEST_CASE("Each small alpha(p) has no p-th root in the field that it generates") {
    std::size_t index = 0;
    for (const int prime : {3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43}) {
        const Ordinal alpha = nim_power(omega_power(omega_power(index++)), prime);
        std::size_t degree = 1;
        for (Ordinal image = nim_power(alpha, 2); image != alpha; image = nim_power(image, 2)) {
            ++degree;
        }
        const Integer order = (Integer(1) << degree) - 1;
        INFO(prime);
        REQUIRE(order % prime == 0);
        REQUIRE(nim_power(alpha, order / prime) != 1);
    }
}

TEST_CASE("Heap games") {
    const HeapGame kayles = HeapGame::kayles();
    CHECK(kayles.grundy_value({3, 4, 5}) == 6);
    const std::vector<HeapMove> moves = kayles.winning_moves({3, 4, 5}, 10);
    CHECK(std::count(moves.begin(), moves.end(), HeapMove{2, {3, 1}}) == 1);
    CHECK(kayles.winning_moves({7, 7}, 10).empty());
    // From 71 on, Kayles has period 12; Dawson's Chess has period 34 from 52 on.
    const Integer huge = pow(Integer(10), 30);
    CHECK(kayles.grundy_value({huge * 12 + 82}) == 2);
    const HeapGame dawson = HeapGame::octal(".137");
    const int dawson_values[] = {0, 1, 1, 2, 0, 3, 1, 1, 0, 3, 3, 2, 2, 4, 0, 5, 2}; // OEIS A002187
    for (std::size_t heap = 0; heap < std::size(dawson_values); ++heap) {
        CHECK(dawson.grundy_value({heap}) == dawson_values[heap]);
    }
    CHECK(dawson.grundy_value({huge * 34 + 60}) == dawson.grundy_value({60}));
    CHECK(kayles.grundy_value(kayles.winning_moves({huge}, 1).at(0).parts) == 0);
    CHECK(HeapGame::nim().winning_moves({3, 4, 5}, 10) == std::vector<HeapMove>{{0, {1}}});
    CHECK_THROWS_AS(HeapGame::octal("0.6").grundy_value({huge}), LimitError);
    CHECK_THROWS_AS(HeapGame::octal("0.8"), InputError);
}

TEST_CASE("Berlekamp's rule agrees with the recursion on all stacks up to height 12") {
    check_stacks("", "BR", 12, {}, {});
}

TEST_CASE("Stacks with green agree with the recursion") { check_stacks("", "BRG", 6, {}, {}); }

TEST_CASE("Surreal arithmetic obeys the laws of an ordered field") {
    std::mt19937 random(2);
    for (int trial = 0; trial < 200; ++trial) {
        const Surreal a = random_number(random, 2, false);
        const Surreal b = random_number(random, 2, false);
        const Surreal c = random_number(random, 1, false);
        REQUIRE(a * (b + c) == b * a + c * a);
        REQUIRE((a * b).sign() == a.sign() * b.sign());
        REQUIRE((a < b) == ((b - a).sign() > 0));
        REQUIRE((b == 0 || a * b / b == a));
        REQUIRE(number(a.to_string()) == a);
    }
}

TEST_CASE("A number comes back from its stack") {
    std::mt19937 random(3);
    for (int trial = 0; trial < 600; ++trial) {
        const Surreal value = random_number(random, trial % 4, false);
        INFO(value.to_string());
        REQUIRE(CheckerStack::parse(CheckerStack::worth(value).to_string()).value() == value);
    }
}

TEST_CASE("Taking blue lowers a stack's value, taking red raises it, and no shorter stack has that value") {
    std::mt19937 random(4);
    for (int trial = 0; trial < 300; ++trial) {
        const CheckerStack stack = random_stack(random);
        INFO(stack.to_string());
        const Surreal value = *stack.value().to_surreal();
        const CheckerStack rebuilt = CheckerStack::worth(value);
        REQUIRE(rebuilt.height() == stack.height());
        for (int cut = 0; cut < 12; ++cut) {
            const Ordinal place =
                (random() % 2 == 0 ? random_stack(random) : stack.below(random_stack(random).height()))
                    .height() +
                random() % 4;
            if (const auto colour = stack.colour_at(place)) {
                const Surreal less = *stack.below(place).value().to_surreal();
                REQUIRE((value - less).sign() == (colour == CheckerColour::blue ? 1 : -1));
                REQUIRE(rebuilt.colour_at(place) == colour);
            }
        }
    }
}

TEST_CASE("The simplest number between two is between them, and no part of its stack is") {
    std::mt19937 random(5);
    for (int trial = 0; trial < 300; ++trial) {
        const Surreal low = random_number(random, trial % 2, false);
        const Surreal gap = random_number(random, 1, false);
        const Surreal high = low + (gap == 0 ? 1 : gap * gap.sign());
        INFO(low.to_string() << " | " << high.to_string());
        const auto is_between = [&](const Surreal& value) { return low < value && value < high; };
        const Surreal simplest = simplest_between(low, high);
        REQUIRE(is_between(simplest));
        const CheckerStack stack = CheckerStack::worth(simplest);
        const Ordinal height = stack.height();
        if (!height.is_zero()) {
            REQUIRE(
                !is_between(*stack.below(height.is_limit() ? height.fundamental(40) : height.predecessor())
                                 .value()
                                 .to_surreal()));
        }
    }
}

TEST_CASE("The player whom the value favours wins when the stacks are played out") {
    std::mt19937 random(6);
    const char* const pieces[] = {"B",   "R", "BR", "RRB",   "G",     "GGG", "BGR",   "GBRG",
                                  "GRR", "P", "RP", "B R*w", "R B*w", "B*w", "R*w B", "B*w R*w"};
    for (int trial = 0; trial < 100; ++trial) {
        StackPosition position;
        for (int count = 0; count < 3; ++count) {
            position.stacks.push_back(CheckerStack::parse(pieces[random() % std::size(pieces)]));
        }
        INFO(position.to_string());
        const OutcomeClass outcome = position.value().outcome();
        Mover mover = trial % 2 == 0 ? Mover::left : Mover::right;
        const bool left_wins = outcome == OutcomeClass::left ||
                               outcome == (mover == Mover::left ? OutcomeClass::first : OutcomeClass::second);
        for (; position.can_move(mover); mover = mover == Mover::left ? Mover::right : Mover::left) {
            REQUIRE(position.winning_move(mover).has_value() == (left_wins == (mover == Mover::left)));
            position = position.after(mover, *position.choose_move(mover));
        }
        REQUIRE((mover == Mover::right) == left_wins);
    }
    const StackPosition position{{CheckerStack::parse("BR")}};
    CHECK_THROWS_AS(position.after(Mover::left, {0, 1}), InputError);
    CHECK_THROWS_AS(position.after(Mover::left, {0, 2}), InputError);
    CHECK_THROWS_AS(position.after(Mover::left, {1, 0}), InputError);
}

TEST_CASE("fractions are in lowest terms, however long") {
    const Integer power = Integer(1) << 200;
    const Integer odd = pow(Integer(3), Integer(100));
    CHECK(Rational(6, -4).to_string() == "-3/2");
    CHECK(Rational(0, -power).to_string() == "0");
    CHECK(Rational(-odd * 8, power).denominator() == power / 8);
    CHECK(Rational(odd * 5, -odd * 35) == Rational(-1, 7));
    CHECK(Rational(1, odd) + Rational(odd - 1, odd) == 1);
    CHECK(Rational(odd, power) / Rational(-odd, 2) == Rational(-2, power));
    CHECK(Rational(odd - 1, odd) < Rational(odd, odd + 1));
    CHECK(Rational(INT64_MIN, -1).numerator() == Integer(1) << 63);
    CHECK_THROWS_AS(Rational(1) / 0, InputError);
    CHECK_THROWS_AS(Rational(1, Integer(1) << (Rational::max_bits - 1)) / 2, LimitError);
}

TEST_CASE("games and ordinals take the same blanks") {
    for (const std::string blank : {"\t", "\n", "\f", "\u00A0", "\u2009", "\u3000"}) {
        const std::string sum = std::string(blank).append("w").append(blank).append("+ 1");
        CHECK(number(sum) == Surreal(parse_ordinal(sum)));
    }
}
