// The parts of a layout that a picture shows first. These are matters of taste, on which no value depends.
#include <omegaboard/trees/layouts/layout.hpp>

#include <algorithm>

namespace omegaboard::detail {
namespace {

/// Kings need larger squares, or their rings cannot be seen.
constexpr int kings_reach = 36;
constexpr int max_subtree_walk = 1'000'000;

/// The cost of arithmetic on a window's coordinates, where that on machine words is 1.
std::size_t weight_of(const Window& window) {
    const std::size_t bits = std::max(distance(window.low, {}), distance(window.high, {})).bit_length();
    return bits < 60 ? 1 : 2 + bits / 1'000;
}

/// The part of a construction that lies just ahead of a square, ending with a whole offshoot if it can.
Region view_from(const Layout& layout, const Square& origin, const std::vector<Site>& sources) {
    struct Landmark {
        Site site;
        Region region;
        Integer reach;
    };
    const Blueprint& blueprint = layout.blueprint();
    const Region search = Region::of(origin).grown(std::max(nested_reach, layout.least_view()));
    std::vector<Landmark> landmarks;
    std::set<Integer> fork_depths;
    std::vector<Site> sites = layout.sites_in(*search.window());
    std::erase_if(sites, [&](const Site& site) {
        return std::ranges::none_of(sources,
                                    [&](const Site& source) { return layout.leads_to(source, site); });
    });
    for (const Site& site : sites) {
        for (const Integer& copy :
             site->gadget != nullptr ? search.members(layout.entries(*site)) : Span::none()) {
            const Window box = *layout.gadget_region(*site, copy).window();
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
    const int limit = std::max(is_king(blueprint.rung) ? kings_reach : usual, layout.least_view());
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
            return other.reach <= reach && layout.leads_to(layout.exits(landmark.site).front(), other.site);
        };
        if (landmark.reach <= reach && (!is_fork || std::ranges::any_of(landmarks, is_shown_beyond))) {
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

} // namespace

Region Layout::view_ahead(const Board& /*board*/, const Square& square) const {
    return view_from(*this, square, sites_near(square, 0));
}

Region Layout::view_of_subtree(const std::vector<Integer>& path, const TextPlace& place) const {
    Site site = first_site();
    Tree node = tree();
    Integer depth = 0;
    Site before = site;
    int walked = 0;
    for (const Integer& child : path) {
        node = embedded_.step_down(node, child, depth, place);
        while (site->stage.depth + (site->gadget != nullptr ? site->count - 1 : 0) <= depth) {
            if (site->gadget != nullptr && site->gadget->is_choice() && node.is_leaf()) {
                return gadget_region(*site, 0).grown(1);
            }
            before = std::exchange(site, toward(site, child));
            if (++walked > max_subtree_walk) {
                throw LimitError("that subtree is too far from the start", place);
            }
        }
        ++depth;
    }
    const Entrance start{site, std::max<Integer>(0, depth - site->stage.depth)};
    const Square origin = square(start.point());
    Region region = Region::of(origin).grown(2);
    if (before->gadget == &blueprint().fork) {
        region = region.hull(gadget_region(*before, 0));
    }
    if (!region_ahead(start).window()) {
        return view_from(*this, origin, {site}).hull(region.grown(1));
    }
    for (std::vector waiting{site}; !waiting.empty();) {
        const Site next = waiting.back();
        waiting.pop_back();
        region = region.hull(element_region(*next, next == site ? start.copy : 0));
        std::ranges::copy(exits(next), std::back_inserter(waiting));
    }
    return region.grown(1);
}

Sight::Sight(const Window& window, Integer grain, std::size_t work)
    : grain_(std::move(grain)), work_(work), counter_({.should_stop = [this, weight = weight_of(window)] {
          used_ += weight;
          return false;
      }}) {}

void Layout::for_each_seen(const Window& window, Sight& sight, const SiteVisitor& visit) const {
    // Half of the rectangle of points round a window lies outside it. That half may be crowded while the
    // window is empty, so the rectangle is cut to the part of the window that is within the bounds.
    const Region hull = diagonal_hull(Region::of(window));
    const Region all = hull_of_bounds();
    Region seen{hull.x.intersection(all.x), hull.y.intersection(all.y)};
    const Point least{*seen.x.low, *seen.y.low};
    const Integer height = blueprint().growth == Growth::up ? window.high.y : -window.low.y;
    seen.x = seen.x.intersection({least.y + window.low.x, height - least.y});
    seen.y = seen.y.intersection({least.x - window.high.x, height - least.x});
    if (!seen.x.empty() && !seen.y.empty()) {
        visit_seen(*seen.window(), sight, visit);
    }
}

} // namespace omegaboard::detail
