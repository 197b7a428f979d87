#pragma once

#include <omegaboard/values/evaluation/patterns.hpp>

namespace omegaboard::detail {

/// What can be proved about Red's value on a board with indexed families. Nothing is known of all their
/// blocks at once, so where Black's jumps have no end, the first few give a lower bound and no more.
Value family_value(const Position& position, const ValueLimits& limits, const PlainSearch& search);

} // namespace omegaboard::detail
