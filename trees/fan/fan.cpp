#include <omegaboard/ordinals/base/limit.hpp>
#include <omegaboard/trees/fan/cells.hpp>
#include <omegaboard/trees/fan/fan.hpp>

#include <algorithm>

namespace omegaboard::detail {
namespace {

/// Coordinates have about this many bits at the last level that is laid out.
constexpr std::size_t max_coordinate_bits = std::size_t{1} << 17;
/// A finite tree of more blocks than this is treated as an infinite one is.
constexpr std::size_t max_bounded_blocks = 2'000;

EmbeddedTree with_resting_places(EmbeddedTree embedded) {
    if (embedded.named->rests_on_forks()) {
        embedded.blueprint = std::make_shared<const Blueprint>(embedded.named->twinned());
    }
    return embedded;
}

} // namespace

Fan::Fan(EmbeddedTree embedded)
    : BlockLayout(with_resting_places(std::move(embedded))), measures_(blueprint()) {
    bits_ = measures_.bits;
    overhang_ = std::max(measures_.left, measures_.below);
    first_ = FanBuilder(blueprint(), measures_).first_block(tree());
    Window all = first_->elements.front().reach;
    bounds_ = {Region::of(all)};
    if (first_->outputs.empty()) {
        return;
    }
    const Point corner = first_->end_of(first_->outputs.front());
    const bool has_stem = first_->elements.back().entry.heading == Axis::b;
    origin_ = {has_stem ? corner.x + measures_.slack : measures_.first_column, corner.y};
    const Blocks blocks = tree().rank().is_finite() ? first_blocks(max_bounded_blocks) : Blocks{};
    if (blocks.empty() || blocks.size() > max_bounded_blocks) {
        bounds_.push_back({{std::min(corner.x, origin_.x - measures_.left), endless},
                           {corner.y - measures_.below, endless}});
        return;
    }
    for (const auto& block : blocks) {
        all = hull(all, block->elements.front().reach);
    }
    bounds_ = {Region::of(all)};
}

void Fan::require_level(int level) const {
    check_limit(bits(level), max_coordinate_bits,
                "that is too far into the construction: coordinates may have at most {} binary digits");
}

std::shared_ptr<const Block> Fan::lay(const Block& parent, std::size_t output) const {
    const int level = parent.level + 1;
    const Integer lane = lane_after(parent, output);
    const Integer first_lane = lane << bits_;
    const Integer column = origin_.x + measures_.column_pitch * first_lane + measures_.slack * level;
    const Integer row = origin_.y + measures_.row_pitch * ((Integer(1) << bits(level + 1)) - 1 - first_lane);
    const Output& from = parent.outputs[output];
    const auto block = FanBuilder(blueprint(), measures_).cell(parent.end_of(from), from.stage, column, row);
    block->level = level;
    block->lane = lane;
    return block;
}

void Fan::search_lanes(const Window& window, const SiteVisitor& visit) const {
    const Integer& across = measures_.column_pitch;
    const Integer& up = measures_.row_pitch;
    const Point low = window.low - origin_;
    const Point high = window.high - origin_;
    // The rows that the window meets, with the forks on them.
    const Integer first_row = -floor_div(measures_.above - low.y, up);
    const Integer last_row = floor_div(high.y + measures_.below, up);
    const Integer least_sum = floor_div(low.x, across) + first_row;
    // Counted in pitches, the column and the row of a point of level k add up to between R^k and R^(k + 1),
    // but for the slack and the plots.
    const Integer greatest_sum = std::max<Integer>(1, floor_div(high.x, across) + last_row + 4);
    for (int level = static_cast<int>((greatest_sum.bit_length() - 1) / bits_); level >= 0; --level) {
        const Integer slack = measures_.slack * level;
        if ((Integer(1) << bits(level + 1)) + slack / across + 4 < least_sum) {
            break;
        }
        const Integer last = (Integer(1) << bits(level)) - 1;
        // The cells whose row is not above the window, and whose columns are not all to the left of it.
        const Integer from =
            std::max({Integer(0), last - last_row, floor_div(low.x - slack, across) >> bits_});
        // Those whose row meets it, and those whose columns do.
        const Integer by_row =
            std::min(last - first_row, floor_div(high.x - slack + measures_.slack, across) + 1);
        const Integer by_column = std::min(last - (first_row >> bits_),
                                           floor_div(high.x - slack + measures_.left, across) >> bits_);
        visit_lanes(level, {from, std::min(last, std::max(by_row, by_column))}, window, visit);
    }
}

std::vector<Placement> Fan::all_pieces() const try {
    std::vector<Placement> pieces;
    for (Blocks waiting{first_}; !waiting.empty();) {
        const std::shared_ptr<const Block> block = waiting.back();
        waiting.pop_back();
        add_pieces(*block, blueprint(), pieces);
        for (std::size_t output = 0; output < block->outputs.size(); ++output) {
            if (block->outputs[output].is_open) {
                waiting.push_back(lay(*block, output));
            }
        }
    }
    return pieces;
} catch (const LimitError& error) {
    throw LimitError(error.cause() + "; the layout doubling packs a finite tree more closely");
}

} // namespace omegaboard::detail
