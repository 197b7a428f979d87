#include <omegaboard/values/automatic.hpp>

#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/values/play/players.hpp>

namespace omegaboard {

std::optional<Move> choose_best_move(const Position& position, const ValueLimits& limits) {
    return detail::best_known_move(position, limits);
}

std::optional<Move> choose_lasting_move(const Position& position, std::size_t moves,
                                        const ValueLimits& limits) {
    if (position.turn != Colour::black) {
        throw InputError("only Black plays to last, and Red is to move");
    }
    return detail::lasting_move(position, moves, limits);
}

std::optional<Move> choose_random_move(const Position& position, std::uint64_t seed) {
    constexpr std::size_t first_moves = 50;
    detail::AutomaticBlack player{.style = detail::AutomaticBlack::Style::random,
                                  .random = std::mt19937_64(seed)};
    if (position.turn == Colour::black) {
        return player.choose(position);
    }
    const std::vector<Move> moves = detail::moves_to_try(position, first_moves).moves;
    return moves.empty() ? std::nullopt : std::optional(moves[player.random() % moves.size()]);
}

} // namespace omegaboard
