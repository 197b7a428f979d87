// The theory of a board that is made of rows: families, and rays that a user has written. It hands each
// position to the induction prover (docs/induction.md), and to plain search what that leaves open.
#pragma once

#include <omegaboard/values/evaluation/theory.hpp>
#include <omegaboard/values/induction/proof.hpp>

namespace omegaboard::detail {

class InductionTheory final : public Theory {
public:
    using Theory::Theory;

    /// Whether the board has families or endless rays.
    static bool suits(const Board& board);

    std::optional<Value> value_at(const Position& position) override;
    [[nodiscard]] std::shared_ptr<const Ground> ground() const override;
    [[nodiscard]] std::optional<std::string> why_red_survives(const Position& position) const override;

private:
    [[nodiscard]] Value value_of(induction::Proof proof, Colour turn) const;
};

/// A checked proof in words, and what keeps it from being exact.
struct Narration {
    std::vector<ProofLine> lines;
    std::string obstacle;
};
Narration narrate(const induction::Node& root, Colour turn, Notation notation);

} // namespace omegaboard::detail
