#pragma once

#include <omegaboard/render/scene/font_files.hpp>
#include <omegaboard/render/scene/scene.hpp>

namespace omegaboard::detail::scene {

/// DejaVu's letters are large for their size. This makes them about as large as TeX's.
constexpr double size_to_match_tex = 0.86;
/// fonts-dejavu-core has no italic. Slanting always keeps a picture the same where there is one.
constexpr double italic_slant = 0.21;

/// Characters in one size and style.
struct Span {
    std::u32string characters;
    double size = 10;
    bool italic = false;
    bool bold = false;
    Point at; // the start of the baseline
};

struct SpanSize {
    double advance = 0;
    Box ink; // about the start of the baseline
};

/// A character of a span.
struct Glyph {
    char32_t character = 0;
    const FontFile* file = nullptr;
    Point at;
};

/// Text is set in DejaVu Serif; a character that it lacks comes from DejaVu Sans, or else from any font
/// that has it. If none has, U+FFFD is set in its place. All four throw InputError if DejaVu is not
/// installed.
bool has_glyph(char32_t character, bool bold);
SpanSize size_of(const Span& span);
std::vector<Glyph> glyphs_of(const Span& span);
/// To be filled by the non-zero rule.
std::vector<Outline> outlines_of(const Span& span);

} // namespace omegaboard::detail::scene
