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

/// A game of finite value may have endless branches, which are slow to lay. So its nodes are counted first.
bool may_be_small(const Tree& tree) {
    if (!tree.is_game()) {
        return tree.rank().is_finite();
    }
    std::vector<Tree> nodes{tree};
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        const Tree node = nodes[index];
        const Count children = node.child_count();
        if (!children || *children + nodes.size() > max_bounded_blocks) {
            return false;
        }
        for (const Integer& child : Span::indices(children)) {
            nodes.push_back(node.child(child));
        }
    }
    return true;
}

} // namespace

Fan::Fan(EmbeddedTree embedded)
    : BlockLayout(with_resting_places(std::move(embedded))),
      measures_(blueprint(), embedded_tree()->is_game) {
    bits_ = measures_.bits;
    overhang_ = std::max(measures_.left, measures_.below);
    lane_pitch_ = measures_.column_pitch;
    level_size_ = std::max(measures_.column_pitch, measures_.row_pitch) + measures_.slack;
    first_ = FanBuilder(blueprint(), measures_).first_block(tree());
    Window all = first_->elements.front().reach;
    bounds_ = {Region::of(all)};
    if (first_->outputs.empty()) {
        return;
    }
    const Point corner = first_->end_of(first_->outputs.front());
    const bool has_stem = first_->elements.back().entry.heading == Axis::b;
    origin_ = {has_stem ? corner.x + measures_.slack : measures_.first_column, corner.y};
    const Blocks blocks = may_be_small(tree()) ? first_blocks(max_bounded_blocks) : Blocks{};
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

Point Fan::corner_of(int level, const Integer& lane) const {
    return {origin_.x + measures_.column_pitch * lane + measures_.slack * (level - 1),
            origin_.y + measures_.row_pitch * ((Integer(1) << bits(level)) - 1 - lane)};
}

std::shared_ptr<const Block> Fan::cell(int level, const Integer& lane, const Point& corner,
                                       const Stage& stage) const {
    const auto [column, row] = corner_of(level + 1, lane << bits_);
    const auto block = FanBuilder(blueprint(), measures_).cell(corner, stage, column, row);
    block->level = level;
    block->lane = lane;
    return block;
}

std::shared_ptr<const Block> Fan::lay(const Block& parent, std::size_t output) const {
    const Output& from = parent.outputs[output];
    return cell(parent.level + 1, lane_after(parent, output), parent.end_of(from), from.stage);
}

std::shared_ptr<const Block> Fan::leap(const Block& block, int level) const {
    // An endless main ladder keeps the last column of each cell, and passes R times as many children,
    // counting one more, as it had. All pitches are even, so after an even number of cells it misses its
    // corner by as much as before.
    const int passed = (level - block.level - 1) / 2 * 2;
    const Output& from = block.outputs.back();
    if (passed <= 0 || block.level < 1 || block.elements.front().stage.is_offshoot || !from.is_open ||
        !is_endless(from.stage)) {
        return nullptr;
    }
    const auto grown = [&](const Integer& number) { return ((number + 1) << bits(passed)) - 1; };
    const int next = block.level + 1;
    const Integer lane = lane_after(block, block.outputs.size() - 1);
    const Point miss = block.end_of(from) - corner_of(next, lane);
    return cell(next + passed, grown(lane), corner_of(next + passed, grown(lane)) + miss,
                {from.stage.node, grown(from.stage.index), from.stage.depth});
}

std::vector<Fan::Lanes> Fan::lanes_in(const Window& window, int first_level) const {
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
    std::vector<Lanes> found;
    for (int level = static_cast<int>((greatest_sum.bit_length() - 1) / bits_); level >= first_level;
         --level) {
        Budget::check();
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
        found.push_back({level, {from, std::min(last, std::max(by_row, by_column))}});
    }
    return found;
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
