// Fractions. boost::rational does the arithmetic, and this file charges for the work and keeps the limit on
// size. Nearly all the cost is in common divisors: linear for dyadic fractions, and otherwise quadratic.

#include <omegaboard/games/rational.hpp>
#include <omegaboard/games/short/effort.hpp>
#include <omegaboard/ordinals/base/limit.hpp>

#include <boost/rational.hpp>

namespace omegaboard {
namespace {

bool is_power_of_two(const Integer& n) { return (n & (n - 1)).is_zero(); }

std::uint64_t words(const Integer& n) { return n.to_int64() ? 0 : n.bit_length() / 64 + 1; }

Integer common_divisor(const Integer& a, const Integer& b) {
    if (words(a) + words(b) == 0 || a.is_zero() || b.is_zero()) {
        return gcd(a, b);
    }
    if (is_power_of_two(abs(a)) || is_power_of_two(abs(b))) {
        const Integer both = abs(a) | abs(b);
        return both - (both & (both - 1)); // the lowest bit
    }
    detail::games::spend(words(a) * words(b) * 2);
    return gcd(a, b);
}

} // namespace
} // namespace omegaboard

// What boost::rational asks of its integers. It is given only positive denominators, so no bound matters.
template <>
struct std::numeric_limits<omegaboard::Integer> : std::numeric_limits<std::int64_t> {};

template <>
omegaboard::Integer boost::integer::gcd(const omegaboard::Integer& a, const omegaboard::Integer& b) {
    return omegaboard::common_divisor(a, b);
}

namespace omegaboard {

using namespace detail::games;

namespace {

using Fraction = boost::rational<Integer>;

std::uint64_t words(const Rational& a) { return words(a.numerator()) + words(a.denominator()); }

void pay_for_products(const Rational& a, const Rational& b) {
    spend(words(a) * words(b) / 16 + words(a) + words(b));
}

template <typename Operation>
Rational combined(const Rational& a, const Rational& b, Operation operation) {
    pay_for_products(a, b);
    const Fraction result =
        operation(Fraction(a.numerator(), a.denominator()), Fraction(b.numerator(), b.denominator()));
    return {result.numerator(), result.denominator()};
}

} // namespace

Rational::Rational(Integer numerator, Integer denominator)
    : numerator_(std::move(numerator)), denominator_(std::move(denominator)) {
    if (denominator_.is_zero()) {
        throw InputError("division by zero");
    }
    const Fraction lowest(numerator_ * denominator_.sign(), abs(denominator_));
    numerator_ = lowest.numerator();
    denominator_ = lowest.denominator();
    spend(words(*this));
    detail::check_limit(std::max(numerator_.bit_length(), denominator_.bit_length()), max_bits,
                        "the number is too long: the limit is {} bits");
}

bool Rational::is_dyadic() const { return is_power_of_two(denominator_); }

std::string Rational::to_string() const {
    spend(words(numerator_) * words(numerator_) + words(denominator_) * words(denominator_));
    return is_integer() ? numerator_.to_string() : numerator_.to_string() + "/" + denominator_.to_string();
}

Rational Rational::operator-() const {
    Rational result = *this;
    result.numerator_ = -numerator_;
    return result;
}

Rational operator+(const Rational& a, const Rational& b) { return combined(a, b, std::plus()); }
Rational operator*(const Rational& a, const Rational& b) { return combined(a, b, std::multiplies()); }
Rational operator/(const Rational& a, const Rational& b) {
    return a * Rational(b.denominator_, b.numerator_);
}

// Boost compares by continued fractions, which takes as long as a common divisor does.
std::strong_ordering operator<=>(const Rational& a, const Rational& b) {
    pay_for_products(a, b);
    return a.numerator_ * b.denominator_ <=> b.numerator_ * a.denominator_;
}

} // namespace omegaboard
