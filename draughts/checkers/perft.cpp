#include <omegaboard/draughts/checkers/bitboard.hpp>
#include <omegaboard/draughts/moves/jumper.hpp>
#include <omegaboard/draughts/perft.hpp>
#include <omegaboard/ordinals/base/limit.hpp>

namespace omegaboard {
namespace {

using namespace detail;

void check_depth(std::size_t depth) {
    check_limit(depth, max_perft_depth, "perft goes to a depth of at most {}");
}

std::vector<Move> all_moves(const Position& position) {
    MoveList list = legal_moves(position, max_perft_moves);
    if (!list.complete) {
        throw Undecided("the lines cannot be counted: in some position " + std::string(name(position.turn)) +
                        " has, or may have, more than " + std::to_string(list.moves.size()) + " moves");
    }
    return std::move(list.moves);
}

std::uint64_t lazy_perft(const Position& position, std::size_t depth) {
    if (depth == 0) {
        return 1;
    }
    std::uint64_t lines = 0;
    for (const Move& move : all_moves(position)) {
        lines += depth == 1 ? 1 : lazy_perft(play_unchecked(position, move), depth - 1);
    }
    return lines;
}

} // namespace

std::uint64_t perft(const Position& position, std::size_t depth, Generator generator) {
    check_depth(depth);
    const auto bitboard = generator == Generator::fastest ? Bitboard::of(position) : std::nullopt;
    return bitboard ? count_lines(*bitboard, position.turn, position.rules, depth)
                    : lazy_perft(position, depth);
}

std::vector<std::pair<Move, std::uint64_t>> perft_by_move(const Position& position, std::size_t depth,
                                                          Generator generator) {
    check_depth(depth);
    std::vector<std::pair<Move, std::uint64_t>> counts;
    if (depth > 0) {
        for (const Move& move : all_moves(position)) {
            counts.emplace_back(move, perft(play_unchecked(position, move), depth - 1, generator));
        }
    }
    return counts;
}

} // namespace omegaboard
