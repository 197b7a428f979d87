#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/ordinals/integer.hpp>
#include <omegaboard/tests/support/catch.hpp>

#include <cmath>
#include <limits>
#include <random>

using namespace omegaboard;

namespace {

/// Numbers of both signs that crowd round the powers of two, where the representation changes.
Integer random_integer(std::mt19937_64& random) {
    Integer value = Integer(1) << (random() % 2 == 0 ? 61 + random() % 5 : random() % 200);
    if (random() % 2 == 0) {
        value = value * random() >> 40;
    }
    value += static_cast<int>(random() % 5) - 2;
    return random() % 2 == 0 ? value : -value;
}

} // namespace

TEST_CASE("integers pass the edges of a machine word") {
    const Integer least = std::numeric_limits<std::int64_t>::min();
    CHECK((-least).to_string() == "9223372036854775808");
    CHECK((least - 1).to_string() == "-9223372036854775809");
    CHECK(least / -1 == -least);
    CHECK(least % -1 == 0);
    CHECK((least - 1 + 1).to_int64() == std::numeric_limits<std::int64_t>::min());
    CHECK_FALSE((-least).to_int64().has_value());
    CHECK(Integer(std::numeric_limits<std::uint64_t>::max()).to_string() == "18446744073709551615");
    CHECK(pow(Integer(2), Integer(100)).to_string() == "1267650600228229401496703205376");
    CHECK(pow(Integer(-1), Integer(1) << 100) == 1);
    CHECK((-(Integer(3) << 100)).to_double() == std::ldexp(-3.0, 100));
    CHECK(least.bit_length() == 64);
    CHECK(gcd(Integer(-12) << 70, Integer(18)) == 6);
}

TEST_CASE("integers are read in decimal") {
    CHECK(Integer::parse("010") == 10);
    CHECK(Integer::parse("-000") == 0);
    CHECK(Integer::parse("+0100000000000000000000") == pow(Integer(10), Integer(20)));
    for (const char* text : {"", "-", "0x10", "1 ", "1.5", "--1"}) {
        CHECK_THROWS_AS(Integer::parse(text), InputError);
    }
}

TEST_CASE("long integers are printed digit for digit") {
    std::mt19937_64 random(2);
    for (std::size_t length = 19; length < 30'000; length += 1 + length / 8) {
        CAPTURE(length);
        const Integer power = pow(Integer(10), Integer(length));
        REQUIRE(power.to_string() == "1" + std::string(length, '0'));
        REQUIRE((1 - power).to_string() == "-" + std::string(length, '9'));
        std::string digits = "7";
        while (digits.size() < length) {
            digits += random() % 50 == 0 ? std::string(random() % 400, '0') : std::to_string(random());
        }
        REQUIRE(Integer::parse(digits).to_string() == digits);
    }
}

TEST_CASE("zero and one leave a large integer as it is") {
    for (const Integer& large : {Integer(3) << 100, -(Integer(3) << 100)}) {
        for (const Integer& same : {large + 0, 0 + large, large - 0, large * 1, 1 * large, large >> 0}) {
            CHECK(same == large);
        }
        CHECK((0 - large).sign() == -large.sign());
        CHECK(large * 0 == 0);
    }
}

TEST_CASE("integers obey the laws of division, shifts and bits") {
    std::mt19937_64 random(1);
    for (int round = 0; round < 3000; ++round) {
        const Integer a = random_integer(random);
        const Integer b = random_integer(random);
        const std::size_t count = random() % 130;
        CAPTURE(a, b, count);
        REQUIRE(Integer::parse(a.to_string()) == a);
        REQUIRE((a + b - b).hash() == a.hash());
        REQUIRE((a < b) == ((a - b).to_string()[0] == '-'));
        REQUIRE(a.is_odd() == (a % 2 != 0));
        REQUIRE((a << count) == a * pow(Integer(2), Integer(count)));
        REQUIRE((a >> count) == floor_div(a, Integer(1) << count));
        REQUIRE(a.bit(count) == (abs(a) >> count).is_odd());
        REQUIRE((abs(a) ^ abs(b)) == (abs(a) | abs(b)) - (abs(a) & abs(b)));
        if (!b.is_zero()) {
            REQUIRE(a / b * b + a % b == a);
            REQUIRE((a % b).sign() * a.sign() >= 0);
            REQUIRE(floor_div(a, b) * b + floor_mod(a, b) == a);
            REQUIRE(floor_mod(a, b).sign() * b.sign() >= 0);
            REQUIRE(abs(floor_mod(a, b)) < abs(b));
        }
    }
}

TEST_CASE("integers refuse what is undefined or too large") {
    CHECK_THROWS_AS(Integer(1) / 0, InputError);
    CHECK_THROWS_AS(Integer(-1) & 1, InputError);
    CHECK_THROWS_AS(pow(Integer(2), Integer(-1)), InputError);
    CHECK((Integer(1) << (Integer::max_bits - 1)).bit_length() == Integer::max_bits);
    CHECK_THROWS_AS(Integer(1) << Integer::max_bits, LimitError);
    CHECK_THROWS_AS(pow(Integer(9), Integer(387420489)), LimitError);
    CHECK_THROWS_AS(Integer::parse(std::string(1000000, '9')), LimitError);
}
