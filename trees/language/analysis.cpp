// What must be known of a formula before its trend gives a supremum: where it stops falling, and how the
// step of a recursion grows. Both are read off its form.
#include <omegaboard/ordinals/base/limit.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/ordinals/base/unicode.hpp>
#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/trees/language/formula.hpp>
#include <omegaboard/trees/ranks/work.hpp>

#include <algorithm>
#include <array>
#include <numeric>

namespace omegaboard::detail::formula {
namespace {

constexpr std::size_t max_period = 1'000;

using Indices = std::vector<Formula>;

[[noreturn]] void refuse(const std::string& reason) { throw InputError("cannot decide the rank: " + reason); }

std::string quoted(const Formula& formula) {
    constexpr std::size_t longest = 80;
    return shortened(describe(formula), longest);
}

/// Whether it is sure to be at least 1, once the `large` variables are.
bool is_positive(const Formula& formula, const Indices& large = {}) {
    const auto positive = [&](const Formula& operand) { return is_positive(operand, large); };
    const std::vector<Formula>& operands = formula->operands;
    switch (formula->kind) {
    case Kind::constant: return !formula->is(0);
    case Kind::variable: return is_among(formula, large);
    case Kind::sum:
    case Kind::maximum: return std::ranges::any_of(operands, positive);
    case Kind::product: return positive(operands[0]) && positive(operands[1]);
    case Kind::power: return positive(operands[0]);
    default: return formula->kind == Kind::veblen;
    }
}

/// A c for which the formula is sure to be at least variable - c.
std::optional<std::size_t> lag(const Formula& formula, const Formula& variable) {
    if (formula->operands.size() != 2) {
        return formula == variable ? std::optional<std::size_t>(0) : std::nullopt;
    }
    const Formula& a = formula->operands[0];
    const Formula& b = formula->operands[1];
    const auto either = [&](bool may_use_a, bool may_use_b) {
        const auto of_a = may_use_a ? lag(a, variable) : std::nullopt;
        return of_a || !may_use_b ? of_a : lag(b, variable);
    };
    switch (formula->kind) {
    case Kind::sum: return either(true, true);
    case Kind::product: return either(is_positive(b, {variable}), is_positive(a, {variable}));
    case Kind::power: return either(is_positive(b, {variable}), a->is_constant() && a->value >= 2);
    case Kind::difference:
        if (const auto inner = lag(a, variable)) {
            return *inner + to_size(b->value.finite_part());
        }
        return std::nullopt;
    default: return std::nullopt;
    }
}

/// Whether its residues depend only on those of the variable.
bool is_polynomial(const Formula& formula, const Formula& variable) {
    if (formula == variable || !formula->depends_on(variable) || formula->kind == Kind::remainder) {
        return true;
    }
    const Kind kind = formula->kind;
    const bool has_fixed_exponent = kind == Kind::power && !formula->operands[1]->depends_on(variable);
    return (kind == Kind::sum || kind == Kind::product || kind == Kind::difference || has_fixed_exponent) &&
           is_polynomial(formula->operands[0], variable) && is_polynomial(formula->operands[1], variable);
}

Regularity both(const Regularity& a, const Regularity& b) {
    const std::size_t period = std::lcm(a.period, b.period);
    check_limit(period, max_period, "the remainders in a family must repeat within {} children");
    return {std::max(a.start, b.start), period};
}

/// What the operation itself adds to the irregularity of its operands.
Regularity own_regularity(const Formula& formula, const Formula& variable) {
    const std::vector<Formula>& operands = formula->operands;
    const std::string& name = variable->name;
    if (formula->kind == Kind::remainder) {
        if (!is_polynomial(operands[0], variable)) {
            refuse(quoted(formula) + " is a remainder of something other than a polynomial in " + name);
        }
        const Integer period = std::min<Integer>(operands[1]->value.finite_part(), max_period + 1);
        return {0, to_size(period)};
    }
    if (formula->kind == Kind::choice && operands[0]->depends_on(variable) &&
        operands[0]->kind != Kind::remainder) {
        if (const auto behind = lag(operands[0], variable)) {
            return {*behind + operands.size() - 2};
        }
        refuse("it is not clear from which " + name + " on " + quoted(operands[0]) +
               " is past the first cases of the definition that takes it");
    }
    if (!formula->growth.obstacle.empty() && operands[0]->depends_on(variable)) {
        constexpr std::size_t longest = 300;
        refuse(shortened(formula->growth.obstacle, longest));
    }
    // 0^0 is 1, and 0^1 is 0.
    if (formula->kind == Kind::power && operands[1]->depends_on(variable) && !is_positive(operands[0]) &&
        !is_positive(operands[1])) {
        for (const Formula& operand : operands) {
            if (const auto behind = lag(operand, variable)) {
                return {*behind + 1};
            }
        }
        refuse(quoted(formula) + " may fall from 0^0 to 0 as " + name + " grows");
    }
    if (formula->kind == Kind::veblen && operands[0]->depends_on(variable) &&
        !(operands[1]->is_constant() && operands[1]->is_number)) {
        refuse("in " + quoted(formula) + " the first argument grows with " + name +
               ", so the second must be a fixed natural number");
    }
    return {};
}

Growth join(const Growth& a, const Growth& b) {
    return {maximum({a.left, b.left}), maximum({a.right, b.right}), maximum({a.factor, b.factor}),
            maximum({a.floor, b.floor}), a.exponentiates || b.exponentiates};
}

/// Every form that is accepted is at least x, and does not decrease in x.
class GrowthReader {
public:
    explicit GrowthReader(Formula previous) : x_(std::move(previous)) {}

    Growth read(const Formula& step) {
        const std::vector<Formula>& operands = step->operands;
        Growth own{constant(0), constant(0), constant(1), constant(0)};
        switch (step->kind) {
        case Kind::variable: return own;
        case Kind::sum:
            if (!operands[0]->depends_on(x_)) {
                own.left = operands[0];
            } else if (!operands[1]->depends_on(x_)) {
                own.right = operands[1];
            } else {
                own.factor = constant(2);
            }
            break;
        case Kind::product: own.factor = positive(operands[1]); break;
        case Kind::power:
            require(operands[0]->is(Ordinal::omega()), step);
            own.exponentiates = true;
            break;
        case Kind::maximum:
            for (const Formula& operand : operands) {
                own.floor = operand->depends_on(x_) ? own.floor : maximum({own.floor, operand});
            }
            break;
        case Kind::supremum: return over_family(step);
        case Kind::iteration: own = repeated(step); break;
        default: require(false, step);
        }
        for (const Formula& operand : operands) {
            own = operand->depends_on(x_) ? join(own, read(operand)) : own;
        }
        return own;
    }

private:
    void require(bool holds, const Formula& step) const {
        if (!holds) {
            refuse("no law is known for repeating " + quoted(step) + ", where " + x_->name +
                   " is the rank one step before");
        }
    }

    [[nodiscard]] Formula positive(const Formula& count) const {
        require(!count->depends_on(x_), count);
        if (!is_positive(count, indices_)) {
            refuse("the step may drop the tree before it, since " + quoted(count) + " may be 0");
        }
        return count;
    }

    /// x + a and x * a are continuous in a, but a + x is not.
    Growth over_family(const Formula& step) {
        const Formula& index = step->index;
        indices_.push_back(index);
        const Growth inner = read(step->operands[0]);
        indices_.pop_back();
        require(step->regularity.is_monotone() && !inner.left->depends_on(index), step);
        return {inner.left, supremum(index, inner.right), supremum(index, inner.factor),
                supremum(index, inner.floor), inner.exponentiates};
    }

    /// Another recursion that starts from x.
    [[nodiscard]] Growth repeated(const Formula& step) const {
        const Growth& inner = step->growth;
        const Formula& inner_step = step->operands[2];
        require(inner.obstacle.empty() && !inner.exponentiates && !inner_step->depends_on(x_) &&
                    !inner_step->depends_on(step->index),
                step);
        const Formula count = positive(step->operands[0]);
        return {product(inner.left, count), product(inner.right, count), power(inner.factor, count),
                inner.floor};
    }

    Formula x_;
    Indices indices_;
};

} // namespace

Regularity regularity_of(const Formula& formula, const Formula& variable) {
    if (!formula->depends_on(variable)) {
        return {};
    }
    Work::spend(1);
    Regularity result = both({}, own_regularity(formula, variable));
    for (const Formula& operand : formula->operands) {
        result = both(result, regularity_of(operand, variable));
    }
    return result;
}

Growth growth_of(const Formula& step, const Formula& previous, const Formula& index) {
    if (!regularity_of(step, index).is_monotone()) {
        refuse("the step " + quoted(step) + " of this recursion may fall as " + index->name + " grows");
    }
    return GrowthReader(previous).read(step);
}

Integer lower_bound(const Formula& number) {
    const std::vector<Formula>& operands = number->operands;
    switch (number->kind) {
    case Kind::sum: return lower_bound(operands[0]) + lower_bound(operands[1]);
    case Kind::product: return lower_bound(operands[0]) * lower_bound(operands[1]);
    case Kind::difference: return std::max<Integer>(lower_bound(operands[0]) - lower_bound(operands[1]), 0);
    default: return number->value.finite_part();
    }
}

bool is_surely_none(const Formula& formula) {
    const std::vector<Formula>& operands = formula->operands;
    Work::spend(1);
    switch (formula->kind) {
    case Kind::sum:
    case Kind::maximum: return std::ranges::any_of(operands, is_surely_none);
    case Kind::minimum: return std::ranges::all_of(operands, is_surely_none);
    case Kind::product: return is_surely_none(operands[0]) && is_positive(operands[1]);
    case Kind::power: return is_surely_none(operands[1]);
    case Kind::choice: {
        const Integer first = std::min<Integer>(lower_bound(operands[0]), operands.size() - 2);
        return std::all_of(operands.begin() + static_cast<std::ptrdiff_t>(to_size(first)) + 1, operands.end(),
                           is_surely_none);
    }
    case Kind::supremum:
        // One child is enough: the first, or the first of the regular part.
        return std::ranges::any_of(
            std::array{std::size_t{0}, formula->regularity.start}, [&](std::size_t index) {
                return is_surely_none(substitute(operands[0], {{formula->index, constant(index)}}));
            });
    default: return formula->kind == Kind::none;
    }
}

} // namespace omegaboard::detail::formula
