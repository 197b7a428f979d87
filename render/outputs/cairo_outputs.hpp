#pragma once

#include <omegaboard/render/scene/scene.hpp>

namespace omegaboard::detail::scene {

/// The SVG as Cairo writes it, with ids that count up within the process and clash between files.
std::string cairo_svg(const Scene& scene);

/// Throws unless there are from 1 to max_frames.
void check_frame_count(std::size_t count);

} // namespace omegaboard::detail::scene
