#include <omegaboard/ordinals/base/budget.hpp>
#include <omegaboard/ordinals/base/expect.hpp>
#include <omegaboard/trees/families/polynomial.hpp>

#include <algorithm>
#include <numeric>

namespace omegaboard::detail {
namespace {

/// p(n + 1) - p(n)
Coefficients difference_of(const Coefficients& polynomial) {
    Coefficients next = polynomial;
    for (std::size_t done = 0; done + 1 < next.size(); ++done) {
        for (std::size_t power = next.size() - 1; power > done; --power) {
            next[power - 1] += next[power];
        }
    }
    next.pop_back();
    for (std::size_t power = 0; power < next.size(); ++power) {
        next[power] -= polynomial[power];
    }
    return next;
}

/// A power of two that exceeds every root, by Fujiwara's bound.
Integer beyond_roots(const Coefficients& polynomial) {
    const std::size_t degree = polynomial.size() - 1;
    const std::size_t leading = polynomial.back().bit_length();
    std::size_t bits = 0;
    for (std::size_t power = 0; power < degree; ++power) {
        const std::size_t own = std::max(polynomial[power].bit_length(), leading);
        bits = std::max(bits, (own - leading) / (degree - power) + 1);
    }
    return Integer(1) << (bits + 1);
}

/// The n with polynomial(n) >= 0, in a stretch on which it is monotone.
Span not_negative_part(const Coefficients& polynomial, const Span& stretch, bool is_rising) {
    // This one rises, and changes sign at the same place.
    const auto rising = [&](const Integer& n) {
        return is_rising ? value_at(polynomial, n) : -value_at(polynomial, n) - 1;
    };
    Integer low = *stretch.low;
    if (rising(low).sign() >= 0) {
        return is_rising ? stretch : Span::none();
    }
    Integer high = *least(stretch.high, std::max(low, beyond_roots(polynomial)));
    Integer at_high = rising(high);
    if (at_high.sign() < 0) {
        return is_rising ? Span::none() : stretch;
    }
    for (bool has_overshot = false; high - low > 1;) {
        Budget::check();
        const Integer slope = at_high - rising(high - 1);
        Integer guess = slope.is_zero() ? low : high - std::max<Integer>(1, at_high / slope);
        if (has_overshot || guess <= low) {
            guess = (low + high) >> 1;
        }
        Integer value = rising(guess);
        has_overshot = value.sign() < 0;
        if (has_overshot) {
            low = guess;
        } else {
            high = guess;
            at_high = std::move(value);
        }
    }
    return is_rising ? Span{high, stretch.high} : Span{stretch.low, low};
}

std::size_t degree_of(const Polynomial::Powers& powers) {
    return std::accumulate(powers.begin(), powers.end(), std::size_t{0});
}

/// The least value of a polynomial in one variable on the natural numbers. It must not fall for ever.
Integer least_on_naturals(const Coefficients& polynomial) {
    Integer lowest = value_at(polynomial, 0);
    if (polynomial.size() > 1) {
        for (const Span& rise : where_not_negative(difference_of(polynomial), {0, endless})) {
            lowest = std::min(lowest, value_at(polynomial, *rise.low));
        }
    }
    return lowest;
}

/// A polynomial in one variable alone, and without a constant, that is at most the terms which have it.
std::optional<Coefficients> least_growth(const Polynomial& polynomial, std::size_t variable) {
    Coefficients growth(polynomial.degree(variable) + 1);
    for (std::size_t power = 1; power < growth.size(); ++power) {
        const std::optional<Integer> factor = lower_bound(polynomial.coefficient(variable, power));
        if (!factor) {
            return std::nullopt;
        }
        growth[power] = *factor;
    }
    trim(growth);
    return growth.empty() || growth.back().sign() > 0 ? std::optional(growth) : std::nullopt;
}

} // namespace

void trim(Coefficients& polynomial) {
    while (!polynomial.empty() && polynomial.back().is_zero()) {
        polynomial.pop_back();
    }
}

Integer value_at(const Coefficients& polynomial, const Integer& n) {
    Integer value;
    for (auto term = polynomial.rbegin(); term != polynomial.rend(); ++term) {
        value = value * n + *term;
    }
    return value;
}

std::vector<Span> where_not_negative(const Coefficients& polynomial, const Span& range) {
    expect(range.low.has_value(), "the range has a lower end");
    std::vector<Span> found;
    const auto add = [&](const Span& span) {
        if (span.empty()) {
            return;
        }
        if (!found.empty() && *found.back().high + 1 == *span.low) {
            found.back().high = span.high;
        } else {
            found.push_back(span);
        }
    };
    if (range.empty() || polynomial.size() <= 1 || range.low == range.high) {
        add(value_at(polynomial, *range.low).sign() >= 0 ? range : Span::none());
    } else if (polynomial.size() == 2) {
        add(range.where(polynomial[0], polynomial[1], {0, endless}));
    } else {
        Count next = range.low;
        for (const Span& rise : where_not_negative(difference_of(polynomial), range)) {
            if (*next < *rise.low) {
                add(not_negative_part(polynomial, {next, *rise.low - 1}, false));
            }
            add(not_negative_part(polynomial, rise, true));
            next = rise.high ? Count(*rise.high + 1) : endless;
        }
        if (next && range.contains(*next)) {
            add(not_negative_part(polynomial, {next, range.high}, false));
        }
    }
    return found;
}

Polynomial::Polynomial(std::vector<Term> terms) {
    std::ranges::sort(terms, {}, &Term::first);
    terms_.reserve(terms.size());
    for (Term& term : terms) {
        if (!terms_.empty() && terms_.back().first == term.first) {
            terms_.back().second += term.second;
        } else {
            terms_.push_back(std::move(term));
        }
    }
    std::erase_if(terms_, [](const Term& term) { return term.second.is_zero(); });
}

Polynomial::Polynomial(const Integer& constant) {
    if (!constant.is_zero()) {
        terms_.emplace_back(Powers{}, constant);
    }
}

Polynomial Polynomial::variable(std::size_t number) {
    Polynomial result = 1;
    result.terms_.front().first.at(number) = 1;
    return result;
}

std::optional<Integer> Polynomial::constant() const {
    return is_zero() || terms_.back().first == Powers{} ? std::optional(constant_term()) : std::nullopt;
}

Integer Polynomial::constant_term() const {
    return !terms_.empty() && terms_.begin()->first == Powers{} ? terms_.begin()->second : 0;
}

std::size_t Polynomial::degree() const {
    std::size_t most = 0;
    for (const auto& term : terms_) {
        most = std::max(most, degree_of(term.first));
    }
    return most;
}

std::size_t Polynomial::degree(std::size_t variable) const {
    std::size_t most = 0;
    for (const auto& term : terms_) {
        most = std::max<std::size_t>(most, term.first[variable]);
    }
    return most;
}

Polynomial Polynomial::coefficient(std::size_t variable, std::size_t power) const {
    Polynomial result;
    for (const auto& [powers, factor] : terms_) {
        if (powers[variable] == power) {
            Powers others = powers;
            others[variable] = 0;
            result.terms_.emplace_back(others, factor);
        }
    }
    return result;
}

Coefficients Polynomial::in(std::size_t variable) const {
    Coefficients result(is_zero() ? 0 : degree(variable) + 1);
    for (const auto& [powers, factor] : terms_) {
        expect(degree_of(powers) == powers[variable], "the polynomial has one variable");
        result[powers[variable]] = factor;
    }
    return result;
}

std::optional<Polynomial> Polynomial::divided_by(const Integer& divisor) const {
    Polynomial result = *this;
    for (auto& term : result.terms_) {
        if (!(term.second % divisor).is_zero()) {
            return std::nullopt;
        }
        term.second /= divisor;
    }
    return result;
}

Integer Polynomial::operator()(std::span<const Integer> values) const {
    Integer sum;
    for (const auto& [powers, factor] : terms_) {
        Integer term = factor;
        for (std::size_t variable = 0; variable < max_variables; ++variable) {
            for (int made = 0; made < powers[variable]; ++made) {
                expect(variable < values.size(), "each variable has a value");
                term *= values[variable];
            }
        }
        sum += term;
    }
    return sum;
}

Polynomial Polynomial::with(std::size_t variable, const Polynomial& value) const {
    Polynomial result;
    for (std::size_t power = degree(variable) + 1; power-- > 0;) {
        result = result * value + coefficient(variable, power);
    }
    return result;
}

Polynomial Polynomial::with(std::span<const Polynomial> values) const {
    Polynomial result;
    for (const auto& [powers, factor] : terms_) {
        Powers later = powers;
        std::fill_n(later.begin(), values.size(), 0);
        Polynomial term = factor;
        term.terms_.front().first = later;
        for (std::size_t variable = 0; variable < values.size(); ++variable) {
            for (int made = 0; made < powers[variable]; ++made) {
                term = term * values[variable];
            }
        }
        result += term;
    }
    return result;
}

std::string Polynomial::to_string(std::string_view letters) const {
    std::vector<std::pair<Powers, Integer>> ordered(terms_.rbegin(), terms_.rend());
    std::ranges::stable_sort(ordered, std::greater(), [](const auto& term) { return degree_of(term.first); });
    std::string text;
    for (const auto& [powers, factor] : ordered) {
        const bool is_negative = factor.sign() < 0;
        text += text.empty() ? (is_negative ? "-" : "") : (is_negative ? " - " : " + ");
        text += abs(factor) != 1 || powers == Powers{} ? abs(factor).to_string() : "";
        for (std::size_t variable = 0; variable < max_variables; ++variable) {
            text += powers[variable] > 0 ? std::string(1, letters.at(variable)) : "";
            text += powers[variable] > 1 ? '^' + std::to_string(powers[variable]) : "";
        }
    }
    return text.empty() ? "0" : text;
}

Polynomial Polynomial::sum(const Polynomial& a, const Polynomial& b, bool subtracts) {
    Polynomial result;
    result.terms_.reserve(a.terms_.size() + b.terms_.size());
    auto left = a.terms_.begin();
    for (const auto& [powers, factor] : b.terms_) {
        for (; left != a.terms_.end() && left->first < powers; ++left) {
            result.terms_.push_back(*left);
        }
        Integer total = subtracts ? -factor : factor;
        if (left != a.terms_.end() && left->first == powers) {
            total += left++->second;
        }
        if (!total.is_zero()) {
            result.terms_.emplace_back(powers, std::move(total));
        }
    }
    result.terms_.insert(result.terms_.end(), left, a.terms_.end());
    return result;
}

Polynomial operator*(const Polynomial& a, const Polynomial& b) {
    Polynomial product;
    product.terms_.reserve(a.terms_.size() * b.terms_.size());
    for (const auto& [left, left_factor] : a.terms_) {
        for (const auto& [right, right_factor] : b.terms_) {
            Polynomial::Powers powers{};
            for (std::size_t variable = 0; variable < powers.size(); ++variable) {
                expect(left[variable] + right[variable] <= UINT8_MAX, "an exponent fits a byte");
                powers[variable] = static_cast<std::uint8_t>(left[variable] + right[variable]);
            }
            product.terms_.emplace_back(powers, left_factor * right_factor);
        }
    }
    // Multiplying by one term keeps the order.
    return a.terms_.size() <= 1 || b.terms_.size() <= 1 ? std::move(product)
                                                        : Polynomial(std::move(product.terms_));
}

std::optional<Polynomial> lower_bound(const Polynomial& polynomial, std::size_t variable) {
    const std::optional<Coefficients> growth = least_growth(polynomial, variable);
    return growth ? std::optional(polynomial.coefficient(variable, 0) + least_on_naturals(*growth))
                  : std::nullopt;
}

std::optional<Integer> lower_bound(const Polynomial& polynomial) {
    std::optional<Polynomial> bound = polynomial;
    for (std::size_t variable = Polynomial::max_variables; bound && variable-- > 0;) {
        if (bound->degree(variable) > 0) {
            bound = lower_bound(*bound, variable);
        }
    }
    return bound ? bound->constant() : std::nullopt;
}

bool is_never_negative(const Polynomial& polynomial) {
    return lower_bound(polynomial).value_or(-1).sign() >= 0;
}

bool tends_to_infinity(const Polynomial& polynomial, std::size_t variable) {
    const std::optional<Coefficients> growth = least_growth(polynomial, variable);
    return growth && !growth->empty();
}

} // namespace omegaboard::detail
