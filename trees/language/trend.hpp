#pragma once

#include <omegaboard/ordinals/ordinal.hpp>

#include <tuple>

namespace omegaboard::detail {

/// What an ordinal does as the indices of nested families grow, each far faster than those outside it.
/// Families are numbered from 1, outermost first. Either the ordinal is `bound` from some point on, or it
/// stays below the limit `bound` and tends to it with the index of `family`: while that index and the
/// outer ones are fixed, no inner index brings it near. The trend of a sum, a product or a power depends
/// only on the trends of its operands, which is why no supremum is ever taken from samples.
struct Trend {
    static constexpr std::size_t settled = static_cast<std::size_t>(-1);

    Ordinal bound;
    std::size_t family = settled;
    /// From some point on there is no value. That counts as greater than every ordinal.
    bool is_none = false;

    [[nodiscard]] bool is_settled() const { return family == settled; }
    [[nodiscard]] bool is(const Ordinal& value) const { return is_settled() && !is_none && bound == value; }

    /// The order that holds from some point on.
    friend std::strong_ordering operator<=>(const Trend& a, const Trend& b) {
        return std::tie(a.is_none, a.bound, a.family) <=> std::tie(b.is_none, b.bound, b.family);
    }
};

Trend operator+(const Trend& a, const Trend& b);
Trend operator*(const Trend& a, const Trend& b);
Trend pow(const Trend& base, const Trend& exponent);

/// The trend of a tower of omegas over `start`, whose height grows with the index of `family`.
Trend tower(const Trend& start, std::size_t family);

} // namespace omegaboard::detail
