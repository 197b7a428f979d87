#pragma once

#include <omegaboard/trees/detail/language/cursor.hpp>
#include <omegaboard/trees/tree.hpp>

namespace omegaboard::detail {

/// Whether the text starts as a Graphviz graph does.
bool is_dot(const Cursor& text);

/// Unfolds an acyclic digraph from its one source, or from the vertex that its `root` attribute names.
Tree read_dot(const Cursor& text);

} // namespace omegaboard::detail
