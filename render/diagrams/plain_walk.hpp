#pragma once

// Where Black's jumps lead on a board that has no structure to say so, found by playing them.

#include <omegaboard/draughts/position.hpp>

namespace omegaboard::detail::diagram {

/// A straight part of a line of play, and the square on which it ends.
struct Leg {
    enum class Start : std::uint8_t {
        /// It goes on with the move of the leg before, or begins the first move.
        onward,
        /// A capture of Red's has let this piece jump.
        handover,
        /// Black was at rest. Red offered a piece, or Black stepped between two.
        opening
    };
    /// What Red can do if Black stops at the end.
    enum class Reply : std::uint8_t {
        /// Capture, and leave Black no move.
        wins,
        /// Capture, and leave Black only the moves that the walk follows.
        hands_over,
        other
    };

    std::size_t before = 0;
    Start start = Start::onward;
    Square from;
    Direction direction = Direction::north_east;
    /// Zero for the jump of an offered piece, which does not stand there yet.
    Integer steps;
    Square end;
    /// The number of ways in which the jump can go on.
    std::size_t ways = 0;
    /// Whether Black is safe at the end, though a ladder of kings leads there and the jump could go on.
    bool is_haven = false;
    /// Whether it follows an opening, and ends so near to that rest as to be a part of its place.
    bool is_way_out = false;
    /// The board with Black's piece at the end, if that is a place to rest.
    std::optional<Board> resting;
    Reply reply = Reply::other;
};

struct Walk {
    /// Each comes after the one before it. The first has no length, and ends where Black's piece stands.
    std::vector<Leg> legs;
    /// False if a limit cut it short.
    bool is_complete = true;
};

/// Has no legs if the board has edges, or many black pieces that can move. With a goal, the walk passes the
/// forks that come long before it, and leaves the ways that have gone well past it.
Walk walk_of(const Board& board, const std::optional<Window>& goal);

} // namespace omegaboard::detail::diagram
