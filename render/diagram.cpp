#include <omegaboard/render/diagram.hpp>

#include <omegaboard/draughts/detail/scanner.hpp>
#include <omegaboard/render/detail/diagram/captions.hpp>
#include <omegaboard/render/detail/diagram/pages.hpp>
#include <omegaboard/render/detail/encoding.hpp>

namespace omegaboard {

using namespace detail::diagram;
using detail::bytes_of;
namespace scene = detail::scene;

DiagramFormat parse_diagram_format(std::string_view name) {
    constexpr std::array<std::string_view, 5> names{"png", "svg", "pdf", "tikz", "tex"};
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (detail::lower_case(name) == names.at(index)) {
            return DiagramFormat(index);
        }
    }
    throw InputError("unknown format '" + std::string(name) +
                     "' (the formats are png, svg, pdf, tikz and tex)");
}

Diagram draw_diagram(const Record& record, const DiagramOptions& options) {
    const Settings settings = read_settings(record, options);
    const bool is_animated = settings.game == GameForm::animation;
    if (is_animated && options.format != DiagramFormat::svg && options.format != DiagramFormat::pdf) {
        throw InputError("an animation is an SVG, or a PDF with a page for each position; "
                         "for other formats ask for frames or panels");
    }
    const Pages pages = pages_of(record, settings);
    if (!is_animated) {
        return {bytes_of(pages.scenes.front(), options.format, pages.pixels_per_point), pages.warnings};
    }
    return {options.format == DiagramFormat::pdf
                ? scene::to_pdf(pages.scenes)
                : scene::to_animated_svg(pages.scenes, settings.seconds_per_frame),
            pages.warnings};
}

std::vector<Diagram> draw_frames(const Record& record, const DiagramOptions& options) {
    Settings settings = read_settings(record, options);
    settings.game = GameForm::animation;
    Pages pages = pages_of(record, settings);
    std::vector<Diagram> frames;
    frames.reserve(pages.scenes.size());
    for (const scene::Scene& page : pages.scenes) {
        frames.push_back(
            {bytes_of(page, options.format, pages.pixels_per_point), std::exchange(pages.warnings, {})});
    }
    return frames;
}

std::string diagram_caption(const Record& record, const DiagramOptions& options) {
    const Lettering caption = caption_of(record, read_settings(record, options)).on_one_line();
    const bool is_tex = options.format == DiagramFormat::tikz || options.format == DiagramFormat::tex;
    return is_tex ? caption.tex : caption.text();
}

} // namespace omegaboard
