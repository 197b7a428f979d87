#include <omegaboard/ordinals/base/limit.hpp>
#include <omegaboard/trees/doubling/doubling.hpp>
#include <omegaboard/trees/gadgets/construction_text.hpp>

#include <algorithm>

namespace omegaboard::detail {

Doubling::Doubling(EmbeddedTree embedded) : BlockLayout(std::move(embedded)), lane_(lane_size(blueprint())) {
    bits_ = lane_.bits;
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
    first_ = block;
    lane_pitch_ = lane_.width;
    level_size_ = unit_ + base_.x + lane_pitch_ * block->outputs.size();
    if (!is_built_in(blueprint())) {
        require_no_collision(blueprint(), first_);
    }
}

Integer Doubling::top_row(int level) const { return base_.y + (unit_ << bits(level)); }

Integer Doubling::first_strip(int level) const { return base_.x + Integer(level) * lane_.width; }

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

void Doubling::require_level(int level) const {
    if (bits(level) > max_lane_bits) {
        refuse_beyond(
            max_lane_bits / bits_,
            "that is too far into the construction: the limit is {} forks and resting places from the "
            "start, and 'generate --layout fan' goes further");
    }
}

Span Doubling::lanes_of(int level, const Window& window) const {
    const int width = lane_.width;
    const Integer top = top_row(level);
    const Integer strip = first_strip(level);
    // The lanes whose row is not above the window, and whose strip is not before it.
    Span begun = Span::indices(Integer(first_->outputs.size()) << bits(level))
                     .where(top - row_margin, -ladder_spacing, {endless, window.high.y})
                     .where(strip + width, width, {window.low.x, endless});
    if (begun.empty()) {
        return begun;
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
    return rows.empty() ? strips : (strips.empty() ? rows : rows.hull(strips));
}

std::vector<Doubling::Lanes> Doubling::lanes_in(const Window& window, int first_level) const {
    // Level k lies between the top rows of levels k - 1 and k + 1.
    const auto level_below = [&](const Integer& b) {
        const Integer units = (b - base_.y) / unit_;
        return units.sign() <= 0 ? -1 : static_cast<int>((units.bit_length() - 1) / lane_.bits);
    };
    const int last = level_below(window.high.y) + 1;
    std::vector<Lanes> found;
    for (int level = std::max(first_level, level_below(window.low.y - row_margin)); level <= last; ++level) {
        Budget::check();
        found.push_back({level, lanes_of(level, window)});
    }
    return found;
}

std::vector<Placement> truncated_pieces(const Blueprint& blueprint, const Tree& tree,
                                        const Integer& children) {
    std::vector<Placement> pieces;
    add_pieces(*lay_compact(blueprint, tree, children), blueprint, pieces);
    return pieces;
}

} // namespace omegaboard::detail
