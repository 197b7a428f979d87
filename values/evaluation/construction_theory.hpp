// The theory of a tree's position. This is the only place where a rank stands in for a value: where play
// enters a part of the board that is untouched, and nothing else can interfere, its value is the rank of that
// part of the tree (docs/mathematics.md, "How `value` works"). Each answer costs one pass over the changes
// that have been made to the board.
#pragma once

#include <omegaboard/values/evaluation/theory.hpp>
#include <omegaboard/values/lemmas/zones.hpp>

namespace omegaboard::detail {

class ConstructionTheory final : public Theory {
public:
    /// The position must embed a tree.
    explicit ConstructionTheory(const Position& position, const ValueLimits& limits = {});

    /// Known where Black rests in an untouched gadget.
    std::optional<Value> value_at(const Position& position) override;
    Outlook ahead_of(const Jumper& jumper) override;
    Passage pass(const Jumper& jumper, const Integer& moves) override;
    /// The lemma's move, if Black rests on a gadget's centre and that move is legal.
    std::optional<Move> forcing_move(const Position& position) override;
    /// From a defence that gets Black's only piece to untouched zones.
    Ordinal defended(const Position& position) override;
    [[nodiscard]] std::shared_ptr<const Ground> ground() const override { return ground_; }

    [[nodiscard]] const Layout& layout() const { return *layout_; }
    [[nodiscard]] const Lemmas& lemmas() const { return *lemmas_; }

private:
    [[nodiscard]] std::optional<Entrance> entrance_of(const Jumper& jumper) const;
    [[nodiscard]] std::optional<Entrance> resting_place(const Position& position) const;
    /// Bounds on the supremum of rank + 1 over the children ahead. On a main ladder or an offshoot they
    /// agree.
    [[nodiscard]] Value rank_ahead(const Stage& stage) const;

    std::shared_ptr<const Layout> layout_;
    std::shared_ptr<const Lemmas> lemmas_;
    std::shared_ptr<const Ground> ground_;
    Zones zones_;
    bool black_is_alone_;
};

} // namespace omegaboard::detail
