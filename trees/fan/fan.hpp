// The layout `fan`. The k-th fork of a main ladder leads to a complete binary tree of 2^k children, so child
// n is about 2 log n forks on, and its coordinates have about as many binary digits. cells.cpp is the
// definition. This class finds the cells that a window meets, and Black's way to a child.
//
// Lane p of level k is the cell p, q, where p + q + 1 = R^k and R = 2^bits. Its ladder comes along row q from
// column p, and sends its outputs up the columns R p to R p + R - 1.
#pragma once

#include <omegaboard/trees/blocks/block_layout.hpp>
#include <omegaboard/trees/fan/measures.hpp>

namespace omegaboard::detail {

class Fan : public BlockLayout {
public:
    explicit Fan(EmbeddedTree embedded);

    [[nodiscard]] std::optional<Crowding> find_crowding(const Footprints& footprint_of, int gap) const final;
    [[nodiscard]] std::string file_lines() const final { return "layout fan\n"; }
    [[nodiscard]] Move offshoot_move(const Position& position, const Integer& number) const final;
    [[nodiscard]] std::optional<Integer> number_of(const Position& position, const Move& move) const final;
    [[nodiscard]] Count open_jumps(const Square& from, Direction heading) const override;
    [[nodiscard]] int least_view() const override { return measures_.junction ? 200 : 100; }

    /// For a finite tree. Throws LimitError if they are too many to list.
    [[nodiscard]] std::vector<Placement> all_pieces() const;

protected:
    [[nodiscard]] std::shared_ptr<const Block> lay(const Block& parent, std::size_t output) const override;
    [[nodiscard]] std::vector<Lanes> lanes_in(const Window& window, int first_level) const final;
    [[nodiscard]] std::shared_ptr<const Block> leap(const Block& block, int level) const final;
    void require_level(int level) const final;

    FanMeasures measures_;
    /// The first column and the row of the first cell.
    Point origin_;

private:
    /// Where the ladder that leads to a lane turns into it, but for a step or the length of a fork.
    [[nodiscard]] Point corner_of(int level, const Integer& lane) const;
    [[nodiscard]] std::shared_ptr<const Block> cell(int level, const Integer& lane, const Point& corner,
                                                    const Stage& stage) const;
    /// The first of Black's jumps to a child that is legal, as `known` is.
    [[nodiscard]] std::optional<Move> find_way(const Position& position, const Integer& number,
                                               const std::optional<Move>& known) const;
    /// Whether a move is legal, which begins as the jumper's and then follows the layout.
    [[nodiscard]] bool is_open(const Position& position, const Jumper& jumper, const Move& move) const;
    [[nodiscard]] Move way_from(Move move, const Entrance& entrance, const Integer& number) const;
};

} // namespace omegaboard::detail
