// The moves that a strategy's rules stand for. A verdict about the strategy rests on each answer, "there is
// no such move" included. So where a list of moves or pieces was cut short, these throw Undecided.
#pragma once

#include <omegaboard/draughts/moves/loose_pieces.hpp>
#include <omegaboard/draughts/position.hpp>

namespace omegaboard::detail {

/// The most moves that are listed in one position.
inline constexpr std::size_t max_listed_moves = 5'000;

/// Some pieces, row by row from the bottom.
struct PieceList {
    std::vector<Square> squares;
    /// So many of the first squares are known to come before every piece that was left out.
    std::size_t lowest = 0;
    bool complete = true;
};

/// Lists up to `limit` members of each group.
PieceList list_pieces(const PieceGroups& pieces, std::size_t limit);

/// A move that leaves the other side without one.
std::optional<Move> move_that_finishes(const Position& position);
/// The jump that starts, and then ends, on the least square.
std::optional<Move> least_capture(const Position& position);
/// At a choice, the capture for the option of the lesser value.
std::optional<Move> capture_for_less(const Position& position);
/// Black's move to a child that has no value.
std::optional<Move> move_along_a_branch(const Position& position);
/// A step after which `clear_escape` finds an escape.
std::optional<Move> step_that_escapes(const Position& position);

/// Lists many moves only if few were not all. Beside an infinite jump there are infinitely many others.
MoveList listed(const std::function<MoveList(std::size_t)>& list_up_to);

} // namespace omegaboard::detail
