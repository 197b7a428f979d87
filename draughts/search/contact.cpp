#include <omegaboard/draughts/board/background.hpp>
#include <omegaboard/draughts/search/contact.hpp>

#include <algorithm>

namespace omegaboard::detail {
namespace {

/// The steps from a square to the nearest one that a black pawn on `pawn` could ever reach.
Integer steps_to_the_reach(const Square& from, const Square& pawn) {
    const auto behind = [&](Direction direction) {
        return std::max<Integer>(0, twice_along(pawn - from, direction) / 2);
    };
    return behind(Direction::north_east) + behind(Direction::north_west);
}

/// The fewest moves in which Red can win, if the first contact is on `square`, after so many steps of the
/// pawn's.
Integer moves_with_contact_on(const Board& board, const Square& square, int steps,
                              const std::vector<Square>& others) {
    Integer least = contact_horizon;
    Integer nearest = 2 * contact_horizon;
    for (const Square& other : others) {
        const Integer way = steps_to_the_reach(square, other);
        least = std::min<Integer>(least, way > reach_of_a_jump ? way + 1 : 1);
        nearest = std::min(nearest, distance(square, other));
    }
    board.for_each(Window::around(square, contact_horizon), [&](const Square& from, Piece piece) {
        const Integer way = distance(from, square);
        if (piece == Piece::red_king || (piece == Piece::red_pawn && from.y - square.y == way)) {
            const bool needs_a_delay = steps + 2 < way && nearest > way + reach_of_a_jump;
            least = std::min<Integer>(least, way + (needs_a_delay ? 1 : 0));
        }
    });
    return std::max<Integer>(least, steps + 1);
}

} // namespace

int moves_to_catch(const Board& board, const Square& pawn, const std::vector<Square>& others) {
    Integer best = 1;
    for (const Direction direction : {Direction::north_west, Direction::north_east}) {
        Integer least = contact_horizon;
        for (int steps = 0; steps < least; ++steps) {
            least =
                std::min(least, moves_with_contact_on(board, pawn + offset(direction, steps), steps, others));
        }
        best = std::max(best, least);
    }
    return static_cast<int>(*best.to_int64());
}

} // namespace omegaboard::detail
