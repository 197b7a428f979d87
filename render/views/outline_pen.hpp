#pragma once

// The marks of which outlines and schematics are made. Places are given in diagonal coordinates, and sizes
// follow the labels, which shrink more slowly than the squares.

#include <omegaboard/render/diagrams/outline.hpp>
#include <omegaboard/render/views/patch.hpp>

namespace omegaboard::detail::diagram {

class OutlinePen {
public:
    OutlinePen(const Settings& settings, Growth growth, double unit)
        : settings_(settings), theme_(settings.theme), growth_(growth), unit_(unit), size_(label_size(unit)) {
    }

    [[nodiscard]] double unit() const { return unit_; }
    [[nodiscard]] Spot spot(const Point& point) const;
    [[nodiscard]] Spot step(Axis axis) const { return spot(along(axis, 1)); }

    /// A square with the board round it. Each of these takes its square, unless it is the entry at 0,0.
    void square(Patch& patch, const Point& point, const std::optional<Paint>& tint = std::nullopt) const;
    void piece(Patch& patch, const Point& point, Piece piece) const;
    /// A schematic's ladder.
    void band(Patch& patch, Spot from, Spot to, Role role) const;
    /// A break across a ladder. A wide one, of two steps, has dots for the gadgets that are left out.
    void gap(Patch& patch, const Point& point, Axis heading, bool is_wide) const;
    /// Three dots beyond a spot. Returns where they end.
    Spot dots(Patch& patch, Spot from, Axis heading) const;

    enum class Wedge : std::uint8_t { solid, copy, general };
    /// Returns the spot to label from outside, if the label does not fit inside.
    std::optional<Spot> wedge(Patch& patch, Spot apex, Axis heading, const Lettering& label,
                              Wedge kind) const;

    /// Returns whether the label fits on the square.
    bool resting_square(Patch& patch, const Point& point, const Lettering& label, bool is_choice) const;
    /// A schematic's choice, with room inside for the number of an offshoot.
    void choice(Patch& patch, const Lettering& number) const;
    /// A value on a tag, with a line to its spot.
    void tag(Patch& patch, Placer& placer, const Lettering& text, Spot target) const;
    /// The number of an offshoot, near a spot; or on it, without a placer.
    void number(Patch& patch, Placer* placer, const Lettering& text, Spot target) const;
    void note(Patch& patch, Placer& placer, const Lettering& text, Spot target) const;

private:
    [[nodiscard]] Box ink_of(const Lettering& text) const;

    const Settings& settings_;
    const Theme& theme_;
    Growth growth_;
    double unit_;
    double size_;
};

} // namespace omegaboard::detail::diagram
