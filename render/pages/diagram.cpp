#include <omegaboard/render/diagram.hpp>

#include <omegaboard/draughts/moves/scanner.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/render/diagrams/captions.hpp>
#include <omegaboard/render/outputs/encoding.hpp>
#include <omegaboard/render/pages/pages.hpp>
#include <omegaboard/values/evaluation/resting.hpp>

namespace omegaboard {

using namespace detail::diagram;
using detail::bytes_of;
using detail::warnings_about;
namespace scene = detail::scene;

namespace {

std::vector<std::string> joined(std::vector<std::string> first, const std::vector<std::string>& second) {
    detail::append_all(first, second);
    return first;
}

} // namespace

Values detail::diagram::quick_values() {
    return {[](const Position& position) { return evaluate(position, Colour::red, ValueLimits::quick()); },
            resting_value, value_beyond, touch_beyond};
}

Settings detail::diagram::settings_with_values(const Record& record, const DiagramOptions& options) {
    Settings settings = read_settings(record, options);
    settings.values = quick_values();
    return settings;
}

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
    const Settings settings = settings_with_values(record, options);
    const bool is_animated = settings.game == GameForm::animation;
    if (is_animated && options.format != DiagramFormat::svg && options.format != DiagramFormat::pdf) {
        throw InputError("an animation is an SVG, or a PDF with a page for each position; "
                         "for other formats ask for frames or panels");
    }
    const Pages pages = pages_of(record, settings);
    Diagram diagram;
    if (!is_animated) {
        diagram.bytes = bytes_of(pages.scenes.front(), options.format, pages.pixels_per_point);
    } else if (options.format == DiagramFormat::pdf) {
        diagram.bytes = scene::to_pdf(pages.scenes);
    } else {
        diagram.bytes = scene::to_animated_svg(pages.scenes, settings.seconds_per_frame);
    }
    diagram.warnings = joined(pages.warnings, warnings_about(pages.scenes, options.format));
    return diagram;
}

std::vector<Diagram> draw_frames(const Record& record, const DiagramOptions& options) {
    Settings settings = settings_with_values(record, options);
    settings.game = GameForm::animation;
    const Pages pages = pages_of(record, settings);
    std::vector<Diagram> frames = detail::mapped(pages.scenes, [&](const scene::Scene& page) {
        return Diagram{bytes_of(page, options.format, pages.pixels_per_point)};
    });
    frames.front().warnings = joined(pages.warnings, warnings_about(pages.scenes, options.format));
    return frames;
}

std::string diagram_caption(const Record& record, const DiagramOptions& options) {
    std::vector<std::string> warnings;
    return checked_caption(record, options, warnings);
}

std::string checked_caption(const Record& record, const DiagramOptions& options,
                            std::vector<std::string>& warnings) {
    const Settings settings = settings_with_values(record, options);
    const Lettering caption = caption_of(record, settings).on_one_line();
    warnings = settings.warnings;
    if (!detail::is_tex(options.format)) {
        return caption.text();
    }
    warnings = joined(warnings, detail::warnings_about_caption(caption.runs, caption.tex));
    return caption.tex;
}

} // namespace omegaboard
