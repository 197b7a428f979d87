// The one question of arithmetic that a proof asks: has a system of polynomial equations and inequalities no
// solution in the natural numbers? That is undecidable, so the answer is "surely none" or "perhaps one".
//
// The method simplifies (divisibility, substitution, bounds on one variable), then tries linear reasoning
// with each monomial as an unknown, and then splits into cases. Most systems take a few microseconds, and no
// number in them is ever counted up to.
#pragma once

#include <omegaboard/trees/families/polynomial.hpp>

namespace omegaboard::detail::induction {

struct System {
    std::vector<Polynomial> zero;
    std::vector<Polynomial> not_negative;

    [[nodiscard]] System and_zero(Polynomial polynomial) const;
    [[nodiscard]] System and_not_negative(Polynomial polynomial) const;
    [[nodiscard]] System and_negative(const Polynomial& polynomial) const {
        return and_not_negative(-polynomial - 1);
    }
    /// With one variable replaced.
    [[nodiscard]] System with(std::size_t variable, const Polynomial& value) const;

    friend bool operator==(const System&, const System&) = default;
    struct Hash {
        std::size_t operator()(const System& system) const;
    };
};

std::size_t hash_of(const Polynomial& polynomial);

/// True only if there is no solution. Adds the number of steps that it took to `work`.
bool is_impossible(const System& system, std::size_t& work);

/// A number that the variable reaches in every solution, found without splitting cases.
Integer floor_of(const System& system, std::size_t variable);

/// The greatest common divisor of the coefficients, without the constant term. It is 0 for a constant.
Integer content_of(const Polynomial& polynomial);

/// Whether all its values are multiples of a number, as those of n^2 + n are of 2.
bool is_always_multiple(const Polynomial& polynomial, const Integer& divisor);

/// Upper bounds on the variables.
using Ceilings = std::array<Count, Polynomial::max_variables>;

/// True only if the system has no solution even when each monomial is an unknown of its own.
bool is_linearly_impossible(const System& system, const Ceilings& ceilings);

} // namespace omegaboard::detail::induction
