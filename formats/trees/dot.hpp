#pragma once

#include <omegaboard/trees/language.hpp>
#include <omegaboard/trees/language/cursor.hpp>

namespace omegaboard::detail {

/// to_dot shows the children of n3 that it leaves out by a dashed vertex n3_more, labelled "... more".
inline constexpr std::string_view left_out_suffix = "_more";

/// Whether the text starts as a Graphviz graph does.
bool is_dot(const Cursor& text);

/// Unfolds a digraph from its one source, or from the vertex that its `root` attribute names.
/// Vertices with player=red are Red's. Refuses a drawing from which to_dot left children out.
TreeReading read_dot(const Cursor& text, Recursion recursion);

} // namespace omegaboard::detail
