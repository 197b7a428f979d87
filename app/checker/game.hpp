// A game: the lemma of a place where Red chooses, and the values of a tree that has such places, or no end.
#pragma once

#include "construction.hpp"
#include "proof.hpp"

namespace checker {

/// Plays every line of a choice. With two exits it must add 1 to the lesser of their values. With fewer, an
/// option is a leaf, and it must have the value 1.
void check_choice(const Proof& gadget, Rules rules);

/// Checks the `game` lines, and that the root has the value, or has none if that is not set.
void check_game(Reader& reader, const std::optional<Ordinal>& value, Findings& findings);

} // namespace checker
