#pragma once

#include <omegaboard/values/value.hpp>

namespace omegaboard::detail {

struct RefutingLine {
    /// Its reason says why the moves contradict the claim or, if there are none, why none are shown.
    Refutation line;
    /// The value before each move, and after the last.
    std::vector<Value> values;
};

/// A line of play against a claim that `value` contradicts. No `claim` is the claim that there is no value.
RefutingLine refute_claim(const Position& position, const Value& value, const std::optional<Ordinal>& claim,
                          const ValueLimits& limits);

} // namespace omegaboard::detail
