#pragma once

#include <omegaboard/draughts/board/region.hpp>
#include <omegaboard/render/diagrams/framing.hpp>
#include <omegaboard/render/diagrams/placer.hpp>

namespace omegaboard::detail::diagram {

/// Where the squares of a frame lie on the page, with its top left corner at 0,0. Only differences of
/// coordinates become floating-point numbers, so a window far from the origin is drawn as exactly as any.
class Grid {
public:
    Grid(Frame frame, double unit);

    /// The unbroken rectangles of a frame.
    static std::vector<Window> panes_of(const Frame& frame);

    [[nodiscard]] const Frame& frame() const { return frame_; }
    [[nodiscard]] double unit() const { return unit_; }
    [[nodiscard]] const Box& box() const { return box_; }
    /// Nothing for a square that is not shown.
    [[nodiscard]] std::optional<Spot> centre(const Square& square) const;
    [[nodiscard]] Box box_of(const Window& pane) const;
    /// The indices of those members of a progression that are shown: a span for each pane that has some.
    [[nodiscard]] std::vector<Span> shown_of(const Progression& squares) const;
    /// One step along a diagonal.
    [[nodiscard]] Spot step(Direction direction) const;

    /// Marks each place where columns or rows are left out.
    void draw_breaks(Figure& figure, Placer& placer, const Theme& theme) const;
    /// Numbers some columns and rows, and says under the figure what stands for any long numbers.
    [[nodiscard]] std::vector<Phrase> draw_coordinates(Figure& figure, Placer& placer, const Theme& theme,
                                                       const Window& numbered) const;

private:
    [[nodiscard]] std::optional<double> along(const std::vector<Stretch>& stretches, const Integer& at) const;

    Frame frame_;
    double unit_;
    Box box_;
};

/// A long number in brief, with its length if digits are left out.
Phrase described(const Integer& number);

} // namespace omegaboard::detail::diagram
