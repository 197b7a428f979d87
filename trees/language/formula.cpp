#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/trees/language/formula.hpp>
#include <omegaboard/trees/ranks/work.hpp>

#include <algorithm>

namespace omegaboard::detail::formula {
namespace {

constexpr std::size_t max_size = 20'000;
constexpr std::size_t max_depth = 500;

/// Measures a new part, and works it out at once if it has no variables.
Formula finish(Part part) {
    for (std::size_t at = 0; at < part.operands.size(); ++at) {
        const Part& operand = *part.operands[at];
        const bool is_in_scope = at + 1 == part.operands.size();
        for (const Part* free : operand.free_variables) {
            if (!is_in_scope || (free != part.index.get() && free != part.previous.get())) {
                part.free_variables.push_back(free);
            }
        }
        part.size += operand.size;
        part.depth = std::max(part.depth, operand.depth + 1);
    }
    if (part.size > max_size || part.depth > max_depth) {
        throw LimitError("the formula for this rank is too large: the limits are " +
                         std::to_string(max_size) + " parts and " + std::to_string(max_depth) + " levels");
    }
    Work::spend(10 + part.free_variables.size());
    sort_distinct(part.free_variables);
    Formula made = std::make_shared<const Part>(std::move(part));
    if (!made->free_variables.empty()) {
        return made;
    }
    const Trend value = trend_of(made);
    return value.is_none ? none() : constant(value.bound);
}

void check_operands(Kind kind, const Part& a, const Part& b) {
    if (kind == Kind::fundamental && !(a.is_constant() && a.value.is_limit() && b.is_number)) {
        throw InputError("in A[n], A must be a limit without variables, and n a natural number");
    }
    if ((kind == Kind::quotient || kind == Kind::remainder) &&
        (!a.is_number || !b.is_number || !b.is_constant() || b.is(0))) {
        throw InputError("with variables, only a natural number can be divided, and only by a fixed "
                         "positive one");
    }
}

/// The shorter formula that a law of arithmetic gives, if any.
Formula simplify(Kind kind, const Formula& a, const Formula& b) {
    if (kind == Kind::sum && (a->kind == Kind::none || b->kind == Kind::none)) {
        return none();
    }
    if (((kind == Kind::sum || kind == Kind::difference) && b->is(0)) ||
        ((kind == Kind::product || kind == Kind::power) && b->is(1)) || (kind == Kind::product && a->is(0))) {
        return a;
    }
    if ((kind == Kind::sum && a->is(0)) || (kind == Kind::product && (a->is(1) || b->is(0)))) {
        return b;
    }
    if (kind == Kind::sum && b->is_constant() && a->kind == Kind::sum && a->operands[1]->is_constant()) {
        return sum(a->operands[0], constant(a->operands[1]->value + b->value));
    }
    return kind == Kind::sum && same(a, b) ? product(a, constant(2)) : nullptr;
}

/// Reads a step as left + previous + right, where neither side changes from step to step.
bool split_sum(const Formula& step, const Formula& previous, const Formula& index, Formula& left,
               Formula& right) {
    if (step->kind != Kind::sum) {
        return step == previous;
    }
    const bool is_on_left = step->operands[0]->depends_on(previous);
    const Formula& other = step->operands[is_on_left ? 1 : 0];
    if (other->depends_on(previous) || other->depends_on(index)) {
        return false;
    }
    left = is_on_left ? left : sum(left, other);
    right = is_on_left ? sum(other, right) : right;
    return split_sum(step->operands[is_on_left ? 0 : 1], previous, index, left, right);
}

/// Whether Red chooses between the tree one step before and another.
bool has_choice_of(const Formula& step, const Formula& previous) {
    return step->depends_on(previous) &&
           (step->kind == Kind::minimum || std::ranges::any_of(step->operands, [&](const Formula& operand) {
                return has_choice_of(operand, previous);
            }));
}

/// A g for which step(x) = min(g(x), step(none)), or null. Where x occurs once, it is the step without Red's
/// other options: a monotone function commutes with min, and so does a supremum of terms that never fall.
Formula without_caps(const Formula& step, const Formula& previous) {
    if (!has_choice_of(step, previous)) {
        return step;
    }
    std::vector<Formula> operands = step->operands;
    const auto has_previous = [&](const Formula& operand) { return operand->depends_on(previous); };
    Formula& inner = *std::ranges::find_if(operands, has_previous);
    if (std::ranges::count_if(operands, has_previous) > 1) {
        return nullptr;
    }
    inner = without_caps(inner, previous);
    if (!inner) {
        return nullptr;
    }
    switch (step->kind) {
    case Kind::minimum: return inner;
    case Kind::maximum: return maximum(operands);
    case Kind::supremum: return step->regularity.is_monotone() ? supremum(step->index, inner) : nullptr;
    case Kind::sum:
    case Kind::product:
    case Kind::power: return combine(step->kind, operands[0], operands[1]);
    default: return nullptr;
    }
}

/// With g(x) >= x, any steps of x -> min(g(x), c) give the lesser of c and as many steps of g. Any other step
/// with a choice of Red's can only be taken a fixed number of times.
Formula iteration_with_choice(const Formula& count, const Formula& start, const Formula& step,
                              const Formula& previous, const Formula& index) {
    Growth growth{.obstacle = "no law is known for repeating " + describe(step) + ", where " +
                              previous->name + " is the value one step before"};
    try {
        const Formula plain = without_caps(step, previous);
        if (const Formula cap = substitute(step, {{previous, none()}}); plain && !cap->depends_on(index)) {
            return choice({count, start, minimum({iteration(count, start, plain, previous, index), cap})});
        }
    } catch (const LimitError&) {
        throw;
    } catch (const InputError& error) {
        growth.obstacle += " (" + error.cause() + ')';
    }
    return finish({.kind = Kind::iteration,
                   .operands = {count, start, step},
                   .index = index,
                   .previous = previous,
                   .growth = std::move(growth)});
}

std::string bracketed(const Formula& formula, bool binds_tighter_than_product) {
    const std::string text = describe(formula);
    const bool is_loose = formula->is_constant()
                              ? text.find_first_of(binds_tighter_than_product ? "+*^" : "+") != text.npos
                              : formula->kind == Kind::sum || formula->kind == Kind::difference ||
                                    (binds_tighter_than_product &&
                                     (formula->kind == Kind::product || formula->kind == Kind::power));
    return is_loose ? '(' + text + ')' : text;
}

std::string call(const std::string& name, const std::vector<Formula>& operands) {
    return name + '(' + detail::join(operands, ", ", describe) + ')';
}

} // namespace

bool Part::depends_on(const Formula& variable) const {
    return std::binary_search(free_variables.begin(), free_variables.end(), variable.get(), std::less<>());
}

Formula constant(const Ordinal& value) {
    return std::make_shared<const Part>(Part{.value = value, .is_number = value.is_finite()});
}

Formula none() { return std::make_shared<const Part>(Part{.kind = Kind::none}); }

const Formula& unknown() {
    static const Formula part = variable("?", false);
    return part;
}

Formula of_bounds(const TreeValue& value) {
    if (value.is_known()) {
        return value.is_none ? none() : constant(value.at_least);
    }
    return maximum(
        {minimum({unknown(), value.at_most ? constant(*value.at_most) : none()}), constant(value.at_least)});
}

Formula variable(std::string name, bool is_number) {
    auto part =
        std::make_shared<Part>(Part{.kind = Kind::variable, .name = std::move(name), .is_number = is_number});
    part->free_variables = {part.get()};
    part->redness = is_number ? nullptr : variable("is_red(" + part->name + ')', true);
    return part;
}

Formula combine(Kind kind, const Formula& a, const Formula& b) {
    check_operands(kind, *a, *b);
    const Formula simpler = simplify(kind, a, b);
    const bool is_number = kind == Kind::fundamental ? a->is(Ordinal::omega())
                                                     : kind != Kind::veblen && a->is_number && b->is_number;
    return simpler ? simpler : finish({.kind = kind, .operands = {a, b}, .is_number = is_number});
}

Formula maximum(const std::vector<Formula>& operands) {
    std::vector<Formula> kept;
    Ordinal greatest;
    for (const Formula& operand : operands) {
        Work::spend(kept.size());
        if (operand->kind == Kind::none) {
            return operand;
        }
        if (operand->is_constant()) {
            greatest = std::max(greatest, operand->value);
        } else if (std::ranges::none_of(kept, [&](const Formula& k) { return same(k, operand); })) {
            kept.push_back(operand);
        }
    }
    if (kept.empty() || !greatest.is_zero()) {
        kept.push_back(constant(greatest));
    }
    return kept.size() == 1 ? kept[0] : finish({.kind = Kind::maximum, .operands = std::move(kept)});
}

Formula minimum(const std::vector<Formula>& operands) {
    std::vector<Formula> kept;
    Formula least;
    for (const Formula& operand : operands) {
        Work::spend(kept.size());
        if (operand->is_constant()) {
            least = least && least->value < operand->value ? least : operand;
        } else if (operand->kind != Kind::none &&
                   std::ranges::none_of(kept, [&](const Formula& k) { return same(k, operand); })) {
            kept.push_back(operand);
        }
    }
    if (kept.empty() || (least && least->is(0))) {
        return least ? least : none();
    }
    if (least) {
        kept.push_back(least);
    }
    return kept.size() == 1 ? kept[0] : finish({.kind = Kind::minimum, .operands = std::move(kept)});
}

Formula choice(std::vector<Formula> operands) {
    return finish({.kind = Kind::choice, .operands = std::move(operands)});
}

Formula supremum(const Formula& index, const Formula& body) {
    if (!body->depends_on(index)) {
        return body;
    }
    return finish({.kind = Kind::supremum,
                   .operands = {body},
                   .index = index,
                   .regularity = regularity_of(body, index)});
}

Formula iteration(const Formula& count, const Formula& start, const Formula& step, const Formula& previous,
                  const Formula& index) {
    if (!step->depends_on(previous)) {
        return choice(
            {count, start, substitute(step, {{index, combine(Kind::difference, count, constant(1))}})});
    }
    if (has_choice_of(step, previous)) {
        return iteration_with_choice(count, start, step, previous, index);
    }
    Formula left = constant(0);
    Formula right = left;
    if (split_sum(step, previous, index, left, right)) {
        return sum(sum(product(left, count), start), product(right, count));
    }
    if (step->kind == Kind::product && step->operands[0] == previous &&
        !step->operands[1]->depends_on(previous) && !step->operands[1]->depends_on(index)) {
        return product(start, power(step->operands[1], count));
    }
    return finish({.kind = Kind::iteration,
                   .operands = {count, start, step},
                   .index = index,
                   .previous = previous,
                   .growth = growth_of(step, previous, index)});
}

// No variable is captured: a definition binds only its own variables, and its arguments mention none of them.
Formula substitute(const Formula& formula, const Substitution& values) {
    const auto found =
        std::ranges::find_if(values, [&](const auto& value) { return formula->depends_on(value.first); });
    if (found == values.end() || formula->kind == Kind::variable) {
        return found == values.end() ? formula : found->second;
    }
    std::vector<Formula> operands;
    for (const Formula& operand : formula->operands) {
        operands.push_back(substitute(operand, values));
        if (formula->kind == Kind::choice && operands[0]->is_constant()) {
            const Integer last = formula->operands.size() - 2;
            const auto taken = *std::min(operands[0]->value.finite_part(), last).to_int64();
            return substitute(formula->operands[static_cast<std::size_t>(taken) + 1], values);
        }
    }
    switch (formula->kind) {
    case Kind::maximum: return maximum(operands);
    case Kind::minimum: return minimum(operands);
    case Kind::choice: return choice(std::move(operands));
    case Kind::supremum: return supremum(formula->index, operands[0]);
    case Kind::iteration:
        return iteration(operands[0], operands[1], operands[2], formula->previous, formula->index);
    default: return combine(formula->kind, operands[0], operands[1]);
    }
}

bool same(const Formula& a, const Formula& b) {
    return a == b ||
           (a->kind == b->kind && a->kind != Kind::variable && a->size == b->size && a->value == b->value &&
            a->index == b->index && a->previous == b->previous &&
            std::equal(a->operands.begin(), a->operands.end(), b->operands.begin(), b->operands.end(), same));
}

std::string describe(const Formula& formula) {
    const std::vector<Formula>& operands = formula->operands;
    switch (formula->kind) {
    case Kind::constant: return to_string(formula->value);
    case Kind::none: return "none";
    case Kind::variable: return formula->name;
    case Kind::sum: return describe(operands[0]) + " + " + describe(operands[1]);
    case Kind::difference: return describe(operands[0]) + " - " + describe(operands[1]);
    case Kind::product: return bracketed(operands[0], false) + '*' + bracketed(operands[1], false);
    case Kind::power: return bracketed(operands[0], true) + '^' + bracketed(operands[1], true);
    case Kind::fundamental: return bracketed(operands[0], true) + '[' + describe(operands[1]) + ']';
    case Kind::veblen: return call("phi", operands);
    case Kind::quotient: return call("div", operands);
    case Kind::remainder: return call("mod", operands);
    case Kind::maximum: return call("max", operands);
    case Kind::minimum: return call("min", operands);
    case Kind::choice:
        return call("case[" + describe(operands[0]) + ']', {operands.begin() + 1, operands.end()});
    case Kind::supremum: return call("sup_" + formula->index->name, operands);
    case Kind::iteration: break;
    }
    return "iterate(" + formula->previous->name + " -> " + describe(operands[2]) + ", from " +
           describe(operands[1]) + ", " + describe(operands[0]) + " times)";
}

} // namespace omegaboard::detail::formula
