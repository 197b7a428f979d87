#pragma once

#include <omegaboard/draughts/moves/choices.hpp>

namespace omegaboard::detail {

/// Decides "the attacker wins within n moves" on the lazy board, as far as it can. It reasons as Prover
/// does, but there may be infinitely many moves, so it has a third answer.
class LazyProver {
public:
    enum class Verdict : std::uint8_t { won, not_won, unknown };

    /// The recursion is as deep as the win is long.
    static constexpr std::size_t max_moves = 200;

    LazyProver(Colour attacker, Budget& budget) : attacker_(attacker), budget_(budget) {}

    Verdict verdict(const Position& position, std::size_t moves) { return prove(position, moves).verdict; }

    /// Plays on, with the best moves that are known, from a position that is won within `moves`.
    void play_out(Position position, std::size_t moves, std::vector<Move>& line);

private:
    /// Windows that contain the squares on which a proof depends; nothing stands for the whole board.
    using ReliedSquares = std::optional<std::vector<Window>>;

    struct Proof {
        Verdict verdict = Verdict::unknown;
        /// For not_won.
        ReliedSquares zone = {};
        /// For won, with the attacker to move.
        std::optional<Move> move = {};
    };

    Proof prove(const Position& position, std::size_t moves);
    Proof attack(const Position& position, std::size_t moves);
    Proof defend(const Position& position, std::size_t moves);
    Choices jumps(const Position& position);
    Choices steps_that_matter(const Position& position, std::size_t moves, ReliedSquares& zone);

    Colour attacker_;
    Colour defender_ = opponent(attacker_);
    Budget& budget_;
};

} // namespace omegaboard::detail
