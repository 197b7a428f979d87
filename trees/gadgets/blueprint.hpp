#pragma once

#include <omegaboard/trees/gadgets/gadget.hpp>

namespace omegaboard::detail {

/// A construction as data. Saved positions depend on every field but `credit` and `meant_for`, so a
/// blueprint that has been released never changes, though it may gain `choices`.
struct Blueprint {
    std::string name;
    std::string credit;
    std::vector<Rules> meant_for;
    Growth growth = Growth::up;
    /// What plain ladders are made of.
    Piece rung = Piece::red_pawn;

    /// The whole position of a leaf: a black piece that cannot move.
    Gadget zero;
    /// Black's piece on its entry, and one exit along a.
    Gadget start;
    /// Entered along a. Exit 0 is the offshoot, along b, and exit 1 goes straight on.
    Gadget fork;
    /// Entered along b, with each exit leading to its own copy of the child. If there is none, Black
    /// rests on the forks themselves, and a child that is a leaf gets no offshoot.
    std::optional<Gadget> rest;
    /// Entered along b: where the offshoot of a leaf ends, and a ladder that a truncation cuts.
    Gadget end;
    /// Entered along b: where Red chooses, in place of a rest. Empty if the construction lays no games.
    /// Otherwise the file's gadget, and then the same where option 0, option 1, and both are leaves.
    std::vector<Gadget> choices;

    /// The plain jumps after an exit, before the next gadget.
    int lead = 0;
    /// The file's `compact` line: how many forks of an infinite ladder are to stand close together, by how
    /// deeply the ladder is nested.
    std::vector<int> compact_forks;
    /// Whether `rest` is the fork of a construction that rests on its forks, as `twinned` makes it.
    bool is_twin = false;

    /// Where Black rests on forks: the same gadgets, with the fork as a resting place whose two exits each
    /// lead to a copy of the child, and with a fork of plain ladders to branch at.
    [[nodiscard]] Blueprint twinned() const;
    [[nodiscard]] bool rests_on_forks() const { return !rest; }
    /// The gadget in which Black rests.
    [[nodiscard]] const Gadget& resting_gadget() const { return rest ? *rest : fork; }
    /// The gadget that the construction's file calls its fork, which `twinned` has made the resting place.
    [[nodiscard]] const Gadget& own_fork() const { return is_twin ? *rest : fork; }
    [[nodiscard]] const Gadget& choice(bool first_is_leaf = false, bool second_is_leaf = false) const {
        return choices.at((first_is_leaf ? 1 : 0) + (second_is_leaf ? 2 : 0));
    }
    [[nodiscard]] Piece runner() const { return start.at({}); }
    [[nodiscard]] bool has_captives() const;
};

} // namespace omegaboard::detail
