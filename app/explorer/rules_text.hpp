#pragma once

// The rules in words, for a student who has only a sheet or a stand-alone page.

#include <omegaboard/draughts/position.hpp>

namespace omegaboard::app::explorer {

/// One sentence on when a player must jump, and must go on.
std::string jumping_rule(Rules rules);

/// All the rules of that rule set, on a board with or without edges.
std::string all_rules_text(Rules rules, bool has_edges);

/// The definition of the value for Red.
std::string value_definition();

} // namespace omegaboard::app::explorer
