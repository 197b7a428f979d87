// A finite graph with Red's vertices or with cycles is read as the program that has a definition for each
// vertex. So it is valued, laid and saved as that program is.
#pragma once

#include <omegaboard/trees/language.hpp>

namespace omegaboard::detail {

struct GameGraph {
    std::vector<std::string> names;
    std::vector<bool> is_red;
    std::vector<Tree::Edge> edges;
    std::size_t root = 0;
};

/// The tree of the paths from the root. Throws InputError for a vertex of Red's without an edge, and for a
/// cycle that is not allowed.
Tree unfold(const GameGraph& graph, Recursion recursion);

} // namespace omegaboard::detail
