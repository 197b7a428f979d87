#pragma once

#include <omegaboard/render/scene/scene.hpp>

#include <array>
#include <string_view>

namespace omegaboard::detail::diagram {

using Paint = scene::Colour;

inline constexpr Paint white{0xFFFFFF};

/// The tints that a `draw` line can name. Each theme has its own shade of each.
enum class Hue : std::uint8_t { blue, violet, green, yellow, orange, grey };
inline constexpr std::array<std::string_view, 6> hue_names{"blue",   "violet", "green",
                                                           "yellow", "orange", "grey"};

struct Theme {
    std::string_view name;
    Paint light_square;
    Paint dark_square;
    Paint black_piece;
    Paint red_piece;
    Paint red_rim;
    /// The inner ring of a red king, and the cross on a captured red piece.
    Paint on_red;
    Paint black_arrow;
    Paint red_arrow;
    std::array<Paint, hue_names.size()> tints;
    Paint ink{0x1A1A1A};
    Paint faint_ink{0x666666};

    /// Ink that can be read on this ground.
    [[nodiscard]] Paint ink_on(Paint ground) const {
        const std::uint32_t rgb = ground.rgb;
        return 3 * (rgb >> 16) + 6 * (rgb >> 8 & 0xFFU) + (rgb & 0xFFU) < 1300 ? white : ink;
    }
    [[nodiscard]] Paint tint(Hue hue) const { return tints.at(static_cast<std::size_t>(hue)); }
};

inline constexpr std::array themes{
    Theme{.name = "paper",
          .light_square = {0xFBF9F4},
          .dark_square = {0xE4DDCE},
          .black_piece = {0x1C1C1C},
          .red_piece = {0xD02F2F},
          .red_rim = {0x7A1212},
          .on_red = white,
          .black_arrow = {0x14306B},
          .red_arrow = {0xA31515},
          .tints = {{{0x8BA7CC}, {0xC7A4E0}, {0x8CCBA8}, {0xF7DC45}, {0xF5BE8E}, {0xB0B0B0}}}},
    Theme{.name = "grey",
          .light_square = white,
          .dark_square = {0xE8E8E8},
          .black_piece = {0x000000},
          .red_piece = white,
          .red_rim = {0x000000},
          .on_red = {0x000000},
          .black_arrow = {0x000000},
          .red_arrow = {0x555555},
          .tints = {{{0x7C7C7C}, {0xBEBEBE}, {0x9C9C9C}, {0x505050}, {0xD0D0D0}, {0xACACAC}}}},
    // Hues after Okabe and Ito, and no two that meet are alike in lightness.
    Theme{.name = "colour-blind",
          .light_square = white,
          .dark_square = {0xE6E6E6},
          .black_piece = {0x000000},
          .red_piece = {0xF08C1E},
          .red_rim = {0x4A2800},
          .on_red = {0x000000},
          .black_arrow = {0x003A66},
          .red_arrow = {0xB34700},
          .tints = {{{0x2B83BF}, {0xA5D6F5}, {0x3FAE8E}, {0xF0E442}, {0xE8C2D7}, {0xA0A0A0}}}}};

} // namespace omegaboard::detail::diagram
