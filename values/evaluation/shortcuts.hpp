#pragma once

#include <omegaboard/values/lemmas/zones.hpp>

namespace omegaboard::detail {

/// What the lemmas say about a real board. This is the only place where a rank stands in for a value:
/// where play enters a part of the construction that is untouched, and the rest cannot interfere.
class Shortcuts {
public:
    /// Serves this position, whose background is a layout, and those that play leads to.
    explicit Shortcuts(const Position& position);

    [[nodiscard]] const Layout& layout() const { return layout_; }
    [[nodiscard]] const Lemmas& lemmas() const { return *lemmas_; }

    struct Outlook {
        /// Bounds on the supremum over all the moves that go on from here.
        std::optional<Value> value;
        std::optional<Entrance> entrance;
        /// So many gadgets of a chain ahead are untouched, and each adds exactly 1.
        Integer skippable;
        /// What keeps the lemmas from applying here and, it may be, anywhere further on.
        std::string obstacle;
    };
    [[nodiscard]] Outlook ahead_of(const Jumper& jumper) const;

    /// The position after the main line has run through `copies` gadgets of a chain, with Black's piece
    /// on the next entry, as if in the middle of its jump.
    [[nodiscard]] Position skip(const Jumper& jumper, const Entrance& entrance, const Integer& copies) const;

    /// With Red to move: the lemma's forcing move, if Black rests on a gadget's centre and it is legal.
    [[nodiscard]] std::optional<Move> forcing_move(const Position& position) const;
    /// With Red to move: the value, if Black rests in an untouched gadget.
    [[nodiscard]] std::optional<Value> at_rest(const Position& position) const;
    /// With Red to move freely: a lower bound, from a defence that gets the lone king to untouched zones.
    [[nodiscard]] Ordinal defended(const Position& position) const;

private:
    [[nodiscard]] std::optional<Entrance> entrance_of(const Jumper& jumper) const;
    [[nodiscard]] std::optional<Entrance> resting_place(const Position& position) const;
    [[nodiscard]] Ordinal rank_ahead(const Stage& stage) const;

    std::shared_ptr<const Background> background_;
    const Layout& layout_;
    std::shared_ptr<const Lemmas> lemmas_;
    Zones zones_;
    bool black_is_alone_;
};

} // namespace omegaboard::detail
