// The layout `doubling`, which a `tree` line means. Child n of a node is n forks along its main ladder.
//
// The infinite board is built lazily, in finite pieces called blocks. The first, the *compact part*, holds
// the first few forks of the first few ladders, close together. Each ladder that leaves a block, an *output*,
// goes on as a *lane*: a block with at most one fork. The outputs of the compact part are the lanes of level
// 0, and output j of lane i is lane i * 2^bits + j of the next level. A lane runs along a on its own row,
// then along b in its own strip. Lanes of greater number have lower rows and later strips, so no two cross.
//
// A square's row or strip names its lane, whose digits spell the path from the root. So looking at a square
// builds only the blocks on the path to it: k blocks, with coordinates of O(k) digits, after k forks.
#pragma once

#include <omegaboard/trees/doubling/lane_fit.hpp>
#include <omegaboard/trees/layouts/layout.hpp>

#include <mutex>
#include <unordered_map>

namespace omegaboard::detail {

class Doubling final : public Layout {
public:
    explicit Doubling(EmbeddedTree embedded);

    void visit_sites(const Window& points, const SiteVisitor& visit) const override;
    [[nodiscard]] const std::vector<Region>& bounds() const override { return bounds_; }
    [[nodiscard]] Site first_site() const override { return site_of(compact_, 0); }
    [[nodiscard]] std::vector<Site> exits(const Site& site) const override;
    [[nodiscard]] bool leads_to(const Site& site, const Site& later) const override;
    [[nodiscard]] Region region_ahead(const Entrance& entrance) const override;
    [[nodiscard]] std::optional<Crowding> find_crowding(const Footprints& footprint_of,
                                                        int gap) const override;
    std::string visit_sample(const SampleSize& size, const SiteVisitor& visit) const override;
    [[nodiscard]] Move offshoot_move(const Position& position, const Integer& number) const override;

private:
    /// Coordinates have about this many bits at the last level that is laid out.
    static constexpr std::size_t max_lane_bits = 16'384;

    using Blocks = std::vector<std::shared_ptr<const Block>>;

    /// The elements that meet a small window. Play asks about the same few squares again and again, and
    /// far out, finding their lanes takes many operations on big integers.
    struct Neighbourhood {
        Window window;
        std::vector<Site> sites;
    };

    [[nodiscard]] std::shared_ptr<const Neighbourhood> neighbourhood_of(const Window& window) const;
    void search(const Window& window, const SiteVisitor& visit) const;

    [[nodiscard]] Integer top_row(int level) const;
    [[nodiscard]] Integer first_strip(int level) const;
    [[nodiscard]] std::size_t bits(int level) const { return lane_.bits * static_cast<std::size_t>(level); }
    [[nodiscard]] Integer lane_after(const Block& block, std::size_t output) const;
    /// The block that an output leads to. Throws LimitError beyond the last level.
    [[nodiscard]] std::shared_ptr<const Block> next(const Block& block, std::size_t output) const;
    [[nodiscard]] std::shared_ptr<const Block> find(int level, const Integer& lane) const;
    [[nodiscard]] std::shared_ptr<const Block> lay(const Block& parent, std::size_t output) const;
    [[nodiscard]] Blocks blocks_in(int level, const Span& lanes) const;
    void visit_level(int level, const Window& window, const SiteVisitor& visit) const;

    LaneSize lane_;
    std::shared_ptr<const Block> compact_;
    /// That of the compact part, and that of the lanes if there are any.
    std::vector<Region> bounds_;
    /// Level k has its top row at base_.y + unit_ * 2^bits(k), and its strips from base_.x + k * lane_.width.
    Point base_;
    Integer unit_;

    mutable std::mutex mutex_;
    /// By level and lane; null for a lane that is empty.
    mutable std::unordered_map<Square, std::shared_ptr<const Block>> cache_;
    mutable std::size_t cached_bits_ = 0;
    /// The latest first.
    mutable std::vector<std::shared_ptr<const Neighbourhood>> recent_;
};

/// The pieces of a tree in which each node keeps so many children. They are all laid as a compact part is.
std::vector<Placement> truncated_pieces(const Blueprint& blueprint, const Tree& tree,
                                        const Integer& children);

} // namespace omegaboard::detail
