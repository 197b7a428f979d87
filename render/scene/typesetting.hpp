#pragma once

#include <omegaboard/render/scene/fonts.hpp>

namespace omegaboard::detail::scene {

constexpr int max_script_depth = 24;
constexpr std::size_t max_text_characters = 10'000;

// As shares of the size of the text that carries the script.
constexpr double superscript_rise = 0.42;
constexpr double subscript_drop = 0.22;

/// The size of a script as a share of its carrier's, which is itself `depth` scripts deep. As in TeX,
/// the shrinking stops after two levels.
constexpr double script_scale(int depth) { return depth < 2 ? 0.72 : 1; }

/// A Text set in type. The coordinates are about its point `at`, before it is turned.
struct Line {
    std::vector<Span> spans;
    double baseline = 0;
    Box box;
};

/// Throws LimitError for a text beyond the limits above.
Line typeset(const Text& text);

} // namespace omegaboard::detail::scene
