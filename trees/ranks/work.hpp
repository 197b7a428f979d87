#pragma once

#include <omegaboard/ordinals/arithmetic/normal_form.hpp>
#include <omegaboard/ordinals/base/budget.hpp>

namespace omegaboard::detail {

/// A child of a tower of `omega_power` needs a child of every floor, and over an epsilon number no rank
/// bounds the height. That is the only recursion that is counted.
inline constexpr Allowance tree_allowance{
    "steps", 10'000'000,
    "this part of the tree takes more than {} steps to work out: a recursion is too long", Ordinal::max_depth,
    "omega_power is nested more than {} deep"};

/// Bounds the time and memory of one request to a tree program: reading it, making one child, or a search.
using Work = Operation<tree_allowance>;

inline void spend_on(const Ordinal& result) { Work::spend(1 + NormalForm::size(result) / 4); }

} // namespace omegaboard::detail
