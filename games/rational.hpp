#pragma once

#include <omegaboard/ordinals/integer.hpp>

namespace omegaboard {

/// An exact fraction in lowest terms. A numerator or denominator beyond max_bits throws LimitError.
class Rational {
public:
    static constexpr std::size_t max_bits = 65'536;

    Rational() = default;
    /// A zero denominator throws InputError.
    Rational(Integer numerator, Integer denominator = 1);
    template <MachineInteger T>
    Rational(T value) : numerator_(value) {}

    [[nodiscard]] const Integer& numerator() const { return numerator_; }
    /// Always positive.
    [[nodiscard]] const Integer& denominator() const { return denominator_; }
    [[nodiscard]] int sign() const { return numerator_.sign(); }
    [[nodiscard]] bool is_integer() const { return denominator_ == 1; }
    /// Whether the denominator is a power of two.
    [[nodiscard]] bool is_dyadic() const;
    [[nodiscard]] Integer floor() const { return floor_div(numerator_, denominator_); }
    [[nodiscard]] std::string to_string() const;

    Rational operator-() const;
    friend Rational operator+(const Rational& a, const Rational& b);
    friend Rational operator-(const Rational& a, const Rational& b) { return a + -b; }
    friend Rational operator*(const Rational& a, const Rational& b);
    friend Rational operator/(const Rational& a, const Rational& b);
    friend bool operator==(const Rational& a, const Rational& b) = default;
    friend std::strong_ordering operator<=>(const Rational& a, const Rational& b);

private:
    Integer numerator_;
    Integer denominator_ = 1;
};

} // namespace omegaboard
