#pragma once

#include <omegaboard/trees/language/cursor.hpp>
#include <omegaboard/trees/tree.hpp>

namespace omegaboard::detail {

/// to_dot shows the children of n3 that it leaves out by a dashed vertex n3_more, labelled "... more".
inline constexpr std::string_view left_out_suffix = "_more";

/// Whether the text starts as a Graphviz graph does.
bool is_dot(const Cursor& text);

/// Unfolds an acyclic digraph from its one source, or from the vertex that its `root` attribute names.
/// Refuses a drawing from which to_dot left children out.
Tree read_dot(const Cursor& text);

} // namespace omegaboard::detail
