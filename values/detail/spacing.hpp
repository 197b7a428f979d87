#pragma once

#include <omegaboard/values/detail/zones.hpp>
#include <omegaboard/values/verify.hpp>

namespace omegaboard::detail {

struct Spacing {
    Evidence evidence;
    /// Where on the board of the evidence's failure the fault is.
    std::optional<Square> place;
};

/// Besides the compact part: so many of the first lanes, and so many seeded paths into deeper ones.
struct LaneSample {
    std::size_t first = 150;
    int paths = 4;
    int levels = 20;
    std::uint64_t seed = 1;
};

/// check_spacing, on these lanes of a position whose tree is no leaf.
Spacing check_layout(const Position& position, const LaneSample& sample);

/// That the zones of a lane of any shape keep clear of those of any other, and that check_layout passes on
/// probe trees, which put each kind of gadget after, beside and under each other. It is made once.
Spacing check_probes(const std::shared_ptr<const Blueprint>& blueprint, Rules rules);

/// The lemmas of a position's construction, as far as a value may rest on them. Those of a user's
/// construction bound nothing unless the probes and the position's own layout are well spaced.
std::shared_ptr<const Lemmas> trusted_lemmas(const Position& position);

} // namespace omegaboard::detail
