#pragma once

#include <omegaboard/draughts/move.hpp>
#include <omegaboard/draughts/moves/loose_pieces.hpp>

namespace omegaboard::detail {

/// Visits the members of groups, taking from each in turn so that an infinite one starves no other,
/// until `visit` returns true. Says whether it did.
bool any_member(std::vector<Progression> groups, const std::function<bool(const Square&)>& visit);

enum class Listing : std::uint8_t {
    /// The visitor returned true.
    stopped,
    /// Everything was visited.
    complete,
    /// There may be more, beyond where the engine looks.
    partial
};

/// Visits one player's simple moves, whether or not a jump is due, until `visit` returns true.
Listing for_each_step(const Board& board, Colour colour, const std::function<bool(const Move&)>& visit);

/// The simple moves of one player's pieces that stand in a window.
std::vector<Move> steps_in(const Board& board, Colour colour, const Window& window);
/// Those within so many squares of a target, the ones that end nearest to it first. They are added to
/// `steps`.
void add_steps_near(const Board& board, Colour colour, const Square& target, int radius,
                    std::vector<Move>& steps);

} // namespace omegaboard::detail
