// The one place that names the kinds of layout.
#pragma once

#include <omegaboard/trees/layouts/layout.hpp>

namespace omegaboard::detail {

std::shared_ptr<const Layout> lay_out(std::shared_ptr<const Blueprint> blueprint, Tree tree,
                                      LayoutKind kind = LayoutKind::doubling);

/// Throws InputError, at `place`, if the gadgets are too large for the layout, or collide in it.
void require_room(const Blueprint& blueprint, const TextPlace& place);

} // namespace omegaboard::detail
