#pragma once

// The cost of a game cannot be read off its text, so work and recursion are metered as they happen.

#include <omegaboard/ordinals/base/budget.hpp>

namespace omegaboard::detail::games {

/// A step is about one comparison of two stored games.
inline constexpr Allowance allowance{"steps", 100'000'000, "this takes too much work: the limit is {} steps",
                                     3'000, "the game is too deep: the limit is {} moves"};
using Calculation = Operation<allowance>;
using Descent = Calculation::Descent;
constexpr auto spend = Calculation::spend;

} // namespace omegaboard::detail::games
