#pragma once

#include <omegaboard/trees/embedding.hpp>
#include <omegaboard/values/lemmas/zones.hpp>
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

/// check_layout on a few trees, which put each kind of gadget after, beside and under each other.
Spacing check_probes(const Construction& construction, Rules rules);

} // namespace omegaboard::detail
