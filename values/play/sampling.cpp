#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/trees/embedding.hpp>
#include <omegaboard/trees/structure/structure.hpp>
#include <omegaboard/values/play/sampling.hpp>

#include <algorithm>
#include <array>

namespace omegaboard::detail {
namespace {

constexpr std::size_t few_moves = 12;
constexpr std::size_t moves_of_a_plain_board = 200;
constexpr std::size_t random_offshoots = 10;

} // namespace

std::optional<Move> try_offshoot(const Position& position, const Integer& number) {
    try {
        return offshoot_move(position, number);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

MoveList black_moves_to_try(const Position& position, std::size_t breadth) {
    const bool has_offshoots = structure_of(position.board).offshoots() != Structure::Offshoots::none;
    MoveList list =
        legal_moves(position, std::max(breadth, has_offshoots ? few_moves : moves_of_a_plain_board));
    if (list.complete || !has_offshoots) {
        return list;
    }
    const auto infinite =
        std::ranges::find_if(list.moves, [](const Move& move) { return move.is_infinite(); });
    std::vector<Move> wanted;
    if (infinite != list.moves.end()) {
        wanted.push_back(*infinite);
    }
    for (std::size_t number = 0; number < breadth; ++number) {
        if (const auto move = try_offshoot(position, number)) {
            wanted.push_back(*move);
        }
    }
    list.moves.resize(std::min(list.moves.size(), breadth));
    for (const Move& move : wanted) {
        if (!is_among(move, list.moves)) {
            list.moves.push_back(move);
        }
    }
    return list;
}

std::optional<Move> random_black_move(const Position& position, std::mt19937_64& random) {
    constexpr std::size_t one_in = 40;
    if (random() % one_in != 0) {
        for (const std::uint64_t number :
             std::array<std::uint64_t, 4>{random() % random_offshoots, random() % 2, 0, 1}) {
            if (auto move = try_offshoot(position, number)) {
                return move;
            }
        }
    }
    const std::vector<Move> moves = legal_moves(position, few_moves).moves;
    return moves.empty() ? std::nullopt : std::optional(moves[random() % moves.size()]);
}

} // namespace omegaboard::detail
