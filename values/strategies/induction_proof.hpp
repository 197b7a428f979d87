// Strategies on boards of rays and families. A proof by induction gives the value of each position on its
// lines of play, for all values of the indices. This follows those lines: every move of the other side's, and
// at the player's turn the move that the rules give. It costs one proof of the value, and one more check of
// it.
#pragma once

#include <omegaboard/values/strategy.hpp>

namespace omegaboard::detail {

class InductionProof {
public:
    InductionProof(const Strategy& strategy, const ValueLimits& limits)
        : strategy_(strategy), limits_(limits) {}

    /// Whether the rules alone do all that the strategy claims, from this position on and against every
    /// reply. It is false for finitely many pieces, and after a few failures.
    bool covers(const Position& position);
    [[nodiscard]] bool has_covered() const { return covered_ > 0; }
    /// What it has covered; or else why it failed, if it was tried and the games were not all played in its
    /// place.
    [[nodiscard]] std::vector<Evidence> evidence(bool is_complete) const;

private:
    const Strategy& strategy_;
    const ValueLimits& limits_;
    std::size_t covered_ = 0;
    std::size_t answers_ = 0;
    std::vector<std::string> obstacles_;
};

/// Rules with which a strategy for this player and goal is covered from this position, if some are found.
std::optional<std::vector<StrategyRule>> induction_rules(const Position& position, const Strategy& aim,
                                                         const ValueLimits& limits);

} // namespace omegaboard::detail
