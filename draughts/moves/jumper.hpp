#pragma once

#include <omegaboard/draughts/position.hpp>

namespace omegaboard::detail {

/// A jump under way: a node in the lazy tree of a piece's jumps.
class Jumper {
public:
    /// Lifts the piece on `from`, which belongs to the player to move.
    Jumper(const Position& position, const Square& from);

    /// The board without the piece, and without what it has captured.
    [[nodiscard]] const Board& board() const { return rest_.board; }
    [[nodiscard]] Rules rules() const { return rest_.rules; }
    [[nodiscard]] const Square& square() const { return square_; }
    [[nodiscard]] Piece piece() const { return piece_; }
    [[nodiscard]] const Move& move() const { return move_; }
    /// The direction of the last jump, if one was made.
    [[nodiscard]] std::optional<Direction> heading() const;

    /// The directions in which the piece can jump next.
    [[nodiscard]] std::vector<Direction> options() const;
    /// Whether the rules let the move end here.
    [[nodiscard]] bool may_stop() const {
        return heading() && (!must_go_on(rest_.rules) || options().empty());
    }

    /// How many jumps can be made in one of the options, such that every landing square before the last
    /// offers only the way straight on, and has the same surroundings. At least 1, but not always all.
    [[nodiscard]] Count leg(Direction direction) const;
    /// The jumper after jumps that are known to be possible.
    [[nodiscard]] Jumper after(const Run& run) const;
    void advance(const Run& run);
    /// Brings the board's memo up to date, so that the many moves that go on from here share that work.
    void settle();
    /// The position that results from stopping here.
    [[nodiscard]] Position landed() const;

    /// Infinite jumps that are seen to be possible from here: straight on, round a short cycle that
    /// repeats the last runs, or along the background's main ladder.
    [[nodiscard]] std::vector<Move> infinite_moves() const;
    /// Whether the runs can be repeated for ever from here; nothing if that cannot be told.
    [[nodiscard]] std::optional<bool> can_repeat(const std::vector<Run>& cycle) const;
    /// Whether the background's main ladder is seen to be open for ever from here.
    [[nodiscard]] bool can_follow_ladder() const;
    /// The position after the tail of a legal infinite move, whose runs this jumper has made.
    [[nodiscard]] Position vanished(const Move& move) const;

private:
    [[nodiscard]] bool is_crowned() const;

    Position rest_;
    Square square_;
    Piece piece_;
    Move move_;
};

/// Whether `play` takes the move. Throws if a limit keeps it from telling.
bool is_legal(const Position& position, const Move& move);

/// The position after a move that is known to be legal.
Position play_unchecked(const Position& position, const Move& move);

} // namespace omegaboard::detail
