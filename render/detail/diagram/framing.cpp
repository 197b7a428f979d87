#include <omegaboard/render/detail/diagram/framing.hpp>

#include <omegaboard/draughts/detail/restless.hpp>
#include <omegaboard/render/detail/diagram/contents.hpp>
#include <omegaboard/trees/detail/layout.hpp>

#include <algorithm>

namespace omegaboard::detail::diagram {
namespace {

/// How far ahead a picture of an infinite construction looks: along a ladder of finite offshoots, and
/// where ladders lie within ladders.
constexpr int plain_reach = 52;
constexpr int nested_reach = 60;
/// Kings need larger squares, or their rings cannot be seen.
constexpr int kings_reach = 36;
constexpr int least_side = 7;
/// A finite position that is larger than this has its long stretches left out.
constexpr int comfortable_side = 100;
constexpr int largest_whole_side = 1'000;
constexpr int shortest_skip = 8;
constexpr std::size_t max_stretches = 40;
constexpr int max_subtree_walk = 1'000'000;

/// A hull that starts empty.
struct Hull {
    std::optional<Region> region;

    void add(const Region& more) { region = region ? region->hull(more) : more; }
    void add(const Square& square) { add(Region::of(square)); }
};

Integer side_of(const Region& region) { return distance(region.window()->low, region.window()->high) + 1; }

/// The pieces and ports of one copy of a gadget.
Region gadget_region(const Layout& layout, const Element& element, const Integer& copy) {
    const Point entry = element.entry.point + element.stride() * copy;
    Region region = Region::of(layout.square(entry));
    for (const Placement& placed : element.gadget->pieces) {
        region = region.hull(Region::of(layout.square(entry + placed.square)));
    }
    return region;
}

/// A ladder, or the copies of a gadget from one of them on.
Region element_region(const Layout& layout, const Element& element, const Integer& first_copy = 0) {
    if (element.gadget == nullptr) {
        return Region::of(layout.square(element.box.low)).hull(Region::of(layout.square(element.box.high)));
    }
    return gadget_region(layout, element, first_copy).hull(gadget_region(layout, element, element.count - 1));
}

/// The pieces that were put on the board and are still there, with the first few of each ray.
std::vector<Region> changes_of(const Board& board) {
    constexpr int shown_of_a_ray = 6;
    std::vector<Region> regions;
    const auto add = [&](const Square& square) {
        if (board.at(square) != Piece::none) {
            regions.push_back(Region::of(square));
        }
    };
    for (const Layer* layer = BoardAccess::top(board).get(); layer != nullptr; layer = layer->below.get()) {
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

/// Holds every piece, if they are finitely many.
std::optional<Region> extent_of(const Board& board) {
    if (any_layer(board, {}, [](const Layer& layer) {
            const auto* fill = std::get_if<Fill>(&layer.change);
            return fill != nullptr && fill->piece != Piece::none && !fill->squares.count;
        })) {
        return std::nullopt;
    }
    Hull hull;
    if (const auto& background = BoardAccess::background(board)) {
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

/// For a position that cannot be shown whole.
Region action_region(const Position& position, const std::optional<Move>& last_move) {
    const Board& board = position.board;
    const Square focus = focus_of(position, last_move);
    Region region = Region::of(focus).grown(last_move ? 6 : 1);
    if (const Layout* layout = layout_of(board)) {
        region = region.hull(region_ahead(*layout, focus, layout->sites_near(focus, 0)));
    } else if (BoardAccess::background(board)) {
        board.for_each(Window::around(focus, plain_reach * 3 / 4), [&](const Square& square, Piece) {
            region = region.hull(Region::of(square).grown(1));
        });
    }
    const Region near = Region::of(focus).grown(BoardAccess::background(board) ? 20 : nested_reach);
    for (const Region& change : changes_of(board)) {
        region = change.meets(near) ? region.hull(change.grown(1)) : region;
    }
    return region;
}

/// What is left of a span when the stretches that meet none of `kept` are left out.
std::vector<Stretch> keep_near(const Span& all, std::vector<Span> kept) {
    std::erase_if(kept, [&](const Span& span) { return !span.meets(all); });
    std::sort(kept.begin(), kept.end(), [](const Span& a, const Span& b) { return *a.low < *b.low; });
    kept.push_back({all.high, all.high});
    std::vector<Stretch> stretches{{*all.low, *all.low}};
    for (const Span& given : kept) {
        const Span span = given.intersection(all);
        if (*span.low - stretches.back().high > shortest_skip) {
            stretches.push_back({*span.low, *span.high});
        }
        stretches.back().high = std::max(stretches.back().high, *span.high);
    }
    return stretches;
}

/// Leaves out the columns and rows in which ladders and chains only run straight on.
Frame skipping(const Board& board, const Window& window, std::vector<Region> landmarks) {
    constexpr int copies_at_an_end = 3;
    for (const Region& change : changes_of(board)) {
        landmarks.push_back(change);
    }
    const Layout* layout = layout_of(board);
    for (const Site& site : layout != nullptr ? sites_to_draw(*layout, window) : std::vector<Site>{}) {
        const Progression entries{layout->square(site->entry.point), layout->square(site->stride()),
                                  site->count};
        const Integer shown = std::min<Integer>(site->count, copies_at_an_end);
        landmarks.push_back(Region::of(Progression{entries.first, entries.step, shown + 1}));
        landmarks.push_back(Region::of(Progression{entries[site->count - shown], entries.step, shown + 1}));
        if (site->gadget != nullptr) {
            landmarks.push_back(gadget_region(*layout, *site, 0));
        }
    }
    std::vector<Span> columns;
    std::vector<Span> rows;
    for (const Region& landmark : landmarks) {
        if (landmark.meets(Region::of(window))) {
            columns.push_back(landmark.x.grown(2));
            rows.push_back(landmark.y.grown(2));
        }
    }
    return {window, keep_near(Region::of(window).x, columns), keep_near(Region::of(window).y, rows)};
}

void leave_out(std::vector<Stretch>& shown, const std::vector<Stretch>& skipped) {
    for (const Stretch& gap : skipped) {
        std::vector<Stretch> left;
        for (const Stretch& stretch : shown) {
            if (stretch.low < gap.low) {
                left.push_back({stretch.low, std::min(stretch.high, gap.low - 1)});
            }
            if (stretch.high > gap.high) {
                left.push_back({std::max(stretch.low, gap.high + 1), stretch.high});
            }
        }
        shown = std::move(left);
    }
    if (shown.empty()) {
        throw InputError("'skip' leaves nothing of the window");
    }
    if (shown.size() > max_stretches) {
        throw LimitError("a picture may be broken in at most " + std::to_string(max_stretches) +
                         " places each way: choose a smaller window, or the overview");
    }
}

/// The squares that the user's annotations name.
std::vector<Region> annotated(const Settings& settings) {
    std::vector<Region> regions;
    regions.reserve(settings.labels.size());
    for (const Label& label : settings.labels) {
        regions.push_back(Region::of(label.square));
    }
    for (const Move& move : settings.arrows) {
        regions.push_back(Region::of(move.from));
        regions.push_back(Region::of(move.to()));
    }
    return regions;
}

/// Grown about its middle to a size that looks like a board.
Window roomy(Region region) {
    for (Span* span : {&region.x, &region.y}) {
        *span = span->grown(std::max<Integer>(0, (least_side - (*span->high - *span->low)) / 2));
    }
    return *region.window();
}

/// As much of a construction as still shows its single ladders.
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

Frame frame_of(const Position& position, const std::optional<Move>& last_move, const Settings& settings,
               std::vector<Region> landmarks) {
    const Board& board = position.board;
    const WindowChoice& choice = settings.window;
    const Square focus = focus_of(position, last_move);
    const auto with_landmarks = [&](Region region) {
        const Region near = region.grown(nested_reach / 2);
        for (const Region& landmark : landmarks) {
            region = landmark.meets(near) ? region.hull(landmark.grown(1)) : region;
        }
        return region;
    };
    const auto fitted = [&](const Window& window) {
        const bool is_large =
            side_of(Region::of(window)) > comfortable_side && settings.view != View::overview;
        const bool is_chosen =
            choice.kind == WindowChoice::Kind::given || choice.kind == WindowChoice::Kind::action;
        if (settings.skips_automatically || (is_large && !is_chosen)) {
            landmarks.push_back(Region::of(focus).grown(plain_reach / 8));
            Frame frame = skipping(board, window, landmarks);
            // Breaks spoil a picture, so they must earn their place.
            const bool helps = frame.side() * 2 < side_of(Region::of(window)) &&
                               std::max(frame.columns.size(), frame.rows.size()) <= max_stretches;
            if (settings.skips_automatically || helps) {
                return frame;
            }
        }
        return Frame::whole(window);
    };
    switch (choice.kind) {
    case WindowChoice::Kind::given: return fitted(choice.window);
    case WindowChoice::Kind::action: return fitted(Window::around(focus, choice.radius));
    case WindowChoice::Kind::subtree: return fitted(roomy(subtree_region(board, choice)));
    case WindowChoice::Kind::automatic: break;
    }
    if (board.edges() != nullptr) {
        return fitted(*board.edges());
    }
    if (const auto extent = extent_of(board)) {
        Frame frame = fitted(roomy(with_landmarks(extent->grown(1))));
        if (layout_of(board) == nullptr || frame.side() <= largest_whole_side ||
            settings.view == View::overview) {
            return frame;
        }
    }
    if (settings.view == View::overview) {
        return Frame::whole(*overview_region(board, focus).window());
    }
    const Window window = roomy(with_landmarks(action_region(position, last_move)));
    return settings.skips_automatically ? fitted(window) : Frame::whole(window);
}

Frame with_skips(Frame frame, const Settings& settings) {
    leave_out(frame.columns, settings.skipped_columns);
    leave_out(frame.rows, settings.skipped_rows);
    return frame;
}

} // namespace

Integer Frame::side() const {
    const auto total = [](const std::vector<Stretch>& stretches) {
        Integer sum = 0;
        for (const Stretch& stretch : stretches) {
            sum += stretch.high - stretch.low + 1;
        }
        return sum;
    };
    return std::max(total(columns), total(rows));
}

Square focus_of(const Position& position, const std::optional<Move>& last_move) {
    const Square latest = last_move ? last_move->to() : Square{};
    std::optional<Square> nearest;
    for (const Progression& family : restless(position.board).families) {
        if (!nearest || distance(family.first, latest) < distance(*nearest, latest)) {
            nearest = family.first;
        }
    }
    if (nearest || last_move || BoardAccess::background(position.board)) {
        return nearest.value_or(latest);
    }
    const std::vector<Region> changes = changes_of(position.board);
    return changes.empty() ? latest : changes.front().window()->low;
}

Frame choose_frame(const Position& position, const std::optional<Move>& last_move, const Settings& settings) {
    return with_skips(frame_of(position, last_move, settings, annotated(settings)), settings);
}

std::optional<Frame> common_frame(const Record& record, const Settings& settings) {
    if (settings.window.kind == WindowChoice::Kind::action) {
        return std::nullopt;
    }
    std::vector<Region> landmarks = annotated(settings);
    Region played = Region::of(focus_of(record.start, std::nullopt));
    for (const Move& move : record.moves) {
        Square square = move.from;
        played = played.hull(Region::of(square)).hull(Region::of(move.to()));
        for (const Run& run : move.runs) {
            square = square + offset(run.direction, run.jumps * 2);
            played = played.hull(Region::of(square));
        }
        landmarks.push_back(Region::of(move.to()));
    }
    if (settings.window.kind != WindowChoice::Kind::automatic || extent_of(record.start.board) ||
        record.moves.empty()) {
        return with_skips(frame_of(record.start, std::nullopt, settings, landmarks), settings);
    }
    if (side_of(played) > nested_reach) {
        return std::nullopt;
    }
    return with_skips(Frame::whole(roomy(played.grown(4))), settings);
}

} // namespace omegaboard::detail::diagram
