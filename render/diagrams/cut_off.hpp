#pragma once

#include <omegaboard/draughts/position.hpp>

namespace omegaboard::detail::diagram {

/// Says whether the changes to a tree's board have cut off every copy of the node that these children lead
/// to.
using CutOff = std::function<bool(const std::vector<Integer>& path)>;

CutOff cut_off_in(const Position& position);

} // namespace omegaboard::detail::diagram
