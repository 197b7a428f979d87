// The decisions of a game, read from its tree and turned into moves: the option that Red should take, and a
// child with which Black lasts for ever. They pay no heed to changes to the board, so no verdict rests on one
// until a proof has found that part untouched. Each costs a few of the tree's values.
#pragma once

#include <omegaboard/draughts/moves/jumper.hpp>
#include <omegaboard/trees/structure/structure.hpp>

namespace omegaboard::detail {

/// Of a node of Red's, the option of the lesser value, and the first if they are equal. Nothing if the tree
/// cannot tell.
std::optional<std::size_t> better_option(const Tree& node);

/// The numbers of some children: all the early ones, and then ever fewer, up to a googol.
std::vector<Integer> telling_children(const Count& children);

/// A child ahead that has no value: one of the telling children, or the last such child. Nothing if none is
/// found.
std::optional<Integer> child_without_value(const Stage& stage);

/// Red is to move, and Black rests on the centre of a choice.
struct OpenChoice {
    Tree node;
    /// For each option. After an edit they may be illegal.
    std::vector<Move> captures;
};
std::optional<OpenChoice> open_choice(const Position& position);

/// Red's capture for that option of the open choice. Throws InputError if there is no such move.
Move option_move(const Position& position, const Integer& option);
/// The option that a move takes, if it is one of the two captures of an open choice.
std::optional<std::size_t> option_of(const Position& position, const Move& move);

/// Black is to move in a game, and this is the first of its jumps to reach a ladder or gadget.
struct WayIn {
    Jumper jumper;
    Stage stage;
};
std::optional<WayIn> way_in(const Position& position);

/// Black's move to a child without a value, if one is found and the move is legal.
std::optional<Move> endless_offshoot(const Position& position);

/// Black's offshoots, turn by turn, to a choice at which this option is the worse, for a Red who has taken it
/// at each choice before. Empty if a short search of the telling children finds none.
std::vector<Integer> way_to_a_trap(const Stage& stage, std::size_t option);

} // namespace omegaboard::detail
