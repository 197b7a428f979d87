#include <omegaboard/ordinals/base/budget.hpp>
#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/trees/doubling/doubling.hpp>
#include <omegaboard/trees/gadgets/construction_text.hpp>

#include <algorithm>
#include <random>

namespace omegaboard::detail {
namespace {

constexpr std::size_t max_blocks_in_window = 200'000;
constexpr int neighbourhood_margin = 16;
constexpr std::size_t max_neighbourhoods = 6;
/// The cache is emptied when its blocks, weighted by the size of their coordinates, pass about 400 MB.
constexpr std::size_t max_cached_bits = 300'000'000;

} // namespace

Doubling::Doubling(EmbeddedTree embedded) : Layout(std::move(embedded)), lane_(lane_size(blueprint())) {
    const auto block = lay_compact(blueprint(), tree());
    block->finish([&](std::size_t output) { return block->end_of(block->outputs[output]).y; });
    const Window box = block->elements.front().reach;
    base_ = box.high;
    unit_ = (Integer(block->outputs.size()) * ladder_spacing + lane_room) * 2;
    // Rows of level 0 start just above the compact part.
    base_.y += Integer(block->outputs.size()) * ladder_spacing - unit_;
    block->finish([&](std::size_t output) { return top_row(0) - Integer(output) * ladder_spacing; });
    bounds_ = {Region::of(block->elements.front().reach)};
    if (!block->outputs.empty()) {
        bounds_.push_back({{block->end_of(block->outputs.front()).x, endless}, {box.high.y + 1, endless}});
    }
    compact_ = block;
    if (!is_built_in(blueprint())) {
        require_no_collision(blueprint(), compact_);
    }
}

Integer Doubling::top_row(int level) const { return base_.y + (unit_ << bits(level)); }

Integer Doubling::first_strip(int level) const { return base_.x + Integer(level) * lane_.width; }

Integer Doubling::lane_after(const Block& block, std::size_t output) const {
    return (block.lane << lane_.bits) + output;
}

std::shared_ptr<const Block> Doubling::lay(const Block& parent, std::size_t output) const {
    const int level = parent.level + 1;
    const Integer lane = lane_after(parent, output);
    const Integer edge = first_strip(level) + lane * lane_.width;
    const Output& from = parent.outputs[output];
    const auto block = lay_lane(blueprint(), from.stage, parent.end_of(from), edge,
                                longest_chain(blueprint()) << bits(level));
    block->level = level;
    block->lane = lane;
    const Integer top = top_row(level + 1);
    block->finish([&](std::size_t next) { return top - lane_after(*block, next) * ladder_spacing; });
    if (block->elements.front().reach.high.x > edge + lane_.width ||
        block->outputs.size() > std::size_t{1} << lane_.bits) {
        throw InputError("the gadgets of '" + blueprint().name + "' do not fit its lanes");
    }
    return block;
}

std::shared_ptr<const Block> Doubling::find(int level, const Integer& lane) const {
    if (bits(level) > max_lane_bits) {
        throw LimitError("that is too far into the construction: the limit is " +
                         std::to_string(max_lane_bits / lane_.bits) +
                         " forks and resting places from the start");
    }
    Budget::check();
    const std::lock_guard lock(mutex_);
    std::vector<Square> missing;
    std::shared_ptr<const Block> block = compact_;
    for (Square key{level, lane}; key.x.sign() >= 0; key = {key.x - 1, key.y >> lane_.bits}) {
        if (const auto found = cache_.find(key); found != cache_.end()) {
            block = found->second;
            break;
        }
        missing.push_back(key);
    }
    if (cached_bits_ > max_cached_bits) {
        cache_.clear();
        cached_bits_ = 0;
    }
    for (auto key = missing.rbegin(); key != missing.rend(); ++key) {
        if (block) {
            const Integer output = key->y - lane_after(*block, 0);
            block = output < block->outputs.size() ? lay(*block, to_size(output)) : nullptr;
        }
        cache_.emplace(*key, block);
        cached_bits_ +=
            block ? (key->y.bit_length() + 300) * block->elements.size() : key->y.bit_length() / 8 + 100;
    }
    return block;
}

std::shared_ptr<const Block> Doubling::next(const Block& block, std::size_t output) const {
    return find(block.level + 1, lane_after(block, output));
}

Doubling::Blocks Doubling::blocks_in(int level, const Span& lanes) const {
    if (lanes.empty()) {
        return {};
    }
    // Most lanes of a wide range are empty, so start at a level where the range is narrow.
    const std::size_t spread = (*lanes.high - *lanes.low).bit_length();
    const int climb = std::min(level, spread > 4 ? static_cast<int>((spread - 4) / lane_.bits) : 0);
    Blocks blocks;
    for (Integer lane = *lanes.low >> bits(climb); lane <= *lanes.high >> bits(climb); ++lane) {
        if (auto block = find(level - climb, lane)) {
            blocks.push_back(std::move(block));
        }
    }
    for (int above = climb - 1; above >= 0 && !blocks.empty(); --above) {
        const Span wanted{*lanes.low >> bits(above), *lanes.high >> bits(above)};
        Blocks children;
        for (const auto& block : blocks) {
            for (std::size_t output = 0; output < block->outputs.size(); ++output) {
                if (wanted.contains(lane_after(*block, output))) {
                    children.push_back(next(*block, output));
                }
            }
        }
        check_limit(children.size(), max_blocks_in_window, "the window crosses more than {} ladders");
        blocks = std::move(children);
    }
    return blocks;
}

void Doubling::visit_level(int level, const Window& window, const SiteVisitor& visit) const {
    const int width = lane_.width;
    const Integer top = top_row(level);
    const Integer strip = first_strip(level);
    // The lanes whose row is not above the window, and whose strip is not before it.
    const Span begun = Span::indices(Integer(compact_->outputs.size()) << bits(level))
                           .where(top - row_margin, -ladder_spacing, {endless, window.high.y})
                           .where(strip + width, width, {window.low.x, endless});
    if (begun.empty()) {
        return;
    }
    Span rows = begun.where(top + row_margin, -ladder_spacing, {window.low.y, endless});
    if (level > 0 && !rows.empty()) {
        const Integer last_parent = floor_div(window.high.x - (strip - width), width);
        rows = rows.intersection({0, ((last_parent + 1) << lane_.bits) - 1});
    }
    Span strips = begun.where(strip, width, {endless, window.high.x});
    if (!strips.empty()) {
        strips = strips.where(top_row(level + 1) + 1, -(Integer(ladder_spacing) << lane_.bits),
                              {window.low.y, endless});
    }
    // Both ranges start where `begun` does.
    const Span lanes = rows.empty() ? strips : (strips.empty() ? rows : rows.hull(strips));
    const Region region = Region::of(window);
    for (const auto& block : blocks_in(level, lanes)) {
        for_each_element(block, region, visit);
    }
}

std::shared_ptr<const Doubling::Neighbourhood> Doubling::neighbourhood_of(const Window& window) const {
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

void Doubling::visit_sites(const Window& window, const SiteVisitor& visit) const {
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

void Doubling::search(const Window& window, const SiteVisitor& visit) const {
    const Region region = Region::of(window);
    for_each_element(compact_, region, visit);
    if (compact_->outputs.empty() || !bounds_.back().meets(region)) {
        return;
    }
    // Level k lies between the top rows of levels k - 1 and k + 1.
    const auto level_below = [&](const Integer& b) {
        const Integer units = (b - base_.y) / unit_;
        return units.sign() <= 0 ? -1 : static_cast<int>((units.bit_length() - 1) / lane_.bits);
    };
    const int last = level_below(window.high.y) + 1;
    for (int level = std::max(0, level_below(window.low.y - row_margin)); level <= last; ++level) {
        visit_level(level, window, visit);
    }
}

std::vector<Site> Doubling::exits(const Site& site) const {
    const BlockElement& own = in_block(site);
    const std::shared_ptr<const Block> block(site.element, own.block);
    std::vector<Site> found;
    for (std::size_t index = own.index + 1; index < own.end; index = block->elements[index].end) {
        found.push_back(site_of(block, index));
    }
    if (found.empty() && own.first_output != own.end_output) {
        found.push_back(site_of(next(*block, own.first_output), 0));
    }
    return found;
}

bool Doubling::leads_to(const Site& site, const Site& later) const {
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

Region Doubling::region_ahead(const Entrance& entrance) const {
    const BlockElement& own = in_block(entrance.site);
    const std::vector<BlockElement>& elements = own.block->elements;
    Region region = Region::of(Window{own.box.low + own.stride() * entrance.copy, own.box.high});
    for (std::size_t index = own.index + 1; index < own.end; index = elements[index].end) {
        region = region.hull(Region::of(elements[index].reach));
    }
    if (own.first_output != own.end_output) {
        region.x.high = region.y.high = endless;
    }
    return region;
}

std::string Doubling::visit_sample(const SampleSize& size, const SiteVisitor& visit) const {
    Blocks blocks{compact_};
    try {
        for (std::size_t index = 0; index < blocks.size(); ++index) {
            for (std::size_t output = 0;
                 output < blocks[index]->outputs.size() && blocks.size() <= size.first; ++output) {
                blocks.push_back(next(*blocks[index], output));
            }
        }
        std::mt19937_64 random(size.seed);
        for (int path = 0; path < size.paths; ++path) {
            std::shared_ptr<const Block> block = compact_;
            while (block->level + 1 < size.levels && !block->outputs.empty()) {
                block = next(*block, random() % block->outputs.size());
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

std::vector<Placement> truncated_pieces(const Blueprint& blueprint, const Tree& tree,
                                        const Integer& children) {
    const auto block = lay_compact(blueprint, tree, children);
    std::vector<Placement> pieces;
    for (const Element& element : block->elements) {
        for (const auto& [squares, piece] : element.pieces(blueprint)) {
            for (Integer index = 0; index < *squares.count; ++index) {
                pieces.push_back({squares[index], piece});
            }
        }
    }
    return pieces;
}

} // namespace omegaboard::detail
