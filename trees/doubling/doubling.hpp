// The layout `doubling`, which a `tree` line alone means. Child n of a node is n forks along its main ladder.
//
// The first block, the *compact part*, holds the first few forks of the first few ladders, close together. A
// lane has at most one fork. It runs along a on its own row, then along b in its own strip. Lanes of greater
// number have lower rows and later strips, so no two cross.
#pragma once

#include <omegaboard/trees/blocks/block_layout.hpp>
#include <omegaboard/trees/doubling/lane_fit.hpp>

namespace omegaboard::detail {

class Doubling final : public BlockLayout {
public:
    explicit Doubling(EmbeddedTree embedded);

    [[nodiscard]] std::optional<Crowding> find_crowding(const Footprints& footprint_of,
                                                        int gap) const override;
    [[nodiscard]] Move offshoot_move(const Position& position, const Integer& number) const override;

    /// Coordinates have about this many bits at the last level that is laid out.
    static constexpr std::size_t max_lane_bits = 16'384;

private:
    [[nodiscard]] std::shared_ptr<const Block> lay(const Block& parent, std::size_t output) const override;
    [[nodiscard]] std::vector<Lanes> lanes_in(const Window& window, int first_level) const override;
    void require_level(int level) const override;

    [[nodiscard]] Integer top_row(int level) const;
    [[nodiscard]] Integer first_strip(int level) const;
    [[nodiscard]] Span lanes_of(int level, const Window& window) const;

    LaneSize lane_;
    /// Level k has its top row at base_.y + unit_ * 2^bits(k), and its strips from base_.x + k * lane_.width.
    Point base_;
    Integer unit_;
};

/// The pieces of a tree in which each node keeps so many children. They are all laid as a compact part is.
std::vector<Placement> truncated_pieces(const Blueprint& blueprint, const Tree& tree,
                                        const Integer& children);

} // namespace omegaboard::detail
