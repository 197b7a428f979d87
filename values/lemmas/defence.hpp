// Lower bounds where Red has infinitely many moves (docs/mathematics.md, "Infinitely many red moves"). The
// search is depth first, and gives up, proving nothing, after a fixed number of positions.
#pragma once

#include <omegaboard/draughts/moves/jumper.hpp>

#include <set>

namespace omegaboard::detail {

/// Adds the squares that decide a black piece's moves, and the jumps over it.
void add_surroundings(const Board& board, const Square& square, Piece piece, std::set<Square>& squares);

/// Red's steps from or onto some squares. Adds to `deciding` the squares that decide what they are.
std::vector<Move> red_steps_touching(const Board& board, const std::set<Square>& squares,
                                     std::set<Square>& deciding);

/// Red's jumps, whatever the rules. `complete` is false if they are too many to list.
MoveList red_jumps(const Position& position);

/// Proves that Black can get to an exit whatever Red does, although Red may have infinitely many moves.
///
/// A defence relies on finitely many squares and on some exits. Red's moves that change one of those
/// squares are tried one by one. Any other move is as good as a pass, or else spoils one exit from
/// outside: the exits' zones are too far apart for one move to touch two.
class Defence {
public:
    struct Exits {
        /// The number of the untouched exit that a jumping piece has just reached, if any.
        std::function<std::optional<std::size_t>(const Jumper&)> reached;
        /// Whether one exit's zone is part of the other's.
        std::function<bool(std::size_t, std::size_t)> are_nested;
    };

    /// What a defence relies on. It works in every position that agrees on these.
    struct Support {
        std::set<Square> squares;
        std::set<std::size_t> exits;

        void add(const Support& other);
    };

    /// Red's free moves are analysed only if Black has a single piece.
    Defence(Exits exits, bool black_is_alone) : exits_(std::move(exits)), black_is_alone_(black_is_alone) {}

    /// A defence in which Black comes to rest at most `rests` more times, and uses no spoiled exit.
    /// Either player may be to move.
    std::optional<Support> find(const Position& position, int rests,
                                const std::vector<std::size_t>& spoiled = {});

    [[nodiscard]] std::size_t positions() const { return positions_; }
    /// Whether a limit has ended some part of the search, so that a defence may have been missed.
    [[nodiscard]] bool was_cut() const { return was_cut_; }

private:
    struct Stop {
        Jumper jumper;
        std::vector<Square> path;
    };

    std::optional<Support> black_to_move(const Position& position, int rests,
                                         const std::vector<std::size_t>& spoiled);
    std::optional<Support> jump_out(const Jumper& start, const std::vector<std::size_t>& spoiled,
                                    std::vector<Stop>* stops);
    std::optional<Support> red_to_move(const Position& position, int rests,
                                       const std::vector<std::size_t>& spoiled);
    std::optional<Support> against_free_moves(const Position& position, int rests,
                                              const std::vector<std::size_t>& spoiled);

    Exits exits_;
    bool black_is_alone_;
    std::size_t positions_ = 0;
    bool was_cut_ = false;
};

} // namespace omegaboard::detail
