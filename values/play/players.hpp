// Moves for the machine to play, and for checks to try. They are chosen by evaluating a few candidates, so
// each costs some quick evaluations. No verdict rests on their being best.
#pragma once

#include <omegaboard/values/value.hpp>

#include <random>

namespace omegaboard::detail {

/// The squares of the first few black pieces that can move or be taken, in order.
std::vector<Square> black_pieces_in_play(const Position& position);

/// The same move, made so much further along.
Move shifted(Move move, const Square& shift);

/// A quick evaluation, and one within `limits` if that settles nothing.
Value evaluate_patiently(const Position& position, Colour player, const ValueLimits& limits);

/// A sample of the moves of either side: for Black in a construction, the first `breadth` offshoots and the
/// first other moves; otherwise so many of the first moves, and as many of Red's steps near Black's pieces.
MoveList moves_to_try(const Position& position, std::size_t breadth);

/// The move of a side that has no other.
std::optional<Move> only_move(const Position& position);
/// If Red's value is known and the side to move has only one move, Red's value after it, by Definition 1.
/// So a forced line costs no search.
std::optional<Value> value_after_only_move(const Position& position, const Value& value);
/// A step after which the piece can walk on for ever, untouched. After any reply there is another.
std::optional<Move> escaping_move(const Position& position);

/// The best move known for the side to move: one that lowers its own value; or else one that leaves the other
/// side with no value, or with the greatest. Nothing if it has no move.
std::optional<Move> best_known_move(const Position& position, const ValueLimits& limits = {});

/// The least value for Red at which Black can make so many more moves.
Ordinal value_to_last(const Position& position, std::size_t moves);

/// Black's move such that Red, to move, needs at least `moves` more; failing that, the best one found. Throws
/// Undecided if the value allows such a move, but the offshoots that are within the limits do not.
std::optional<Move> lasting_move(const Position& position, std::size_t moves, const ValueLimits& limits = {});

/// Chooses Black's moves in a game that plays itself.
struct AutomaticBlack {
    enum class Style : std::uint8_t { best, fixed, random, lasting };

    Style style = Style::best;
    /// For Style::fixed: the offshoots to take in turn wherever there is a choice of them, the last one again
    /// and again. `endless` is the infinite jump.
    std::vector<Count> offshoots;
    /// For Style::lasting: how many moves Black is to make.
    std::size_t moves = 0;
    std::mt19937_64 random{1};
    /// The moves, and the choices among offshoots, made so far.
    std::size_t made = 0;
    std::size_t chosen = 0;

    /// Nothing if Black has no move. Throws InputError if a fixed choice cannot be played, and
    /// LimitError if the offshoots to choose among are beyond a limit.
    std::optional<Move> choose(const Position& position, const ValueLimits& limits = {});
};

} // namespace omegaboard::detail
