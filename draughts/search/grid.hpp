#pragma once

#include <omegaboard/draughts/position.hpp>

#include <algorithm>
#include <limits>
#include <span>
#include <unordered_map>

namespace omegaboard::detail {

/// A number of moves that is never reached: the bound of a position without a value.
inline constexpr std::size_t never = std::numeric_limits<std::size_t>::max() / 2;

/// A square in machine integers, counted from a grid's origin.
struct Point {
    std::int32_t x = 0;
    std::int32_t y = 0;

    friend auto operator<=>(const Point&, const Point&) = default;
};

inline int distance(Point a, Point b) { return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)); }

/// A square's number within one grid.
using Cell = std::uint32_t;

/// What is in a cell: nothing, a colour's bit with or without the king's, or the wall beyond an edge.
using Content = std::uint8_t;
inline constexpr Content king_bit = 4;
inline constexpr Content wall = 8;
constexpr Content bit_of(Colour colour) { return colour == Colour::black ? 1 : 2; }
constexpr Content content_of(Piece piece) {
    const Content colour = bit_of(belongs_to(piece, Colour::black) ? Colour::black : Colour::red);
    return is_king(piece) ? colour | king_bit : colour;
}
constexpr bool may_head(Content piece, Direction d) {
    return (piece & (king_bit | bit_of(is_upward(d) ? Colour::black : Colour::red))) != 0;
}

/// Two independent hashes of a position.
struct Key {
    std::uint64_t low = 0;
    std::uint64_t high = 0;

    friend bool operator==(const Key&, const Key&) = default;
};

/// A board of finitely many pieces on which moves are made and taken back. It is a patchwork of tiles,
/// each laid when first looked at, so its size follows the pieces and not the space between them.
class Grid {
public:
    struct Man {
        Cell cell;
        Point point;
    };
    /// A piece and the way that it steps or starts to jump.
    struct Start {
        Cell from = 0;
        Direction direction = Direction::north_east;

        friend bool operator==(const Start&, const Start&) = default;
    };
    struct Change {
        Cell cell;
        Content before;
    };

    /// Whether the pieces lie close enough together for machine integers, wherever that is.
    static bool fits(const std::vector<Placement>& pieces);
    Grid(const Position& position, const std::vector<Placement>& pieces);

    [[nodiscard]] Rules rules() const { return rules_; }
    [[nodiscard]] bool has_edges() const { return has_edges_; }
    [[nodiscard]] bool is_inside(Point p) const {
        return low_.x <= p.x && p.x <= high_.x && low_.y <= p.y && p.y <= high_.y;
    }
    [[nodiscard]] Content at(Cell cell) const { return contents_[cell]; }
    [[nodiscard]] const Key& key() const { return key_; }
    [[nodiscard]] const std::vector<Man>& men(Colour colour) const { return men_[bit_of(colour) - 1]; }
    /// Includes every piece of this colour that can move.
    [[nodiscard]] const std::vector<Man>& movers(Colour colour) const {
        return lists_loose_ && colour == fewer_ ? loose_ : men(colour);
    }
    /// The pieces that a look for jumps goes through.
    [[nodiscard]] std::size_t jump_cost() const { return movers(fewer_).size(); }

    [[nodiscard]] Point point(Cell cell) const {
        const Point& corner = tiles_[cell / area].corner;
        const auto u = static_cast<int>(cell % side);
        const auto v = static_cast<int>(cell % area / side);
        return {corner.x + u - v, corner.y + u + v};
    }
    Cell cell(Point point);
    Cell next(Cell cell, Direction direction) {
        const auto d = static_cast<unsigned>(direction);
        const Cell stride = d % 2 == 0 ? 1 : side;
        const Cell field = stride * (side - 1);
        if ((cell & field) != (d < 2 ? field : 0)) [[likely]] {
            return d < 2 ? cell + stride : cell - stride;
        }
        const Cell tile = tiles_[cell / area].beside[d];
        return (tile != missing ? tile : link(cell / area, direction)) * area + ((cell % area) ^ field);
    }

    bool can_step(Cell from, Direction d) { return may_head(at(from), d) && at(next(from, d)) == 0; }
    bool can_jump(Cell from, Direction d) {
        const Content piece = at(from);
        if (!may_head(piece, d)) {
            return false;
        }
        const Cell over = next(from, d);
        return (at(over) & ~piece & 3) != 0 && at(next(over, d)) == 0;
    }
    /// Appends the first jump of each of a colour's captures.
    void add_jumps(Colour colour, std::vector<Start>& found);
    void add_steps(Colour colour, std::vector<Start>& found);
    bool has_jump(Colour colour);
    bool has_move(Colour colour);

    /// These give the cell where the piece lands, crowned if that is on the far row.
    Cell step(const Start& start);
    Cell jump(const Start& start);
    void put(Cell cell, Content content);

    /// A moment that `undo` can go back to.
    [[nodiscard]] std::size_t mark() const { return log_.size(); }
    void undo(std::size_t mark);
    [[nodiscard]] std::span<const Change> changes_since(std::size_t mark) const {
        return std::span(log_).subspan(mark);
    }
    /// The one move that was made since a mark.
    [[nodiscard]] Move move_since(std::size_t mark) const;

private:
    static constexpr Cell side = 8;
    static constexpr Cell area = side * side;
    static constexpr Cell missing = ~Cell{0};

    /// A square of cells along the two diagonals.
    struct Tile {
        Point corner;
        std::array<Cell, 4> beside{missing, missing, missing, missing};
    };

    Cell link(Cell tile, Direction direction);
    void write(Cell cell, Content content);
    void land(Cell cell, Content piece);
    void update_loose(Cell cell);
    bool can_be_jumped(Cell cell, Direction attack);

    Square origin_;
    Rules rules_;
    bool has_edges_;
    Point low_;
    Point high_;
    std::vector<Tile> tiles_;
    std::unordered_map<std::uint64_t, Cell> tile_numbers_;
    std::vector<Content> contents_;
    std::array<std::vector<Man>, 2> men_;
    std::vector<Cell> place_in_men_;
    std::vector<Change> log_;
    Key key_;

    // Every jump involves a piece of the colour that has fewer. If even those are many, the ones that
    // can step, jump or be jumped are kept in a list, so that a move costs the same on any board.
    Colour fewer_ = Colour::black;
    bool lists_loose_ = false;
    std::vector<Man> loose_;
    std::vector<Cell> place_in_loose_;
};

/// Makes each of a colour's jumps in turn, calls `visit` and takes the jump back, until `visit` returns
/// true. Its stacks are on the heap, since a jump may be of any length; `visit` may use the walker too.
class JumpWalker {
public:
    template <typename Visit>
    bool any(Grid& grid, Colour colour, const Visit& visit) {
        const std::size_t first = starts_.size();
        grid.add_jumps(colour, starts_);
        const std::size_t begin = grid.mark();
        marks_.resize(starts_.size(), begin);
        bool found = false;
        for (std::size_t jumps = 1; !found && starts_.size() > first; ++jumps) {
            long_walks_ += jumps % 256 == 0 ? 1 : 0;
            const Grid::Start start = starts_.back();
            grid.undo(marks_.back());
            starts_.pop_back();
            marks_.pop_back();
            const Content piece = grid.at(start.from);
            const Cell landing = grid.jump(start);
            const std::size_t waiting = starts_.size();
            for (const Direction direction : all_directions) {
                // Crowning ends the move.
                if (grid.at(landing) == piece && grid.can_jump(landing, direction)) {
                    starts_.push_back({landing, direction});
                    marks_.push_back(grid.mark());
                }
            }
            found = (starts_.size() == waiting || !must_go_on(grid.rules())) && visit();
        }
        starts_.resize(first);
        marks_.resize(first);
        grid.undo(begin);
        return found;
    }

    /// What long ladders have cost since this was last asked, in positions.
    std::size_t take_cost() { return std::exchange(long_walks_, 0) * 32; }

    /// Forgets the walks that an exception has cut short.
    void reset() {
        starts_.clear();
        marks_.clear();
    }

private:
    std::vector<Grid::Start> starts_;
    std::vector<std::size_t> marks_;
    std::size_t long_walks_ = 0;
};

} // namespace omegaboard::detail
