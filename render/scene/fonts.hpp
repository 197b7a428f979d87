#pragma once

#include <omegaboard/render/outputs/cairo_handles.hpp>
#include <omegaboard/render/scene/scene.hpp>

namespace omegaboard::detail::scene {

/// Characters in one font.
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

/// Whether this very family is installed. Cairo would silently take another in its place.
bool font_is_installed(const std::string& family);

/// Text is set in DejaVu Serif; a character that it lacks comes from DejaVu Sans, or else from any font
/// that has it. If none has, U+FFFD is set in its place. All four throw InputError if DejaVu is not
/// installed.
bool has_glyph(char32_t character, bool bold);
SpanSize size_of(const Span& span);
void show(const Span& span, cairo_t* context);
std::vector<Outline> outlines_of(const Span& span);

} // namespace omegaboard::detail::scene
