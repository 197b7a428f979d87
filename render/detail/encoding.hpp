#pragma once

#include <omegaboard/render/detail/outputs.hpp>
#include <omegaboard/render/diagram.hpp>

namespace omegaboard::detail {

/// The scene as a file of that format. Only a PNG has pixels.
inline std::string bytes_of(const scene::Scene& page, DiagramFormat format, double pixels_per_point) {
    switch (format) {
    case DiagramFormat::png: return scene::to_png(page, pixels_per_point);
    case DiagramFormat::svg: return scene::to_svg(page);
    case DiagramFormat::pdf: return scene::to_pdf(page);
    case DiagramFormat::tikz: return scene::to_tikz(page, scene::TikzForm::fragment);
    case DiagramFormat::tex: return scene::to_tikz(page, scene::TikzForm::standalone);
    }
    return {};
}

} // namespace omegaboard::detail
