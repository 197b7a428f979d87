#pragma once

#include <omegaboard/draughts/board/region.hpp>
#include <omegaboard/render/diagrams/framing.hpp>
#include <omegaboard/render/diagrams/placer.hpp>

namespace omegaboard::detail::diagram {

/// Flips and turns an upright picture, so that its top left corner is at 0,0 before and after.
class Turning {
public:
    Turning(const Orientation& orientation, Spot upright_size);

    [[nodiscard]] Spot operator()(Spot upright) const { return orientation_(upright) - corner_; }
    /// The same for a difference of two spots.
    [[nodiscard]] Spot way(Spot upright) const { return orientation_(upright); }
    /// The whole picture, on the page.
    [[nodiscard]] const Box& box() const { return box_; }

private:
    Orientation orientation_;
    Spot corner_;
    Box box_;
};

/// Whether the board's rows run up or down the page.
inline bool is_sideways(const Orientation& orientation) { return orientation.right.x == 0; }

/// One step along a diagonal of an upright board whose squares have the side 1.
inline Spot upright_step(Direction direction) {
    return {is_rightward(direction) ? 1.0 : -1.0, is_upward(direction) ? -1.0 : 1.0};
}

/// Where the squares of a frame lie on the page, with its top left corner at 0,0. Only differences of
/// coordinates become floating-point numbers, so a window far from the origin is drawn as exactly as any.
class Grid {
public:
    Grid(Frame frame, double unit, const Orientation& orientation = {});

    /// The unbroken rectangles of a frame.
    static std::vector<Window> panes_of(const Frame& frame);

    [[nodiscard]] const Frame& frame() const { return frame_; }
    [[nodiscard]] double unit() const { return unit_; }
    [[nodiscard]] const Box& box() const { return turning_.box(); }
    [[nodiscard]] const Turning& turning() const { return turning_; }
    /// Nothing for a square that is not shown.
    [[nodiscard]] std::optional<Spot> centre(const Square& square) const;
    [[nodiscard]] Box box_of(const Window& pane) const;
    /// The square of a pane that comes to lie at its top left.
    [[nodiscard]] Square top_left_of(const Window& pane) const;
    /// The indices of those members of a progression that are shown: a span for each pane that has some.
    [[nodiscard]] std::vector<Span> shown_of(const Progression& squares) const;
    /// One step along a diagonal.
    [[nodiscard]] Spot step(Direction direction) const;

    /// Marks each place where columns or rows are left out.
    void draw_breaks(Figure& figure, Placer& placer, const Theme& theme) const;
    /// Numbers some columns and rows, at the left and the bottom. Returns notes for under the figure: what
    /// stands for any long numbers, and how the axes run if they have changed places.
    [[nodiscard]] std::vector<Phrase> draw_coordinates(Figure& figure, Placer& placer, const Theme& theme,
                                                       const Window& numbered) const;

private:
    [[nodiscard]] std::optional<double> along(const std::vector<Stretch>& stretches, const Integer& at) const;

    Frame frame_;
    double unit_;
    /// Of the upright board.
    Spot size_;
    bool is_sideways_;
    Turning turning_;
};

/// A long number in brief, with its length if digits are left out.
Phrase described(const Integer& number);

} // namespace omegaboard::detail::diagram
