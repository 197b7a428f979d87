#pragma once

// The kinds of picture of one position. Each does its costly work once, and can then be drawn at any size.

#include <omegaboard/render/diagrams/arrows.hpp>
#include <omegaboard/render/diagrams/contents.hpp>

#include <functional>

namespace omegaboard::detail::diagram {

struct Drawing {
    /// Draws with squares of this side, in points. It refers to the settings that it was made from.
    std::function<Figure(double unit)> at;
    /// The longer side, in squares, or what stands for them.
    double side = 1;
    /// How often it is worth drawing again to approach a given size.
    int fittings = 4;
};

/// Square by square. Throws LimitError beyond max_board_side.
Drawing board_drawing(const Position& position, const Frame& frame, std::vector<Arrow> arrows,
                      const Settings& settings);
/// Ladders as lines, for a window of any size.
Drawing overview_drawing(const Position& position, const Window& window, const Settings& settings);
/// The outline, or the schematic if that is the view, from Black's piece on `focus`. Throws InputError if the
/// position has no tree.
Drawing outline_drawing(const Position& position, const Square& focus, const Settings& settings);
/// The first nodes of the position's tree with their ranks, about `height` points high. Throws InputError
/// if it has no tree.
Figure tree_figure(const Position& position, const Settings& settings, double unit, double height);

inline Paint paint_of(Role role, const Theme& theme) {
    return theme.tint(role == Role::main ? Hue::blue : role == Role::inner ? Hue::green : Hue::violet);
}

inline bool shows(const Settings& settings, Role role) {
    return settings.shows(role == Role::offshoot ? Feature::offshoots : Feature::ladders);
}

/// The mark of a choice of Red's: a diamond about a spot, which reaches so far to each side.
scene::Path choice_mark(Spot centre, Spot reach, Paint fill, double line_width, const Theme& theme);
/// How far that reaches on a board, in squares. It covers a part of the four light squares round its own.
inline constexpr double choice_reach = 0.88;

/// A piece about 0,0 on a square of this side.
std::vector<scene::Shape> piece_symbol(Piece piece, double unit, const Theme& theme);

} // namespace omegaboard::detail::diagram
