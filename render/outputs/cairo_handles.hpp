#pragma once

// Cairo's types by name only, so that its header stays in the sources that call it.

#include <memory>

using cairo_t = struct _cairo;
using cairo_surface_t = struct _cairo_surface;

namespace omegaboard::detail::scene {

using Context = std::unique_ptr<cairo_t, void (*)(cairo_t*)>;
using Surface = std::unique_ptr<cairo_surface_t, void (*)(cairo_surface_t*)>;

} // namespace omegaboard::detail::scene
