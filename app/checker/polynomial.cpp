#include "polynomial.hpp"

#include <algorithm>
#include <cctype>

namespace checker {
namespace {

/// a * b + c.
Wide times_plus(Wide a, Wide b, Wide c = 0) {
    constexpr Wide most = Wide{1} << 126;
    if (__builtin_mul_overflow(a, b, &a) || __builtin_add_overflow(a, c, &a) || a > most || a < -most) {
        throw TooLarge();
    }
    return a;
}

Polynomial plus_multiple(Polynomial a, const Polynomial& b, Wide times) {
    for (const auto& [monomial, factor] : b.terms) {
        a.add(monomial, times_plus(factor, times));
    }
    a.constant = times_plus(b.constant, times, a.constant);
    return a;
}

} // namespace

std::string to_string(Wide number) {
    const std::string last = std::to_string(static_cast<int>(number % 10));
    return number < 0 ? "-" + to_string(-number) : number < 10 ? last : to_string(number / 10) + last;
}

void Polynomial::add(Monomial monomial, Wide factor) {
    spend(1 + terms.size() / 8);
    if ((monomial & 0x8080808080808080U) != 0) {
        throw TooLarge();
    }
    const auto at = std::ranges::lower_bound(terms, monomial, {}, &std::pair<Monomial, Wide>::first);
    if (monomial == 0 || factor == 0) {
        constant = times_plus(factor, 1, constant);
    } else if (at == terms.end() || at->first != monomial) {
        terms.emplace(at, monomial, factor);
    } else if (at->second = times_plus(factor, 1, at->second); at->second == 0) {
        terms.erase(at);
    }
}

Polynomial operator+(Polynomial a, const Polynomial& b) { return plus_multiple(std::move(a), b, 1); }
Polynomial operator-(Polynomial a, const Polynomial& b) { return plus_multiple(std::move(a), b, -1); }

Polynomial operator*(const Polynomial& a, const Polynomial& b) {
    Polynomial product = plus_multiple(0, a, b.constant);
    for (const auto& [monomial, factor] : b.terms) {
        product.add(monomial, times_plus(factor, a.constant));
        for (const auto& [other, other_factor] : a.terms) {
            product.add(monomial + other, times_plus(factor, other_factor));
        }
    }
    return product;
}

Wide Polynomial::factor_of(Monomial monomial) const {
    spend(1 + terms.size() / 8);
    const auto found = std::ranges::find(terms, monomial, &std::pair<Monomial, Wide>::first);
    return found == terms.end() ? 0 : found->second;
}

Monomial Polynomial::degree(std::size_t v) const {
    Monomial most = 0;
    for (const auto& [monomial, factor] : terms) {
        most = std::max(most, exponent_in(monomial, v));
    }
    return most;
}

Wide Polynomial::content() const {
    Wide divisor = 0;
    for (auto [monomial, rest] : terms) {
        for (; rest != 0; std::swap(divisor, rest)) {
            spend(1);
            divisor %= rest;
        }
    }
    return divisor < 0 ? -divisor : divisor;
}

Polynomial Polynomial::with(std::size_t v, const Polynomial& value) const {
    Polynomial sum = constant;
    for (const auto& [monomial, factor] : terms) {
        const Monomial exponent = exponent_in(monomial, v);
        Polynomial term(monomial - power_of(v, exponent), factor);
        for (Monomial done = 0; done < exponent; ++done) {
            term = term * value;
        }
        sum = std::move(sum) + term;
    }
    return sum;
}

/// By induction on its first variable.
bool Polynomial::is_always_multiple_of(Wide divisor) const {
    if (constant % divisor != 0 || content() % divisor == 0) {
        return constant % divisor == 0;
    }
    std::size_t v = 0;
    while (degree(v) == 0) {
        ++v;
    }
    return with(v, 0).is_always_multiple_of(divisor) &&
           (with(v, variable(v) + 1) - *this).is_always_multiple_of(divisor);
}

Polynomial parse_polynomial(const std::string& word, const Scope& scope) {
    std::size_t at = 0;
    const auto accept = [&](char wanted) {
        const bool is_next = word[at] == wanted;
        at += is_next ? 1 : 0;
        return is_next;
    };
    const auto number_or = [&](Wide otherwise) {
        const std::size_t start = at;
        Wide number = 0;
        for (; std::isdigit(static_cast<unsigned char>(word[at])) != 0; ++at) {
            number = times_plus(number, 10, word[at] - '0');
        }
        return at == start ? otherwise : number;
    };
    Polynomial sum;
    bool is_well_formed = true;
    do {
        const Wide sign = accept('-') ? -1 : 1;
        const std::size_t start = at;
        Polynomial term = sign * number_or(1);
        while (scope.contains(word[at])) {
            const Polynomial& value = scope.at(word[at++]);
            Wide exponent = accept('^') ? number_or(0) : 1;
            for (is_well_formed = is_well_formed && exponent > 0; exponent > 0; --exponent) {
                spend(1);
                term = term * value;
            }
        }
        is_well_formed = is_well_formed && at > start;
        sum = std::move(sum) + term;
    } while (is_well_formed && (word[at] == '-' || accept('+')));
    if (!is_well_formed || at != word.size()) {
        throw Rejection("expected a polynomial in the indices that are open here, and found " + quoted(word));
    }
    return sum;
}

System joined(System system, const System& more) {
    system.insert(system.end(), more.begin(), more.end());
    return system;
}

} // namespace checker
