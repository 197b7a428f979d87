#pragma once

// A part of a figure that can be moved about until it fits beside others. Patches may share squares of the
// ground, so their shapes are kept in layers, and flattened only at the end.

#include <omegaboard/render/diagrams/placer.hpp>

namespace omegaboard::detail::diagram {

class Patch {
public:
    /// From the bottom up.
    enum class Sheet : std::uint8_t { ground, tints, marks, pieces, labels };

    explicit Patch(double unit) : unit_(unit) {}

    void draw(Sheet sheet, scene::Shape shape);
    /// Shows a symbol at a spot. Symbols of one sheet and key are the same.
    void stamp(Sheet sheet, std::uint32_t key, std::vector<scene::Shape> symbol, Spot at);
    /// Nothing else may cover this.
    void take(const Box& box) { taken_.push_back(box); }
    /// The same for the room at its entry, which it shares with the ladder that leads to it.
    void share(const Box& box) { shared_.push_back(box); }
    void add(const Patch& other, Spot offset);

    /// A placer that avoids all that is taken.
    [[nodiscard]] Placer placer() const;
    /// Whether all that is taken would be free, if moved and given a margin.
    [[nodiscard]] bool fits(const Placer& placer, Spot offset, double margin) const;
    /// Takes the free place for a box about 0,0 that is nearest to a spot, and returns its centre.
    Spot take_near(Placer& placer, const Box& box, Spot target);

    [[nodiscard]] Figure figure() const;

private:
    double unit_;
    std::map<Sheet, std::vector<std::pair<scene::Shape, Spot>>> shapes_;
    std::map<std::pair<Sheet, std::uint32_t>, scene::Repeat> stamps_;
    std::vector<Box> taken_;
    std::vector<Box> shared_;
};

} // namespace omegaboard::detail::diagram
