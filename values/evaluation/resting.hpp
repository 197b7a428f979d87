#pragma once

#include <omegaboard/draughts/position.hpp>
#include <omegaboard/ordinals/ordinal.hpp>
#include <omegaboard/trees/layouts/layout.hpp>

namespace omegaboard::detail {

struct RestingSquare {
    Square square;
    Site site;
    /// With Black resting there and Red to move. Empty if that is not known exactly.
    std::optional<Ordinal> value;
};

/// The squares in a window where the construction lets Black rest, and that play has not used up. Each
/// value is computed from the board, with Black's piece moved there.
std::vector<RestingSquare> resting_squares(const Position& position, const Window& window);

} // namespace omegaboard::detail
