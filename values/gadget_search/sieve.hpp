#pragma once

#include <omegaboard/values/lemmas/lemma.hpp>

namespace omegaboard::detail {

/// A quick test, on a small array, of some things that a lemma needs. It passes every gadget whose lemma
/// holds. When it fails one, it names the squares on which that failure depends.
class Sieve {
public:
    /// A square within `reach` of the entry.
    using Cell = int;
    static constexpr int reach = 30;
    /// Leaves room for the ladders beyond the exits, and for the few moves that are played.
    static constexpr int side = 2 * (reach + 10);
    static constexpr std::size_t cells = std::size_t{side} * side;

    static Cell cell_of(const Square& square);

    /// Takes the gadget's ports, its centre and the pieces that it has so far.
    Sieve(const Blueprint& blueprint, const Gadget& gadget, Role role, Rules rules);

    [[nodiscard]] Piece at(Cell cell) const { return board_[static_cast<std::size_t>(cell)]; }
    /// Adds or removes a red piece.
    void put(Cell cell, Piece piece) { board_[static_cast<std::size_t>(cell)] = piece; }

    /// After a "no", red pieces added outside `looked_at()` cannot make the lemma hold.
    bool passes();
    [[nodiscard]] const std::vector<Cell>& looked_at() const { return looked_at_; }

private:
    /// One bit for each exit.
    using Exits = unsigned;
    struct Exit {
        Cell cell;
        Cell heading;
    };
    /// Where a jump has come to.
    struct Landing {
        Cell cell;
        Exits exit;
        bool may_stop;
    };

    Piece look(Cell cell);
    bool can_jump(Cell from, Piece piece, Direction direction);
    template <class Visit>
    bool any_landing(Cell from, Piece piece, Cell heading, bool ends_at_exits, const Visit& visit);
    template <class Visit>
    bool any_jump(Cell from, bool ends_at_exits, const Visit& visit);
    template <class Test>
    bool with_black_on(Cell cell, Piece piece, const Test& test);
    template <class Test>
    bool any_step(Cell from, const Test& test);

    std::vector<Cell> red_jumpers();
    bool surely_lives(Cell runner);
    bool is_passage();
    bool black_gets_out(int rests, Exits spoiled);
    bool red_cannot_hold(int rests, Exits spoiled);
    bool survives_free_moves(int rests, Exits spoiled);

    std::vector<Piece> board_;
    /// Every square where a black piece stands, and perhaps some that it has left.
    std::vector<Cell> black_;
    std::vector<Exit> exits_;
    std::vector<Cell> looked_at_;
    Cell centre_;
    Role role_;
    Rules rules_;
    bool is_alone_ = true;
};

} // namespace omegaboard::detail
