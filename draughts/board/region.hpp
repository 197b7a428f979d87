#pragma once

#include <omegaboard/draughts/square.hpp>
#include <omegaboard/ordinals/base/counted.hpp>

namespace omegaboard::detail {

/// A range of integers, ends included. A missing end is unbounded.
struct Span {
    std::optional<Integer> low;
    std::optional<Integer> high;

    static Span none() { return {0, -1}; }
    /// The indices 0, 1, ... of so many things.
    static Span indices(const Count& count) { return {0, count ? Count(*count - 1) : endless}; }

    [[nodiscard]] bool empty() const { return low && high && *low > *high; }
    [[nodiscard]] bool contains(const Integer& n) const {
        return (!low || *low <= n) && (!high || n <= *high);
    }
    [[nodiscard]] bool meets(const Span& other) const {
        return (!low || !other.high || *low <= *other.high) && (!high || !other.low || *other.low <= *high);
    }
    [[nodiscard]] Span grown(const Integer& margin) const;
    [[nodiscard]] Span hull(const Span& other) const;
    [[nodiscard]] Span intersection(const Span& other) const;
    /// Those k in this span for which start + k * step lies in `target`.
    [[nodiscard]] Span where(const Integer& start, const Integer& step, const Span& target) const;

    /// A bounded span can be walked in a loop.
    struct Cursor {
        Integer at;
        const Integer& operator*() const { return at; }
        void operator++() { ++at; }
        bool operator==(const Integer& last) const { return at > last; }
    };
    [[nodiscard]] Cursor begin() const { return {*low}; }
    [[nodiscard]] const Integer& end() const { return *high; }
};

/// A rectangle of squares that may be unbounded on any side.
struct Region {
    Span x;
    Span y;

    static Region of(const Square& s) { return {{s.x, s.x}, {s.y, s.y}}; }
    static Region of(const Window& w) { return {{w.low.x, w.high.x}, {w.low.y, w.high.y}}; }
    static Region of(const Progression& squares);

    [[nodiscard]] bool contains(const Square& s) const { return y.contains(s.y) && x.contains(s.x); }
    [[nodiscard]] bool meets(const Region& other) const { return y.meets(other.y) && x.meets(other.x); }
    [[nodiscard]] Region grown(const Integer& margin) const { return {x.grown(margin), y.grown(margin)}; }
    [[nodiscard]] Region hull(const Region& other) const { return {x.hull(other.x), y.hull(other.y)}; }
    /// The same rectangle, if it is bounded.
    [[nodiscard]] std::optional<Window> window() const;
    /// The indices of the members of a progression that lie in this region.
    [[nodiscard]] Span members(const Progression& squares) const;
};

/// Twice the distance of an offset along a diagonal, in steps, and twice its distance to the left of it.
inline Integer twice_along(const Square& shift, Direction d) {
    return (is_rightward(d) ? shift.x : -shift.x) + (is_upward(d) ? shift.y : -shift.y);
}
inline Integer twice_across(const Square& shift, Direction d) {
    return (is_rightward(d) ? shift.y : -shift.y) - (is_upward(d) ? shift.x : -shift.x);
}

/// The number of steps that a king needs between two squares.
inline Integer distance(const Square& a, const Square& b) {
    Integer across = abs(a.x - b.x);
    Integer up = abs(a.y - b.y);
    return across < up ? up : across;
}

} // namespace omegaboard::detail
