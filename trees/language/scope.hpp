// The values of a term's variables, and the nodes that keep them so as to make their children later.
#pragma once

#include <omegaboard/trees/language/syntax.hpp>

namespace omegaboard::detail::language {

/// A number is held as the tree of that rank. It owns its variables, since a node may outlive the terms that
/// bind them.
using Scope = std::vector<std::pair<Formula, Tree>>;

Scope extended(Scope scope, const Formula& variable, const Tree& tree);

/// The scope's numbers, and the lower or the upper bounds on its ranks.
formula::Assignments ranks_in(const Scope& scope, bool is_upper = false);

Tree build(const Term& term, const Scope& scope);

/// The node of a list's family alone, or of Red's choice among a family.
Tree family_node(const Term& term, const Scope& scope);

/// The node of a list or a choice that is in a knot.
Tree knot_node(const Term& term, const Scope& scope);

} // namespace omegaboard::detail::language
