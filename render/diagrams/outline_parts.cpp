#include <omegaboard/render/diagrams/outline_parts.hpp>

#include <omegaboard/draughts/moves/loose_pieces.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/render/diagrams/grid.hpp>
#include <omegaboard/trees/layouts/layout.hpp>
#include <omegaboard/trees/ranks/node.hpp>

#include <algorithm>

namespace omegaboard::detail::diagram {
namespace {

const Layout& layout_under(const Board& board) { return *structure_of(board).embedded_tree()->layout; }

Square resting_square(const OutlinePart& part, const Board& board) {
    return structure_of(board).square(part.entrance.point() + part.entrance.site->gadget->centre);
}

void fill_values(OutlinePart& part, const Position& position, const Position& lifted, const Values& values) {
    if (part.rest) {
        const Square square = resting_square(part, position.board);
        for (const Rest& rest : rests_in(position, {square, square}, values)) {
            part.shown = static_cast<const ShownValue&>(rest);
        }
    } else if (part.has_value) {
        part.shown = ShownValue::of(values.beyond(lifted, part.entrance), holds_game(position.board));
    }
    if (const Stage& stage = part.entrance.site->stage;
        part.kind == OutlinePart::Kind::onward && part.shown.value && !stage.node.child_count() &&
        part.shown.value == stage.node.tail_value(stage.index).exact()) {
        // The tree's formula is about the board only where the lemmas give the ladder the tree's rank.
        const auto term = stage.node.node().general_term();
        part.general_term = term ? Lettering::formula(*term) : std::nullopt;
    }
    for (OutlineWay& way : part.ways) {
        fill_values(*way.to, position, lifted, values);
    }
}

/// Whether a frame holds a site and all that it leads to.
bool holds_all_from(const Grid& grid, const Layout& layout, const Site& first) {
    for (std::vector waiting{first}; !waiting.empty();) {
        const Site site = waiting.back();
        waiting.pop_back();
        const Window window = *layout.element_region(*site).window();
        if (!grid.frame().window.contains(window.low) || !grid.frame().window.contains(window.high) ||
            !grid.centre(layout.square(site->entry.point))) {
            return false;
        }
        append_all(waiting, layout.exits(site));
    }
    return true;
}

/// In an outline of depth 1, every named wedge is the subtree of an offshoot. Others hide the rest of a
/// ladder.
bool holds_ways(const Grid& grid, const Layout& layout, const OutlinePart& part) {
    return std::ranges::all_of(part.ways, [&](const OutlineWay& way) {
        const OutlinePart& next = *way.to;
        const Site& site = next.entrance.site;
        if (next.kind == OutlinePart::Kind::wedge) {
            return (next.name.empty() && layout.is_endless(site->stage)) ||
                   holds_all_from(grid, layout, site);
        }
        return next.kind == OutlinePart::Kind::onward ||
               (grid.centre(layout.square(next.entrance.point())) && holds_ways(grid, layout, next));
    });
}

} // namespace

OutlinePart gadget_part(const Position& position, const Entrance& gadget) {
    const Layout& layout = layout_under(position.board);
    const Gadget& laid = *gadget.site->gadget;
    const Window window = *layout.gadget_region(*gadget.site, gadget.copy).grown(1).window();
    const Contents contents = contents_of(position, window, {}, false);
    const auto place = [&](const Square& square) { return layout.point(square) - gadget.point(); };
    const auto is_own = [&](const Square& square) { return laid.at(place(square)) != Piece::none; };
    OutlinePart part{.entrance = gadget};
    for (const auto& [square, piece] : contents.pieces) {
        if (is_own(square) ||
            (Region::of(laid.box).grown(1).contains(place(square)) && piece != layout.at(square))) {
            part.pieces.push_back({place(square), piece});
        }
    }
    for (const LadderLine& line : contents.ladders) {
        for (const Integer& index : Span::indices(line.steps + 1)) {
            const Square square = line.squares()[index];
            const Square step = offset(line.direction);
            if (laid.box.contains(place(square)) &&
                (is_own(square) || is_own(square + step) || is_own(square - step))) {
                part.tints.emplace_back(place(square), line.role);
            }
        }
    }
    for (const Square& square : contents.guardians) {
        if (is_own(square)) {
            part.guardians.push_back(place(square));
        }
    }
    if (std::ranges::any_of(contents.rests,
                            [&](const Rest& rest) { return place(rest.square) == laid.centre; })) {
        part.rest = laid.centre;
    }
    return part;
}

OutlinePart ladder_part(const Position& position, const Entrance& ladder, const Integer& jumps) {
    const Layout& layout = layout_under(position.board);
    const Axis heading = ladder.site->entry.heading;
    const Integer open = std::min(jumps, first_blocked(position.board, ladder) - ladder.copy);
    OutlinePart part{.entrance = ladder, .is_blocked = open < jumps};
    for (const Integer& steps : Span{0, jumps * 2}) {
        for (const int aside : {-1, 0, 1}) {
            const Point point = along(heading, steps) + along(other(heading), aside);
            if (const Piece piece = position.board.at(layout.square(ladder.point() + point));
                piece != Piece::none) {
                part.pieces.push_back({point, piece});
            }
        }
        if (steps <= open * 2) {
            part.tints.emplace_back(along(heading, steps), layout.role_of(*ladder.site, heading));
        }
    }
    return part;
}

std::set<Point> reached_in(const Board& board, const Entrance& gadget, const Point& from) {
    const Layout& layout = layout_under(board);
    const auto is_red = [&](const Point& point) {
        return belongs_to(board.at(layout.square(gadget.point() + point)), Colour::red);
    };
    std::set<Point> reached;
    for (std::vector waiting{from}; !waiting.empty();) {
        const Point point = waiting.back();
        waiting.pop_back();
        if (!gadget.site->gadget->box.contains(point) || is_red(point) || !reached.insert(point).second) {
            continue;
        }
        for (const Direction way : all_directions) {
            if (const Point step = layout.point(offset(way));
                may_head(layout.blueprint().runner(), way) && is_red(point + step)) {
                waiting.push_back(point + step * 2);
            }
        }
    }
    return reached;
}

Integer first_blocked(const Board& board, const Entrance& ladder) {
    const Layout& layout = layout_under(board);
    const Direction heading = layout.direction(ladder.site->entry.heading);
    Entrance at = ladder;
    while (at.copy < at.site->count) {
        const Square from = layout.square(at.point());
        if (!can_jump(board, from, layout.blueprint().runner(), heading)) {
            return at.copy;
        }
        at.copy += repeating_jumps(board, from, heading, true).value_or(at.site->count);
    }
    return at.site->count;
}

Entrance entrance_round(const Board& board, const Square& square) {
    const Layout& layout = layout_under(board);
    Entrance found{layout.first_site(), 0};
    if (!belongs_to(board.at(square), Colour::black) || square == Square{}) {
        return found;
    }
    if (const auto gadget = layout.centred_on(square)) {
        return *gadget;
    }
    for (const Site& site : layout.sites_near(square, 0)) {
        for (const Integer& copy : site->copies_in(Region::of(layout.point(square)))) {
            found = {site, copy};
            if (site->gadget != nullptr &&
                site->gadget->at(layout.point(square) - found.point()) != Piece::none) {
                return found;
            }
        }
    }
    return found;
}

void add_values(OutlinePart& outline, const Position& position, const Values& values) {
    fill_values(outline, position, Layout::lifted(position), values);
}

bool shows_first_offshoots(const Frame& frame, const Position& position, const Square& focus,
                           const Settings& settings) {
    const std::optional<OutlinePart> outline = outline_of(position, focus, settings, {});
    return outline && holds_ways(Grid(frame, 1), layout_under(position.board), *outline);
}

} // namespace omegaboard::detail::diagram
