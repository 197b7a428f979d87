#include <omegaboard/ordinals/base/expect.hpp>
#include <omegaboard/trees/structure/structure.hpp>

namespace omegaboard::detail {

const Structure& structure_of(const Board& board) {
    static const Structure plain;
    const auto* own = dynamic_cast<const Structure*>(board.background().get());
    return own != nullptr ? *own : plain;
}

void require_child(const Count& children, const Integer& number) {
    if (children && number >= *children) {
        throw InputError("the ladder ahead has no offshoot " + number.to_string() + ": its node has " +
                         counted(*children, "child", "children") + ", counted from 0");
    }
}

void refuse_offshoot(const Integer& number) {
    throw InputError("Black cannot reach offshoot " + number.to_string() +
                     " from here (offshoots are counted from 0)");
}

Move Structure::offshoot_move(const Position& /*position*/, const Integer& number) const {
    refuse_offshoot(number);
}

Move Structure::endless_move(const Position& position) const {
    // It is nearly always among the first few, and later moves are long.
    for (const std::size_t limit : {8, 200}) {
        for (const Move& move : legal_moves(position, limit).moves) {
            if (move.is_infinite()) {
                return move;
            }
        }
    }
    throw InputError("no infinite jump is in sight for " + std::string(name(position.turn)));
}

std::vector<Site> Structure::sites_in(const Window& window) const {
    std::vector<Site> sites;
    for_each_site(window, [&](const Site& site) { sites.push_back(site); });
    return sites;
}

LadderRole Structure::role_of(const Element& element, Axis /*axis*/) const {
    if (element.stage.is_offshoot) {
        return LadderRole::offshoot;
    }
    return element.stage.depth.is_zero() ? LadderRole::main : LadderRole::inner;
}

Region Structure::view_ahead(const Board& board, const Square& square) const {
    Region region = Region::of(square);
    if (board.background()) {
        board.for_each(Window::around(square, plain_reach * 3 / 4),
                       [&](const Square& near, Piece) { region = region.hull(Region::of(near).grown(1)); });
    }
    return region;
}

Region Structure::view_of_subtree(const std::vector<Integer>& /*path*/, const TextPlace& place) const {
    throw InputError("only a position with a 'tree' line has subtrees", place);
}

Region Structure::gadget_region(const Element& element, const Integer& copy) const {
    expect(element.gadget != nullptr, "the element is a gadget");
    const Point entry = element.entry.point + element.stride() * copy;
    Region region = Region::of(square(entry));
    for (const Placement& placed : element.gadget->pieces) {
        region = region.hull(Region::of(square(entry + placed.square)));
    }
    return region;
}

Region Structure::element_region(const Element& element, const Integer& first_copy) const {
    if (element.gadget == nullptr) {
        return Region::of(square(element.box.low)).hull(Region::of(square(element.box.high)));
    }
    return gadget_region(element, first_copy).hull(gadget_region(element, element.count - 1));
}

Site Structure::ladder(const Progression& rungs, const Window& window, bool is_offshoot) const {
    const Axis axis = rungs.step.x.sign() > 0 ? Axis::a : Axis::b;
    expect(point(rungs.step) == along(axis, 2), "a ladder runs the way that its board grows");
    const Span near = Region::of(window).grown(3).members(rungs);
    const Integer jumps = rungs.count.value_or(near.empty() ? 1 : *near.high + 1);
    Element element{
        nullptr, {point(rungs.first) - along(axis, 1), axis}, jumps, {.is_offshoot = is_offshoot}};
    element.find_box();
    return {std::make_shared<const Element>(std::move(element))};
}

} // namespace omegaboard::detail
