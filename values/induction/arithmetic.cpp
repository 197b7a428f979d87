// Every step keeps each solution: it replaces a system by one, or by a few, of which one has a solution if
// the first has.
#include <omegaboard/values/induction/arithmetic.hpp>

#include <algorithm>
#include <numeric>

namespace omegaboard::detail::induction {
namespace {

constexpr std::size_t variable_count = Polynomial::max_variables;
/// For one system, over all its cases.
constexpr int max_steps = 300;
constexpr int max_simplifications = 24;
/// Two bounds can drive each other up for ever, and the other steps must get their turn.
constexpr int max_tightenings = 6;
constexpr int max_pace = 6;
constexpr int max_small_values = 3;
constexpr std::size_t spare_bits = 64;
constexpr int max_residues = 1000;
/// Keeps the exponents of a substitution within a byte.
constexpr std::size_t max_degree = 24;

int total_degree(const Polynomial::Powers& powers) {
    return std::accumulate(powers.begin(), powers.end(), 0);
}

/// The coefficient of a power of one variable alone.
Integer factor_of(const Polynomial& polynomial, std::size_t variable, std::size_t power) {
    for (const auto& [powers, factor] : polynomial.terms()) {
        if (powers[variable] == power && total_degree(powers) == static_cast<int>(power)) {
            return factor;
        }
    }
    return 0;
}

bool is_in_product(const Polynomial& polynomial, std::size_t variable) {
    return std::ranges::any_of(polynomial.terms(), [&](const auto& term) {
        return term.first[variable] > 0 && total_degree(term.first) > 1;
    });
}

/// Whether the polynomial is a multiple of the modulus for some values of this variable and the later ones.
bool has_residue(const Polynomial& polynomial, const Integer& modulus, std::size_t variable, int& tries) {
    if (variable == variable_count || --tries < 0) {
        return tries < 0 || (polynomial.constant_term() % modulus).is_zero();
    }
    const bool matters = std::ranges::any_of(polynomial.terms(), [&](const auto& term) {
        return term.first[variable] > 0 && !(term.second % modulus).is_zero();
    });
    const Integer values = matters ? modulus : 1;
    for (Integer value; value < values; ++value) {
        if (has_residue(polynomial.with(variable, value), modulus, variable + 1, tries)) {
            return true;
        }
    }
    return false;
}

class Problem {
public:
    explicit Problem(System system, Polynomial watched = {})
        : system_(std::move(system)), watched_(std::move(watched)) {
        for (const auto* list : {&system_.zero, &system_.not_negative}) {
            for (const Polynomial& polynomial : *list) {
                for (const auto& [powers, factor] : polynomial.terms()) {
                    max_bits_ = std::max(max_bits_, spare_bits + 2 * factor.bit_length());
                }
            }
        }
    }

    /// What has become of the polynomial that was given.
    [[nodiscard]] const Polynomial& watched() const { return watched_; }

    /// Says whether that refutes it.
    bool simplify(int& steps) {
        int tightenings = 0;
        for (int round = 0; round < max_simplifications && !is_refuted_; ++round, --steps) {
            std::erase_if(system_.zero, [&](Polynomial& p) { return reduce(p, true); });
            std::erase_if(system_.not_negative, [&](Polynomial& p) { return reduce(p, false); });
            if (is_refuted_ || holds_at_zero()) {
                break;
            }
            if (eliminate()) {
                tightenings = 0;
            } else if (tightenings < max_tightenings && tighten()) {
                ++tightenings;
            } else if (!use_residues()) {
                break;
            }
        }
        return is_refuted_;
    }

    bool is_refuted(int& steps) {
        if (simplify(steps)) {
            return true;
        }
        if (holds_at_zero()) {
            return false;
        }
        if (is_linearly_impossible(system_, ceilings_) || is_refuted_by_cancelling(steps)) {
            return true;
        }
        std::vector<Problem> parts = split();
        for (Problem& part : parts) {
            --steps;
            if (steps <= 0 || !part.is_refuted(steps)) {
                return false;
            }
        }
        return !parts.empty();
    }

private:
    template <typename Test>
    [[nodiscard]] bool any_constraint(const Test& test) const {
        return std::ranges::any_of(system_.zero, test) || std::ranges::any_of(system_.not_negative, test);
    }
    [[nodiscard]] bool is_linear_in(std::size_t variable) const {
        return !any_constraint([&](const Polynomial& p) { return is_in_product(p, variable); });
    }
    [[nodiscard]] bool holds_at_zero() const {
        return std::ranges::all_of(system_.zero, [](auto& p) { return p.constant_term().is_zero(); }) &&
               std::ranges::all_of(system_.not_negative,
                                   [](auto& p) { return p.constant_term().sign() >= 0; });
    }

    /// Divides a constraint by its content, and says whether nothing more is to be learnt from it.
    bool reduce(Polynomial& polynomial, bool is_equation) {
        const Integer constant = polynomial.constant_term();
        const Integer content = content_of(polynomial);
        if (content.is_zero()) {
            is_refuted_ = is_refuted_ || (is_equation ? !constant.is_zero() : constant.sign() < 0);
            return true;
        }
        if (content != 1) {
            const Integer rest = floor_mod(constant, content);
            is_refuted_ = is_refuted_ || (is_equation && !rest.is_zero());
            polynomial = *(polynomial - rest).divided_by(content);
        }
        const auto has_sign = [&](int sign) {
            return std::ranges::all_of(polynomial.terms(),
                                       [&](auto& term) { return term.second.sign() == sign; });
        };
        is_refuted_ = is_refuted_ || (!polynomial.constant_term().is_zero() &&
                                      (has_sign(-1) || (is_equation && has_sign(1))));
        return !is_equation && has_sign(1);
    }

    /// In `value`, the same variable stands for a new one.
    void replace(std::size_t variable, const Polynomial& value) {
        system_ = system_.with(variable, value);
        watched_ = watched_.with(variable, value);
        system_.not_negative.push_back(value);
        if (const Count most = std::exchange(ceilings_[variable], endless)) {
            system_.not_negative.push_back(*most - value);
        }
    }

    /// Solves an equation for a variable whose coefficient is 1 or -1.
    bool eliminate() {
        for (const bool is_choosy : {true, false}) {
            for (const Polynomial& equation : system_.zero) {
                for (std::size_t variable = variable_count; variable-- > 0;) {
                    const Integer factor = factor_of(equation, variable, 1);
                    if (abs(factor) == 1 && !is_in_product(equation, variable) &&
                        (is_choosy ? is_linear_in(variable) : equation.degree() == 1)) {
                        replace(variable, Polynomial::variable(variable) - equation * factor);
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /// An equation that cannot be solved for a variable still takes it out of the inequalities, and may then
    /// bound the others.
    bool is_refuted_by_cancelling(int& steps) const {
        for (const Polynomial& equation : system_.zero) {
            for (std::size_t variable = 0; variable < variable_count; ++variable) {
                const Integer factor = factor_of(equation, variable, 1);
                if (factor.is_zero() || !is_linear_in(variable)) {
                    continue;
                }
                Problem cancelled = *this;
                for (Polynomial& p : cancelled.system_.not_negative) {
                    p = p * abs(factor) - equation * (factor_of(p, variable, 1) * factor.sign());
                }
                const auto has_it = [&](const Polynomial& p) { return p.degree(variable) > 0; };
                if (std::ranges::any_of(system_.not_negative, has_it) && cancelled.simplify(steps)) {
                    return true;
                }
            }
        }
        return false;
    }

    /// A polynomial in one variable that is at least sign * polynomial, whatever the others are.
    [[nodiscard]] std::optional<Coefficients> at_best(const Polynomial& polynomial, int sign,
                                                      std::size_t variable) const {
        Coefficients best(polynomial.degree(variable) + 1);
        for (const auto& [powers, factor] : polynomial.terms()) {
            Integer term = factor * sign;
            for (std::size_t other = 0; other < variable_count; ++other) {
                if (other != variable && powers[other] > 0) {
                    if (term.sign() > 0 && !ceilings_[other]) {
                        return std::nullopt;
                    }
                    term = term.sign() > 0 ? term * pow(*ceilings_[other], powers[other]) : 0;
                }
            }
            best[powers[variable]] += term;
        }
        trim(best);
        return best;
    }

    /// Bounds a variable by one constraint, and counts it from its lower bound. Says whether it changed much.
    bool tighten() {
        bool has_new_ceiling = false;
        std::optional<std::pair<std::size_t, Span>> found;
        const auto narrows = [&](const Polynomial& polynomial, int sign) {
            for (std::size_t variable = 0; variable < variable_count; ++variable) {
                const auto best =
                    polynomial.degree(variable) > 0 ? at_best(polynomial, sign, variable) : std::nullopt;
                if (!best) {
                    continue;
                }
                Count& ceiling = ceilings_[variable];
                const std::vector<Span> spans = where_not_negative(*best, {0, ceiling});
                if (spans.empty()) {
                    return is_refuted_ = true;
                }
                const Span hull{spans.front().low, spans.back().high};
                if (hull.high.value_or(*hull.low).bit_length() > max_bits_) {
                    continue;
                }
                has_new_ceiling = has_new_ceiling || (hull.high && (!ceiling || *hull.high * 2 < *ceiling));
                ceiling = hull.high;
                if (hull.low->sign() > 0 || hull.low == hull.high) {
                    found = {variable, hull};
                    return true;
                }
            }
            return false;
        };
        std::ignore =
            std::ranges::any_of(system_.zero, [&](auto& p) { return narrows(p, 1) || narrows(p, -1); }) ||
            std::ranges::any_of(system_.not_negative, [&](auto& p) { return narrows(p, 1); });
        if (found) {
            const auto& [variable, hull] = *found;
            replace(variable, *hull.low + (hull.low == hull.high ? 0 : Polynomial::variable(variable)));
        }
        return found || has_new_ceiling || is_refuted_;
    }

    /// Reads an equation modulo what divides all its terms but one, or all its linear terms.
    bool use_residues() {
        for (const Polynomial& equation : system_.zero) {
            Integer linear;
            for (std::size_t variable = 0; variable < variable_count; ++variable) {
                const Integer factor =
                    is_in_product(equation, variable) ? 0 : factor_of(equation, variable, 1);
                linear = gcd(linear, factor);
                const Integer modulus = factor.is_zero() ? 0 : content_of(equation.with(variable, 0));
                if (modulus <= 1 || modulus > max_residues || !is_linear_in(variable)) {
                    continue;
                }
                // The equation's content is 1, so just one residue suits.
                for (Integer residue; residue < modulus; ++residue) {
                    if (((factor * residue + equation.constant_term()) % modulus).is_zero()) {
                        replace(variable, Polynomial::variable(variable) * modulus + residue);
                        return true;
                    }
                }
            }
            if (int tries = max_residues; linear > 1 && !has_residue(equation, linear, 0, tries)) {
                return is_refuted_ = true;
            }
        }
        return false;
    }

    [[nodiscard]] Problem where(std::size_t variable, const Polynomial& value, int small_values) const {
        Problem part = *this;
        part.replace(variable, value);
        part.newest_ = variable;
        part.small_values_ = small_values;
        return part;
    }

    /// Where a u^k - a v^k leads a constraint, u and v are indices of like blocks, and are compared.
    [[nodiscard]] std::vector<Problem> compare_indices(const Polynomial& polynomial) const {
        for (std::size_t u = 0; u < variable_count; ++u) {
            const std::size_t power = polynomial.degree(u);
            const Integer factor = power > 1 ? factor_of(polynomial, u, power) : 0;
            for (std::size_t v = 0; v < u && !factor.is_zero(); ++v) {
                if (polynomial.degree(v) == power && factor_of(polynomial, v, power) == -factor) {
                    const Integer lag =
                        (factor_of(polynomial, u, power - 1) + factor_of(polynomial, v, power - 1)) /
                        (factor * power);
                    const Polynomial beyond = Polynomial::variable(u) + Polynomial::variable(v) + 1;
                    return {where(u, Polynomial::variable(v) - lag, small_values_),
                            where(u, beyond - lag, max_small_values),
                            where(v, beyond + lag, max_small_values)};
                }
            }
        }
        return {};
    }

    /// Where a (r u)^k - a v^k leads, as when a round passes r blocks, v is taken by its remainder.
    [[nodiscard]] std::vector<Problem> match_paces(const Polynomial& polynomial) const {
        std::vector<Problem> parts;
        for (std::size_t pair = 0; pair < variable_count * variable_count && parts.empty(); ++pair) {
            const std::size_t v = pair % variable_count;
            const std::size_t power = polynomial.degree(v);
            const Integer slow = power > 1 ? factor_of(polynomial, v, power) : 0;
            for (int pace = 2; pace <= max_pace && !slow.is_zero(); ++pace) {
                const bool suits = factor_of(polynomial, pair / variable_count, power) ==
                                   -slow * pow(Integer(pace), static_cast<int>(power));
                for (int rest = 0; suits && rest < pace; ++rest) {
                    parts.push_back(where(v, Polynomial::variable(v) * pace + rest, small_values_));
                }
            }
        }
        return parts;
    }

    [[nodiscard]] std::vector<Problem> split() const {
        std::vector<Problem> parts;
        if (any_constraint([](const Polynomial& p) { return p.degree() > max_degree; }) ||
            any_constraint([&](const Polynomial& p) { return !(parts = compare_indices(p)).empty(); }) ||
            any_constraint([&](const Polynomial& p) { return !(parts = match_paces(p)).empty(); })) {
            return parts;
        }
        for (std::size_t back = 0; back < variable_count && small_values_ > 0; ++back) {
            if (const std::size_t variable = (newest_ + variable_count - back) % variable_count;
                !is_linear_in(variable)) {
                return {where(variable, 0, small_values_),
                        where(variable, Polynomial::variable(variable) + 1, small_values_ - 1)};
            }
        }
        std::optional<std::size_t> narrowest;
        for (std::size_t variable = 0; variable < variable_count; ++variable) {
            if (ceilings_[variable] && (!narrowest || *ceilings_[variable] < *ceilings_[*narrowest]) &&
                any_constraint([&](const Polynomial& p) { return p.degree(variable) > 0; })) {
                narrowest = variable;
            }
        }
        if (narrowest) {
            const Integer middle = *ceilings_[*narrowest] >> 1;
            parts = {*this, where(*narrowest, Polynomial::variable(*narrowest) + middle + 1, 0)};
            parts.front().ceilings_[*narrowest] = middle;
        }
        return parts;
    }

    System system_;
    Polynomial watched_;
    Ceilings ceilings_;
    bool is_refuted_ = false;
    /// A longer bound is not used. Two squares can drive each other up for ever.
    std::size_t max_bits_ = spare_bits;
    /// So many more small values may be tried one by one, first of the variable that was split last.
    int small_values_ = max_small_values;
    std::size_t newest_ = variable_count - 1;
};

} // namespace

bool is_impossible(const System& system, std::size_t& work) {
    int steps = max_steps;
    const bool is_refuted = Problem(system).is_refuted(steps);
    work += static_cast<std::size_t>(1 + max_steps - steps);
    return is_refuted;
}

Integer floor_of(const System& system, std::size_t variable) {
    Problem problem(system, Polynomial::variable(variable));
    int steps = max_steps;
    problem.simplify(steps);
    return std::max<Integer>(0, lower_bound(problem.watched()).value_or(0));
}

} // namespace omegaboard::detail::induction
