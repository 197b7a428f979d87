// A derivation in words.
#pragma once

#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/values/evaluation/derivation.hpp>

namespace omegaboard::detail {

/// `evaluate`, but it plays out the first few offshoots where a lemma would give their values, to show them.
Value evaluate_with_examples(const Position& position, Colour player, const ValueLimits& limits);

/// "w + 1", "none", "at least 3" or "from 3 to w".
std::string bounds_text(const Value& value, Notation notation = Notation::ascii);

/// Value::reason: what proves a known value, why there is none, or what stood in the way.
std::string reason_of(const Value& value);

/// One line of a proof. It follows from the next lines that are one level deeper.
struct ProofLine {
    std::size_t level = 0;
    /// The name of the step's kind, or "omitted".
    std::string_view kind;
    std::string text;
};
std::vector<ProofLine> explain(const Value& value, Notation notation = Notation::ascii);

} // namespace omegaboard::detail
