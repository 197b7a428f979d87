#pragma once

#include <omegaboard/values/evaluation/construction_theory.hpp>
#include <omegaboard/values/strategy.hpp>

namespace omegaboard::detail {

/// What a strategy's rules do in the untouched parts of a construction, found by playing them on each
/// gadget's test bed. That carries over to the real board because they look only at the lemma's zone.
class RuleProof {
public:
    /// Serves this position and those that play leads to. It proves nothing unless the position has a
    /// construction, and the strategy is Red's, to win, and not a function.
    RuleProof(const Position& position, const Strategy& strategy);

    /// One entry for each gadget, up to the first that fails.
    [[nodiscard]] const std::vector<Evidence>& evidence() const { return evidence_; }

    /// The moves of the side to move, but for those of Black's that the proof covers, which `covered` counts
    /// by the parts that they enter.
    [[nodiscard]] MoveList replies(const Position& position, std::size_t& covered) const;

    /// With Red to move by the rules: whether Black can go from this fork to the next for ever.
    [[nodiscard]] bool lets_black_pass_for_ever(const Position& position) const;
    /// With Black to move, after Red's answer at such a fork: the move to the next one.
    [[nodiscard]] Move next_fork(const Position& position) const;

private:
    [[nodiscard]] MoveList uncovered_moves(const Position& position, std::size_t& covered) const;

    std::unique_ptr<ConstructionTheory> theory_;
    /// Whether the rules lower the value with every move, once Black has entered an untouched part.
    bool is_proved_ = false;
    bool leaves_main_ladder_open_ = false;
    std::vector<Evidence> evidence_;
};

} // namespace omegaboard::detail
