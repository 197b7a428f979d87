// Finds the values of a row's indices at which it comes into some part of the board.
//
// A *measure* is a linear function of a square, such as x + y. On the row's pieces it lies between two
// polynomials in the indices. With the other indices eliminated these bound one index, whose values are then
// the solutions of a few inequalities; for each of them the next index is found in the same way. So a small
// window costs a few roots of polynomials, however far out it lies.
#pragma once

#include <omegaboard/trees/families/row.hpp>

namespace omegaboard::detail {

/// A convex part of the board: a region, or all within a margin of a progression's line.
class Area {
public:
    Area(Region region) : region_(std::move(region)) {}
    Area(const Progression& squares, int margin)
        : region_(Region::of(squares.first).grown(margin)), line_(squares) {}

    /// The values that the measure weights.x * x + weights.y * y takes on it.
    [[nodiscard]] Span range(const Square& weights) const;

private:
    Region region_;
    /// The region is swept along this.
    Progression line_;
};

class Spread {
public:
    /// Throws InputError if for some indices a square is light or the count negative, or unless it is seen
    /// that every window meets finitely many members.
    explicit Spread(Row row);

    [[nodiscard]] const Row& row() const { return row_; }
    /// row().from_zero()
    [[nodiscard]] const Row& zeroed() const { return zeroed_; }
    [[nodiscard]] const Region& region() const { return region_; }
    /// All its squares, if they are one progression, as those of `r 2n,2n` are.
    [[nodiscard]] const std::optional<Progression>& as_ray() const { return as_ray_; }

    /// Takes the indices of a member, each counted from 0, and its squares.
    using Visitor = std::function<void(std::span<const Integer> offsets, const Progression&)>;
    /// Visits at least the members that meet an area, and returns true. If that takes more than `most` trials
    /// it returns false, having visited some, from both ends of each range.
    bool visit(const Area& area, std::size_t most, const Visitor& visitor) const;
    /// The same for a visitor that needs no indices, and so can take all of `as_ray` at once.
    bool visit_squares(const Area& area, std::size_t most,
                       const std::function<void(const Progression&)>& visitor) const;
    /// If some index has at most so many values at which the row may meet an area: the row at each of them.
    [[nodiscard]] std::optional<std::vector<Row>> slices(const Area& area, std::size_t most) const;
    /// The indices as the file counts them.
    [[nodiscard]] std::vector<Integer> indices_at(std::span<const Integer> offsets) const;

private:
    /// On every piece, the measure is at least this polynomial in one index. Its coefficients depend on the
    /// indices that are found before.
    struct Bound {
        Square weights;
        std::vector<Polynomial> coefficients;
    };
    struct Level {
        std::size_t variable = 0;
        std::vector<Bound> bounds;
    };
    /// One order in which to find the indices.
    using Plan = std::vector<Level>;
    /// On every piece, the measure is `value` plus a multiple of `modulus`.
    struct Residue {
        Square weights;
        Integer value;
        Integer modulus;
    };
    class Search;

    [[nodiscard]] std::optional<Polynomial> least_measure(const Square& weights) const;
    [[nodiscard]] Plan plan_from(std::size_t first, const std::vector<Square>& measures) const;
    /// The values of a level's index at which the row may meet an area, given those of the levels before.
    static std::vector<Span> candidates(const Level& level, const Area& area,
                                        std::span<const Integer> offsets);
    void check_squares() const;

    Row row_;
    Row zeroed_;
    Region region_;
    std::optional<Progression> as_ray_;
    std::vector<Plan> plans_;
    std::vector<Residue> residues_;
};

} // namespace omegaboard::detail
