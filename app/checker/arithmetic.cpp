// Has a system of polynomial inequalities no solution in the natural numbers? Each step puts in its place a
// few systems, of which one has a solution if it has. Which step is taken matters for success, but not for
// truth.
#include "polynomial.hpp"

#include <algorithm>
#include <bit>
#include <optional>

namespace checker {
namespace {

constexpr int max_cases = 1'000;
constexpr std::size_t max_inequalities = 400;
constexpr std::size_t max_remembered = 100'000;
constexpr Wide max_counted = 64;
constexpr Wide max_pace = 6;

Wide size_of(Wide number) { return number < 0 ? -number : number; }

bool has_term_of_sign(const Polynomial& p, Wide sign) {
    return std::ranges::any_of(p.terms, [&](const auto& term) { return term.second * sign > 0; });
}

bool is_in_product(const Polynomial& p, std::size_t v) {
    return std::ranges::any_of(p.terms, [&](const auto& term) {
        return exponent_in(term.first, v) > 0 && term.first != power_of(v);
    });
}

bool is_in_product(const System& system, std::size_t v) {
    return std::ranges::any_of(system, [&](const Polynomial& p) { return is_in_product(p, v); });
}

/// Divides each inequality by its content, rounding down, and drops those that say nothing new. Says whether
/// one is negative term by term.
bool is_plainly_false(System& system) {
    for (Polynomial& p : system) {
        if (p.constant < 0 && !has_term_of_sign(p, 1)) {
            return true;
        }
        if (const Wide divisor = p.content(); divisor > 1) {
            p.constant = p.constant / divisor - (p.constant % divisor < 0 ? 1 : 0);
            std::ranges::for_each(p.terms, [&](auto& term) { term.second /= divisor; });
        }
    }
    std::erase_if(system, [](const Polynomial& p) { return p.constant >= 0 && !has_term_of_sign(p, -1); });
    std::sort(system.begin(), system.end());
    system.erase(std::ranges::unique(system, {}, &Polynomial::terms).begin(), system.end());
    return false;
}

bool is_equation(const System& system, const Polynomial& p) {
    return (p.constant == 0 && !has_term_of_sign(p, 1)) ||
           std::binary_search(system.begin(), system.end(), 0 - p);
}

std::optional<Wide> ceiling_of(const System& system, std::size_t v) {
    const auto found = std::ranges::find(system, Polynomial(power_of(v), -1).terms, &Polynomial::terms);
    return found == system.end() ? std::nullopt : std::optional(found->constant);
}

/// The case that v has this value, in which v itself stands for a new natural number.
System where(System system, std::size_t v, const Polynomial& value) {
    for (Polynomial& p : system) {
        p = p.degree(v) == 0 ? std::move(p) : p.with(v, value);
    }
    return joined(std::move(system), {value});
}

/// Adds the bounds on the monomials whose variables all have a ceiling.
System with_monomial_ceilings(const System& system) {
    System more = system;
    for (const Polynomial& p : system) {
        for (const auto& [monomial, factor] : p.terms) {
            Polynomial most(monomial, 1);
            for (std::size_t v = 0; v < variable_count; ++v) {
                const auto ceiling = most.degree(v) > 0 ? ceiling_of(system, v) : std::nullopt;
                most = ceiling ? most.with(v, *ceiling) : std::move(most);
            }
            more.push_back(most - Polynomial(monomial, 1));
        }
    }
    return more;
}

/// Fourier and Motzkin's elimination, with each monomial as a natural number of its own.
bool is_linearly_false(const System& given) try {
    System system = with_monomial_ceilings(given);
    while (!is_plainly_false(system)) {
        std::map<Monomial, std::pair<Number, Number>> signs;
        for (const Polynomial& p : system) {
            for (const auto& [monomial, factor] : p.terms) {
                ++(factor > 0 ? signs[monomial].first : signs[monomial].second);
            }
        }
        if (signs.empty() || system.size() > max_inequalities) {
            return false;
        }
        const auto growth = [](const auto& entry) { return entry.second.first * (entry.second.second - 1); };
        const Monomial unknown = std::ranges::min_element(signs, {}, growth)->first;
        System next;
        for (const Polynomial& upper : system) {
            if (const Wide down = upper.factor_of(unknown); down <= 0) {
                next.push_back(upper - Polynomial(unknown, down));
                for (const Polynomial& lower : system) {
                    if (const Wide up = down < 0 ? lower.factor_of(unknown) : 0; up > 0) {
                        next.push_back(upper * up - lower * down);
                    }
                }
            }
        }
        system = std::move(next);
    }
    return true;
} catch (const TooLarge&) {
    return false;
}

/// Solves an equation for a variable with the coefficient 1 or -1, without raising the degree.
std::optional<System> solved(const System& system) {
    std::optional<System> found;
    for (const Polynomial& p : system) {
        for (std::size_t v = is_equation(system, p) ? variable_count : 0; v-- > 0;) {
            const Wide factor = is_in_product(p, v) ? 0 : p.factor_of(power_of(v));
            const auto is_linear = [](const auto& term) {
                return std::popcount(term.first) == 1 && std::countr_zero(term.first) % 8 == 0;
            };
            if (size_of(factor) == 1 && !is_in_product(system, v)) {
                return where(system, v, variable(v) - p * factor);
            }
            if (size_of(factor) == 1 && !found && std::ranges::all_of(p.terms, is_linear)) {
                found = where(system, v, variable(v) - p * factor);
            }
        }
    }
    return found;
}

/// Where a u^k - a v^k leads, u + lag is equal to v, or greater, or less.
std::vector<System> by_order(const System& system, const Polynomial& p, std::size_t u, std::size_t v) {
    const Monomial k = p.degree(u);
    const Wide a = k > 1 && p.degree(v) == k ? p.factor_of(power_of(u, k)) : 0;
    if (a == 0 || p.factor_of(power_of(v, k)) != -a) {
        return {};
    }
    const Wide lag =
        (Polynomial(p.factor_of(power_of(u, k - 1))) + p.factor_of(power_of(v, k - 1))).constant / a / k;
    const Polynomial beyond = variable(u) + variable(v) + 1;
    return {where(system, u, variable(v) - lag), where(system, u, beyond - lag),
            where(system, v, beyond + lag)};
}

/// The cases of v's remainder.
std::vector<System> by_modulus(const System& system, std::size_t v, Wide modulus) {
    std::vector<System> cases;
    cases.reserve(static_cast<std::size_t>(modulus));
    for (Wide rest = 0; rest < modulus; ++rest) {
        cases.push_back(where(system, v, variable(v) * modulus + rest));
    }
    return cases;
}

/// Where a (r u)^k - a v^k leads, v has one of the remainders by r.
std::vector<System> by_pace(const System& system, const Polynomial& p, std::size_t u, std::size_t v) {
    const Monomial k = p.degree(v);
    const Polynomial lead(power_of(v, k), k > 1 ? p.factor_of(power_of(v, k)) : 0);
    for (Wide pace = 2; pace <= max_pace && !lead.terms.empty(); ++pace) {
        if (lead.with(v, variable(u) * pace).factor_of(power_of(u, k)) == -p.factor_of(power_of(u, k))) {
            return by_modulus(system, v, pace);
        }
    }
    return {};
}

/// In an equation, v has one of the remainders by the coefficient of u.
std::vector<System> by_remainder(const System& system, const Polynomial& p, std::size_t u, std::size_t v) {
    const Wide modulus = is_in_product(p, u) ? 0 : size_of(p.factor_of(power_of(u)));
    const auto leaves_rest = [&](const auto& term) {
        return exponent_in(term.first, v) > 0 && term.second % modulus != 0;
    };
    const bool suits = modulus > 1 && modulus <= max_counted && std::ranges::any_of(p.terms, leaves_rest) &&
                       is_equation(system, p);
    return by_modulus(system, v, suits ? modulus : 0);
}

bool is_refuted(System system, int& cases_left);

/// A variable gets a ceiling if all beyond it is refuted at once; or else the shortest range is halved.
std::vector<System> by_size(const System& system) {
    std::optional<std::pair<Wide, std::size_t>> shortest;
    for (std::size_t v = 0; v < variable_count; ++v) {
        const std::optional<Wide> ceiling = ceiling_of(system, v);
        if (ceiling && (is_in_product(system, v) || *ceiling < max_counted)) {
            shortest = std::min(std::pair(*ceiling, v), shortest.value_or(std::pair(*ceiling, v)));
        }
        for (int bits = 1, no_cases = 0; !ceiling && is_in_product(system, v) && bits < 64;
             bits += 1 + bits / 2) {
            if (const Wide end = Wide{1} << bits; is_refuted(where(system, v, variable(v) + end), no_cases)) {
                return {joined(system, {end - 1 - variable(v)})};
            }
        }
    }
    if (!shortest) {
        return {};
    }
    const auto [ceiling, v] = *shortest;
    return {joined(system, {ceiling / 2 - variable(v)}), where(system, v, variable(v) + (ceiling / 2 + 1))};
}

/// Nothing if there is no way to split it.
std::vector<System> cases_of(const System& system) {
    for (const auto split : {by_order, by_pace, by_remainder}) {
        std::vector<System> fewest;
        for (const Polynomial& p : system) {
            for (std::size_t pair = 0; pair < variable_count * variable_count; ++pair) {
                std::vector<System> cases = split(system, p, pair / variable_count, pair % variable_count);
                if (!cases.empty() && (fewest.empty() || cases.size() < fewest.size())) {
                    fewest = std::move(cases);
                }
            }
        }
        if (!fewest.empty()) {
            return fewest;
        }
    }
    return by_size(system);
}

bool is_refuted(System system, int& cases_left) try {
    if (is_plainly_false(system)) {
        return true;
    }
    if (std::ranges::all_of(system, [](const Polynomial& p) { return p.constant >= 0; })) {
        return false;
    }
    if (std::optional<System> smaller = solved(system)) {
        return is_refuted(std::move(*smaller), cases_left);
    }
    if (is_linearly_false(system)) {
        return true;
    }
    const std::vector<System> cases = --cases_left < 0 ? std::vector<System>{} : cases_of(system);
    return !cases.empty() &&
           std::ranges::all_of(cases, [&](const System& one) { return is_refuted(one, cases_left); });
} catch (const TooLarge&) {
    return false;
}

} // namespace

bool is_impossible(const System& system) {
    thread_local std::map<System, bool> known;
    spend(8 * system.size());
    if (const auto found = known.find(system); found != known.end()) {
        return found->second;
    }
    if (known.size() > max_remembered) {
        known.clear();
    }
    int cases_left = max_cases;
    const bool answer = is_refuted(system, cases_left);
    return known[system] = answer;
}

} // namespace checker
