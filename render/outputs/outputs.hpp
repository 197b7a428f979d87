#pragma once

// A scene as the bytes of a file. The same scene gives the same bytes, with the same Cairo and fonts.
// Each function throws LimitError before it draws, if a size passes the limits here or in marks.hpp.
// In a build without Cairo, to_png and to_pdf throw InputError.

#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/render/scene/scene.hpp>

namespace omegaboard::detail::scene {

constexpr double max_pdf_side = 14'400; // some viewers cut a larger page short
constexpr double max_png_side = 32'767;
constexpr double max_png_pixels = 150e6;
constexpr double max_tikz_side = 5'000; // leaves room within TeX's 16,383 points for what overhangs
constexpr std::size_t max_frames = 2'000;

inline void check_frame_count(std::size_t count) {
    if (count == 0 || count > max_frames) {
        throw LimitError("there must be from 1 to " + std::to_string(max_frames) + " frames, not " +
                         std::to_string(count));
    }
}

/// The sides are rounded to whole pixels, and the picture fills them. The file states its resolution.
std::string to_png(const Scene& scene, double pixels_per_point);

/// Fit for a file, or for inlining in HTML: its ids are drawn from its content, so those of different
/// pictures differ. Letters are outlines, so that the reader needs no font.
std::string to_svg(const Scene& scene);

/// Shows each frame in turn, for ever, with no script. A viewer that cannot animate shows the first.
std::string to_animated_svg(const std::vector<Scene>& frames, double seconds_per_frame);

/// A page for each scene.
std::string to_pdf(const std::vector<Scene>& pages);
inline std::string to_pdf(const Scene& scene) { return to_pdf(std::vector{scene}); }

enum class TikzForm { fragment, standalone };

/// A fragment needs only \usepackage{tikz}. Labels are in the document's font, but for characters that
/// plain LaTeX lacks, which are drawn as outlines.
std::string to_tikz(const Scene& scene, TikzForm form);

/// Whether pdflatex has the memory for the scene's TikZ, with some to spare for the rest of a document.
bool fits_in_tex(const Scene& scene);

} // namespace omegaboard::detail::scene
