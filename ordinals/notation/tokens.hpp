#pragma once

#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/ordinals/integer.hpp>

#include <array>
#include <span>
#include <vector>

namespace omegaboard::detail {

using Digits = std::array<std::string_view, 10>;
inline constexpr Digits superscript_digits{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
inline constexpr Digits subscript_digits{"₀", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉"};

/// The longest ordinal expression, in bytes.
inline constexpr std::size_t max_expression_length = 4'000'000;

/// A word or sign of an ordinal expression, whichever notation spelt it.
struct OrdinalToken {
    enum class Kind : std::uint8_t {
        // These can start an operand.
        number,
        variable,
        omega,
        epsilon,
        zeta,
        eta,
        phi,
        natural_sum,
        natural_product,
        left_subtract,
        quotient,
        remainder,
        comparison,
        open_round,
        open_brace,
        // These cannot.
        open_square,
        close_round,
        close_brace,
        close_square,
        plus,
        natural_plus,
        times,
        natural_times,
        caret,
        underscore,
        comma,
        end,
    };

    Kind kind = Kind::end;
    /// Whether it touches the token before it.
    bool joined = false;
    std::size_t line = 0;
    std::size_t column = 0;
    std::string_view text;
    /// The value of a number, or the index of a variable.
    Integer number;
};

/// The tokens of the text, and then `end`. Raised and lowered digits become ^{digits} and _{digits}, and
/// TeX's spacing and its delimiters of mathematics are dropped.
std::vector<OrdinalToken> ordinal_tokens(std::string_view text, std::span<const std::string> variables,
                                         const TextPlace& origin);

} // namespace omegaboard::detail
