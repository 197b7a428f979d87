#pragma once

#include <omegaboard/games/stacks.hpp>

namespace omegaboard::detail::games {

/// The height of one turn of a layer, and of all of it.
Ordinal period_of(const CheckerStack::Layer& layer);
Ordinal height_of(const CheckerStack::Layer& layer);

/// The number whose sign expansion is this stack of blue and red.
Surreal number_of(const CheckerStack& signs);

} // namespace omegaboard::detail::games
