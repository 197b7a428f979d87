// The squares of a layout where Black can rest, and the positions in which Black rests there. To reach one
// from the start may take thousands of forks, so the piece is lifted onto the gadget's entry, and jumps in.
#include <omegaboard/draughts/moves/loose_pieces.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/trees/layouts/layout.hpp>

#include <algorithm>

namespace omegaboard::detail {
namespace {

/// Keeps the gadgets in which Black rests, Red chooses or an offshoot ends, those of outer ladders first.
std::vector<Site> resting_sites(const Layout& layout, std::vector<Site> sites) {
    const Blueprint& blueprint = layout.blueprint();
    const Gadget* place = &blueprint.resting_gadget();
    std::erase_if(sites, [&](const Site& site) {
        return site->gadget != place && site->gadget != &blueprint.end &&
               (site->gadget == nullptr || !site->gadget->is_choice());
    });
    std::ranges::stable_sort(sites,
                             [](const Site& a, const Site& b) { return a->stage.depth < b->stage.depth; });
    return sites;
}

Progression centres_of(const Layout& layout, const Element& row) {
    return {layout.square(row.entry.point + row.gadget->centre), layout.square(row.stride()), row.count};
}

} // namespace

bool Layout::is_edited_beyond(const Jumper& jumper) const {
    const Integer& row = jumper.square().y;
    const Span rows = blueprint().growth == Growth::up ? Span{row + 1, endless} : Span{endless, row - 1};
    return any_layer(jumper.board(), Region{{}, rows}, [](const Layer&) { return true; });
}

Position Layout::lifted(Position position) {
    if (const PieceGroups loose = loose_pieces(position.board); loose.groups.size() == 1) {
        position.board.put(loose.groups[0].first, Piece::none);
        settle(position.board);
    }
    return position;
}

std::optional<Position> Layout::brought_to(Position position, const Entrance& gadget) const {
    const Direction heading = direction(gadget.site->entry.heading);
    const Square entry = square(gadget.point());
    const Square centre = square(gadget.point() + gadget.site->gadget->centre);
    if (position.board.at(entry) != Piece::none) {
        return std::nullopt;
    }
    position.turn = Colour::black;
    position.board.put({{entry - offset(heading), Piece::none}, {entry, blueprint().runner()}});
    Jumper jumper(position, entry);
    while (jumper.square() != centre && can_jump(jumper.board(), jumper.square(), jumper.piece(), heading)) {
        jumper.advance({heading, 1});
    }
    return jumper.square() == centre && jumper.may_stop() ? std::optional(jumper.landed()) : std::nullopt;
}

std::optional<Integer> Layout::offshoot_at(const Square& square) const {
    const auto gadget = centred_on(square);
    const auto offshoot = gadget ? embedded_.offshoot_of(*gadget) : std::nullopt;
    return offshoot ? std::optional(offshoot->index) : std::nullopt;
}

std::optional<Jumper> Layout::to_next_fork(const Jumper& start) const {
    constexpr std::size_t max_legs = 2'000;
    const Integer depth = centred_on(start.square())->stage().depth;
    std::vector<Jumper> ways{start};
    for (std::size_t index = 0; index < std::min(ways.size(), max_legs); ++index) {
        Jumper way = ways[index];
        if (const auto gadget = centred_on(way.square());
            index > 0 && gadget && gadget->site->gadget == &blueprint().fork) {
            return way;
        }
        for (const Direction heading : way.options()) {
            Jumper next = way.after({heading, way.leg(heading).value_or(1)});
            if (const auto ahead = entrance(next.square(), heading);
                !ahead || ahead->stage().depth == depth) {
                ways.push_back(std::move(next));
            }
        }
    }
    return std::nullopt;
}

std::vector<Progression> Layout::resting_rows(const Window& window) const {
    return mapped(resting_sites(*this, sites_in(window)),
                  [&](const Site& site) { return centres_of(*this, *site); });
}

std::vector<Progression> Layout::seen_resting_rows(const Window& window, Sight& sight) const {
    std::vector<Site> sites;
    for_each_seen(window, sight, [&](const Site& site) { sites.push_back(site); });
    // Of two that compete for a label, the one nearer to the start has it.
    std::ranges::stable_sort(sites, {},
                             [](const Site& site) { return site->entry.point.x + site->entry.point.y; });
    return mapped(resting_sites(*this, std::move(sites)),
                  [&](const Site& site) { return centres_of(*this, *site); });
}

void Layout::for_each_rest(const Position& position, const Window& window, const RestVisitor& visit) const {
    const Position without = lifted(position);
    for (const Site& site : resting_sites(*this, sites_in(window))) {
        const Progression centres = centres_of(*this, *site);
        for (const Integer& copy : Region::of(window).members(centres)) {
            const Entrance gadget{site, copy};
            const auto is_in_place = [&](const Placement& placed) {
                return position.board.at(square(gadget.point() + placed.square)) == placed.piece;
            };
            const bool is_there = position.turn == Colour::red &&
                                  position.board.at(centres[copy]) != without.board.at(centres[copy]);
            if (const auto resting = is_there ? position : brought_to(without, gadget)) {
                visit(centres[copy], *resting, std::ranges::all_of(site->gadget->pieces, is_in_place));
            }
        }
    }
}

} // namespace omegaboard::detail
