#pragma once

#include <omegaboard/trees/language.hpp>

namespace omegaboard {

/// Reads a tree as people save it: a program of the tree language, a Graphviz DOT graph, or nested JSON
/// lists (docs/trees.md). The text itself shows which. Errors name `file`, and the line where there is one.
TreeReading read_tree(std::string_view bytes, const std::string& file = "", bool explain = false,
                      Recursion recursion = Recursion::well_founded);

/// The most nodes that to_dot draws.
inline constexpr std::size_t max_dot_nodes = 100'000;

/// The top of a tree in DOT, with a value on each node and Red's nodes marked: so many levels, and so many
/// children of each node. What is left out is shown by a dashed node. Throws LimitError beyond max_dot_nodes.
std::string to_dot(const Tree& tree, std::size_t depth, std::size_t breadth);

} // namespace omegaboard
