#include <omegaboard/ordinals/base/budget.hpp>
#include <omegaboard/trees/blocks/block_layout.hpp>

#include <algorithm>
#include <random>

namespace omegaboard::detail {
namespace {

constexpr int neighbourhood_margin = 16;
constexpr std::size_t max_neighbourhoods = 6;
/// The cache is thinned when its new blocks, weighted by the size of their coordinates, pass about 100 MB.
constexpr std::size_t max_cached_bits = 75'000'000;
/// It then keeps one level in so many, from which the others are soon laid again.
constexpr int levels_between_kept = 64;

} // namespace

void BlockLayout::thin_cache() const {
    std::erase_if(cache_, [](const auto& entry) { return !(entry.first.x % levels_between_kept).is_zero(); });
    cached_bits_ = 0;
}

std::shared_ptr<const Block> BlockLayout::find(int level, const Integer& lane) const {
    require_level(level);
    Budget::check();
    const std::lock_guard lock(mutex_);
    std::vector<Square> missing;
    std::shared_ptr<const Block> block = first_;
    for (Square key{level, lane}; key.x.sign() >= 0; key = {key.x - 1, key.y >> bits_}) {
        if (const auto found = cache_.find(key); found != cache_.end()) {
            block = found->second;
            break;
        }
        missing.push_back(key);
    }
    for (auto key = missing.rbegin(); key != missing.rend(); ++key) {
        if (block) {
            const Integer output = key->y - lane_after(*block, 0);
            const bool is_open = output < block->outputs.size() && block->outputs[to_size(output)].is_open;
            block = is_open ? lay(*block, to_size(output)) : nullptr;
        }
        if (cached_bits_ > max_cached_bits) {
            thin_cache();
        }
        cache_.emplace(*key, block);
        cached_bits_ +=
            block ? (key->y.bit_length() + 300) * block->elements.size() : key->y.bit_length() / 8 + 100;
    }
    return block;
}

std::shared_ptr<const Block> BlockLayout::next(const Block& block, std::size_t output) const {
    return find(block.level + 1, lane_after(block, output));
}

void BlockLayout::visit_lanes(int level, const Span& lanes, const Window& window,
                              const SiteVisitor& visit) const {
    if (lanes.empty()) {
        return;
    }
    // Most lanes of a wide range are empty, so start at a level where the range is narrow.
    const std::size_t spread = (*lanes.high - *lanes.low).bit_length();
    const int climb = std::min(level, spread > 4 ? static_cast<int>((spread - 4) / bits_) : 0);
    Blocks waiting;
    for (Integer lane = *lanes.high >> bits(climb); lane >= *lanes.low >> bits(climb); --lane) {
        if (auto block = find(level - climb, lane)) {
            waiting.push_back(std::move(block));
        }
    }
    // Depth first, so that a visitor with a limit of its own reaches it soon in a crowded window.
    const Region region = Region::of(window);
    std::vector<std::size_t> found(static_cast<std::size_t>(climb));
    while (!waiting.empty()) {
        const std::shared_ptr<const Block> block = std::move(waiting.back());
        waiting.pop_back();
        const int above = level - block->level - 1;
        if (above < 0) {
            for_each_element(block, region, visit);
            continue;
        }
        const Span wanted{*lanes.low >> bits(above), *lanes.high >> bits(above)};
        for (std::size_t output = block->outputs.size(); output-- > 0;) {
            if (block->outputs[output].is_open && wanted.contains(lane_after(*block, output))) {
                check_limit(++found[static_cast<std::size_t>(above)], max_blocks_in_window,
                            "the window crosses more than {} ladders");
                waiting.push_back(next(*block, output));
            }
        }
    }
}

void BlockLayout::search_lanes(const Window& window, const SiteVisitor& visit) const {
    for (const auto& [level, numbers] : lanes_in(window, 0)) {
        visit_lanes(level, numbers, window, visit);
    }
}

std::shared_ptr<const BlockLayout::Neighbourhood> BlockLayout::neighbourhood_of(const Window& window) const {
    {
        const std::lock_guard lock(mutex_);
        for (const auto& known : recent_) {
            if (known->window.contains(window.low) && known->window.contains(window.high)) {
                return known;
            }
        }
    }
    if (distance(window.low, window.high) > neighbourhood_margin) {
        return nullptr;
    }
    const Point margin{neighbourhood_margin, neighbourhood_margin};
    const auto made =
        std::make_shared<Neighbourhood>(Neighbourhood{{window.low - margin, window.high + margin}});
    search(made->window, [&](const Site& site) { made->sites.push_back(site); });
    const std::lock_guard lock(mutex_);
    recent_.insert(recent_.begin(), made);
    recent_.resize(std::min(recent_.size(), max_neighbourhoods));
    return made;
}

void BlockLayout::visit_sites(const Window& window, const SiteVisitor& visit) const {
    const auto near = neighbourhood_of(window);
    if (!near) {
        search(window, visit);
        return;
    }
    const Region region = Region::of(window);
    for (const Site& site : near->sites) {
        if (meets(site->box, region)) {
            visit(site);
        }
    }
}

void BlockLayout::search(const Window& window, const SiteVisitor& visit) const {
    const Region region = Region::of(window);
    for_each_element(first_, region, visit);
    if (!first_->outputs.empty() && bounds_.back().meets(region)) {
        search_lanes(window, visit);
    }
}

std::vector<Site> BlockLayout::exits(const Site& site) const {
    const BlockElement& own = in_block(site);
    const std::shared_ptr<const Block> block(site.element, own.block);
    std::vector<Site> found;
    for (std::size_t index = own.index + 1; index < own.end; index = block->elements[index].end) {
        found.push_back(site_of(block, index));
    }
    // A choice between two leaves has only outputs that have ended.
    if (found.empty() && own.first_output != own.end_output && block->outputs[own.first_output].is_open) {
        found.push_back(site_of(next(*block, own.first_output), 0));
    }
    return found;
}

bool BlockLayout::leads_to(const Site& site, const Site& later) const {
    const BlockElement& own = in_block(site);
    const BlockElement& other = in_block(later);
    const int levels = other.block->level - own.block->level;
    if (levels <= 0) {
        return levels == 0 && other.block->lane == own.block->lane && own.index <= other.index &&
               other.index < own.end;
    }
    const Integer output = (other.block->lane >> bits(levels - 1)) - lane_after(*own.block, 0);
    return output >= own.first_output && output < own.end_output;
}

Region BlockLayout::region_ahead(const Entrance& entrance) const {
    const BlockElement& own = in_block(entrance.site);
    const std::vector<BlockElement>& elements = own.block->elements;
    Region region = Region::of(Window{own.box.low + own.stride() * entrance.copy, own.box.high});
    for (std::size_t index = own.index + 1; index < own.end; index = elements[index].end) {
        region = region.hull(Region::of(elements[index].reach));
    }
    if (own.first_output != own.end_output) {
        region = region.grown(overhang_);
        region.x.high = region.y.high = endless;
    }
    return region;
}

BlockLayout::Blocks BlockLayout::first_blocks(std::size_t most) const {
    Blocks blocks{first_};
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        for (std::size_t output = 0; output < blocks[index]->outputs.size() && blocks.size() <= most;
             ++output) {
            if (blocks[index]->outputs[output].is_open) {
                blocks.push_back(next(*blocks[index], output));
            }
        }
    }
    return blocks;
}

std::string BlockLayout::visit_sample(const SampleSize& size, const SiteVisitor& visit) const {
    Blocks blocks{first_};
    try {
        blocks = first_blocks(size.first);
        std::mt19937_64 random(size.seed);
        for (int path = 0; path < size.paths; ++path) {
            std::shared_ptr<const Block> block = first_;
            for (int level = 0; level < size.levels && !block->outputs.empty(); ++level) {
                const std::size_t output = random() % block->outputs.size();
                if (!block->outputs[output].is_open) {
                    break;
                }
                block = next(*block, output);
                blocks.push_back(block);
            }
        }
    } catch (const LimitError&) {
        // The report counts what was reached.
    }
    for (const auto& block : blocks) {
        for_each_element(block, {}, visit);
    }
    return blocks.size() == 1 ? "the whole layout"
                              : "all of the compact part, and " + counted(blocks.size() - 1, "lane");
}

} // namespace omegaboard::detail
