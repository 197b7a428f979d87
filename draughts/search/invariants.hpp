#pragma once

#include <omegaboard/draughts/position.hpp>
#include <omegaboard/ordinals/base/budget.hpp>

namespace omegaboard::detail {

/// A proof, in a sentence, that `player` has no value: that within so many plies the other side can
/// reach an escape, or one of the two invariants of docs/search.md.
std::optional<std::string> lasting_defence(const Position& position, Colour player, int plies,
                                           Budget& budget);

} // namespace omegaboard::detail
