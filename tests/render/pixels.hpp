#pragma once

#include <omegaboard/render/scene/scene.hpp>

#include <cairo.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <stdexcept>
#include <string_view>

namespace omegaboard::testing {

/// The largest difference between two colours 0xRRGGBB in any channel.
inline int colour_distance(std::uint32_t a, std::uint32_t b) {
    int most = 0;
    for (const int shift : {0, 8, 16}) {
        most = std::max(
            most, std::abs(static_cast<int>(a >> shift & 0xFFU) - static_cast<int>(b >> shift & 0xFFU)));
    }
    return most;
}

/// A decoded PNG, looked at in the coordinates of its scene.
class Pixels {
public:
    Pixels(std::string_view png, double pixels_per_point)
        : image_(cairo_image_surface_create_from_png_stream(take, &png), cairo_surface_destroy),
          scale_(pixels_per_point) {
        if (cairo_surface_status(image_.get()) != CAIRO_STATUS_SUCCESS) {
            throw std::runtime_error("not a PNG");
        }
    }

    [[nodiscard]] int width() const { return cairo_image_surface_get_width(image_.get()); }
    [[nodiscard]] int height() const { return cairo_image_surface_get_height(image_.get()); }

    /// 0xRRGGBB.
    [[nodiscard]] std::uint32_t at(detail::scene::Point point) const {
        return pixel(static_cast<int>(point.x * scale_), static_cast<int>(point.y * scale_));
    }

    /// The box around all that is not white.
    [[nodiscard]] detail::scene::Box ink() const {
        std::vector<detail::scene::Point> points;
        for (int y = 0; y < height(); ++y) {
            for (int x = 0; x < width(); ++x) {
                if (pixel(x, y) != 0xFFFFFF) {
                    points.push_back({(x + 0.5) / scale_, (y + 0.5) / scale_});
                }
            }
        }
        return detail::scene::Box::around(points);
    }

private:
    static cairo_status_t take(void* source, unsigned char* data, unsigned length) {
        std::string_view& rest = *static_cast<std::string_view*>(source);
        if (rest.size() < length) {
            return CAIRO_STATUS_READ_ERROR;
        }
        std::memcpy(data, rest.data(), length);
        rest.remove_prefix(length);
        return CAIRO_STATUS_SUCCESS;
    }

    [[nodiscard]] std::uint32_t pixel(int x, int y) const {
        if (x < 0 || y < 0 || x >= width() || y >= height()) {
            throw std::out_of_range("no such pixel");
        }
        const std::ptrdiff_t stride = cairo_image_surface_get_stride(image_.get());
        std::uint32_t value = 0;
        std::memcpy(&value, cairo_image_surface_get_data(image_.get()) + y * stride + std::ptrdiff_t{4} * x,
                    4);
        return value & 0xFFFFFFU;
    }

    std::unique_ptr<cairo_surface_t, void (*)(cairo_surface_t*)> image_;
    double scale_;
};

} // namespace omegaboard::testing
