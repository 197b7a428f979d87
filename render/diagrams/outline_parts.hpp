#pragma once

// The parts of an outline that have squares, read from the board as it stands.

#include <omegaboard/render/diagrams/outline.hpp>

namespace omegaboard::detail::diagram {

OutlinePart gadget_part(const Position& position, const Entrance& gadget);
/// So many jumps of a ladder, with the squares beside them.
OutlinePart ladder_part(const Position& position, const Entrance& ladder, const Integer& jumps);

/// The points that Black's piece can jump to from one point of a gadget, without leaving it.
std::set<Point> reached_in(const Board& board, const Entrance& gadget, const Point& from);
/// The first jump of a ladder, from this entrance on, that cannot be made. Otherwise their number.
Integer first_blocked(const Board& board, const Entrance& ladder);
/// The gadget or the jump where a black piece stands, or else the start.
Entrance entrance_round(const Board& board, const Square& square);

} // namespace omegaboard::detail::diagram
