#include <omegaboard/trees/language/trend.hpp>

#include <algorithm>

namespace omegaboard::detail {
namespace {

/// A limit as head + w^exponent. What tends to it is head + x, where x tends to w^exponent.
struct Split {
    Ordinal head;
    Ordinal exponent;
};

Split split(const Ordinal& limit) {
    const Ordinal exponent = limit.terms().back().exponent;
    const Ordinal unit = omega_power(exponent);
    return {unit * divide(limit, unit).quotient.predecessor(), exponent};
}

Trend omega_to(const Trend& exponent) { return {omega_power(exponent.bound), exponent.family}; }

Trend leading_exponent(const Trend& a) {
    const Ordinal exponent = a.bound.leading_exponent();
    if (a.is_settled() || a.bound != omega_power(exponent)) {
        return {exponent};
    }
    return exponent.is_limit() ? Trend{exponent, a.family} : Trend{exponent.predecessor()};
}

/// Every copy but the last keeps only its leading term.
Trend times_number(const Trend& a, const Integer& copies) {
    if (a.is_settled() || copies.is_zero()) {
        return {a.bound * copies};
    }
    return Trend{split(a.bound).head * (copies - 1)} + a;
}

/// a * w^e is w^(d + e), where d is the leading exponent of a and e > 0.
Trend times_ordinal(const Trend& a, const Ordinal& b) {
    const Trend lead = leading_exponent(a);
    Trend result;
    for (const auto& [exponent, coefficient] : b.terms()) {
        result =
            result + times_number(exponent.is_zero() ? a : omega_to(lead + Trend{exponent}), coefficient);
        if (!result.is_settled()) {
            break; // The later terms are smaller than the one that now grows.
        }
    }
    return result;
}

/// a * z, where z tends to a power of omega. The product lies between w^y and w^(y + 1).
Trend times_growing(const Trend& a, const Trend& z) {
    const Trend y = leading_exponent(a) + leading_exponent(z);
    if (!y.is_settled()) {
        return omega_to(y);
    }
    const Trend result{omega_power(y.bound + 1), z.family};
    return z.bound == Ordinal::omega() ? std::max(a, result) : result;
}

Trend power_of_growing(const Trend& base, const Ordinal& exponent) {
    // To a limit, all finite bases give the same, and an infinite base counts only by its leading exponent.
    const Ordinal limit = exponent.limit_part();
    const Trend head = base.bound == Ordinal::omega() ? Trend{pow(Ordinal(2), limit)}
                                                      : omega_to(leading_exponent(base) * Trend{limit});
    const Integer times = exponent.finite_part();
    Trend result{1};
    for (std::size_t bit = times.bit_length(); bit-- > 0;) {
        result = times.bit(bit) ? result * result * base : result * result;
    }
    return head * result;
}

/// The b with e_b = epsilon.
Ordinal epsilon_index(const Ordinal& epsilon) {
    const VeblenArguments arguments = epsilon.terms().front().veblen_arguments();
    return arguments.level == 1 ? arguments.argument : epsilon;
}

} // namespace

Trend operator+(const Trend& a, const Trend& b) {
    if (a.is_none || b.is_none) {
        return {.is_none = true};
    }
    if (a.is_settled()) {
        return {a.bound + b.bound, b.family};
    }
    // The part of a that grows is absorbed by b, or else it outgrows b.
    const auto [head, exponent] = split(a.bound);
    const Trend larger = std::max(Trend{omega_power(exponent), a.family}, b);
    return {head + larger.bound, larger.family};
}

Trend operator*(const Trend& a, const Trend& b) {
    if (a.is(0) || b.is(0)) {
        return {};
    }
    if (a.is_none || b.is_none) {
        return {.is_none = true};
    }
    if (a.is_settled()) {
        return {a.bound * b.bound, b.family};
    }
    if (b.is_settled()) {
        return times_ordinal(a, b.bound);
    }
    const auto [head, exponent] = split(b.bound);
    return times_ordinal(a, head) + times_growing(a, {omega_power(exponent), b.family});
}

Trend pow(const Trend& base, const Trend& exponent) {
    if (exponent.is_none) {
        return exponent; // Only w is raised to the rank of a tree, and such a rank is never a base.
    }
    if (base.is_settled()) {
        return {pow(base.bound, exponent.bound), base.bound <= 1 ? Trend::settled : exponent.family};
    }
    if (exponent.is_settled()) {
        return power_of_growing(base, exponent.bound);
    }
    const auto [head, last] = split(exponent.bound);
    const Trend z{omega_power(last), exponent.family};
    const Trend rest = base.bound == Ordinal::omega() ? std::max(base, pow(Trend{2}, z))
                                                      : omega_to(leading_exponent(base) * z);
    return power_of_growing(base, head) * rest;
}

Trend tower(const Trend& start, std::size_t family) {
    if (start.is_none) {
        return start;
    }
    if (start.bound.is_epsilon_number()) {
        // Below a limit of epsilon numbers, towers alone get nowhere near it.
        const bool is_isolated = !epsilon_index(start.bound).is_limit();
        return {start.bound, is_isolated ? std::max(start.family, family) : start.family};
    }
    Ordinal top = start.bound;
    while (!top.is_finite() && !top.is_epsilon_number()) {
        top = top.leading_exponent();
    }
    return {veblen(1, top.is_finite() ? Ordinal() : epsilon_index(top) + 1), family};
}

} // namespace omegaboard::detail
