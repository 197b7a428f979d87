#pragma once

#include <omegaboard/render/diagram.hpp>
#include <omegaboard/render/outputs/outputs.hpp>

namespace omegaboard::detail {

/// The scene as a file of that format. Only a PNG has pixels.
std::string bytes_of(const scene::Scene& page, DiagramFormat format, double pixels_per_point);

constexpr bool is_tex(DiagramFormat format) {
    return format == DiagramFormat::tikz || format == DiagramFormat::tex;
}

/// What that format cannot show of the pages, or what its reader may fail at.
std::vector<std::string> warnings_about(const std::vector<scene::Scene>& pages, DiagramFormat format);

/// The same for a text that is printed as LaTeX, to stand in \caption.
std::vector<std::string> warnings_about_caption(const std::vector<scene::Run>& runs, const std::string& tex);

} // namespace omegaboard::detail
