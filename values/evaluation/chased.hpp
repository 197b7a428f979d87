// The steps of a derivation that rest on a chase of loose black pawns (docs/mathematics.md, "Loose pawns").
#pragma once

#include <omegaboard/draughts/search/chase.hpp>
#include <omegaboard/values/evaluation/theory.hpp>

namespace omegaboard::detail {

/// The bounds on the position after Red's first move.
Value after_first_move(const Chase::Win& win);

/// What lies ahead of a jump, with the other loose pieces taken into account. It has no value where the chase
/// needs squares ahead, so that the jump is followed further.
Theory::Outlook with_chase(const Theory::Alone& ahead, const Jumper& jumper, Chase& chase);

} // namespace omegaboard::detail
