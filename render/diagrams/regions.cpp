#include <omegaboard/render/diagrams/regions.hpp>

#include <omegaboard/render/diagrams/ladders.hpp>
#include <omegaboard/trees/families/family.hpp>
#include <omegaboard/trees/families/offshoots.hpp>

namespace omegaboard::detail::diagram {
namespace {

/// Adds the ends of the first three offshoots, and of the first on an inner ladder, where they are near.
Region with_first_offshoots(Region region, const Board& board, const Square& focus) {
    constexpr int beyond_an_end = 6;
    for (const std::vector<Integer>& path : {std::vector<Integer>{0}, {1}, {2}, {0, 0}}) {
        try {
            const Move move = last_offshoot_move({board}, path);
            if (distance(move.to(), focus) <= nested_reach + plain_reach / 4) {
                region = region.hull(
                    Region::of(Progression{move.to(), offset(move.runs.back().direction), beyond_an_end}));
            }
        } catch (const InputError&) {
            break;
        } catch (const Undecided&) {
            break;
        }
    }
    return region;
}

} // namespace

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
    const std::optional<Window> laid = board.background() ? board.background()->region().window() : Window{};
    if (!laid || (board.changes() && board.changes()->has_rays)) {
        return std::nullopt;
    }
    std::vector<Region> parts = changes_of(board);
    const Structure& structure = structure_of(board);
    structure.for_each_site(*laid,
                            [&](const Site& site) { parts.push_back(structure.element_region(*site)); });
    Region hull = parts.empty() ? Region::of(Square{}) : parts.front();
    for (const Region& part : parts) {
        hull = hull.hull(part);
    }
    return hull;
}

Region action_region(const Board& board, const Square& focus, bool in_play) {
    Region region =
        Region::of(focus).grown(in_play ? 6 : 1).hull(structure_of(board).view_ahead(board, focus));
    if (families_of(board) != nullptr) {
        region = with_first_offshoots(region, board, focus);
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
    const Structure& structure = structure_of(board);
    // Gadgets mark where a tree's ladders begin and end. Other ladders have only themselves.
    if (structure.embedded_tree() == nullptr) {
        for (const LadderLine& line : ladder_lines(board, *near.window())) {
            region = region.hull(Region::of(line.squares()));
        }
    }
    structure.for_each_site(*near.window(), [&](const Site& site) {
        if (site->gadget != nullptr && near.contains(structure.square(site->entry.point))) {
            region = region.hull(structure.gadget_region(*site, 0));
        }
    });
    return side_of(region) > plain_reach ? region.grown(side_of(region) / 30) : near;
}

} // namespace omegaboard::detail::diagram
