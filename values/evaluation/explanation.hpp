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

std::vector<ProofLine> explain(const Value& value, Notation notation = Notation::ascii);

} // namespace omegaboard::detail
