// Polynomials with whole coefficients, and the one question that is asked about them. Nothing here knows the
// game. Every variable stands for a natural number.
#pragma once

#include "reader.hpp"

#include <map>

namespace checker {

/// All arithmetic on these is checked, and throws TooLarge.
__extension__ using Wide = __int128;
struct TooLarge : Unreadable {
    TooLarge() : Unreadable("its polynomials need more than 37 digits, or a power above 127") {}
};
std::string to_string(Wide number);

inline constexpr std::size_t variable_count = 8;
/// Byte v is the exponent of variable v.
using Monomial = std::uint64_t;
inline Monomial power_of(std::size_t v, Monomial exponent = 1) { return exponent << (8 * v); }
inline Monomial exponent_in(Monomial monomial, std::size_t v) { return (monomial >> (8 * v)) & 255; }

struct Polynomial {
    /// In order, and without the constant. No coefficient is 0.
    std::vector<std::pair<Monomial, Wide>> terms;
    Wide constant;

    Polynomial(Wide number = 0) : constant(number) {}
    Polynomial(Monomial monomial, Wide factor) : constant(0) { add(monomial, factor); }
    void add(Monomial monomial, Wide factor);
    [[nodiscard]] Wide factor_of(Monomial monomial) const;
    [[nodiscard]] Monomial degree(std::size_t v) const;
    /// The greatest common divisor of the terms, or 0 for a constant.
    [[nodiscard]] Wide content() const;
    /// With variable v replaced.
    [[nodiscard]] Polynomial with(std::size_t v, const Polynomial& value) const;
    [[nodiscard]] bool is_always_multiple_of(Wide divisor) const;
    auto operator<=>(const Polynomial&) const = default;
};
inline Polynomial variable(std::size_t v) { return {power_of(v), 1}; }
Polynomial operator+(Polynomial a, const Polynomial& b);
Polynomial operator-(Polynomial a, const Polynomial& b);
Polynomial operator*(const Polynomial& a, const Polynomial& b);

/// What the letters stand for.
using Scope = std::map<char, Polynomial>;
/// Such as 4n^2-nm+1.
Polynomial parse_polynomial(const std::string& word, const Scope& scope);

/// The points at which none of these is negative.
using System = std::vector<Polynomial>;
System joined(System system, const System& more);
/// True only if there is no such point. False may also mean that no reason was found.
bool is_impossible(const System& system);

} // namespace checker
