#pragma once

#include <omegaboard/draughts/board.hpp>

namespace omegaboard::detail {

/// Layouts use diagonal coordinates, in which every pair of integers is a dark square and a step changes
/// one of the two. A layout grows along both: `a` is rightward and `b` leftward. They are kept in a
/// Square, with a as its x and b as its y, so that regions and progressions serve for both systems.
using Point = Square;

enum class Axis : std::uint8_t { a, b };
enum class Growth : std::uint8_t { up, down };

inline Point along(Axis axis, const Integer& steps) {
    return axis == Axis::a ? Point{steps, 0} : Point{0, steps};
}
inline const Integer& coordinate(const Point& point, Axis axis) {
    return axis == Axis::a ? point.x : point.y;
}
constexpr Axis other(Axis axis) { return axis == Axis::a ? Axis::b : Axis::a; }

inline Square to_square(const Point& point, Growth growth) {
    const Integer height = point.x + point.y;
    return {point.x - point.y, growth == Growth::up ? height : -height};
}
inline Point to_point(const Square& square, Growth growth) {
    const Integer height = growth == Growth::up ? square.y : -square.y;
    return {(height + square.x) >> 1, (height - square.x) >> 1};
}
constexpr Direction to_direction(Axis axis, Growth growth) {
    if (growth == Growth::up) {
        return axis == Axis::a ? Direction::north_east : Direction::north_west;
    }
    return axis == Axis::a ? Direction::south_east : Direction::south_west;
}

/// A landing square where a ladder enters or leaves a gadget, and the way the ladder runs there.
struct Port {
    Point point;
    Axis heading = Axis::a;
};

/// A local pattern: pieces, an entry and exits, in diagonal coordinates with the entry at 0,0.
struct Gadget {
    std::string name;
    std::vector<Placement> pieces;
    Axis heading = Axis::a;
    /// From the leftmost on the board to the rightmost.
    std::vector<Port> exits;
    /// The fork, or the square where Black comes to rest.
    Point centre;
    /// Round all pieces and ports.
    Window box;
    /// Set for a place where Red chooses: which of the two options are leaves. Only the others have exits.
    std::optional<std::array<bool, 2>> leaves;

    [[nodiscard]] bool is_choice() const { return leaves.has_value(); }
    /// The exit of one of Red's options, unless that is a leaf.
    [[nodiscard]] std::optional<std::size_t> exit_of(std::size_t option) const;
    [[nodiscard]] Piece at(const Point& point) const;
    /// Reflected left to right, which the rules respect.
    [[nodiscard]] Gadget mirrored() const;
    /// Whether its one exit lies straight ahead, so that copies can stand in a row.
    [[nodiscard]] bool can_chain() const;
    /// Sorts the pieces and finds the box again, after a change.
    void tidy();
};

/// Reads a gadget as it looks on the board, two characters to a square. Besides the pieces' letters,
/// `>` is the entry (if there is none, the black piece is), `o` the centre, and 1 to 9 the exits.
Gadget draw_gadget(std::string name, Growth growth, const std::vector<std::string_view>& rows);

} // namespace omegaboard::detail
