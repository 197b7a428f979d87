// The sizes and outlines of letters, which stb_truetype reads from the fonts' files. Letters stand one after
// another, with no kerning and no hinting. Each file is read once, and each character is looked up once.

#include <omegaboard/render/scene/fonts.hpp>

#include <omegaboard/ordinals/error.hpp>

#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

#include <fstream>
#include <map>
#include <mutex>
#include <span>
#include <sstream>

namespace omegaboard::detail::scene {
namespace {

struct Face {
    explicit Face(const FontFile& source) : file(source) {
        constexpr std::size_t header_size = 16;
        std::ostringstream content;
        content << std::ifstream(file.path, std::ios::binary).rdbuf();
        bytes = content.str();
        const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
        const int start = bytes.size() < header_size ? -1 : stbtt_GetFontOffsetForIndex(data, file.index);
        has_outlines = start >= 0 && stbtt_InitFont(&font, data, start) != 0;
    }

    FontFile file;
    std::string bytes;
    stbtt_fontinfo font{};
    /// Bitmaps, such as coloured emoji, cannot be drawn in every format.
    bool has_outlines = false;
};

/// Null if no font has the character. The faces live as long as the program.
const Face* face_for(char32_t character, bool bold) {
    static std::mutex mutex;
    static auto& by_character = *new std::map<std::pair<char32_t, bool>, const Face*>;
    static auto& by_file = *new std::map<std::pair<std::string, int>, Face>;
    const std::lock_guard lock(mutex);
    if (by_file.empty() && !(font_is_installed("DejaVu Serif") && font_is_installed("DejaVu Sans"))) {
        throw InputError("the fonts DejaVu Serif and DejaVu Sans are not installed; on Debian and Ubuntu, "
                         "install the package fonts-dejavu-core");
    }
    const auto [entry, is_new] = by_character.try_emplace({character, bold});
    for (const FontFile& file : is_new ? font_files_for(character, bold) : std::vector<FontFile>()) {
        const Face& face = by_file.try_emplace({file.path, file.index}, file).first->second;
        if (face.has_outlines && stbtt_FindGlyphIndex(&face.font, static_cast<int>(character)) != 0) {
            return entry->second = &face;
        }
    }
    return entry->second;
}

/// Calls `use` with each glyph, its font, its number there, and the map from the font's coordinates to the
/// page's. Returns where the span ends.
template <class Use>
Point for_each_glyph(const Span& span, Use use) {
    Point pen = span.at;
    for (const char32_t wanted : span.characters) {
        const char32_t character = has_glyph(wanted, span.bold) ? wanted : U'\uFFFD';
        const Face& face = *face_for(character, span.bold);
        const int number = stbtt_FindGlyphIndex(&face.font, static_cast<int>(character));
        const double scale = span.size * size_to_match_tex * stbtt_ScaleForMappingEmToPixels(&face.font, 1);
        use(Glyph{character, &face.file, pen}, &face.font, number, [&](double x, double y) {
            return pen + Point{x + (span.italic ? italic_slant * y : 0), -y} * scale;
        });
        int advance = 0;
        stbtt_GetGlyphHMetrics(&face.font, number, &advance, nullptr);
        pen.x += advance * scale;
    }
    return pen;
}

} // namespace

bool has_glyph(char32_t character, bool bold) { return face_for(character, bold) != nullptr; }

SpanSize size_of(const Span& span) {
    std::optional<Box> ink;
    const Point end = for_each_glyph(span, [&](const Glyph&, auto font, int number, auto place) {
        if (int left = 0, low = 0, right = 0, high = 0;
            stbtt_GetGlyphBox(font, number, &left, &low, &right, &high) != 0) {
            const Box box = Box::around({place(left, low), place(right, high)}).moved(span.at * -1);
            ink = ink.value_or(box).joined(box);
        }
    });
    return {end.x - span.at.x, ink.value_or(Box{})};
}

std::vector<Glyph> glyphs_of(const Span& span) {
    std::vector<Glyph> glyphs;
    for_each_glyph(span, [&](const Glyph& glyph, auto...) { glyphs.push_back(glyph); });
    return glyphs;
}

std::vector<Outline> outlines_of(const Span& span) {
    std::vector<Outline> outlines;
    for_each_glyph(span, [&](const Glyph&, auto font, int number, auto place) {
        stbtt_vertex* vertices = nullptr;
        const auto count = static_cast<std::size_t>(stbtt_GetGlyphShape(font, number, &vertices));
        Point from;
        for (const stbtt_vertex& vertex : std::span(vertices, count)) {
            const Point to = place(vertex.x, vertex.y);
            // Only a curve has control points. A quadratic one has one, which makes two for a cubic.
            const auto control = [&] { return place(vertex.cx, vertex.cy); };
            const auto near = [&](Point end) { return (end + control() * 2) * (1.0 / 3); };
            switch (vertex.type) {
            case STBTT_vmove: outlines.push_back({.start = to, .closed = true}); break;
            case STBTT_vline: outlines.back().line_to(to); break;
            case STBTT_vcurve: outlines.back().curve_to(near(from), near(to), to); break;
            default: outlines.back().curve_to(control(), place(vertex.cx1, vertex.cy1), to);
            }
            from = to;
        }
        stbtt_FreeShape(font, vertices);
    });
    return outlines;
}

} // namespace omegaboard::detail::scene
