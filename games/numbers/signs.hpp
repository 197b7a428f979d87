#pragma once

#include <omegaboard/games/stacks.hpp>

namespace omegaboard::detail::games {

/// The number whose sign expansion is this stack of blue and red.
Surreal number_of(const CheckerStack& signs);

} // namespace omegaboard::detail::games
