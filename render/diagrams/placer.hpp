#pragma once

// Finds places for labels near their targets, clear of pieces and of each other. What is taken is kept as a
// bitmap, and each label tries a bounded number of places, so the time is linear in the number of labels.

#include <omegaboard/render/diagrams/figure.hpp>

#include <unordered_map>

namespace omegaboard::detail::diagram {

/// How a label is set, if not as a value is.
struct TagStyle {
    /// In place of white.
    std::optional<Paint> fill;
    /// Whether it is left out, and not missed, if it cannot keep off the lines that are avoided.
    bool is_optional = false;
};

class Placer {
public:
    /// Labels prefer to stay within `home`.
    Placer(double unit, const Box& home) : unit_(unit), home_(home) {}

    /// No label may cover this.
    void forbid(const Box& box) { add(box, &Tile::forbidden); }
    /// Labels cover this line only if there is no other room nearby.
    void avoid(Spot from, Spot to, double width);
    /// Labels had better not cover this.
    void discourage(const Box& box) { add(box, &Tile::discouraged); }
    [[nodiscard]] bool is_free(const Box& box) const { return cost_of(box, false).has_value(); }
    /// Whether it is free, and nothing in it is avoided.
    [[nodiscard]] bool is_clear(const Box& box) const { return cost_of(box, true).has_value(); }

    /// Writes a label on a white tag, with a line to the edge of the square at `target`. Returns false if
    /// it finds no room within `reach` squares.
    bool call_out(Figure& figure, const Lettering& text, Spot target, const Theme& theme, int reach,
                  const TagStyle& style = {});
    /// Writes a label on a tag about a spot, with no line. Returns false if there is no room just there.
    bool pin(Figure& figure, const Lettering& text, Spot spot, const Theme& theme, const TagStyle& style);

private:
    /// One square, as 8 rows of 8 bits.
    struct Tile {
        std::uint64_t forbidden = 0;
        std::uint64_t avoided = 0;
        std::uint64_t discouraged = 0;
    };

    void add(const Box& box, std::uint64_t Tile::*bits);
    [[nodiscard]] std::optional<double> cost_of(const Box& box, bool is_strict) const;
    [[nodiscard]] std::optional<Box> place_for(const Box& tag, Spot target, int reach, bool is_strict) const;
    /// The tag of a label about 0,0.
    [[nodiscard]] Box tag_of(const Lettering& text, const TagStyle& style) const;
    [[nodiscard]] double size_of(const TagStyle& style) const;
    void write_tag(Figure& figure, const Lettering& text, const Box& box, const Theme& theme,
                   const TagStyle& style);

    double unit_;
    Box home_;
    bool has_avoided_ = false;
    std::unordered_map<std::int64_t, Tile> tiles_;
};

} // namespace omegaboard::detail::diagram
