#pragma once

#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/ordinals/ordinal.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace omegaboard {

/// w^2*3 + w, ω²·3 + ω, or \omega^{2}\cdot 3 + \omega (without dollar signs).
enum class Notation { ascii, unicode, latex };

/// The normal form, which parse_ordinal reads back.
std::string to_string(const Ordinal& value, Notation notation = Notation::ascii);

/// A value, and a warning for each kind of spelling that may not mean what its writer thinks.
struct OrdinalReading {
    Ordinal value;
    std::vector<std::string> warnings;
};

/// Evaluates an expression in any mixture of the notations (see docs/ordinals.md). Throws InputError or
/// LimitError with the line and column. For a part of a file, `origin` is the place where it starts.
OrdinalReading read_ordinal(std::string_view text, const TextPlace& origin = {});

/// read_ordinal without the warnings.
Ordinal parse_ordinal(std::string_view text, const TextPlace& origin = {});

/// What a calculator prints, and its warnings.
struct Answer {
    std::string text;
    std::vector<std::string> warnings;
};

/// The normal form of an expression, or one of <, = and > for cmp(A, B). Throws as read_ordinal does.
Answer evaluate_ordinal_query(std::string_view text, Notation notation = Notation::ascii,
                              const TextPlace& origin = {});

} // namespace omegaboard
