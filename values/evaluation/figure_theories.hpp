// The theories of the paper's figures 7 and 8, and of the families that users write with `for`. Each is about
// a lone black king that must jump (docs/paper.md). Where it has stopped, the column lemma or plain search
// gives the value. They differ in what they know about the infinitely many stops that lie ahead.
#pragma once

#include <omegaboard/values/evaluation/theory.hpp>

namespace omegaboard::detail {

/// What the three share: the value at a stop.
class StopsTheory : public Theory {
public:
    StopsTheory(const Position& position, const ValueLimits& limits)
        : Theory(limits), rules_(position.rules) {}

    std::optional<Value> value_at(const Position& position) override;
    [[nodiscard]] std::shared_ptr<const Ground> ground() const override;

protected:
    /// Whether Black's jumps are to be tried one by one. If not, the position is left to plain search.
    [[nodiscard]] virtual bool tries_jumps(const Position& position) const;
    virtual Value value_at_stop(const Position& position);
    /// Whether every way on from here starts an infinite ladder of the figure, with no change above it.
    [[nodiscard]] static bool is_untouched(const Jumper& jumper);
    /// Counts a leg of a jump, and says whether so many for each unit of effort have been passed.
    bool has_walked(std::size_t legs_per_effort) { return ++legs_ > limits().effort * legs_per_effort; }
    /// The outlook where a figure has been changed.
    Outlook through_changes();

    Rules rules_;
    std::size_t failed_searches_ = 0;

private:
    std::size_t legs_ = 0;
};

/// Figure 7: the stop on offshoot n has the value n.
class BaitColumnsTheory final : public StopsTheory {
public:
    using StopsTheory::StopsTheory;
    Outlook ahead_of(const Jumper& jumper) override;
};

/// Figure 8: the tree has no leaves.
class BinaryTreeTheory final : public StopsTheory {
public:
    using StopsTheory::StopsTheory;
    Outlook ahead_of(const Jumper& jumper) override;
};

/// Nothing is known of all the blocks of a family, so the first few stops give a lower bound.
class FamilyTheory final : public StopsTheory {
public:
    using StopsTheory::StopsTheory;
    Outlook ahead_of(const Jumper& jumper) override;

private:
    [[nodiscard]] bool tries_jumps(const Position& position) const override { return has_jump(position); }
    Value value_at_stop(const Position& position) override;

    /// The stops that do not lose at once, and their values in words.
    std::size_t stops_ = 0;
    std::string values_;
};

} // namespace omegaboard::detail
