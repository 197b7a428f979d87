#pragma once

#include <omegaboard/render/diagrams/grid.hpp>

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

/// The parts of some moves that can be seen. What several moves share is drawn once.
class ArrowSheet {
public:
    /// Lines break off at the squares that are to stay `clear`.
    ArrowSheet(const Grid& grid, const std::vector<Arrow>& arrows, std::set<Square> clear);

    /// The lines go under the pieces, and the heads over them.
    void draw_lines(Figure& figure, Placer& placer, const Theme& theme) const;
    void draw_heads(Figure& figure, const Theme& theme) const;
    /// Red's moves in a line of play run along Black's, so they curve off to the side that the placer has
    /// free.
    void draw_curves(Figure& figure, Placer& placer, const Theme& theme);
    /// The numbers of a line of play, each on or beside its arrow, in the arrow's colour.
    void draw_numbers(Figure& figure, Placer& placer, const Theme& theme) const;

    /// The squares that lines run across, and those of them whose pieces are to be crossed.
    [[nodiscard]] const std::set<Square>& passed() const { return passed_; }
    [[nodiscard]] const std::set<Square>& captured() const { return captured_; }

private:
    /// A jump over `square`, or a step from it.
    struct Hop {
        Colour mover = Colour::black;
        Square square;
        Direction way = Direction::north_east;
        bool is_jump = true;

        friend std::strong_ordering operator<=>(const Hop&, const Hop&) = default;
    };

    /// What is seen of a move in a line of play.
    struct Numbered {
        std::size_t number = 0;
        std::vector<Hop> hops;
        /// For a curve, the top of its last bend.
        std::optional<Spot> bend;
    };

    void add(const Arrow& arrow);
    [[nodiscard]] Spot middle_of(const Hop& hop) const;
    [[nodiscard]] Spot free_side(const Hop& hop, const Placer& placer) const;
    [[nodiscard]] std::vector<Spot> places_for(const Numbered& move, const Placer& placer) const;
    [[nodiscard]] scene::Path path_of(const Hop& hop, const Theme& theme) const;

    const Grid& grid_;
    std::set<Square> clear_;
    /// Whether each has a head.
    std::map<Hop, bool> hops_;
    std::vector<Numbered> line_;
    std::set<Square> passed_;
    std::set<Square> captured_;
};

} // namespace omegaboard::detail::diagram
