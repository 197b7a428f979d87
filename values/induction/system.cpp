// Building systems, and what can be read off the coefficients of one polynomial.
#include <omegaboard/values/induction/arithmetic.hpp>

#include <bit>

namespace omegaboard::detail::induction {

System System::and_zero(Polynomial polynomial) const {
    System more = *this;
    more.zero.push_back(std::move(polynomial));
    return more;
}

System System::and_not_negative(Polynomial polynomial) const {
    System more = *this;
    more.not_negative.push_back(std::move(polynomial));
    return more;
}

System System::with(std::size_t variable, const Polynomial& value) const {
    System changed = *this;
    for (auto* list : {&changed.zero, &changed.not_negative}) {
        for (Polynomial& polynomial : *list) {
            if (polynomial.degree(variable) > 0) {
                polynomial = polynomial.with(variable, value);
            }
        }
    }
    return changed;
}

std::size_t hash_of(const Polynomial& polynomial) {
    std::size_t hash = 0;
    for (const auto& [powers, factor] : polynomial.terms()) {
        hash = hash * 1'000'003 + factor.hash() + Integer(std::bit_cast<std::int64_t>(powers)).hash() * 31;
    }
    return hash;
}

std::size_t System::Hash::operator()(const System& system) const {
    std::size_t hash = 0;
    for (const auto* list : {&system.zero, &system.not_negative}) {
        for (const Polynomial& polynomial : *list) {
            hash = hash * 8191 + hash_of(polynomial);
        }
    }
    return hash;
}

Integer content_of(const Polynomial& polynomial) {
    Integer content;
    for (const auto& [powers, factor] : polynomial.terms()) {
        if (content != 1 && powers != Polynomial::Powers{}) {
            content = gcd(content, factor);
        }
    }
    return content;
}

bool is_always_multiple(const Polynomial& polynomial, const Integer& divisor) {
    const bool is_so_at_zero = (polynomial.constant_term() % divisor).is_zero();
    if (!is_so_at_zero || (content_of(polynomial) % divisor).is_zero()) {
        return is_so_at_zero;
    }
    // By induction on one of its variables.
    std::size_t variable = 0;
    while (polynomial.degree(variable) == 0) {
        ++variable;
    }
    const Polynomial next = polynomial.with(variable, Polynomial::variable(variable) + 1);
    return is_always_multiple(polynomial.with(variable, 0), divisor) &&
           is_always_multiple(next - polynomial, divisor);
}

} // namespace omegaboard::detail::induction
