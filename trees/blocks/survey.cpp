// What a picture sees of a layout in blocks. A wide window may cross 2^1000 lanes, and has room for about
// 1,000 lines. Two lanes whose paths part at level k are about 2^bits(n - k) pitches apart at level n. So the
// survey follows one path at a time to the far side of the window, always by its last output, and takes the
// other outputs in the order of their levels: the picture is even at every moment, and grows finer. It ends
// when the work is spent, or when the next path would stay within a pixel of an earlier one.
//
// Every site that it visits is one of the layout. Besides the sight's work it costs one path to the window,
// which is cached.
#include <omegaboard/trees/blocks/block_layout.hpp>

#include <algorithm>
#include <map>
#include <set>

namespace omegaboard::detail {
namespace {

/// A tree may refuse to make a far child. That can be slow, so a survey ends after so many refusals.
constexpr int max_refusals = 8;
/// Without its first path a picture is blank, so that one may take several times the work.
constexpr std::size_t first_path_eighths = 40;

/// The least k for which size * 2^(bits * k) is at least the grain.
int levels_to_reach(const Integer& grain, const Integer& size, std::size_t bits) {
    return static_cast<int>((((grain - 1) / size).bit_length() + bits - 1) / bits);
}

} // namespace

class BlockLayout::Survey {
public:
    Survey(const BlockLayout& layout, const Window& window, Sight& sight, const SiteVisitor& visit)
        : layout_(layout), region_(Region::of(window)), sight_(sight), visit_(visit),
          blur_(levels_to_reach(sight.grain(), layout.lane_pitch_, layout.bits_)) {
        // The levels before this one lie within a pixel of the start.
        const int first_level = levels_to_reach(sight.grain(), layout.level_size_, layout.bits_) - 1;
        wanted_ = layout.lanes_in(window, std::max(0, first_level));
        std::erase_if(wanted_, [](const Lanes& lanes) { return lanes.numbers.empty(); });
        std::ranges::sort(wanted_, std::greater{}, &Lanes::level);
    }

    void run() {
        if (wanted_.empty()) {
            return;
        }
        layout_.require_level(last_level());
        const Blocks roots = find_roots();
        sight_.restart();
        for (const auto& root : roots) {
            attempt([&] { follow(root, 0); });
        }
        while (!waiting_.empty() && has_work() &&
               (!is_blurred(waiting_.begin()->first) || sight_.is_ample())) {
            const Branch branch = waiting_.extract(waiting_.begin()).mapped();
            attempt([&] { follow(layout_.lay(*branch.block, branch.output), branch.block->level + blur_); });
        }
        sight_.is_partial = sight_.is_partial || !waiting_.empty();
    }

private:
    struct Branch {
        std::shared_ptr<const Block> block;
        std::size_t output = 0;
    };

    [[nodiscard]] int last_level() const { return wanted_.front().level; }
    [[nodiscard]] bool has_work() const {
        return !sight_.has_spent(paths_ == 1 ? first_path_eighths : 8) && refusals_ < max_refusals;
    }
    /// Whether the paths that part in a block of this level are still within a pixel at the last level.
    [[nodiscard]] bool is_blurred(int level) const { return level + blur_ > last_level(); }

    /// The lanes of an earlier level, or the same, that lead to these.
    [[nodiscard]] Span leading_to(const Lanes& lanes, int level) const {
        const std::size_t shift = layout_.bits(lanes.level - level);
        return {*lanes.numbers.low >> shift, *lanes.numbers.high >> shift};
    }

    [[nodiscard]] bool is_wanted(int level, const Integer& lane) const {
        return std::ranges::any_of(wanted_, [&](const Lanes& lanes) {
            return lanes.level >= level && leading_to(lanes, level).contains(lane);
        });
    }

    /// The blocks from which all paths start: those of a level at which each range has one or two lanes.
    [[nodiscard]] Blocks find_roots() const {
        int level = last_level();
        for (const auto& [own, numbers] : wanted_) {
            const std::size_t spread = (*numbers.high - *numbers.low).bit_length();
            level =
                std::clamp(own - static_cast<int>((spread + layout_.bits_ - 1) / layout_.bits_), 0, level);
        }
        std::set<Integer, std::greater<>> numbers;
        for (const Lanes& lanes : wanted_) {
            for (const Integer& lane : leading_to(lanes, level)) {
                numbers.insert(lane);
            }
        }
        Blocks roots;
        for (const Integer& lane : numbers) {
            if (auto block = layout_.find(level, lane)) {
                roots.push_back(std::move(block));
            }
        }
        return roots;
    }

    void attempt(const std::function<void()>& work) {
        ++paths_;
        try {
            work();
        } catch (const LimitError&) {
            sight_.is_partial = true;
            ++refusals_;
        }
    }

    /// Follows one path. Before `first_distinct` it is within a pixel of the path that it left.
    void follow(std::shared_ptr<const Block> block, int first_distinct) {
        while (block) {
            if (!has_work()) {
                sight_.is_partial = true;
                return;
            }
            const int first_shown = std::max(wanted_.back().level, sight_.is_ample() ? 0 : first_distinct);
            if (block->level >= first_shown) {
                for_each_element(block, region_, visit_);
            } else if (block->level >= wanted_.back().level) {
                sight_.is_partial = true;
            }
            block = step(block, first_shown);
        }
    }

    /// The next block of a path, or a later one if nothing is to be seen before. Other branches wait.
    std::shared_ptr<const Block> step(const std::shared_ptr<const Block>& block, int first_shown) {
        std::optional<std::size_t> last;
        for (std::size_t output = block->outputs.size(); output-- > 0;) {
            if (!block->outputs[output].is_open ||
                !is_wanted(block->level + 1, layout_.lane_after(*block, output))) {
                continue;
            }
            if (!last) {
                last = output;
            } else if (is_blurred(block->level) && !sight_.is_ample()) {
                sight_.is_partial = true;
            } else {
                waiting_.emplace(block->level, Branch{block, output});
            }
        }
        if (!last) {
            return nullptr;
        }
        if (is_blurred(block->level) && !sight_.is_ample()) {
            if (auto later = layout_.leap(*block, first_shown);
                later && is_wanted(later->level, later->lane)) {
                sight_.is_partial = true;
                return later;
            }
        }
        return layout_.lay(*block, *last);
    }

    const BlockLayout& layout_;
    Region region_;
    Sight& sight_;
    const SiteVisitor& visit_;
    /// So many levels after they part, two paths are a pixel apart.
    int blur_;
    /// The last level first.
    std::vector<Lanes> wanted_;
    /// By the level of the block.
    std::multimap<int, Branch> waiting_;
    int paths_ = 0;
    int refusals_ = 0;
};

void BlockLayout::survey_lanes(const Window& window, Sight& sight, const SiteVisitor& visit) const {
    Survey(*this, window, sight, visit).run();
}

void BlockLayout::visit_seen(const Window& points, Sight& sight, const SiteVisitor& visit) const {
    const Region region = Region::of(points);
    if (const Window& reach = first_->elements.front().reach;
        distance(reach.low, reach.high) >= sight.grain()) {
        for_each_element(first_, region, visit);
    }
    if (!first_->outputs.empty() && bounds_.back().meets(region)) {
        survey_lanes(points, sight, visit);
    }
}

} // namespace omegaboard::detail
