#pragma once

#include <omegaboard/draughts/board/layer.hpp>

namespace omegaboard::detail {

/// Whether the changes to a board leave a trail open. Nothing where that cannot be told.
std::optional<bool> is_open(const Board& board, const Trail& trail);

} // namespace omegaboard::detail
