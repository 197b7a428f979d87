// The theory of a tree's position. This is the only place where a rank stands in for a value: where play
// enters a part of the board that is untouched, and nothing else can interfere, its value is the rank of that
// part of the tree (docs/mathematics.md, "How `value` works"). For a game read "value" for "rank": there may
// be none, or only bounds. Each answer costs one pass over the changes that have been made to the board.
#pragma once

#include <omegaboard/values/evaluation/theory.hpp>
#include <omegaboard/values/lemmas/zones.hpp>

namespace omegaboard::detail {

/// What the tree knows of the supremum of value + 1 over the children ahead. For a ranked tree it is exact on
/// a main ladder and on an offshoot.
Value rank_ahead(const Blueprint& blueprint, const Stage& stage);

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
    /// Known near the start.
    [[nodiscard]] std::optional<std::vector<Square>> pawns_below(const Board& board,
                                                                 const Square& apex) const override;
    /// In a game, if forced play leads at once to untouched parts.
    [[nodiscard]] std::optional<std::string> why_red_survives(const Position& position) const override;
    [[nodiscard]] std::shared_ptr<const Ground> ground() const override { return ground_; }

    [[nodiscard]] const Layout& layout() const { return *layout_; }
    [[nodiscard]] const Lemmas& lemmas() const { return *lemmas_; }

private:
    /// Whether each jump of Black's loses at once, or enters a part in which the lemmas give Red every
    /// answer.
    [[nodiscard]] bool is_covered(const Position& position) const;
    [[nodiscard]] std::optional<Entrance> entrance_of(const Jumper& jumper) const;
    [[nodiscard]] std::optional<Alone> alone_ahead(const Entrance& entrance, bool lower) const;
    [[nodiscard]] std::optional<Entrance> resting_place(const Position& position) const;
    /// A leaf of a derivation, which says so if the tree's word for these bounds is only a claim.
    [[nodiscard]] Value by_the_tree(const Value& bounds, const std::string& text) const;

    std::shared_ptr<const Layout> layout_;
    std::shared_ptr<const Lemmas> lemmas_;
    std::shared_ptr<const Ground> ground_;
    std::shared_ptr<const Ground> claimed_ground_;
    Zones zones_;
    bool black_is_alone_;
};

} // namespace omegaboard::detail
