#pragma once

#include <omegaboard/trees/layouts/block.hpp>

#include <mutex>
#include <unordered_map>

namespace omegaboard::detail {

/// One element of a layout.
struct Site {
    std::shared_ptr<const Block> block;
    std::size_t index = 0;

    const Element& operator*() const { return block->elements[index]; }
    const Element* operator->() const { return &block->elements[index]; }
    friend bool operator==(const Site& a, const Site& b) {
        return a.index == b.index && a.block->level == b.block->level && a.block->lane == b.block->lane;
    }
};

/// All the blocks of a tree's layout, in diagonal coordinates, made as they are asked for.
///
/// The outputs of the compact part are the lanes of level 0, and output j of lane i is lane
/// i * 2^lane_bits + j of the next level. A lane runs along a on its own row, then along b in its own
/// strip. Lanes of greater number have lower rows and later strips, so no two cross; and a square's row
/// or strip names its lane, whose digits spell the path from the root.
class Lanes {
public:
    /// Coordinates have about this many bits at the last level that is laid out.
    static constexpr std::size_t max_lane_bits = 16'384;

    Lanes(std::shared_ptr<const Blueprint> blueprint, const Tree& tree);

    [[nodiscard]] const std::shared_ptr<const Block>& compact() const { return compact_; }
    /// Holds every element, or every element beyond the compact part.
    [[nodiscard]] const Region& region() const { return region_; }
    [[nodiscard]] const Region& beyond() const { return beyond_; }

    /// The block that an output leads to. Throws LimitError beyond the last level.
    [[nodiscard]] std::shared_ptr<const Block> next(const Block& block, std::size_t output) const;
    /// Visits the elements whose boxes meet a window. Throws LimitError if it spans too many lanes.
    void for_each(const Window& window, const std::function<void(const Site&)>& visit) const;
    /// Whether `later` is `site`, or one of the elements that it leads to.
    [[nodiscard]] bool leads_to(const Site& site, const Site& later) const;

private:
    using Blocks = std::vector<std::shared_ptr<const Block>>;

    /// The elements that meet a small window. Play asks about the same few squares again and again, and
    /// far out, finding their lanes takes many operations on big integers.
    struct Neighbourhood {
        Window window;
        std::vector<Site> sites;
    };

    [[nodiscard]] std::shared_ptr<const Neighbourhood> neighbourhood_of(const Window& window) const;
    void search(const Window& window, const std::function<void(const Site&)>& visit) const;

    [[nodiscard]] Integer top_row(int level) const;
    [[nodiscard]] Integer first_strip(int level) const;
    [[nodiscard]] std::size_t bits(int level) const {
        return blueprint_->lane_bits * static_cast<std::size_t>(level);
    }
    [[nodiscard]] Integer lane_after(const Block& block, std::size_t output) const;
    [[nodiscard]] std::shared_ptr<const Block> find(int level, const Integer& lane) const;
    [[nodiscard]] std::shared_ptr<const Block> lay(const Block& parent, std::size_t output) const;
    [[nodiscard]] Blocks blocks_in(int level, const Span& lanes) const;
    void visit_level(int level, const Window& window, const std::function<void(const Site&)>& visit) const;

    std::shared_ptr<const Blueprint> blueprint_;
    std::shared_ptr<const Block> compact_;
    Region region_;
    Region beyond_;
    /// Level k has its top row at base_.y + unit_ * 2^bits(k), and its strips from base_.x + k * lane_width.
    Point base_;
    Integer unit_;

    mutable std::mutex mutex_;
    /// By level and lane; null for a lane that is empty.
    mutable std::unordered_map<Square, std::shared_ptr<const Block>> cache_;
    mutable std::size_t cached_bits_ = 0;
    /// The latest first.
    mutable std::vector<std::shared_ptr<const Neighbourhood>> recent_;
};

/// Visits the elements of one block whose boxes meet a region.
void for_each_element(const std::shared_ptr<const Block>& block, const Region& region,
                      const std::function<void(const Site&)>& visit);

} // namespace omegaboard::detail
