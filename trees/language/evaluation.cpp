#include <omegaboard/trees/language/formula.hpp>
#include <omegaboard/trees/ranks/work.hpp>

#include <algorithm>

namespace omegaboard::detail::formula {
namespace {

class Evaluator {
public:
    explicit Evaluator(Assignments values) : values_(std::move(values)) {}

    Trend value(const Formula& formula) {
        Trend result = compute(*formula);
        spend_on(result.bound);
        return result;
    }

    /// The children before the regular part count one by one, and each residue class by its trend.
    Trend supremum(const Integer& first, const Formula& index, const Formula& body,
                   const Regularity& regularity) {
        Trend result;
        for (Integer early = first; early < regularity.start; ++early) {
            result = std::max(result, value_with({index.get(), {early}}, body));
        }
        const std::size_t family = ++families_;
        for (std::size_t offset = 0; offset < regularity.period; ++offset) {
            const Assignment growing{index.get(), {Ordinal::omega(), family}, regularity.start + offset};
            const Trend trend = value_with(growing, body);
            result = std::max(result, trend.family == family ? Trend{trend.bound} : trend);
        }
        --families_;
        return result;
    }

private:
    Trend value_with(const Assignment& assignment, const Formula& formula) {
        values_.push_back(assignment);
        Trend result = value(formula);
        values_.pop_back();
        return result;
    }

    Trend compute(const Part& part) {
        const std::vector<Formula>& operands = part.operands;
        switch (part.kind) {
        case Kind::constant: return {part.value};
        case Kind::none: return {.is_none = true};
        case Kind::variable:
            return std::find_if(values_.rbegin(), values_.rend(),
                                [&](const Assignment& entry) { return entry.variable == &part; })
                ->value;
        case Kind::maximum: {
            Trend result;
            for (const Formula& operand : operands) {
                result = std::max(result, value(operand));
            }
            return result;
        }
        case Kind::minimum: {
            Trend result{.is_none = true};
            for (const Formula& operand : operands) {
                result = std::min(result, value(operand));
            }
            return result;
        }
        case Kind::choice: {
            const Ordinal taken = std::min(value(operands[0]).bound, Ordinal(operands.size() - 2));
            return value(operands[to_size(taken.finite_part()) + 1]);
        }
        case Kind::remainder: return remainder(part);
        case Kind::supremum: return supremum(0, part.index, operands[0], part.regularity);
        case Kind::iteration: return iteration(part);
        default: return apply(part.kind, value(operands[0]), value(operands[1]));
        }
    }

    static Trend apply(Kind kind, const Trend& a, const Trend& b) {
        switch (kind) {
        case Kind::sum: return a + b;
        case Kind::product: return a * b;
        case Kind::power: return pow(a, b);
        case Kind::veblen:
            // Where the level grows the argument is finite, and so below phi(level, 0) in the end.
            return a.is_settled() ? Trend{veblen(a.bound, b.bound), b.family}
                                  : Trend{veblen(a.bound, 0), a.family};
        case Kind::fundamental:
            return b.is_settled() ? Trend{a.bound.fundamental(b.bound.finite_part())}
                                  : Trend{a.bound, b.family};
        case Kind::quotient: return a.is_settled() ? Trend{divide(a.bound, b.bound).quotient} : a;
        default: return a.is_settled() ? Trend{left_subtract(std::min(a.bound, b.bound), a.bound)} : a;
        }
    }

    /// Of a polynomial, so any member of an index's residue class gives the same.
    [[nodiscard]] Trend remainder(const Part& part) const {
        Assignments members = values_;
        for (Assignment& entry : members) {
            entry.value = entry.value.is_settled() ? entry.value : Trend{entry.residue};
        }
        const Trend dividend = Evaluator(std::move(members)).value(part.operands[0]);
        return {divide(dividend.bound, part.operands[1]->value).remainder};
    }

    Trend iteration(const Part& part) {
        const Trend count = value(part.operands[0]);
        Trend result = value(part.operands[1]);
        if (!count.is_settled()) {
            values_.push_back({part.index.get(), count});
            result = closure(result, part.growth, count);
            values_.pop_back();
            return result;
        }
        for (Integer index = 0; index < count.bound.finite_part(); ++index) {
            values_.push_back({part.index.get(), {index}});
            result = value_with({part.previous.get(), result}, part.operands[2]);
            values_.pop_back();
        }
        return result;
    }

    /// So many steps lie between this formula at a fixed fraction of the count, and at a fixed multiple.
    /// Both have the trend of the count itself.
    Trend closure(const Trend& start, const Growth& growth, const Trend& count) {
        const Trend left = value(growth.left);
        const Trend right = value(growth.right);
        const Trend factor = value(growth.factor);
        const Trend base = std::max({start, value(growth.floor), Trend{growth.exponentiates ? 1 : 0}});
        const Trend result = factor.is(1) ? left * count + base + right * count
                                          : std::max({base, left, right}) * pow(factor, count);
        return growth.exponentiates ? tower(result, count.family) : result;
    }

    Assignments values_;
    std::size_t families_ = 0;
};

} // namespace

Ordinal evaluate(const Formula& formula, Assignments values) {
    return trend_of(formula, std::move(values)).bound;
}

Trend trend_of(const Formula& formula, Assignments values) {
    return Evaluator(std::move(values)).value(formula);
}

Trend supremum_from(const Integer& first, const Formula& index, const Formula& body,
                    const Regularity& regularity, Assignments values) {
    return Evaluator(std::move(values)).supremum(first, index, body, regularity);
}

} // namespace omegaboard::detail::formula
