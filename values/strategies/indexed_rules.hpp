// A strategy's rules on a board that depends on indices. Each function answers for all their values at once,
// or throws induction::Doubt.
#pragma once

#include <omegaboard/values/induction/state.hpp>
#include <omegaboard/values/strategy.hpp>

namespace omegaboard::detail {

/// A move of constant shape, from a square that may depend on the indices.
struct IndexedMove {
    IndexedSquare from;
    /// One for a step, and one for each jump.
    std::vector<Direction> ways;
    bool is_step = false;
};

/// The position after a move. Nothing if it is illegal.
std::optional<induction::State> after_if_legal(const induction::State& state, const IndexedMove& move);

/// Some moves, of which the rule plays one; or none, if it does not apply. The rule is not `finish`.
std::vector<IndexedMove> moves_by_rule(const StrategyRule& rule, const induction::State& state);

/// A rule that plays this move, where all squares within `radius` of Black's piece are as they are here.
StrategyRule rule_for(const IndexedMove& move, const induction::State& state, int radius);

} // namespace omegaboard::detail
