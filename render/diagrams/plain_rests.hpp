#pragma once

#include <omegaboard/render/diagrams/contents.hpp>

namespace omegaboard::detail::diagram {

/// The resting squares on ladders of plain pieces, in order. Only so many get a value as a budget allows, and
/// they are the same in any window. A square to which several ways lead has a value only if they agree.
std::vector<Rest> plain_rests(const Position& position, const Window& window, const Values& values,
                              bool with_values);

} // namespace omegaboard::detail::diagram
