// PNG and PDF, which Cairo paints from the marks of a scene. A build without Cairo refuses both.

#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/render/outputs/outputs.hpp>
#include <omegaboard/render/scene/characters.hpp>
#include <omegaboard/render/scene/marks.hpp>
#include <omegaboard/render/scene/typesetting.hpp>

#ifdef OMEGABOARD_CAIRO

#include <boost/crc.hpp>
#include <cairo-ft.h>
#include <cairo-pdf.h>
#include <cairo.h>
#include <png.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <memory>
#include <numbers>

namespace omegaboard::detail::scene {
namespace {

using Context = std::unique_ptr<cairo_t, void (*)(cairo_t*)>;
using Surface = std::unique_ptr<cairo_surface_t, void (*)(cairo_surface_t*)>;

void check(cairo_status_t status) {
    if (status == CAIRO_STATUS_NO_MEMORY) {
        throw std::bad_alloc();
    }
    if (status != CAIRO_STATUS_SUCCESS) {
        throw std::runtime_error(std::string("Cairo failed: ") + cairo_status_to_string(status));
    }
}

cairo_status_t append_to_string(void* bytes, const unsigned char* data, unsigned length) {
    try {
        static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), length);
    } catch (const std::bad_alloc&) {
        return CAIRO_STATUS_NO_MEMORY;
    }
    return CAIRO_STATUS_SUCCESS;
}

double channel(Colour colour, int shift) { return (colour.rgb >> shift & 0xFFU) / 255.0; }

class Painter {
public:
    /// A point p of the marks goes to (p.x * scale.x, p.y * scale.y) + shift on the surface.
    static void paint(const std::vector<Mark>& marks, const Surface& surface, Point scale = {1, 1},
                      Point shift = {}) {
        const Context context(cairo_create(surface.get()), cairo_destroy);
        cairo_translate(context.get(), shift.x, shift.y);
        cairo_scale(context.get(), scale.x, scale.y);
        cairo_set_miter_limit(context.get(), 4);
        Painter(context.get()).draw_all(marks);
        check(cairo_status(context.get()));
    }

private:
    explicit Painter(cairo_t* context) : context_(context) {}

    void draw_all(const std::vector<Mark>& marks) {
        for (const Mark& mark : marks) {
            cairo_save(context_);
            std::visit([this](const auto& known) { draw(known); }, mark);
            cairo_restore(context_);
        }
    }

    void use(Colour colour, double opacity) {
        cairo_set_source_rgba(context_, channel(colour, 16), channel(colour, 8), channel(colour, 0), opacity);
    }

    void trace(const Box& box) { cairo_rectangle(context_, box.left, box.top, box.width(), box.height()); }

    void trace(const Outline& outline) {
        cairo_move_to(context_, outline.start.x, outline.start.y);
        for (const auto& [to, curved, first, second] : outline.steps) {
            if (curved) {
                cairo_curve_to(context_, first.x, first.y, second.x, second.y, to.x, to.y);
            } else {
                cairo_line_to(context_, to.x, to.y);
            }
        }
        if (outline.closed) {
            cairo_close_path(context_);
        }
    }

    void draw(const Ink& ink) {
        const Style& style = ink.style;
        for (const Outline& outline : ink.outlines) {
            trace(outline);
        }
        if (style.fill) {
            use(*style.fill, style.opacity);
            cairo_set_fill_rule(context_, CAIRO_FILL_RULE_EVEN_ODD);
            cairo_fill_preserve(context_);
        }
        if (style.stroke) {
            use(*style.stroke, style.opacity);
            cairo_set_line_width(context_, style.line_width);
            cairo_set_dash(context_, style.dashes.data(), static_cast<int>(style.dashes.size()), 0);
            cairo_set_line_cap(context_, style.round ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT);
            cairo_set_line_join(context_, style.round ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_MITER);
            cairo_stroke_preserve(context_);
        }
        cairo_new_path(context_);
    }

    void draw(const Fade& fade) {
        const auto [clear, solid] = ends_of(fade);
        cairo_pattern_t* const gradient = cairo_pattern_create_linear(clear.x, clear.y, solid.x, solid.y);
        for (const double share : {0.0, 1.0}) {
            cairo_pattern_add_color_stop_rgba(gradient, share, channel(fade.colour, 16),
                                              channel(fade.colour, 8), channel(fade.colour, 0), share);
        }
        cairo_set_source(context_, gradient);
        cairo_pattern_destroy(gradient);
        trace(fade.box);
        cairo_fill(context_);
    }

    void draw(const Text& text) {
        use(text.colour, 1);
        cairo_translate(context_, text.at.x, text.at.y);
        cairo_rotate(context_, -text.degrees * std::numbers::pi / 180);
        for (const Span& span : typeset(text).spans) {
            is_image() ? fill(span) : show(span);
        }
    }

    [[nodiscard]] bool is_image() const {
        return cairo_surface_get_type(cairo_get_target(context_)) == CAIRO_SURFACE_TYPE_IMAGE;
    }

    /// In an image Cairo would move each glyph to a whole pixel, which spaces small letters unevenly.
    void fill(const Span& span) {
        for (const Outline& outline : outlines_of(span)) {
            trace(outline);
        }
        cairo_fill(context_);
    }

    /// As text that a reader can search and copy.
    void show(const Span& span) {
        const double size = span.size * size_to_match_tex;
        const cairo_matrix_t matrix{size, 0, span.italic ? -italic_slant * size : 0, size, 0, 0};
        cairo_set_font_matrix(context_, &matrix);
        for (const auto& [character, file, at] : glyphs_of(span)) {
            // Naming only the file keeps the user's hinting and smoothing out of the picture.
            FcPattern* const pattern = FcPatternBuild(nullptr, FC_FILE, FcTypeString, file->path.c_str(),
                                                      FC_INDEX, FcTypeInteger, file->index, nullptr);
            cairo_font_face_t* const face = cairo_ft_font_face_create_for_pattern(pattern);
            cairo_set_font_face(context_, face);
            cairo_font_face_destroy(face);
            FcPatternDestroy(pattern);
            cairo_move_to(context_, at.x, at.y);
            cairo_show_text(context_, utf8({&character, 1}).c_str());
        }
        cairo_new_path(context_);
    }

    void draw(const Clipped& clipped) {
        trace(clipped.clip);
        cairo_clip(context_);
        draw_all(clipped.marks);
    }

    void draw(const Stamps& stamps) {
        if (is_image()) {
            for (const Point place : stamps.places) {
                cairo_save(context_);
                cairo_translate(context_, place.x, place.y);
                draw_all(stamps.symbol);
                cairo_restore(context_);
            }
            return;
        }
        // A PDF stores a recording once, and refers to it from each place.
        const Box room = stamps.reach.grown(1);
        const cairo_rectangle_t extents{0, 0, std::ceil(room.width()), std::ceil(room.height())};
        const Surface recording(cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &extents),
                                cairo_surface_destroy);
        paint(stamps.symbol, recording, {1, 1}, {-room.left, -room.top});
        for (const Point place : stamps.places) {
            cairo_set_source_surface(context_, recording.get(), place.x + room.left, place.y + room.top);
            cairo_paint(context_);
        }
    }

    cairo_t* context_;
};

std::string big_endian(std::uint32_t number) {
    return {static_cast<char>(number >> 24), static_cast<char>(number >> 16), static_cast<char>(number >> 8),
            static_cast<char>(number)};
}

/// Cairo's own writer tries every filter on every row, which takes longer than all the drawing. This spoils
/// the image, whose pixels are packed into three bytes where they lie.
std::string encoded(const Surface& image) {
    cairo_surface_flush(image.get());
    check(cairo_surface_status(image.get()));
    png_image header{.version = PNG_IMAGE_VERSION,
                     .width = static_cast<png_uint_32>(cairo_image_surface_get_width(image.get())),
                     .height = static_cast<png_uint_32>(cairo_image_surface_get_height(image.get())),
                     .format = PNG_FORMAT_RGB,
                     .flags = PNG_IMAGE_FLAG_FAST};
    unsigned char* const pixels = cairo_image_surface_get_data(image.get());
    for (std::size_t index = 0; index < std::size_t{header.width} * header.height; ++index) {
        std::uint32_t pixel = 0;
        std::memcpy(&pixel, pixels + 4 * index, 4);
        for (std::size_t channel = 0; channel < 3; ++channel) {
            pixels[3 * index + channel] = static_cast<unsigned char>(pixel >> (16 - 8 * channel));
        }
    }
    // If the guess at the size is too small, the first call sets the right one.
    png_alloc_size_t size = PNG_IMAGE_SIZE(header) / 8 + 1;
    std::string bytes;
    while (bytes.size() < size) {
        bytes.resize(size);
        if (png_image_write_to_memory(&header, bytes.data(), &size, 0, pixels, 0, nullptr) != 0) {
            return bytes.erase(size);
        }
    }
    throw std::bad_alloc();
}

/// That writes no pHYs chunk, and without one LaTeX takes each pixel for a point.
void state_resolution(std::string& png, double pixels_per_point) {
    constexpr std::size_t end_of_header = 33;
    constexpr double points_per_metre = 72 / 0.0254;
    const std::string density =
        big_endian(static_cast<std::uint32_t>(std::lround(pixels_per_point * points_per_metre)));
    const std::string data = density + density + '\1'; // across, down, and the unit: the metre
    const std::string chunk = "pHYs" + data;
    boost::crc_32_type crc;
    crc.process_bytes(chunk.data(), chunk.size());
    png.insert(end_of_header,
               big_endian(static_cast<std::uint32_t>(data.size())) + chunk + big_endian(crc.checksum()));
}

} // namespace

std::string to_png(const Scene& scene, double pixels_per_point) {
    const std::vector<Mark> marks = marks_of(scene);
    const double width = std::round(scene.width * pixels_per_point);
    const double height = std::round(scene.height * pixels_per_point);
    if (std::isnan(width) || std::min(width, height) < 1 || std::max(width, height) > max_png_side ||
        width * height > max_png_pixels) {
        throw LimitError("a PNG may have from 1 to " + decimal(max_png_side) + " pixels a side and " +
                         decimal(max_png_pixels) + " in all, not " + decimal(width) + " by " +
                         decimal(height));
    }
    const Surface image(
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, static_cast<int>(width), static_cast<int>(height)),
        cairo_surface_destroy);
    Painter::paint(marks, image, {width / scene.width, height / scene.height});
    std::string bytes = encoded(image);
    state_resolution(bytes, pixels_per_point);
    return bytes;
}

std::string to_pdf(const std::vector<Scene>& pages) {
    check_frame_count(pages.size());
    std::string bytes;
    const Surface surface(cairo_pdf_surface_create_for_stream(append_to_string, &bytes, 1, 1),
                          cairo_surface_destroy);
    // pdflatex warns of a later version, and the clock would make each file differ.
    cairo_pdf_surface_restrict_to_version(surface.get(), CAIRO_PDF_VERSION_1_5);
    cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATE_DATE, "2000-01-01T00:00:00Z");
    cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATOR, "omegaboard");
    if (!pages.front().title.empty()) {
        cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_TITLE,
                                       utf8(printable(pages.front().title)).c_str());
    }
    for (const Scene& page : pages) {
        const std::vector<Mark> marks = marks_of(page);
        cairo_pdf_surface_set_size(surface.get(), page.width, page.height);
        Painter::paint(marks, surface);
        cairo_surface_show_page(surface.get());
    }
    cairo_surface_finish(surface.get());
    check(cairo_surface_status(surface.get()));
    return bytes;
}

} // namespace omegaboard::detail::scene

#else

namespace omegaboard::detail::scene {

constexpr const char* no_cairo =
    "this omegaboard was built without Cairo, so it cannot write PNG or PDF: ask for SVG or TikZ";

std::string to_png(const Scene& /*scene*/, double /*pixels_per_point*/) { throw InputError(no_cairo); }
std::string to_pdf(const std::vector<Scene>& /*pages*/) { throw InputError(no_cairo); }

} // namespace omegaboard::detail::scene

#endif
