#pragma once

// Pictures of Conway's games. Each gives the bytes of a file.

#include <omegaboard/games/census.hpp>
#include <omegaboard/games/stacks.hpp>
#include <omegaboard/render/diagram.hpp>

namespace omegaboard {

/// Greater values stand higher. With more than 200 values, they are dots without names.
std::string draw_hasse_diagram(const GameOrder& order, DiagramFormat format);

/// Each stack above its value. More than 64 stacks, or 200 checkers and long runs in one, throw LimitError.
std::string draw_stacks(const StackPosition& position, DiagramFormat format);

} // namespace omegaboard
