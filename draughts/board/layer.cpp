#include <omegaboard/draughts/board/layer.hpp>

#include <algorithm>

namespace omegaboard::detail {
namespace {

Region region_of(const Change& change) {
    if (const auto* squares = std::get_if<Squares>(&change)) {
        const auto [left, right] =
            std::minmax_element(squares->begin(), squares->end(),
                                [](const auto& a, const auto& b) { return a.square.x < b.square.x; });
        return {{left->square.x, right->square.x}, {squares->front().square.y, squares->back().square.y}};
    }
    if (const auto* fill = std::get_if<Fill>(&change)) {
        return Region::of(fill->squares);
    }
    return std::get<Sweep>(change)->region();
}

Squares::const_iterator first_from(Squares::const_iterator begin, Squares::const_iterator end,
                                   const Square& square) {
    return std::lower_bound(begin, end, square,
                            [](const Placement& placed, const Square& s) { return placed.square < s; });
}

std::size_t depth_of(const Layer* layer) { return layer != nullptr ? layer->depth : 0; }

} // namespace

Layer::Layer(Change made, std::shared_ptr<const Layer> older)
    : change(std::move(made)), region(region_of(change)), below(std::move(older)),
      depth(depth_of(below.get()) + 1), skip(below.get()), skipped(region) {
    const auto* fill = std::get_if<Fill>(&change);
    const Piece filled = fill != nullptr ? fill->piece : Piece::none;
    has_rays = (below && below->has_rays) || (filled != Piece::none && !fill->squares.count);
    has_black_fills = (below && below->has_black_fills) || belongs_to(filled, Colour::black);
    const Layer* next = below ? below->skip : nullptr;
    if (next != nullptr && below->depth - next->depth == next->depth - depth_of(next->skip)) {
        skip = next->skip;
        skipped = region.hull(below->skipped).hull(next->skipped);
    }
}

// Releasing a long game's layers one inside another would overflow the stack.
Layer::~Layer() {
    std::shared_ptr<const Layer> next = std::move(below);
    while (next && next.use_count() == 1) {
        next = std::move(next->below);
    }
}

std::optional<Piece> Layer::at(const Square& square) const {
    if (const auto* squares = std::get_if<Squares>(&change)) {
        const auto found = first_from(squares->begin(), squares->end(), square);
        return found != squares->end() && found->square == square ? std::optional(found->piece)
                                                                  : std::nullopt;
    }
    if (const auto* fill = std::get_if<Fill>(&change)) {
        const Square shift = square - fill->squares.first;
        const Square& step = fill->squares.step;
        const Integer index = step.x.is_zero() ? shift.y / step.y : shift.x / step.x;
        return region.contains(square) && step * index == shift ? std::optional(fill->piece) : std::nullopt;
    }
    return std::get<Sweep>(change)->passes(square) ? std::optional(Piece::none) : std::nullopt;
}

void for_each_in(const Squares& squares, const Region& region, const PieceVisitor& visit) {
    auto next = std::ranges::partition_point(
        squares, [&](const Placement& placed) { return region.y.low && placed.square.y < *region.y.low; });
    while (next != squares.end() && region.y.contains(next->square.y)) {
        const Square& square = next->square;
        if (region.x.contains(square.x)) {
            visit(square, next->piece);
            ++next;
        } else if (region.x.low && square.x < *region.x.low) {
            next = first_from(next, squares.end(), {*region.x.low, square.y});
        } else {
            next = std::partition_point(next, squares.end(),
                                        [&](const Placement& placed) { return placed.square.y == square.y; });
        }
    }
}

const Layer* covering_layer(const Board& board, const Square& square) {
    const Layer* layer = board.changes().get();
    while (layer != nullptr) {
        if (!layer->skipped.contains(square)) {
            layer = layer->skip;
        } else if (layer->region.contains(square) && layer->at(square)) {
            break;
        } else {
            layer = layer->below.get();
        }
    }
    return layer;
}

Count first_break(const Progression& squares, const Square& from, Direction direction, int width) {
    const Square shift = squares.first - from;
    const Integer start = twice_along(shift, direction) / 2;
    const Integer pace = twice_along(squares.step, direction) / 2;
    const Integer drift = twice_across(squares.step, direction) / 2;
    const Span inside = Span::indices(squares.count)
                            .where(twice_across(shift, direction) / 2, drift, {-width, width})
                            .where(start, pace, {1, endless});
    if (inside.empty()) {
        return endless;
    }
    // Members that head back leave the band at its start, so then `inside` has an upper end.
    const auto& nearest = pace.sign() >= 0 ? inside.low : inside.high;
    const auto& farthest = pace.sign() >= 0 ? inside.high : inside.low;
    Integer first = start + pace * *nearest;
    if (!drift.is_zero() || abs(pace) > 2 || first > abs(pace)) {
        return first;
    }
    return farthest ? Count(start + pace * *farthest + 1) : endless;
}

Count repeating_jumps(const Board& board, const Square& from, Direction direction, bool ignores_sides) {
    const Square first = from + offset(direction);
    const Layer* supplier = covering_layer(board, first);
    if (board.edges() != nullptr ||
        (supplier != nullptr && std::holds_alternative<Squares>(supplier->change))) {
        return 1;
    }
    const auto& background = board.background();
    Count jumps = !background ? endless
                              : (ignores_sides ? background->open_jumps(from, direction)
                                               : background->repeating_jumps(from, direction));
    if (jumps && *jumps <= 1) {
        return 1;
    }
    const auto stop_before = [&](const Count& steps) {
        if (steps) {
            jumps = least(jumps, std::max<Integer>(1, (*steps - 1) / 2));
        }
    };
    const Count length = jumps ? Count(*jumps * 2) : endless;
    const int width = ignores_sides ? 0 : reach_of_a_jump;
    const Region band = Region::of(Progression{first, offset(direction), length}).grown(width);
    any_layer(board, band, [&](const Layer& layer) {
        if (const auto* squares = std::get_if<Squares>(&layer.change)) {
            for_each_in(*squares, band, [&](const Square& square, Piece) {
                const Integer steps = twice_along(square - from, direction) / 2;
                if (steps >= 1 && abs(twice_across(square - from, direction)) <= 2 * width) {
                    stop_before(steps);
                }
            });
        } else if (const auto* fill = std::get_if<Fill>(&layer.change)) {
            stop_before(first_break(fill->squares, from, direction, width));
        } else {
            jumps = 1;
        }
        return jumps == Count(1);
    });
    return jumps;
}

std::optional<bool> is_open(const Board& board, const Trail& trail) {
    constexpr int max_members = 2000;
    const Region region = trail.region();
    const Background& background = *board.background();
    bool is_sure = true;
    const bool is_blocked = any_layer(board, region, [&](const Layer& layer) {
        bool blocked = false;
        const auto visit = [&](const Square& square, Piece) {
            const Piece now = board.at(square);
            const Piece laid = background.at(square);
            const bool harmless =
                now == laid || (belongs_to(now, Colour::red) && belongs_to(laid, Colour::red));
            blocked = blocked || (!harmless && trail.passes(square));
        };
        if (const auto* squares = std::get_if<Squares>(&layer.change)) {
            for_each_in(*squares, region, visit);
        } else if (const auto* fill = std::get_if<Fill>(&layer.change)) {
            const Span near =
                region.members(fill->squares).intersection(background.members_near(fill->squares));
            if (!near.empty() && (!near.high || *near.high - *near.low > max_members)) {
                is_sure = false;
                return false;
            }
            for (Integer index = *near.low; !blocked && !near.empty() && index <= *near.high; ++index) {
                visit(fill->squares[index], fill->piece);
            }
        } else {
            is_sure = false;
        }
        return blocked;
    });
    return is_blocked || is_sure ? std::optional(!is_blocked) : std::nullopt;
}

bool is_intact(const Board& board, const Trail& trail) { return is_open(board, trail).value_or(false); }

} // namespace omegaboard::detail
