// The steps of a derivation that rest on a chase of loose black pawns (docs/mathematics.md, "Loose pawns").
#pragma once

#include <omegaboard/draughts/search/chase.hpp>
#include <omegaboard/values/evaluation/theory.hpp>

namespace omegaboard::detail {

/// A chase that fails may spend all this work, so that grows only as the fourth root of the effort.
std::size_t work_of_a_chase(std::size_t effort);

/// Bounds on a position in which Red is to move; nothing unless the chase finds a win.
std::optional<Value> chased(const Position& position, const PieceGroups& loose, const Theory& theory,
                            Chase& chase);

/// What lies ahead of a jump, with the other loose pieces taken into account. It has no value where the chase
/// fails or needs squares ahead, so that the jump is followed further.
Theory::Outlook with_chase(const Theory::Alone& ahead, const Jumper& jumper, Chase& chase);

} // namespace omegaboard::detail
