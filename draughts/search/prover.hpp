#pragma once

#include <omegaboard/draughts/search/table.hpp>
#include <omegaboard/ordinals/base/budget.hpp>

namespace omegaboard::detail {

/// Decides "the attacker wins within n moves" on a grid.
///
/// Each "no" comes with a zone: the answer stays "no" however the attacker's pieces outside it are
/// changed. So if the defender survives a pass, it survives every step that keeps out of that zone.
class Prover {
public:
    /// The recursion is as deep as the win is long.
    static constexpr std::size_t max_moves = 500;

    Prover(Grid& grid, Colour attacker, Budget& budget) : grid_(grid), attacker_(attacker), budget_(budget) {}

    /// If the budget runs out, the grid is restored before the exception leaves.
    bool wins(Colour turn, std::size_t moves);

    /// Plays on, with best moves on both sides, from a position that is won within `moves`.
    void play_out(Colour turn, std::size_t moves, std::vector<Move>& line);

private:
    struct Candidate {
        Grid::Start start;
        int rank;
    };

    /// These add to `zone` when they give false.
    bool wins(Colour turn, std::size_t moves, Zone& zone);
    bool attack(std::size_t moves, Zone& zone);
    bool defence_fails(std::size_t moves, Zone& zone, Grid::Start& defence);

    bool has_two_free_squares();
    void add_sight(Cell cell, Zone& zone);
    void list_attacks(const Zone& zone);
    void list_defences(const Grid::Start& favourite);
    /// Makes the steps that were listed from `first` on, best first, until `visit` returns true.
    template <typename Visit>
    bool any_listed(std::size_t first, const Visit& visit);

    Grid& grid_;
    Colour attacker_;
    Colour defender_ = opponent(attacker_);
    Budget& budget_;
    Table table_;
    JumpWalker jumps_;
    std::vector<Candidate> candidates_;
};

} // namespace omegaboard::detail
