#include <omegaboard/render/diagrams/framing.hpp>

#include <omegaboard/draughts/moves/loose_pieces.hpp>
#include <omegaboard/ordinals/base/limit.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/ordinals/base/text_reader.hpp>
#include <omegaboard/render/diagrams/ladders.hpp>
#include <omegaboard/render/diagrams/regions.hpp>
#include <omegaboard/trees/families/offshoots.hpp>

#include <algorithm>

namespace omegaboard::detail::diagram {
namespace {

constexpr int least_side = 7;
/// A finite position that is larger than this has its long stretches left out.
constexpr int comfortable_side = 100;
constexpr int largest_whole_side = 1'000;
constexpr int shortest_skip = 8;
constexpr std::size_t max_stretches = 40;
/// What is left of a span when the stretches that meet none of `kept` are left out.
std::vector<Stretch> keep_near(const Span& all, std::vector<Span> kept) {
    std::erase_if(kept, [&](const Span& span) { return !span.meets(all); });
    std::ranges::sort(kept, [](const Span& a, const Span& b) { return *a.low < *b.low; });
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
    const Structure& structure = structure_of(board);
    // Gadgets mark where a tree's ladders begin and end. Other ladders have only themselves.
    if (structure.embedded_tree() == nullptr) {
        for (const LadderLine& line : ladder_lines(board, window)) {
            landmarks.push_back(Region::of(line.from).grown(copies_at_an_end));
            landmarks.push_back(Region::of(line.to()).grown(copies_at_an_end));
        }
    } else {
        for (const Site& site : sites_to_draw(structure, window)) {
            const Progression entries = structure.entries(*site);
            const Integer shown = std::min<Integer>(site->count, copies_at_an_end);
            landmarks.push_back(Region::of(Progression{entries.first, entries.step, shown + 1}));
            landmarks.push_back(
                Region::of(Progression{entries[site->count - shown], entries.step, shown + 1}));
            if (site->gadget != nullptr) {
                landmarks.push_back(structure.gadget_region(*site, 0));
            }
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

/// On a hand-written board, the end of the offshoot and what lies beyond it.
Region subtree_region(const Position& position, const WindowChoice& choice) {
    const Structure& structure = structure_of(position.board);
    if (structure.embedded_tree() != nullptr || choice.path.empty()) {
        return structure.view_of_subtree(choice.path, choice.place);
    }
    const Move move = with_place([&] { return last_offshoot_move(position, choice.path); },
                                 [&](const TextPlace&) { return choice.place; });
    const Region ahead =
        Region::of(Progression{move.to(), offset(move.runs.back().direction), plain_reach / 2});
    return ahead.grown(plain_reach / 6);
}

void leave_out(std::vector<Stretch>& shown, std::vector<Stretch> skipped) {
    std::ranges::sort(skipped, [](const Stretch& a, const Stretch& b) { return a.low < b.low; });
    std::vector<Stretch> left;
    auto gap = skipped.begin();
    for (Stretch rest : shown) {
        for (; gap != skipped.end() && gap->low <= rest.high; ++gap) {
            if (rest.low < gap->low) {
                left.push_back({rest.low, gap->low - 1});
            }
            rest.low = std::max(rest.low, gap->high + 1);
            if (rest.low > rest.high) {
                break; // This gap may reach into the next stretch too.
            }
        }
        if (rest.low <= rest.high) {
            left.push_back(rest);
        }
    }
    shown = std::move(left);
    if (shown.empty()) {
        throw InputError("'skip' leaves nothing of the window");
    }
    check_limit(
        shown.size(), max_stretches,
        "a picture may be broken in at most {} places each way: choose a smaller window, or the overview");
}

/// The squares that the user's annotations name.
std::vector<Region> annotated(const Settings& settings) {
    std::vector<Region> regions =
        mapped(settings.labels, [](const Label& label) { return Region::of(label.square); });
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
    case WindowChoice::Kind::subtree: return fitted(roomy(subtree_region(position, choice)));
    case WindowChoice::Kind::automatic: break;
    }
    if (board.edges() != nullptr) {
        return fitted(*board.edges());
    }
    if (const auto extent = extent_of(board)) {
        Frame frame = fitted(roomy(with_landmarks(extent->grown(1))));
        if (!board.background() || frame.side() <= largest_whole_side || settings.view == View::overview) {
            return frame;
        }
    }
    if (settings.view == View::overview) {
        return Frame::whole(*overview_region(board, focus).window());
    }
    const Window window = roomy(with_landmarks(action_region(board, focus, last_move.has_value())));
    return settings.skips_automatically || layout_of(position) == LayoutKind::fan ? fitted(window)
                                                                                  : Frame::whole(window);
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
    for (const Progression& family : loose_pieces(position.board).groups) {
        if (!nearest || distance(family.first, latest) < distance(*nearest, latest)) {
            nearest = family.first;
        }
    }
    if (nearest || last_move || position.board.background()) {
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
        played = played.hull(Region::of(move.from)).hull(Region::of(move.to()));
        for (const Square& square : move.corners()) {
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
