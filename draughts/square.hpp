#pragma once

#include <omegaboard/ordinals/integer.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string>

namespace omegaboard {

/// A square, or the offset between two. Play is on the dark squares, and y grows upward.
struct Square {
    Integer x;
    Integer y;

    [[nodiscard]] bool is_dark() const { return x.is_odd() == y.is_odd(); }

    friend Square operator+(const Square& a, const Square& b) { return {a.x + b.x, a.y + b.y}; }
    friend Square operator-(const Square& a, const Square& b) { return {a.x - b.x, a.y - b.y}; }
    friend Square operator*(const Square& a, const Integer& times) { return {a.x * times, a.y * times}; }
    friend bool operator==(const Square&, const Square&) = default;
    /// Row by row from the bottom, and from the left within a row.
    friend std::strong_ordering operator<=>(const Square& a, const Square& b) {
        const auto rows = a.y <=> b.y;
        return std::is_neq(rows) ? rows : a.x <=> b.x;
    }
};

/// "3,-5"
inline std::string to_string(const Square& square) {
    return square.x.to_string() + "," + square.y.to_string();
}

enum class Direction : std::uint8_t { north_east, north_west, south_west, south_east };

inline constexpr std::array all_directions{Direction::north_east, Direction::north_west,
                                           Direction::south_west, Direction::south_east};

constexpr bool is_upward(Direction d) { return d == Direction::north_east || d == Direction::north_west; }
constexpr bool is_rightward(Direction d) { return d == Direction::north_east || d == Direction::south_east; }
constexpr Direction opposite(Direction d) { return static_cast<Direction>((static_cast<int>(d) + 2) % 4); }

/// The offset of `steps` steps along a diagonal.
inline Square offset(Direction d, const Integer& steps = 1) {
    return {is_rightward(d) ? steps : -steps, is_upward(d) ? steps : -steps};
}

/// A rectangle of squares, corners included.
struct Window {
    Square low;
    Square high;

    static Window around(const Square& centre, const Integer& radius) {
        return {centre - Square{radius, radius}, centre + Square{radius, radius}};
    }
    [[nodiscard]] bool contains(const Square& s) const {
        return low.x <= s.x && s.x <= high.x && low.y <= s.y && s.y <= high.y;
    }
    friend bool operator==(const Window&, const Window&) = default;
};

/// The squares first, first + step, and so on. An endless one is a ray. The step is never 0,0.
struct Progression {
    Square first;
    Square step{2, 2};
    Count count = 1;

    [[nodiscard]] Square operator[](const Integer& index) const { return first + step * index; }
};

} // namespace omegaboard

template <>
struct std::hash<omegaboard::Square> {
    std::size_t operator()(const omegaboard::Square& square) const noexcept {
        return square.x.hash() * 1000003U + square.y.hash();
    }
};
