#pragma once

// Finds places for labels near their targets, clear of pieces and of each other. What is taken is kept as a
// bitmap, and each label tries a bounded number of places, so the time is linear in the number of labels.

#include <omegaboard/render/diagrams/figure.hpp>

#include <unordered_map>

namespace omegaboard::detail::diagram {

class Placer {
public:
    /// Labels prefer to stay within `home`.
    Placer(double unit, const Box& home) : unit_(unit), home_(home) {}

    /// No label may cover this.
    void forbid(const Box& box) { add(box, &Tile::forbidden); }
    /// Labels had better not cover this.
    void discourage(const Box& box) { add(box, &Tile::discouraged); }
    [[nodiscard]] bool is_free(const Box& box) const { return cost_of(box).has_value(); }

    /// Writes a label on a white tag, with a line to the edge of the square at `target`. Returns false if
    /// it finds no room within `reach` squares.
    bool call_out(Figure& figure, const Lettering& text, Spot target, const Theme& theme, int reach);

private:
    /// One square, as 8 rows of 8 bits.
    struct Tile {
        std::uint64_t forbidden = 0;
        std::uint64_t discouraged = 0;
    };

    void add(const Box& box, std::uint64_t Tile::*bits);
    [[nodiscard]] std::optional<double> cost_of(const Box& box) const;
    [[nodiscard]] std::optional<Box> place_for(const Box& tag, Spot target, int reach) const;

    double unit_;
    Box home_;
    std::unordered_map<std::int64_t, Tile> tiles_;
};

} // namespace omegaboard::detail::diagram
