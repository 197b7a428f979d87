#pragma once

#include <omegaboard/values/evaluation/construction_theory.hpp>
#include <omegaboard/values/strategy.hpp>

namespace omegaboard::detail {

/// What a strategy's rules do in the untouched parts of a construction, found by playing them on each
/// gadget's test bed. That carries over to the real board because they look only at the lemma's zone.
class RuleProof {
public:
    /// Serves this position and those that play leads to. It proves nothing unless the position has a
    /// construction, and the strategy is not a function, and is Red's to win, or Black's along a branch of a
    /// game.
    RuleProof(const Position& position, const Strategy& strategy);

    /// One entry for each gadget, up to the first that fails.
    [[nodiscard]] const std::vector<Evidence>& evidence() const { return evidence_; }

    /// The moves of the side to move, but for those of Black's that the proof covers, which `covered` counts
    /// by the parts that they enter.
    [[nodiscard]] MoveList replies(const Position& position, std::size_t& covered) const;

    /// With Black to move by the rules: whether they take it into an untouched part, and along a branch for
    /// ever.
    [[nodiscard]] bool keeps_black_going(const Position& position) const;

    /// With Red to move by the rules: whether Black can go from this fork to the next for ever.
    [[nodiscard]] bool lets_black_pass_for_ever(const Position& position) const;
    /// With Black to move, after Red's answer at such a fork: the move to the next one.
    [[nodiscard]] Move next_fork(const Position& position) const;

private:
    void try_choices(const Strategy& strategy);
    void try_branch();
    /// Whether the rules lower the value in all that lies ahead of a jump, which the theory has valued
    /// exactly.
    [[nodiscard]] bool covers(const Jumper& jumper, const Value& value) const;
    [[nodiscard]] MoveList uncovered_moves(const Position& position, std::size_t& covered) const;

    std::unique_ptr<ConstructionTheory> theory_;
    /// Whether the rules lower the value with every move, once Black has entered an untouched part.
    bool is_proved_ = false;
    /// Whether they also take the better option at every choice. If not, choices are played on the real
    /// board.
    bool chooses_well_ = false;
    bool follows_branch_ = false;
    bool leaves_main_ladder_open_ = false;
    std::vector<Evidence> evidence_;
};

} // namespace omegaboard::detail
