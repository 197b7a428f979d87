#pragma once

#include <omegaboard/draughts/moves/jumper.hpp>
#include <omegaboard/ordinals/base/budget.hpp>

namespace omegaboard::detail {

struct Choice {
    Move move;
    /// Whether this finite jump stands for others too, perhaps infinitely many. After each of those the
    /// piece has the same four neighbours; nothing else need be alike.
    bool stands_for_more = false;
};

struct Choices {
    std::vector<Choice> list;
    /// Whether every jump is in the list, or has one there that stands for it.
    bool complete = true;
};

/// The jumps of the player to move, with each stretch that repeats folded into its first period.
/// Gives up on completeness after following `max_legs` legs; more legs only lengthen the list.
Choices jump_choices(const Position& position, std::size_t max_legs, Budget& budget);

/// The first `limit` jumps of the player to move, one by one and in the order of `legal_moves`.
MoveList list_jumps(const Position& position, std::size_t limit);
/// The same for one piece.
MoveList list_jumps(Jumper start, std::size_t limit);

/// Whether repeating these runs for ever is seen to be the only way to finish a jump.
bool is_only_way_on(const Jumper& jumper, const std::vector<Run>& cycle);

} // namespace omegaboard::detail
