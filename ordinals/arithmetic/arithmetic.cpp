#include <omegaboard/ordinals/arithmetic/normal_form.hpp>
#include <omegaboard/ordinals/error.hpp>

#include <map>

namespace omegaboard {

using detail::NormalForm;
using detail::TermSpan;

namespace {

/// The terms above some exponent, the coefficient at it (or 0), and the terms below it.
struct Split {
    TermSpan above;
    Integer coefficient;
    TermSpan below;
};

Split split_at(TermSpan terms, const Ordinal& exponent) {
    for (std::size_t i = 0; i < terms.size(); ++i) {
        const int order = NormalForm::compare(terms[i].exponent, exponent);
        if (order == 0) {
            return {terms.first(i), terms[i].coefficient, terms.subspan(i + 1)};
        }
        if (order < 0) {
            return {terms.first(i), 0, terms.subspan(i)};
        }
    }
    return {terms, 0, {}};
}

/// Appends w^shift times the terms.
void append_shifted(NormalForm& sum, const Ordinal& shift, TermSpan terms) {
    for (const auto& term : terms) {
        sum.append(shift + term.exponent, term.coefficient);
    }
}

/// n^(w*q + m) = w^q * n^m, for n >= 2.
Ordinal power_of_finite(const Integer& base, const Ordinal& exponent) {
    NormalForm power(1);
    power.append(divide(exponent, Ordinal::omega()).quotient, pow(base, exponent.finite_part()));
    return power.finish();
}

/// With a = w^d*c + rest + f and a limit or zero l, the power a^(l + m) is a sum of m blocks
/// w^(d*(l + k)) * (w^d*c*f + rest), for k from m - 1 down to 0, and then w^(d*l)*f. The first block
/// lacks the factor f, and is the only one if f is 0.
Ordinal power_of_infinite(const Ordinal& base, const Ordinal& exponent) {
    const TermSpan terms = NormalForm::infinite_terms(base);
    const auto& [degree, coefficient] = terms.front();
    Ordinal shift = degree * exponent;
    if (!exponent.is_successor()) {
        return omega_power(shift);
    }
    const Integer blocks = base.is_limit() ? 1 : exponent.finite_part();
    if (blocks > Ordinal::max_terms / terms.size()) {
        NormalForm::refuse_terms();
    }
    const auto count = static_cast<std::size_t>(*blocks.to_int64());
    NormalForm power(count * terms.size() + 1);
    power.append(shift, coefficient);
    for (std::size_t block = 1; block <= count; ++block) {
        shift = degree * NormalForm::with_finite_part(exponent, exponent.finite_part() - block);
        append_shifted(power, shift, terms.subspan(1));
        power.append(shift, block < count ? coefficient * base.finite_part() : base.finite_part());
    }
    return power.finish();
}

} // namespace

Ordinal operator+(const Ordinal& a, const Ordinal& b) {
    if (b.is_finite()) {
        return NormalForm::with_finite_part(a, a.finite_ + b.finite_);
    }
    const TermSpan right = NormalForm::infinite_terms(b);
    const Split left = split_at(NormalForm::infinite_terms(a), right[0].exponent);
    if (left.above.empty() && left.coefficient.is_zero()) {
        return b;
    }
    NormalForm sum(left.above.size() + right.size());
    sum.append(left.above);
    sum.append(right[0].exponent, left.coefficient + right[0].coefficient);
    sum.append(right.subspan(1));
    return sum.finish(b.finite_);
}

Ordinal operator*(const Ordinal& a, const Ordinal& b) {
    if (a.is_zero() || b.is_zero()) {
        return 0;
    }
    if (a.is_finite()) {
        return NormalForm::with_finite_part(b, a.finite_ * b.finite_);
    }
    if (b.is_finite() && b.finite_ == 1) {
        return a;
    }
    const TermSpan left = NormalForm::infinite_terms(a);
    const TermSpan right = NormalForm::infinite_terms(b);
    NormalForm product(right.size() + (b.is_limit() ? 0 : left.size()));
    append_shifted(product, left[0].exponent, right);
    if (b.is_limit()) {
        return product.finish();
    }
    product.append(left[0].exponent, left[0].coefficient * b.finite_);
    product.append(left.subspan(1));
    return product.finish(a.finite_);
}

Ordinal pow(const Ordinal& base, const Ordinal& exponent) {
    if (!base.is_finite()) {
        return power_of_infinite(base, exponent);
    }
    if (base.finite_part() <= 1) {
        return exponent.is_zero() ? 1 : base;
    }
    return power_of_finite(base.finite_part(), exponent);
}

Ordinal left_subtract(const Ordinal& a, const Ordinal& b) {
    if (a > b) {
        throw InputError("no c has a + c = b, because a is greater than b");
    }
    TermSpan left = NormalForm::infinite_terms(a);
    TermSpan right = NormalForm::infinite_terms(b);
    while (!left.empty() && left[0] == right[0]) {
        left = left.subspan(1);
        right = right.subspan(1);
    }
    if (right.empty()) {
        return b.finite_part() - a.finite_part();
    }
    NormalForm difference(right.size());
    difference.append(right[0].exponent,
                      right[0].coefficient - split_at(left, right[0].exponent).coefficient);
    difference.append(right.subspan(1));
    return difference.finish(b.finite_part());
}

OrdinalDivision divide(const Ordinal& a, const Ordinal& b) {
    if (b.is_finite()) {
        return {NormalForm::with_finite_part(a, a.finite_part() / b.finite_part()),
                a.finite_part() % b.finite_part()};
    }
    const auto& [degree, coefficient] = NormalForm::infinite_terms(b).front();
    const Split parts = split_at(NormalForm::infinite_terms(a), degree);
    NormalForm quotient(parts.above.size());
    for (const auto& term : parts.above) {
        quotient.append(left_subtract(degree, term.exponent), term.coefficient);
    }
    NormalForm lower(parts.below.size() + 1);
    lower.append(degree, parts.coefficient);
    lower.append(parts.below);
    const Ordinal rest = lower.finish(a.finite_part());
    // The leading coefficients give the number of times that b fits, or one more.
    Integer times = parts.coefficient / coefficient;
    if (b * times > rest) {
        --times;
    }
    return {quotient.finish(times), left_subtract(b * times, rest)};
}

Ordinal natural_sum(const Ordinal& a, const Ordinal& b) {
    TermSpan left = NormalForm::infinite_terms(a);
    const TermSpan right = NormalForm::infinite_terms(b);
    if (left.empty() || right.empty()) {
        return left.empty() ? b + a : a + b;
    }
    NormalForm sum(left.size() + right.size());
    for (const auto& term : right) {
        const Split parts = split_at(left, term.exponent);
        sum.append(parts.above);
        sum.append(term.exponent, parts.coefficient + term.coefficient);
        left = parts.below;
    }
    sum.append(left);
    return sum.finish(a.finite_part() + b.finite_part());
}

Ordinal natural_product(const Ordinal& a, const Ordinal& b) {
    const auto left = a.terms();
    const auto right = b.terms();
    // Every pair of terms is multiplied before like terms are collected, so that is what must fit.
    if (Integer(NormalForm::size(a)) * right.size() + Integer(NormalForm::size(b)) * left.size() >
        Ordinal::max_size) {
        NormalForm::refuse_size();
    }
    std::map<Ordinal, Integer, std::greater<>> collected;
    for (const auto& x : left) {
        for (const auto& y : right) {
            collected[natural_sum(x.exponent, y.exponent)] += x.coefficient * y.coefficient;
        }
        if (collected.size() > Ordinal::max_terms + 1) {
            NormalForm::refuse_terms();
        }
    }
    NormalForm product(collected.size());
    for (const auto& [exponent, coefficient] : collected) {
        product.append(exponent, coefficient);
    }
    return product.finish();
}

} // namespace omegaboard
