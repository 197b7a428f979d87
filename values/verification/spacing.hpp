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

/// check_spacing, on so much of a position whose tree is no leaf.
Spacing check_layout(const Position& position, const SampleSize& sample);

/// check_layout on a few trees, which put each kind of gadget after, beside and under each other.
Spacing check_probes(const Construction& construction, Rules rules, LayoutKind kind);

} // namespace omegaboard::detail
