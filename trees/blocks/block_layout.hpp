// An infinite layout that is built lazily, in finite pieces called blocks. Each ladder that leaves a block,
// an *output*, goes on into a *lane*, which is a block again. The outputs of the first block are the lanes of
// level 0, and output j of lane i is lane i * 2^bits + j of the next level.
//
// A square's coordinates name its lane, whose digits spell the path from the root. So looking at a square
// builds only the blocks on the path to it: k blocks, with coordinates of O(k) digits, at level k. Recent
// blocks are kept, so a walk along a path costs one block for each level.
#pragma once

#include <omegaboard/trees/blocks/block.hpp>
#include <omegaboard/trees/layouts/layout.hpp>

#include <mutex>
#include <unordered_map>

namespace omegaboard::detail {

class BlockLayout : public Layout {
public:
    void visit_sites(const Window& points, const SiteVisitor& visit) const final;
    void visit_seen(const Window& points, Sight& sight, const SiteVisitor& visit) const final;
    [[nodiscard]] const std::vector<Region>& bounds() const final { return bounds_; }
    [[nodiscard]] Site first_site() const final { return site_of(first_, 0); }
    [[nodiscard]] std::vector<Site> exits(const Site& site) const final;
    [[nodiscard]] bool leads_to(const Site& site, const Site& later) const override;
    [[nodiscard]] Region region_ahead(const Entrance& entrance) const final;
    std::string visit_sample(const SampleSize& size, const SiteVisitor& visit) const final;

protected:
    using Layout::Layout;
    using Blocks = std::vector<std::shared_ptr<const Block>>;

    /// The block that an open output leads to, with its level and lane. Throws LimitError beyond the last
    /// level.
    [[nodiscard]] virtual std::shared_ptr<const Block> lay(const Block& parent, std::size_t output) const = 0;
    /// Some lanes of one level.
    struct Lanes {
        int level = 0;
        Span numbers;
    };
    /// The lanes that may meet a window, at the levels from `first_level` on.
    [[nodiscard]] virtual std::vector<Lanes> lanes_in(const Window& window, int first_level) const = 0;
    /// What visit_sites and visit_seen find beyond the first block.
    virtual void search_lanes(const Window& window, const SiteVisitor& visit) const;
    virtual void survey_lanes(const Window& window, Sight& sight, const SiteVisitor& visit) const;
    /// A later block that the last outputs lead to, at this level or before, if the layout can lay it without
    /// those between. Otherwise null.
    [[nodiscard]] virtual std::shared_ptr<const Block> leap(const Block&, int /*level*/) const {
        return nullptr;
    }
    /// Throws LimitError if a level is beyond the last.
    virtual void require_level(int level) const = 0;

    /// What `lay` gives, from the cache if it is there.
    [[nodiscard]] virtual std::shared_ptr<const Block> next(const Block& block, std::size_t output) const;
    /// The first block and those that follow it, breadth first. Ends once it has more than `most`.
    [[nodiscard]] Blocks first_blocks(std::size_t most) const;
    [[nodiscard]] std::size_t bits(int level) const { return bits_ * static_cast<std::size_t>(level); }
    [[nodiscard]] Integer lane_after(const Block& block, std::size_t output) const {
        return (block.lane << bits_) + output;
    }

    static constexpr std::size_t max_blocks_in_window = 200'000;

    // The constructor of each layout sets these.
    std::size_t bits_ = 1;
    std::shared_ptr<const Block> first_;
    /// That of the first block, and that of the lanes if there are any.
    std::vector<Region> bounds_;
    /// How far a later block may reach back, along either axis, from the end of the output that leads to it.
    Integer overhang_;
    /// For pictures: about how far apart neighbouring lanes run, and how far the levels up to k reach, in
    /// units of 2^bits(k + 1).
    Integer lane_pitch_;
    Integer level_size_;

private:
    class Survey;

    /// The elements that meet a small window. Play asks about the same few squares again and again, and
    /// far out, finding their lanes takes many operations on big integers.
    struct Neighbourhood {
        Window window;
        std::vector<Site> sites;
    };

    [[nodiscard]] std::shared_ptr<const Neighbourhood> neighbourhood_of(const Window& window) const;
    void visit_lanes(int level, const Span& lanes, const Window& window, const SiteVisitor& visit) const;
    void search(const Window& window, const SiteVisitor& visit) const;
    [[nodiscard]] std::shared_ptr<const Block> find(int level, const Integer& lane) const;
    void thin_cache() const;

    /// Recursive, since a tree's callback runs under it, and may look at this board.
    mutable std::recursive_mutex mutex_;
    /// By level and lane; null for a lane that is empty.
    mutable std::unordered_map<Square, std::shared_ptr<const Block>> cache_;
    /// A measure of the memory that the cache has gained since it was last thinned.
    mutable std::size_t cached_bits_ = 0;
    /// The latest first.
    mutable std::vector<std::shared_ptr<const Neighbourhood>> recent_;
};

} // namespace omegaboard::detail
