#pragma once

#include <omegaboard/trees/gadgets/blueprint.hpp>
#include <omegaboard/values/lemmas/defence.hpp>

namespace omegaboard::detail {

/// A gadget in which one side has more moves than this is refused.
inline constexpr std::size_t max_gadget_moves = 10'000;

/// One gadget alone on a board, with Black's piece on its entry, and the first piece of the ladder that
/// goes on from each exit. Lemmas are proved by playing on it with the rule engine.
class TestBed {
public:
    TestBed(const Blueprint& blueprint, Gadget gadget, Rules rules);

    [[nodiscard]] const Position& position() const { return position_; }
    [[nodiscard]] const Gadget& gadget() const { return gadget_; }
    [[nodiscard]] Square square(const Point& point) const { return to_square(point, growth_); }
    [[nodiscard]] Point point(const Square& square) const { return to_point(square, growth_); }

    /// The exit that a jumping piece has just reached, with the ladder beyond it as it was laid.
    [[nodiscard]] std::optional<std::size_t> exit_reached(const Jumper& jumper) const;
    /// The part of an exit's zone that can overlap the gadget's own, in diagonal coordinates.
    [[nodiscard]] Window mouth(std::size_t exit) const;

    struct Departure {
        std::size_t exit = 0;
        Jumper jumper;
    };
    struct Arrival {
        Move move;
        Position position;
    };
    /// Every move of Black's: those that reach an exit, cut off there, and those that end in the gadget.
    struct Choices {
        std::vector<Departure> departures;
        std::vector<Arrival> arrivals;
    };
    /// If `is_passing`, the piece on the entry is in the middle of a jump, and is the only one to move.
    /// Adds to `read` the squares that decide what the moves are.
    [[nodiscard]] Choices black_moves(const Position& position, bool is_passing,
                                      std::set<Square>& read) const;

    /// Red's legal moves: jumps first, then steps from the nearest to Black's pieces outward.
    [[nodiscard]] static std::vector<Move> red_moves(const Position& position);

private:
    void explore(const Jumper& jumper, Choices& choices, std::set<Square>& read) const;

    Gadget gadget_;
    Growth growth_;
    Position position_;
};

/// Adds the squares that decide the moves of every black piece of a finite board, and the jumps over them.
void add_all_surroundings(const Board& board, std::set<Square>& squares);

} // namespace omegaboard::detail
