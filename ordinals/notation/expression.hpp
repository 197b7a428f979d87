#pragma once

#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/ordinals/ordinal.hpp>

#include <span>

namespace omegaboard::detail {

/// The syntax tree of an ordinal expression. Brackets leave no node, and chains are flat, so the parser's
/// limit on nesting also bounds recursion over the tree.
struct Expression {
    enum class Kind : std::uint8_t {
        // No operands.
        number,
        omega,
        variable,
        // Two or more operands, combined from left to right.
        sum,
        product,
        natural_sum,
        natural_product,
        fundamental, ///< A[m][n] has the operands A, m and n.
        // Two operands.
        power,
        veblen, ///< e_x has the operands 1 and x.
        left_subtract,
        quotient,
        remainder,
        comparison, ///< cmp(A, B), which has no ordinal value: evaluate refuses it.
    };

    Kind kind = Kind::number;
    /// Where the operator stands, or the token of a leaf.
    std::size_t line = 0;
    std::size_t column = 0;
    Integer number;
    /// An index into the names that were given to parse_expression.
    std::size_t variable = 0;
    std::vector<Expression> operands;
};

struct ParsedExpression {
    Expression root;
    std::vector<std::string> warnings;
};

/// Parses the whole text, which starts at `origin`. A variable hides a built-in name.
ParsedExpression parse_expression(std::string_view text, std::span<const std::string> variables = {},
                                  const TextPlace& origin = {});

/// The value when variable i is values[i]. An error names `file` and the place of the operator.
Ordinal evaluate(const Expression& expression, std::span<const Ordinal> values = {},
                 std::string_view file = {});

} // namespace omegaboard::detail
