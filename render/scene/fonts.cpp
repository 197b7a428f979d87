#include <omegaboard/render/scene/fonts.hpp>

#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/render/scene/characters.hpp>

#include <cairo-ft.h>
#include <cairo.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <tuple>

namespace omegaboard::detail::scene {
namespace {

using Pattern = std::unique_ptr<FcPattern, void (*)(FcPattern*)>;

constexpr const char* main_family = "DejaVu Serif";
constexpr const char* second_family = "DejaVu Sans";
// DejaVu's letters are large for their size. This makes them about as large as TeX's.
constexpr double size_to_match_tex = 0.86;
// fonts-dejavu-core has no italic. Slanting always keeps a picture the same where there is one.
constexpr double italic_slant = 0.21;

const FcChar8* fontconfig_text(const char* text) { return reinterpret_cast<const FcChar8*>(text); }

std::string property(const Pattern& font, const char* name) {
    FcChar8* text = nullptr;
    const bool found = font && FcPatternGetString(font.get(), name, 0, &text) == FcResultMatch;
    return found ? reinterpret_cast<const char*>(text) : "";
}

/// The installed font that is nearest to the family and has the character, if any has it.
Pattern match(const char* family, bool bold, char32_t character) {
    const Pattern wanted(FcPatternCreate(), FcPatternDestroy);
    FcPatternAddString(wanted.get(), FC_FAMILY, fontconfig_text(family));
    FcPatternAddInteger(wanted.get(), FC_WEIGHT, bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR);
    FcCharSet* const characters = FcCharSetCreate();
    FcCharSetAddChar(characters, character);
    FcPatternAddCharSet(wanted.get(), FC_CHARSET, characters);
    FcCharSetDestroy(characters);
    FcDefaultSubstitute(wanted.get());
    FcResult result = FcResultNoMatch;
    return {FcFontMatch(nullptr, wanted.get(), &result), FcPatternDestroy};
}

/// Bitmaps, such as coloured emoji, cannot be drawn in every format.
bool has_outline(const Pattern& font, char32_t character) {
    FcCharSet* characters = nullptr;
    FcBool is_outline = FcFalse;
    return FcPatternGetCharSet(font.get(), FC_CHARSET, 0, &characters) == FcResultMatch &&
           FcCharSetHasChar(characters, character) != FcFalse &&
           FcPatternGetBool(font.get(), FC_OUTLINE, 0, &is_outline) == FcResultMatch && is_outline != FcFalse;
}

/// Null if no font has the character. The faces live as long as the program.
cairo_font_face_t* face_for(char32_t character, bool bold) {
    static std::mutex mutex;
    static auto& by_character = *new std::map<std::pair<char32_t, bool>, cairo_font_face_t*>;
    static auto& by_file = *new std::map<std::pair<std::string, int>, cairo_font_face_t*>;
    const std::lock_guard lock(mutex);
    if (by_file.empty() && !(font_is_installed(main_family) && font_is_installed(second_family))) {
        throw InputError("the fonts DejaVu Serif and DejaVu Sans are not installed; on Debian and Ubuntu, "
                         "install the package fonts-dejavu-core");
    }
    const auto [entry, is_new] = by_character.try_emplace({character, bold});
    cairo_font_face_t*& face = entry->second;
    if (!is_new) {
        return face;
    }
    Pattern font = match(main_family, bold, character);
    if (property(font, FC_FAMILY) != main_family) {
        font = match(second_family, bold, character);
    }
    if (!has_outline(font, character)) {
        return nullptr;
    }
    int index = 0;
    FcPatternGetInteger(font.get(), FC_INDEX, 0, &index);
    const std::string file = property(font, FC_FILE);
    cairo_font_face_t*& shared = by_file[{file, index}];
    if (shared == nullptr) {
        // Naming only the file keeps the user's hinting and smoothing out of the picture.
        const Pattern plain(FcPatternCreate(), FcPatternDestroy);
        FcPatternAddString(plain.get(), FC_FILE, fontconfig_text(file.c_str()));
        FcPatternAddInteger(plain.get(), FC_INDEX, index);
        shared = cairo_ft_font_face_create_for_pattern(plain.get());
    }
    face = shared;
    return face;
}

/// Calls `use` with each stretch of the span that one face can show, with that face selected.
template <class Use>
void for_each_stretch(const Span& span, cairo_t* context, Use use) {
    cairo_font_options_t* const options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_set_font_options(context, options);
    cairo_font_options_destroy(options);
    const double size = span.size * size_to_match_tex;
    const cairo_matrix_t matrix{size, 0, span.italic ? -italic_slant * size : 0, size, 0, 0};
    cairo_set_font_matrix(context, &matrix);
    cairo_move_to(context, span.at.x, span.at.y);
    std::u32string characters = span.characters;
    std::ranges::replace_if(
        characters, [&](char32_t character) { return !has_glyph(character, span.bold); }, U'\uFFFD');
    for (std::size_t start = 0, end = 0; start < characters.size(); start = end) {
        cairo_font_face_t* const face = face_for(characters[start], span.bold);
        while (end < characters.size() && face_for(characters[end], span.bold) == face) {
            ++end;
        }
        cairo_set_font_face(context, face);
        use(utf8(characters.substr(start, end - start)));
    }
}

Context scratch_context() {
    const Surface surface(cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1), cairo_surface_destroy);
    return {cairo_create(surface.get()), cairo_destroy};
}

/// Measuring at one large size is exact, and lets Cairo keep one font.
constexpr double measuring_size = 1024;

SpanSize measured(const Span& span) {
    const Context context = scratch_context();
    SpanSize size;
    for_each_stretch(span, context.get(), [&](const std::string& text) {
        cairo_text_extents_t extents{};
        cairo_text_extents(context.get(), text.c_str(), &extents);
        const Point corner{size.advance + extents.x_bearing, extents.y_bearing};
        const Box ink = Box::around({corner, corner + Point{extents.width, extents.height}});
        size.ink = size.advance == 0 ? ink : size.ink.joined(ink);
        size.advance += extents.x_advance;
    });
    return size;
}

} // namespace

bool font_is_installed(const std::string& family) {
    return property(match(family.c_str(), false, U'a'), FC_FAMILY) == family;
}

bool has_glyph(char32_t character, bool bold) { return face_for(character, bold) != nullptr; }

SpanSize size_of(const Span& span) {
    // Each label is measured many times while a picture is laid out.
    constexpr std::size_t most_remembered = 50'000;
    thread_local std::map<std::tuple<std::u32string, bool, bool>, SpanSize> remembered;
    if (remembered.size() == most_remembered) {
        remembered.clear();
    }
    const std::tuple key{span.characters, span.italic, span.bold};
    auto found = remembered.find(key);
    if (found == remembered.end()) {
        found = remembered.emplace(key, measured({span.characters, measuring_size, span.italic, span.bold}))
                    .first;
    }
    const auto& [advance, ink] = found->second;
    const double scale = span.size / measuring_size;
    return {advance * scale, {ink.left * scale, ink.top * scale, ink.right * scale, ink.bottom * scale}};
}

void show(const Span& span, cairo_t* context) {
    // In an image Cairo would move each glyph to a whole pixel, which spaces small letters unevenly.
    const bool as_shapes = cairo_surface_get_type(cairo_get_target(context)) == CAIRO_SURFACE_TYPE_IMAGE;
    for_each_stretch(span, context, [&](const std::string& text) {
        (as_shapes ? cairo_text_path : cairo_show_text)(context, text.c_str());
    });
    if (as_shapes) {
        cairo_set_fill_rule(context, CAIRO_FILL_RULE_WINDING);
        cairo_fill(context);
    }
    cairo_new_path(context);
}

std::vector<Outline> outlines_of(const Span& span) {
    const Context context = scratch_context();
    for_each_stretch(span, context.get(),
                     [&](const std::string& text) { cairo_text_path(context.get(), text.c_str()); });
    const std::unique_ptr<cairo_path_t, void (*)(cairo_path_t*)> path(cairo_copy_path(context.get()),
                                                                      cairo_path_destroy);
    std::vector<Outline> outlines;
    for (int index = 0; index < path->num_data; index += path->data[index].header.length) {
        const cairo_path_data_t* const item = &path->data[index];
        const auto point = [&](int number) { return Point{item[number].point.x, item[number].point.y}; };
        switch (item->header.type) {
        case CAIRO_PATH_MOVE_TO: outlines.push_back({point(1)}); break;
        case CAIRO_PATH_LINE_TO: outlines.back().line_to(point(1)); break;
        case CAIRO_PATH_CURVE_TO: outlines.back().curve_to(point(1), point(2), point(3)); break;
        case CAIRO_PATH_CLOSE_PATH: outlines.back().closed = true; break;
        }
    }
    std::erase_if(outlines, [](const Outline& outline) { return outline.steps.empty(); });
    return outlines;
}

} // namespace omegaboard::detail::scene
