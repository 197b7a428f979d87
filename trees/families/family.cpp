#include <omegaboard/draughts/board/layer.hpp>
#include <omegaboard/ordinals/base/budget.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/trees/families/family.hpp>

#include <map>

namespace omegaboard::detail {
namespace {

constexpr std::size_t max_rows_in_window = 1'000'000;
/// A question that may be answered cautiously looks at so many members of each row.
constexpr std::size_t compared_members = 64;
constexpr std::size_t members_along_a_band = 8;
constexpr std::size_t max_named_captives = 100'000;
constexpr std::size_t max_tiles = 20'000;
/// Where the members along a band do not show where it first changes, it is tried with this length.
constexpr int fallback_band = 1 << 16;

/// Includes the indices of all `squares` that are within reach of a jump of one of the `others`.
Span within_reach(const Progression& squares, const Progression& others) {
    const Square across{others.step.y, -others.step.x};
    const auto measure = [&](const Square& square) { return square.x * across.x + square.y * across.y; };
    return Region::of(others)
        .grown(reach_of_a_jump)
        .members(squares)
        .where(measure(squares.first), measure(squares.step), Area(others, reach_of_a_jump).range(across));
}

/// Where each block goes on with a ray from the block before, the same squares as endless rays.
/// A proof can then find all the rungs of a ladder in its first block.
Row joined(const Row& given) {
    if (given.indices.empty() || !given.count || given.count == Polynomial(1)) {
        return given;
    }
    const std::size_t last = given.indices.size() - 1;
    const Polynomial next = Polynomial::variable(last) + 1;
    const IndexedSquare step = IndexedSquare::of(given.step);
    const IndexedSquare beyond = given.start + step * *given.count;
    const bool runs_forward = given.start.with(last, next) == beyond;
    if ((!runs_forward && beyond.with(last, next) != given.start) ||
        !is_never_negative(given.from_zero().count->with(last, next) - 1)) {
        return given;
    }
    Row ray = given;
    ray.start = runs_forward ? given.start : beyond - step;
    ray.step = runs_forward ? given.step : given.step * -1;
    ray.count = endless;
    return ray;
}

/// An endless ladder that runs straight to the upper right.
class StraightTrail final : public Trail {
public:
    explicit StraightTrail(Square from) : from_(std::move(from)) {}

    [[nodiscard]] bool passes(const Square& square) const override {
        return square.x - from_.x == square.y - from_.y && square.y > from_.y;
    }
    [[nodiscard]] const Square& start() const override { return from_; }
    [[nodiscard]] Region region() const override { return {{from_.x + 1, endless}, {from_.y + 1, endless}}; }
    [[nodiscard]] bool is_upward() const override { return true; }

private:
    Square from_;
};

} // namespace

IndexedFamilies::IndexedFamilies(Spreads spreads, std::string text)
    : spreads_(std::move(spreads)), text_(std::move(text)), region_(spreads_.at(0)->region()) {
    for (const auto& spread : spreads_) {
        const Row& row = rows_.emplace_back(spread->row());
        region_ = region_.hull(spread->region());
        // A single piece outside all blocks has no cage, and is named as free.
        has_captives_ = has_captives_ || (belongs_to(row.piece, Colour::black) &&
                                          (!row.indices.empty() || row.count != Polynomial(1)));
    }
}

void IndexedFamilies::for_each_member(const Window& window, const MemberVisitor& visit) const {
    const Region wanted = Region::of(window);
    const Area area(wanted);
    for (const auto& spread : spreads_) {
        const auto visit_if_met = [&](std::span<const Integer> offsets, const Progression& squares) {
            if (!wanted.members(squares).empty()) {
                visit(spread->row(), spread->indices_at(offsets), squares);
            }
        };
        if (spread->region().meets(wanted) && !spread->visit(area, max_rows_in_window, visit_if_met)) {
            refuse_beyond(max_rows_in_window, "the window may cross more than {} blocks of a family");
        }
    }
}

Piece IndexedFamilies::at(const Square& square) const {
    if (!region_.contains(square)) {
        return Piece::none;
    }
    const Square low{square.x >> tile_bits << tile_bits, square.y >> tile_bits << tile_bits};
    const auto place = [&](const Square& member) {
        return to_size(member.y - low.y) << tile_bits | to_size(member.x - low.x);
    };
    const std::lock_guard lock(mutex_);
    auto known = tiles_.find(low);
    if (known == tiles_.end()) {
        constexpr int last = (1 << tile_bits) - 1;
        const Window window{low, low + Square{last, last}};
        Tile tile;
        tile.fill(Piece::none);
        for_each_member(window, [&](const Row& row, std::span<const Integer>, const Progression& squares) {
            for (const Integer& index : Region::of(window).members(squares)) {
                tile[place(squares[index])] = row.piece;
            }
        });
        if (tiles_.size() == max_tiles) {
            tiles_.clear();
        }
        known = tiles_.emplace(low, tile).first;
    }
    return known->second[place(square)];
}

void IndexedFamilies::for_each(const Window& window, const PieceVisitor& visit) const {
    // A small window is read from the tiles.
    if (distance(window.low, window.high) <= (1 << tile_bits)) {
        for (const Integer& y : Span{window.low.y, window.high.y}) {
            for (const Integer& x : Span{window.low.x, window.high.x}) {
                const Square square{x, y};
                if (const Piece piece = square.is_dark() ? at(square) : Piece::none; piece != Piece::none) {
                    visit(square, piece);
                }
            }
        }
        return;
    }
    std::vector<Fill> parts;
    Integer pieces;
    for_each_member(window, [&](const Row& row, std::span<const Integer>, const Progression& squares) {
        const Span inside = Region::of(window).members(squares);
        parts.push_back({{squares[*inside.low], squares.step, *inside.high - *inside.low + 1}, row.piece});
        pieces += *parts.back().squares.count;
        check_limit(pieces, 2 * Board::max_listed_pieces, "the window's rows have more than {} pieces");
    });
    std::map<Square, Piece> shown;
    for (const auto& [squares, piece] : parts) {
        for (const Integer& index : Span::indices(squares.count)) {
            Budget::check();
            shown[squares[index]] = piece;
            check_limit(shown.size(), Board::max_listed_pieces, "the window holds more than {} pieces");
        }
    }
    for (const auto& [square, piece] : shown) {
        visit(square, piece);
    }
}

Count IndexedFamilies::alike_jumps(const Square& from, Direction direction, int width) const {
    // The band repeats before this step. Each member that is found brings it nearer, and so leaves fewer.
    Count end = endless;
    const auto shorten = [&](const Progression& squares) {
        end = least(end, first_break(squares, from, direction, width));
    };
    for (const auto& spread : spreads_) {
        while (!end || *end > 4) {
            const Count before = end;
            const Area band({from + offset(direction), offset(direction), end}, width);
            if (spread->visit_squares(band, members_along_a_band, shorten)) {
                break;
            }
            if (!end || (before && *end > *before >> 1)) {
                end = least(end ? Count(*end >> 1) : endless, fallback_band);
            }
        }
    }
    return end ? Count(std::max<Integer>(1, (*end - 1) / 2)) : endless;
}

std::shared_ptr<const Trail> IndexedFamilies::trail(const Square& from) const {
    // Only a pattern has a row outside all blocks, and that is its main ladder.
    for (const Row& row : rows_) {
        if (row.indices.empty() && !row.count && row.step == offset(Direction::north_east, 2) &&
            !Region::of(from + offset(Direction::north_east)).members(row.member({})).empty()) {
            return std::make_shared<const StraightTrail>(from);
        }
    }
    return nullptr;
}

bool IndexedFamilies::has_rays() const {
    return std::ranges::any_of(spreads_, [](const auto& spread) {
        return spread->as_ray() || (!spread->row().indices.empty() && !spread->row().count);
    });
}

const Cages& IndexedFamilies::cages() const {
    const std::lock_guard lock(mutex_);
    if (!cages_) {
        cages_ = cages_of(spreads_);
    }
    return *cages_;
}

std::optional<std::string> IndexedFamilies::doubt() const {
    const std::optional<std::size_t> line = cages().doubtful_line;
    if (!line) {
        return std::nullopt;
    }
    return "the black pieces of line " + std::to_string(*line) + " are not proved to be caged in every block";
}

std::optional<std::vector<Square>> IndexedFamilies::captives_near(const Progression& squares) const {
    std::vector<Square> found;
    if (!has_captives_) {
        return found;
    }
    if (squares.count && *squares.count <= 2) {
        for (const Integer& index : Span::indices(squares.count)) {
            for_each(Window::around(squares[index], reach_of_a_jump), [&](const Square& square, Piece piece) {
                if (belongs_to(piece, Colour::black)) {
                    found.push_back(square);
                }
            });
        }
        return found;
    }
    bool are_few = true;
    const auto add = [&](const Progression& captives) {
        const Span near = within_reach(captives, squares);
        are_few = are_few &&
                  (near.empty() || (near.high && *near.high - *near.low + found.size() < max_named_captives));
        for (const Integer& index : are_few ? near : Span::none()) {
            found.push_back(captives[index]);
        }
    };
    for (const auto& spread : spreads_) {
        if (belongs_to(spread->row().piece, Colour::black) &&
            (!spread->visit_squares({squares, reach_of_a_jump}, max_named_captives, add) || !are_few)) {
            return std::nullopt;
        }
    }
    return found;
}

bool IndexedFamilies::may_meet(const Region& other) const {
    bool meets = false;
    const auto look = [&](const Progression& squares) { meets = meets || !other.members(squares).empty(); };
    return std::ranges::any_of(spreads_, [&](const auto& spread) {
        return spread->region().meets(other) &&
               (!spread->visit_squares(other, compared_members, look) || meets);
    });
}

Span IndexedFamilies::members_near(const Progression& squares) const {
    Span near = Span::none();
    const auto include = [&](const Span& more) {
        if (!more.empty()) {
            near = near.empty() ? more : near.hull(more);
        }
    };
    const auto add = [&](const Progression& member) {
        if (member.count != Count(0)) {
            include(within_reach(squares, member));
        }
    };
    for (const auto& spread : spreads_) {
        if (!spread->visit_squares({squares, reach_of_a_jump}, compared_members, add)) {
            include(spread->region().grown(reach_of_a_jump).members(squares));
        }
    }
    return near;
}

const IndexedFamilies* families_of(const Board& board) {
    return dynamic_cast<const IndexedFamilies*>(board.background().get());
}

std::optional<std::vector<Row>> rows_of(const Board& board) {
    const IndexedFamilies* families = families_of(board);
    if (board.edges() != nullptr || (board.background() && families == nullptr)) {
        return std::nullopt;
    }
    std::vector<Row> changes;
    for (const Layer* layer = board.changes().get(); layer != nullptr; layer = layer->below.get()) {
        if (const auto* singles = std::get_if<Squares>(&layer->change)) {
            for (auto placed = singles->rbegin(); placed != singles->rend(); ++placed) {
                changes.push_back(Row::of({placed->square}, placed->piece));
            }
        } else if (const auto* fill = std::get_if<Fill>(&layer->change)) {
            changes.push_back(Row::of(fill->squares, fill->piece));
        } else {
            const Square step = offset(Direction::north_east);
            changes.push_back(
                Row::of({std::get<Sweep>(layer->change)->start() + step, step, endless}, Piece::none));
        }
    }
    std::vector<Row> rows = families != nullptr ? mapped(families->rows(), joined) : std::vector<Row>{};
    rows.insert(rows.end(), changes.rbegin(), changes.rend());
    return rows;
}

} // namespace omegaboard::detail
