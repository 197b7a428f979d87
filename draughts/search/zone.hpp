#pragma once

#include <omegaboard/draughts/search/grid.hpp>

#include <bit>

namespace omegaboard::detail {

/// A set of squares that includes all those on which a proof depends. To stay small it is a rectangle cut
/// by a pattern that repeats every 16 steps along both diagonals, so it may include more than was added.
class Zone {
public:
    static Zone everything() {
        Zone zone;
        zone.low_ = {-far, -far};
        zone.high_ = {far, far};
        zone.rows_.fill(full);
        return zone;
    }

    [[nodiscard]] bool is_everything() const { return low_.x <= -far; }
    /// Whether the point is in the rectangle, or one step from it.
    [[nodiscard]] bool is_near(Point p) const {
        return low_.x - 1 <= p.x && p.x <= high_.x + 1 && low_.y - 1 <= p.y && p.y <= high_.y + 1;
    }
    [[nodiscard]] bool contains(Point p) const {
        return low_.x <= p.x && p.x <= high_.x && low_.y <= p.y && p.y <= high_.y &&
               (rows_[row_of(p)] >> column_of(p) & 1U) != 0;
    }

    /// Adds the squares within `radius` steps of a point.
    void add(Point p, int radius = 0) {
        cover({p.x - radius, p.y - radius}, {p.x + radius, p.y + radius});
        const int rows = std::min(radius, period / 2);
        for (int row = -rows; row <= rows; ++row) {
            const int reach = std::min(radius - std::abs(row), period / 2);
            const auto bits = static_cast<Row>((1U << (2 * reach + 1)) - 1);
            rows_[wrap(static_cast<int>(row_of(p)) + row)] |=
                std::rotl(bits, static_cast<int>(column_of(p)) - reach);
        }
    }

    void add(const Zone& other) {
        cover(other.low_, other.high_);
        for (std::size_t row = 0; row < rows_.size(); ++row) {
            rows_[row] |= other.rows_[row];
        }
    }

    /// The zone with every square that is one step from it.
    [[nodiscard]] Zone grown() const {
        Zone wider;
        wider.low_ = {low_.x - 1, low_.y - 1};
        wider.high_ = {high_.x + 1, high_.y + 1};
        for (int row = 0; row < period; ++row) {
            const Row bits = rows_[wrap(row)];
            wider.rows_[wrap(row)] =
                bits | std::rotl(bits, 1) | std::rotr(bits, 1) | rows_[wrap(row - 1)] | rows_[wrap(row + 1)];
        }
        return wider;
    }

private:
    using Row = std::uint16_t;
    static constexpr int period = 16;
    static constexpr Row full = 0xffff;
    static constexpr int far = 1 << 30;

    static std::size_t wrap(int index) { return static_cast<unsigned>(index) % unsigned{period}; }
    static std::size_t row_of(Point p) { return wrap((p.y - p.x) / 2); }
    static std::size_t column_of(Point p) { return wrap((p.y + p.x) / 2); }

    void cover(Point low, Point high) {
        low_ = {std::min(low_.x, low.x), std::min(low_.y, low.y)};
        high_ = {std::max(high_.x, high.x), std::max(high_.y, high.y)};
    }

    Point low_{far, far};
    Point high_{-far, -far};
    std::array<Row, period> rows_{};
};

} // namespace omegaboard::detail
