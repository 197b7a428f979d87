#include <omegaboard/ordinals/notation/expression.hpp>

#include <omegaboard/ordinals/arithmetic/normal_form.hpp>
#include <omegaboard/ordinals/base/limit.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/ordinals/base/text_reader.hpp>

namespace omegaboard::detail {
namespace {

using Kind = Expression::Kind;

/// Bounds the sizes of all intermediate results together, and so the time and the memory.
constexpr std::size_t max_work = 5 * Ordinal::max_size;

Ordinal apply(Kind kind, const Ordinal& a, const Ordinal& b) {
    switch (kind) {
    case Kind::sum: return a + b;
    case Kind::product: return a * b;
    case Kind::natural_sum: return natural_sum(a, b);
    case Kind::natural_product: return natural_product(a, b);
    case Kind::power: return pow(a, b);
    case Kind::veblen: return veblen(a, b);
    case Kind::left_subtract: return left_subtract(a, b);
    case Kind::quotient: return divide(a, b).quotient;
    case Kind::remainder: return divide(a, b).remainder;
    case Kind::fundamental:
        if (!b.is_finite()) {
            throw InputError("the index of a fundamental sequence must be finite");
        }
        return a.fundamental(b.finite_part());
    default: throw InputError("cmp gives <, = or >, but an ordinal is needed here");
    }
}

class Evaluator {
public:
    Evaluator(std::span<const Ordinal> values, std::string_view file) : values_(values), file_(file) {}

    Ordinal value(const Expression& expression) {
        switch (expression.kind) {
        case Kind::number: return expression.number;
        case Kind::omega: return Ordinal::omega();
        case Kind::variable: return variable(expression);
        case Kind::sum:
        case Kind::natural_sum: return sum(expression, expression.operands);
        default: break;
        }
        Ordinal result = value(expression.operands.front());
        for (std::size_t i = 1; i < expression.operands.size(); ++i) {
            result = combine(expression, result, value(expression.operands[i]));
        }
        return result;
    }

private:
    /// Adding halves spares a long sum from being copied once for each term.
    Ordinal sum(const Expression& expression, std::span<const Expression> operands) {
        std::vector<Ordinal> parts =
            mapped(operands, [this](const Expression& operand) { return value(operand); });
        for (std::size_t stride = 1; stride < parts.size(); stride *= 2) {
            for (std::size_t i = 0; i + stride < parts.size(); i += 2 * stride) {
                parts[i] = combine(expression, parts[i], std::exchange(parts[i + stride], 0));
            }
        }
        return parts.front();
    }

    [[nodiscard]] Ordinal variable(const Expression& expression) const {
        if (expression.variable >= values_.size()) {
            throw InputError("this variable has no value", place(expression));
        }
        return values_[expression.variable];
    }

    // Not inlined, to keep the frames of the recursion small.
    [[gnu::noinline]] Ordinal combine(const Expression& expression, const Ordinal& a, const Ordinal& b) {
        const auto work = [&] {
            Ordinal result = apply(expression.kind, a, b);
            work_ += NormalForm::size(result);
            check_limit(
                work_, max_work,
                "the expression takes too much work: the limit is {} terms in all its intermediate results");
            return result;
        };
        return with_place(work, [&](const TextPlace&) { return place(expression); });
    }

    [[nodiscard]] TextPlace place(const Expression& expression) const {
        return {std::string(file_), expression.line, expression.column};
    }

    std::span<const Ordinal> values_;
    std::string_view file_;
    std::size_t work_ = 0;
};

} // namespace

Ordinal evaluate(const Expression& expression, std::span<const Ordinal> values, std::string_view file) {
    return Evaluator(values, file).value(expression);
}

} // namespace omegaboard::detail
