#include <omegaboard/draughts/search/grid.hpp>
#include <omegaboard/draughts/search/searches.hpp>

namespace omegaboard {

std::string detail::other_side_wins(Colour winner, std::size_t moves) {
    const std::string loser(name(opponent(winner)));
    return std::string(name(winner)) +
           (moves == 0 ? " has won: " + loser + " has no move."
                       : " wins within " + std::to_string(moves) + (moves == 1 ? " move." : " moves."));
}

SearchResult search(const Position& position, Colour player, const SearchLimits& limits) {
    const detail::Task task({.should_stop = limits.should_stop});
    try {
        if (const auto pieces = position.board.pieces(); pieces && detail::Grid::fits(*pieces)) {
            return detail::search_grid(position, *pieces, player, limits);
        }
        return detail::search_lazily(position, player, limits);
    } catch (const Stopped&) {
        return {};
    }
}

} // namespace omegaboard
