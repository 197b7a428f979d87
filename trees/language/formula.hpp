#pragma once

#include <omegaboard/trees/language/trend.hpp>
#include <omegaboard/trees/tree.hpp>

#include <memory>

/// Ranks as formulas in a definition's parameters. A formula that can be made can be evaluated, whatever
/// its variables hold: each function that makes one throws InputError, with the reason, for what the
/// method cannot decide. The rank of a game is its value, which may be `none`.
namespace omegaboard::detail::formula {

struct Part;
using Formula = std::shared_ptr<const Part>;

/// From `start` on, and on each residue class modulo `period`, a formula does not decrease in a variable.
struct Regularity {
    std::size_t start = 0;
    std::size_t period = 1;

    [[nodiscard]] bool is_monotone() const { return start == 0 && period == 1; }
};

/// The step of a recursion, up to repetition. It is at least each of left + x, x + right, x * factor,
/// max(x, floor) and perhaps w^x, and at most some composition of them.
struct Growth {
    Formula left;
    Formula right;
    Formula factor;
    Formula floor;
    bool exponentiates = false;
    /// If set, nothing is known, for this reason, and the recursion can only be taken step by step.
    std::string obstacle;
};

enum class Kind : std::uint8_t {
    constant,
    none, ///< No value, which counts as greater than every ordinal.
    variable,
    // Two operands.
    sum,
    product,
    power,
    veblen,
    fundamental, ///< Of a constant limit.
    quotient,    ///< This and the next two take a natural number and a constant.
    remainder,
    difference, ///< Never below 0.
    // Any number.
    maximum,
    minimum,
    choice,    ///< A number, the results for 0, 1, ..., and the result for all greater numbers.
    supremum,  ///< Of its operand, over all values of `index`.
    iteration, ///< A count, a start, and a step in `previous` and `index`.
};

struct Part {
    Kind kind = Kind::constant;
    std::vector<Formula> operands;
    Ordinal value;
    /// Of a variable, which is known by its address.
    std::string name;
    /// Whether it is sure to be finite.
    bool is_number = false;
    /// Of a variable for a tree: another variable, which is 1 if the root is Red's, and otherwise 0.
    Formula redness;
    Formula index;
    Formula previous;
    Regularity regularity;
    Growth growth;
    std::vector<const Part*> free_variables;
    std::size_t size = 1;
    std::size_t depth = 1;

    [[nodiscard]] bool is_constant() const { return kind == Kind::constant; }
    [[nodiscard]] bool is(const Ordinal& other) const { return is_constant() && value == other; }
    [[nodiscard]] bool depends_on(const Formula& variable) const;
};

Formula constant(const Ordinal& value);
Formula none();
/// Stands for any rank that is not known. Formulas are monotone in it, so 0 and none in its place give
/// bounds.
const Formula& unknown();
/// A formula that gives these bounds.
Formula of_bounds(const TreeValue& value);
Formula variable(std::string name, bool is_number);
Formula combine(Kind kind, const Formula& a, const Formula& b);
inline Formula sum(const Formula& a, const Formula& b) { return combine(Kind::sum, a, b); }
inline Formula product(const Formula& a, const Formula& b) { return combine(Kind::product, a, b); }
inline Formula power(const Formula& a, const Formula& b) { return combine(Kind::power, a, b); }
Formula maximum(const std::vector<Formula>& operands);
Formula minimum(const std::vector<Formula>& operands);
Formula choice(std::vector<Formula> operands);
Formula supremum(const Formula& index, const Formula& body);
/// x(count), where x(0) is `start` and x(index + 1) is `step` with x(index) for `previous`.
Formula iteration(const Formula& count, const Formula& start, const Formula& step, const Formula& previous,
                  const Formula& index);

using Substitution = std::vector<std::pair<Formula, Formula>>;
Formula substitute(const Formula& formula, const Substitution& values);

/// Whether the two are written alike.
bool same(const Formula& a, const Formula& b);
std::string describe(const Formula& formula);

// These two, in analysis.cpp, decide what is refused.
Regularity regularity_of(const Formula& formula, const Formula& variable);
Growth growth_of(const Formula& step, const Formula& previous, const Formula& index);

/// A number that a formula for a natural number is sure to reach.
Integer lower_bound(const Formula& number);
/// Whether it is sure to be `none`, whatever its variables hold.
bool is_surely_none(const Formula& formula);

struct Assignment {
    const Part* variable = nullptr;
    Trend value;
    /// For an index that grows: a member of the residue class that it stays in.
    std::size_t residue = 0;
};
using Assignments = std::vector<Assignment>;

Ordinal evaluate(const Formula& formula, Assignments values = {});
/// The same for a formula that may be `none`.
Trend trend_of(const Formula& formula, Assignments values = {});
/// The supremum of `body` over index >= first.
Trend supremum_from(const Integer& first, const Formula& index, const Formula& body,
                    const Regularity& regularity, Assignments values);

} // namespace omegaboard::detail::formula
