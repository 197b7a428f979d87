#pragma once

#include <omegaboard/trees/tree.hpp>

#include <functional>

namespace omegaboard {

/// One node of a tree that is given by code. The functions must give the same answers each time, and may
/// be called from several threads at once.
struct CallbackNode {
    /// `endless` for infinitely many.
    Count children = 0;
    /// Asked for 0 <= index < children. It may give any Tree that is no game, such as another callback_tree.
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

/// One node of a game that is given by code. It need not claim a rank, and its branches need not end.
struct GameNode {
    /// Whether Red chooses the child. The tree has Red's options two at a time, as Tree::red has.
    bool is_red = false;
    /// `endless` for infinitely many.
    Count children = 0;
    /// As in CallbackNode, but it may give any Tree.
    std::function<Tree(const Integer& index)> child;
    /// The value that the author claims, if any. Of Black's infinitely many children every tail is claimed to
    /// give it.
    std::optional<Ordinal> rank;
};

/// The game with this root. Without a claim its value is the bounds that a search of its top proves. Throws
/// InputError as callback_tree does, and for a node of Red's without children.
Tree callback_game(GameNode node);

} // namespace omegaboard
