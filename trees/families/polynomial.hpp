// Polynomials with integer coefficients, in the indices of a family, and where they are not negative.
//
// In one variable the answer is exact: the differences of a polynomial split the integers into stretches on
// which it is monotone, and Newton's method or bisection finds where it changes sign on each. Degree 1 costs
// a division, and a root of 300 binary digits about ten steps.
#pragma once

#include <omegaboard/draughts/board/region.hpp>

#include <span>
#include <vector>

namespace omegaboard::detail {

/// The coefficients of a polynomial in one variable, with the constant first. The last is not 0.
using Coefficients = std::vector<Integer>;

/// Drops leading zeros.
void trim(Coefficients& polynomial);
Integer value_at(const Coefficients& polynomial, const Integer& n);

/// Exactly those n of `range` with polynomial(n) >= 0, in ascending spans that do not touch. The range must
/// have a lower end.
std::vector<Span> where_not_negative(const Coefficients& polynomial, const Span& range);

/// Its variables are numbered from 0. In a family, variable d is the index of the block at depth d.
class Polynomial {
public:
    static constexpr std::size_t max_variables = 8;
    /// The exponent of each variable in one term.
    using Powers = std::array<std::uint8_t, max_variables>;
    using Term = std::pair<Powers, Integer>;

    Polynomial() = default;
    /// The sum of terms in any order.
    explicit Polynomial(std::vector<Term> terms);
    Polynomial(const Integer& constant);
    template <MachineInteger T>
    Polynomial(T constant) : Polynomial(Integer(constant)) {}
    static Polynomial variable(std::size_t number);

    /// Sorted by their powers, so with the constant first. No coefficient is 0.
    [[nodiscard]] const std::vector<Term>& terms() const { return terms_; }
    [[nodiscard]] bool is_zero() const { return terms_.empty(); }
    /// Its value, if it has no variable.
    [[nodiscard]] std::optional<Integer> constant() const;
    [[nodiscard]] Integer constant_term() const;
    [[nodiscard]] std::size_t degree() const;
    [[nodiscard]] std::size_t degree(std::size_t variable) const;
    /// The polynomial in the other variables by which this power of a variable is multiplied.
    [[nodiscard]] Polynomial coefficient(std::size_t variable, std::size_t power) const;
    /// It must have no other variable.
    [[nodiscard]] Coefficients in(std::size_t variable) const;
    /// Its quotient by a number, if that divides every coefficient.
    [[nodiscard]] std::optional<Polynomial> divided_by(const Integer& divisor) const;

    /// Its value where variable i is values[i]. It must have no later variable.
    [[nodiscard]] Integer operator()(std::span<const Integer> values) const;
    /// With one variable replaced.
    [[nodiscard]] Polynomial with(std::size_t variable, const Polynomial& value) const;
    /// With variable i replaced by values[i], all at once. Later variables stay.
    [[nodiscard]] Polynomial with(std::span<const Polynomial> values) const;

    /// Such as "4n^2 - nm + 1", where variable i is called letters[i].
    [[nodiscard]] std::string to_string(std::string_view letters) const;

    Polynomial& operator+=(const Polynomial& other) { return *this = *this + other; }
    friend Polynomial operator+(const Polynomial& a, const Polynomial& b) { return sum(a, b, false); }
    friend Polynomial operator-(const Polynomial& a, const Polynomial& b) { return sum(a, b, true); }
    friend Polynomial operator-(const Polynomial& a) { return sum({}, a, true); }
    friend Polynomial operator*(const Polynomial& a, const Polynomial& b);
    friend bool operator==(const Polynomial&, const Polynomial&) = default;
    /// Some total order, for use as a key.
    friend bool operator<(const Polynomial& a, const Polynomial& b) { return a.terms_ < b.terms_; }

private:
    static Polynomial sum(const Polynomial& a, const Polynomial& b, bool subtracts);

    std::vector<Term> terms_;
};

// In these four, all variables are natural numbers. They are exact for one variable. For more, what they
// claim is true, but they may fail to claim it.

/// A polynomial without this variable that is nowhere greater.
std::optional<Polynomial> lower_bound(const Polynomial& polynomial, std::size_t variable);
std::optional<Integer> lower_bound(const Polynomial& polynomial);
bool is_never_negative(const Polynomial& polynomial);
/// Whether it does as this variable grows, for all values of the others.
bool tends_to_infinity(const Polynomial& polynomial, std::size_t variable);

/// A square that depends on indices.
struct IndexedSquare {
    Polynomial x;
    Polynomial y;

    static IndexedSquare of(const Square& square) { return {square.x, square.y}; }
    [[nodiscard]] Square operator()(std::span<const Integer> values) const { return {x(values), y(values)}; }
    [[nodiscard]] IndexedSquare with(std::size_t variable, const Polynomial& value) const {
        return {x.with(variable, value), y.with(variable, value)};
    }
    [[nodiscard]] IndexedSquare with(std::span<const Polynomial> values) const {
        return {x.with(values), y.with(values)};
    }
    /// The scalar product.
    [[nodiscard]] Polynomial dot(const Square& weights) const { return x * weights.x + y * weights.y; }

    friend IndexedSquare operator+(const IndexedSquare& a, const IndexedSquare& b) {
        return {a.x + b.x, a.y + b.y};
    }
    friend IndexedSquare operator-(const IndexedSquare& a, const IndexedSquare& b) {
        return {a.x - b.x, a.y - b.y};
    }
    friend IndexedSquare operator*(const IndexedSquare& a, const Polynomial& times) {
        return {a.x * times, a.y * times};
    }
    friend bool operator==(const IndexedSquare&, const IndexedSquare&) = default;
};

} // namespace omegaboard::detail
