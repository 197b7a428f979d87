#include <omegaboard/ordinals/base/limit.hpp>
#include <omegaboard/trees/fan/cells.hpp>
#include <omegaboard/trees/fan/comb.hpp>
#include <omegaboard/trees/ranks/node.hpp>

namespace omegaboard::detail {

bool Comb::serves(const EmbeddedTree& embedded) {
    const std::optional<Ordinal> ordinal = embedded.tree.node().ordinal();
    const std::optional<Gadget>& rest = embedded.named->rest;
    return !embedded.is_game && ordinal && ordinal->limit_part() == Ordinal::omega() && rest &&
           rest->can_chain();
}

std::shared_ptr<const Block> Comb::tooth(const Integer& number) const {
    const Stage& main = first_->outputs.front().stage;
    const Integer column =
        origin_.x + (origin_.x.is_odd() == corner().x.is_odd() ? 0 : 1) + measures_.comb_pitch * number;
    const Point from = number.is_zero() ? corner() : Point{column - blueprint().fork.centre.x, origin_.y};
    const auto block =
        FanBuilder(blueprint(), measures_).tooth(from, {main.node, number, main.depth}, column);
    block->level = 0;
    block->lane = number;
    return block;
}

Span Comb::teeth_in(const Window& window) const {
    const Integer& pitch = measures_.comb_pitch;
    // Offshoot n holds n relays and a leaf, each of which takes at most this much more room than its exit
    // does.
    const Integer leaf_top =
        2 * measures_.above +
        2 * (measures_.plot(*blueprint().rest).high.y - measures_.plot(*blueprint().rest).low.y + 2) +
        measures_.plot(blueprint().end).high.y - measures_.plot(blueprint().end).low.y;
    return Span::indices(endless)
        .where(origin_.x + pitch + 1, pitch, {window.low.x, endless})
        .where(origin_.x - measures_.slack, pitch, {endless, window.high.x})
        .where(origin_.y + leaf_top, blueprint().rest->exits[0].point.y, {window.low.y, endless});
}

void Comb::search_lanes(const Window& window, const SiteVisitor& visit) const {
    const Span teeth = teeth_in(window);
    check_limit(*teeth.high - *teeth.low, max_blocks_in_window, "the window crosses more than {} ladders");
    for (const Integer& number : teeth) {
        for_each_element(tooth(number), Region::of(window), visit);
    }
}

void Comb::survey_lanes(const Window& window, Sight& sight, const SiteVisitor& visit) const {
    const Span teeth = teeth_in(window);
    if (teeth.empty()) {
        return;
    }
    // Each round takes the offshoots halfway between those that are done, and so doubles the work.
    const Region region = Region::of(window);
    const std::size_t coarsest = (*teeth.high - *teeth.low).bit_length();
    for (std::size_t shift = coarsest + 1; shift-- > 0;) {
        const Integer stride = Integer(1) << shift;
        if (shift < coarsest &&
            (sight.has_spent(4) || (stride * measures_.comb_pitch < sight.grain() && !sight.is_ample()))) {
            sight.is_partial = true;
            break;
        }
        for (const Integer& multiple : Span{}.where(0, stride, teeth)) {
            if (shift == coarsest || multiple.is_odd()) {
                for_each_element(tooth(multiple << shift), region, visit);
            }
        }
    }
    // The main ladder runs straight through all the forks, so it can be given in one piece.
    if (sight.is_partial || sight.grain() > 1) {
        Element main{nullptr,
                     {corner(), Axis::a},
                     ((window.high.x - corner().x) >> 1) + 1,
                     first_->outputs.front().stage};
        main.find_box();
        if (main.count.sign() > 0 && meets(main.box, region)) {
            visit({std::make_shared<const Element>(std::move(main))});
        }
    }
}

void Comb::visit_cages(const Window& points, const SiteVisitor& visit) const {
    // A window along the main ladder may meet any number of forks, which hold no black piece.
    const bool is_low = points.high.y < origin_.y + measures_.above;
    is_low ? for_each_element(first_, Region::of(points), visit) : visit_sites(points, visit);
}

Site Comb::toward(const Site& site, const Integer& child) const {
    const bool is_before =
        in_block(site).block->level == 0 && !site->stage.is_offshoot && site->stage.index < child;
    return is_before ? site_of(tooth(child), 0) : Layout::toward(site, child);
}

std::optional<Site> Comb::straight_on(const Site& site, const Integer& a) const {
    const Integer child = floor_div(a - origin_.x, measures_.comb_pitch) - 1;
    const bool is_before =
        in_block(site).block->level == 0 && !site->stage.is_offshoot && site->stage.index + 1 < child;
    return is_before ? std::optional(site_of(tooth(child), 0)) : std::nullopt;
}

bool Comb::leads_to(const Site& site, const Site& later) const {
    const BlockElement& own = in_block(site);
    const auto order = [](const BlockElement& element) {
        return std::pair(element.block->level, element.block->lane);
    };
    return order(own) < order(in_block(later)) ? own.first_output != own.end_output
                                               : BlockLayout::leads_to(site, later);
}

Count Comb::open_jumps(const Square& from, Direction heading) const {
    const Point ahead = point(from) - corner();
    const bool is_on_main_ladder = heading == direction(Axis::a) && ahead.y.is_zero() && ahead.x.sign() >= 0;
    return is_on_main_ladder ? endless : Fan::open_jumps(from, heading);
}

} // namespace omegaboard::detail
