#include <omegaboard/render/diagrams/regions.hpp>

#include <omegaboard/render/diagrams/ladders.hpp>
#include <omegaboard/trees/layouts/layout.hpp>

#include <algorithm>

namespace omegaboard::detail::diagram {
namespace {

/// Kings need larger squares, or their rings cannot be seen.
constexpr int kings_reach = 36;
constexpr int max_subtree_walk = 1'000'000;

/// A hull that starts empty.
struct Hull {
    std::optional<Region> region;

    void add(const Region& more) { region = region ? region->hull(more) : more; }
    void add(const Square& square) { add(Region::of(square)); }
};

/// A ladder, or the copies of a gadget from one of them on.
Region element_region(const Layout& layout, const Element& element, const Integer& first_copy = 0) {
    if (element.gadget == nullptr) {
        return Region::of(layout.square(element.box.low)).hull(Region::of(layout.square(element.box.high)));
    }
    return gadget_region(layout, element, first_copy).hull(gadget_region(layout, element, element.count - 1));
}

/// The part of a construction that lies just ahead of a square, ending with a whole offshoot if it can.
Region region_ahead(const Layout& layout, const Square& origin, const std::vector<Site>& sources) {
    struct Landmark {
        Site site;
        Region region;
        Integer reach;
    };
    const Blueprint& blueprint = layout.blueprint();
    const Region search = Region::of(origin).grown(nested_reach);
    std::vector<Landmark> landmarks;
    std::set<Integer> fork_depths;
    std::vector<Site> sites = layout.sites_in(*search.window());
    std::erase_if(sites, [&](const Site& site) {
        return std::none_of(sources.begin(), sources.end(),
                            [&](const Site& source) { return layout.lanes().leads_to(source, site); });
    });
    for (const Site& site : sites) {
        const Progression entries{layout.square(site->entry.point), layout.square(site->stride()),
                                  site->count};
        const Span copies = site->gadget != nullptr ? search.members(entries) : Span::none();
        for (Integer copy = *copies.low; copy <= *copies.high; ++copy) {
            const Window box = *gadget_region(layout, *site, copy).window();
            const bool is_behind =
                blueprint.growth == Growth::up ? box.high.y < origin.y : box.low.y > origin.y;
            if (!is_behind) {
                landmarks.push_back(
                    {site, Region::of(box), std::max(distance(box.low, origin), distance(box.high, origin))});
            }
            if (site->gadget == &blueprint.fork) {
                fork_depths.insert(site->stage.depth);
            }
        }
    }
    const int usual = fork_depths.size() > 1 ? nested_reach : plain_reach;
    const int limit = is_king(blueprint.rung) ? kings_reach : usual;
    Integer reach = 0;
    for (const Landmark& landmark : landmarks) {
        if (landmark.site->gadget == &blueprint.end && landmark.reach <= limit) {
            reach = std::max(reach, landmark.reach);
        }
    }
    reach = reach * 4 < limit * 3 ? limit : reach;
    Region region = Region::of(origin).grown(1);
    for (const Landmark& landmark : landmarks) {
        // A fork is worth room only with something of its offshoot.
        const bool is_fork = landmark.site->gadget == &blueprint.fork && !blueprint.rests_on_forks();
        const auto is_shown_beyond = [&](const Landmark& other) {
            const Site offshoot{landmark.site.block, landmark.site.index + 1};
            return other.reach <= reach && layout.lanes().leads_to(offshoot, other.site);
        };
        if (landmark.reach <= reach &&
            (!is_fork || std::any_of(landmarks.begin(), landmarks.end(), is_shown_beyond))) {
            region = region.hull(landmark.region);
        }
    }
    // However little is near, show a length of each ladder that sets out from here.
    constexpr int bare_reach = 14;
    for (const Site& site : sites) {
        const Progression squares{layout.square(site->entry.point), layout.square(site->stride()),
                                  site->count + 1};
        const Span seen = Region::of(origin).grown(bare_reach).members(squares);
        if (site->gadget == nullptr && !seen.empty()) {
            region = region.hull(Region::of(squares[*seen.high]));
        }
    }
    return region.grown(1);
}

Site successor(const Layout& layout, const Site& site, bool second) {
    const std::size_t first = site.index + 1;
    if (first == site->end) {
        return {layout.lanes().next(*site.block, site->first_output), 0};
    }
    return {site.block, second ? site.block->elements[first].end : first};
}

} // namespace

Region gadget_region(const Layout& layout, const Element& element, const Integer& copy) {
    const Point entry = element.entry.point + element.stride() * copy;
    Region region = Region::of(layout.square(entry));
    for (const Placement& placed : element.gadget->pieces) {
        region = region.hull(Region::of(layout.square(entry + placed.square)));
    }
    return region;
}

std::vector<Region> changes_of(const Board& board) {
    constexpr int shown_of_a_ray = 6;
    std::vector<Region> regions;
    const auto add = [&](const Square& square) {
        if (board.at(square) != Piece::none) {
            regions.push_back(Region::of(square));
        }
    };
    for (const Layer* layer = board.changes().get(); layer != nullptr; layer = layer->below.get()) {
        if (const auto* singles = std::get_if<Squares>(&layer->change)) {
            for (const Placement& placed : *singles) {
                if (placed.piece != Piece::none) {
                    add(placed.square);
                }
            }
        } else if (const auto* fill = std::get_if<Fill>(&layer->change); fill && fill->piece != Piece::none) {
            for (Integer index = 0; index < *least(fill->squares.count, shown_of_a_ray); ++index) {
                add(fill->squares[index]);
                if (fill->squares.count) {
                    add(fill->squares[*fill->squares.count - 1 - index]);
                }
            }
        }
    }
    return regions;
}

std::optional<Region> extent_of(const Board& board) {
    if (const auto& top = board.changes(); top && top->has_rays) {
        return std::nullopt;
    }
    Hull hull;
    if (const auto& background = board.background()) {
        const Layout* layout = layout_of(board);
        if (layout == nullptr || !background->region().window()) {
            return background->region().window() ? std::optional(background->region()) : std::nullopt;
        }
        for (const Element& element : layout->lanes().compact()->elements) {
            hull.add(element_region(*layout, element));
        }
    }
    for (const Region& region : changes_of(board)) {
        hull.add(region);
    }
    return hull.region.value_or(Region::of(Square{}));
}

Region subtree_region(const Board& board, const WindowChoice& choice) {
    const Layout* layout = layout_of(board);
    if (layout == nullptr) {
        throw InputError("only a position with a 'tree' line has subtrees", choice.place);
    }
    const Blueprint& blueprint = layout->blueprint();
    Site site{layout->lanes().compact(), 0};
    Tree node = layout->tree();
    Integer depth = 0;
    Site before = site;
    int walked = 0;
    for (const Integer& child : choice.path) {
        const Count children = node.child_count();
        if ((children && child >= *children) || (blueprint.rests_on_forks() && node.child(child).is_leaf())) {
            throw InputError("the node at depth " + depth.to_string() + " has no offshoot " +
                                 child.to_string() + " (children are counted from 0)",
                             choice.place);
        }
        while (site->stage.depth + (site->gadget != nullptr ? site->count - 1 : 0) <= depth) {
            const bool passes =
                site->gadget == &blueprint.fork && child_at_fork(blueprint, node, site->stage.index) != child;
            before = std::exchange(site, successor(*layout, site, passes));
            if (++walked > max_subtree_walk) {
                throw LimitError("that subtree is too far from the start", choice.place);
            }
        }
        node = node.child(child);
        ++depth;
    }
    const Integer copy = depth - site->stage.depth;
    const Square origin = layout->square(site->entry.point + site->stride() * copy);
    Region region = Region::of(origin).grown(2);
    if (before->gadget == &blueprint.fork) {
        region = region.hull(gadget_region(*layout, *before, 0));
    }
    if (site->first_output != site->end_output) {
        return region_ahead(*layout, origin, {site}).hull(region.grown(1));
    }
    for (std::size_t index = site.index; index < site->end; ++index) {
        region =
            region.hull(element_region(*layout, site.block->elements[index], index == site.index ? copy : 0));
    }
    return region.grown(1);
}

Region action_region(const Board& board, const Square& focus, bool in_play) {
    Region region = Region::of(focus).grown(in_play ? 6 : 1);
    if (const Layout* layout = layout_of(board)) {
        region = region.hull(region_ahead(*layout, focus, layout->sites_near(focus, 0)));
    } else if (board.background()) {
        board.for_each(Window::around(focus, plain_reach * 3 / 4), [&](const Square& square, Piece) {
            region = region.hull(Region::of(square).grown(1));
        });
    }
    const Region near = Region::of(focus).grown(board.background() ? 20 : nested_reach);
    for (const Region& change : changes_of(board)) {
        region = change.meets(near) ? region.hull(change.grown(1)) : region;
    }
    return region;
}

Region overview_region(const Board& board, const Square& focus) {
    constexpr int radius = 260;
    const Region near = Region::of(focus).grown(radius);
    Region region = Region::of(focus).grown(plain_reach / 4);
    const Layout* layout = layout_of(board);
    for (const Site& site : layout != nullptr ? layout->sites_in(*near.window()) : std::vector<Site>{}) {
        if (site->gadget != nullptr && near.contains(layout->square(site->entry.point))) {
            region = region.hull(gadget_region(*layout, *site, 0));
        }
    }
    for (const LadderLine& line :
         layout == nullptr ? ladder_lines(board, *near.window()) : std::vector<LadderLine>{}) {
        region = region.hull(Region::of(line.squares()));
    }
    return side_of(region) > plain_reach ? region.grown(side_of(region) / 30) : near;
}

} // namespace omegaboard::detail::diagram
