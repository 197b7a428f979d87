#pragma once

#include <omegaboard/render/detail/diagram/grid.hpp>

namespace omegaboard::detail::diagram {

/// A move to be drawn.
struct Arrow {
    Move move;
    /// The board on which it is made.
    Board board;
    Colour mover = Colour::black;
    bool crosses_captured = true;
    /// Its place in a line of play, or 0.
    std::size_t number = 0;

    /// The mover is the owner of the piece on the first square, or else the player to move.
    static Arrow of(const Position& position, const Move& move);
};

/// The arrows that the layers `moves` and `main-line` add.
std::vector<Arrow> automatic_arrows(const Position& position, const Frame& frame, const Settings& settings);

/// Draws the parts of a move that can be seen: lines to lie under the pieces, and heads to lie over them. It
/// breaks off at the squares that are to stay `clear`. Returns the squares jumped over, if they are to be
/// crossed.
std::vector<Square> draw_arrow(Figure& figure, scene::Group& heads, Placer& placer, const Grid& grid,
                               const Arrow& arrow, const std::set<Square>& clear, const Theme& theme);

} // namespace omegaboard::detail::diagram
