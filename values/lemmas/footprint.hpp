#pragma once

#include <omegaboard/trees/layouts/crowding.hpp>
#include <omegaboard/values/lemmas/lemma.hpp>

namespace omegaboard::detail {

/// The zone of a lemma, and the points that later zones must avoid. Those are found by playing all of
/// Black's moves, Red's jumps and Red's forcing moves, as far as any lemma plays.
Footprint footprint_of(const Lemma& lemma);

} // namespace omegaboard::detail
