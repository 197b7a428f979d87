#include <omegaboard/games/rational.hpp>
#include <omegaboard/games/short/effort.hpp>

namespace omegaboard {

using namespace detail::games;

namespace {

bool is_power_of_two(const Integer& n) { return (n & (n - 1)).is_zero(); }

std::uint64_t words(const Integer& n) { return n.to_int64() ? 0 : n.bit_length() / 64 + 1; }

/// A product that pays for its length.
Integer times(const Integer& a, const Integer& b) {
    spend(words(a) * words(b) / 16 + words(a) + words(b));
    return a * b;
}

} // namespace

Rational::Rational(Integer numerator, Integer denominator)
    : numerator_(std::move(numerator)), denominator_(std::move(denominator)) {
    if (denominator_.is_zero()) {
        throw InputError("division by zero");
    }
    if (denominator_.sign() < 0) {
        numerator_ = -numerator_;
        denominator_ = -denominator_;
    }
    if (numerator_.is_zero()) {
        denominator_ = 1;
    } else if (!is_integer()) {
        const Integer size = abs(numerator_);
        Integer common;
        if (is_power_of_two(denominator_)) {
            const Integer both = size | denominator_;
            common = both - (both & (both - 1)); // the lowest bit
        } else {
            spend(words(size) * words(denominator_) * 2);
            common = gcd(size, denominator_);
        }
        if (common != 1) {
            spend(words(size) * words(common) / 4);
            numerator_ /= common;
            denominator_ /= common;
        }
    }
    spend(words(numerator_) + words(denominator_));
    if (numerator_.bit_length() > max_bits || denominator_.bit_length() > max_bits) {
        refuse_size("the number is too long", max_bits, "bits");
    }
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

Rational operator+(const Rational& a, const Rational& b) {
    if (a.denominator_ == b.denominator_) {
        return {a.numerator_ + b.numerator_, a.denominator_};
    }
    return {times(a.numerator_, b.denominator_) + times(b.numerator_, a.denominator_),
            times(a.denominator_, b.denominator_)};
}

Rational operator*(const Rational& a, const Rational& b) {
    return {times(a.numerator_, b.numerator_), times(a.denominator_, b.denominator_)};
}

Rational operator/(const Rational& a, const Rational& b) {
    return {times(a.numerator_, b.denominator_), times(a.denominator_, b.numerator_)};
}

std::strong_ordering operator<=>(const Rational& a, const Rational& b) {
    if (a.denominator_ == b.denominator_) {
        return a.numerator_ <=> b.numerator_;
    }
    return times(a.numerator_, b.denominator_) <=> times(b.numerator_, a.denominator_);
}

} // namespace omegaboard
