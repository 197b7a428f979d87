// Bounds the value of a game whose nodes do not know it. The top of the game is listed breadth first, with
// nodes of the same state joined, and that finite graph is solved backwards twice: with the least values that
// the unopened nodes may have, and with the greatest. Where the two agree the value is exact, and a cycle
// that Red cannot leave has none. For n nodes it takes n log n comparisons.
#pragma once

#include <omegaboard/trees/tree.hpp>

namespace omegaboard::detail {

/// The value of the children from `first` on, of which there must be one, from about 1,000 nodes.
TreeValue search_tail(const Tree& tree, const Integer& first);

/// The value of a tree that is no leaf, from about so many nodes, which are counted off. Each node whose
/// value is found is told to remember it.
TreeValue search_and_remember(const Tree& tree, std::size_t& nodes);

} // namespace omegaboard::detail
