#pragma once

#include <omegaboard/trees/tree.hpp>

#include <functional>

namespace omegaboard {

/// One node of a tree that is given by code. The functions must give the same answers each time, and may
/// be called from several threads at once.
struct CallbackNode {
    /// `endless` for infinitely many.
    Count children = 0;
    /// Asked for 0 <= index < children. It may give any Tree, such as another callback_tree.
    std::function<Tree(const Integer& index)> child;
    /// The rank that the author claims.
    Ordinal rank;
    /// The claimed supremum of rank(child) + 1 from child `first` on, for first >= 1. If this is empty,
    /// finitely many children are asked for their ranks, and every infinite tail is claimed to give `rank`.
    std::function<Ordinal(const Integer& first)> tail_rank;
};

/// The longest chain of callback nodes with one child each. Tree::of(n) is a chain of any length.
inline constexpr std::size_t max_callback_chain = 1'000'000;

/// The tree with this root. Its ranks are claims: a value that rests on them says so, and `verify` tests
/// them. It can be embedded and played, but not saved. Throws InputError if `child` is needed and missing,
/// or if a leaf claims a rank other than 0.
Tree callback_tree(CallbackNode node);

} // namespace omegaboard
