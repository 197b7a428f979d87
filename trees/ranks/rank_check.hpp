// Tests the ranks of a tree against their definition, on a seeded sample of its nodes. It can refute a rank,
// but never prove one. The limits below bound its cost.
#pragma once

#include <omegaboard/trees/tree.hpp>

namespace omegaboard::detail {

struct RankCheckLimits {
    std::uint64_t seed = 1;
    /// Of infinitely many children the first so many are tested, and two later ones.
    std::size_t breadth = 8;
    /// Going to the end of a chain counts as one level.
    std::size_t depth = 12;
    std::size_t nodes = 1'000;
};

struct RankCheck {
    std::size_t nodes = 0;
    std::size_t children = 0;
    /// The nodes at which all children were seen, so that the rank follows from theirs.
    std::size_t exact_nodes = 0;
    std::size_t deepest = 0;
    /// The ordinals below a rank for which a child at least as large was sought, and those for which none
    /// was found. A miss refutes nothing: the child may come later.
    std::size_t sought = 0;
    std::size_t missed = 0;
    std::string first_miss;
    /// The nodes whose test stopped at a limit on size.
    std::size_t cut_short = 0;
    /// The path to a node and what is wrong there, as in "at root > child 3: ...".
    std::optional<std::string> refutation;

    /// How far the test went, or the refutation, in a sentence.
    [[nodiscard]] std::string summary() const;
};

/// Tests a tree's ranks, tails and chains against its children. Passing proves nothing of an infinite tree.
RankCheck check_ranks(const Tree& tree, const RankCheckLimits& limits = {});

} // namespace omegaboard::detail
