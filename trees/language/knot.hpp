// Definitions that use each other freely. Every cycle of calls must pass through a list or a choice, whose
// parts are then made only when they are asked for.
//
// A set of clauses has no value if each has none on the assumption that all have none: of their trees with a
// value, the one with the least would otherwise rest on a smaller one. The greatest such set is found by
// striking clauses out. Any other call within the knot has the rank `unknown`, and searches do the rest.
#pragma once

#include <omegaboard/trees/language/derivation.hpp>

namespace omegaboard::detail::language {

/// The strong components of a graph, which is given by the successors of each vertex. Each comes after all
/// that it leads to.
std::vector<std::vector<std::size_t>> components_of(const std::vector<std::vector<std::size_t>>& successors);

/// Links these definitions of the program, which are a strong component of its calls. All others that they
/// call are linked.
void tie(Program& program, const std::vector<std::size_t>& members, Deriver& deriver);

} // namespace omegaboard::detail::language
