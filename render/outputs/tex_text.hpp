#pragma once

#include <omegaboard/render/scene/scene.hpp>

namespace omegaboard::detail::scene {

/// Labels are set at this size and then scaled, because TeX's own fonts come in few sizes.
constexpr double tex_design_size = 10;

/// LaTeX in ASCII or accented Latin letters, for text mode, that shows the runs and does nothing else.
/// It needs only what TikZ loads, and may stand in a moving argument, such as that of \caption.
std::string tex_of(const std::vector<Run>& runs);

} // namespace omegaboard::detail::scene
