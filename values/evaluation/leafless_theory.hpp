// The theory of a board whose ladders form a tree without leaves, such as the paper's figure 8.
//
// Lemma (docs/paper.md). Let Black's only piece, a king that must jump, be about to enter an untouched tree
// of jumps over red pawns that has no leaves, and forks again on every branch. Then the moves that go on from
// there have the value 1. Up to the last change to the board the jumps are followed, and their stops are
// searched.
#pragma once

#include <omegaboard/values/evaluation/theory.hpp>

namespace omegaboard::detail {

class LeaflessTheory final : public Theory {
public:
    using Theory::Theory;

    std::optional<Value> value_at(const Position& position) override;
    Outlook ahead_of(const Jumper& jumper) override;
    [[nodiscard]] std::shared_ptr<const Ground> ground() const override;

private:
    std::size_t failed_searches_ = 0;
    std::size_t legs_ = 0;
};

} // namespace omegaboard::detail
