#pragma once

#include <omegaboard/values/verify.hpp>

namespace omegaboard::detail {

/// What a search by the rules alone proves about Red's value.
using PlainSearch = std::function<Value(const Position&)>;

/// Definition 1 for Red on figures 7 and 8, as they are after any moves and edits.
Value pattern_value(const Position& position, const ValueLimits& limits, const PlainSearch& search);

/// The checks behind that value; none if the board has no pattern, or jumps are optional.
std::vector<Evidence> check_pattern(const Position& position, const ValueLimits& limits);

} // namespace omegaboard::detail
