#pragma once

#include <omegaboard/draughts/position.hpp>

namespace omegaboard::app {

/// A move or a square for a person to read: long numbers and long jumps lose their middles.
std::string brief(const Move& move);
/// The same, unless `text`, which move_text gave, is short already.
std::string brief(const Move& move, const std::string& text);
std::string brief(const Square& square);
/// "Black 0,0 x 2,2" or "Red   3,3 x 1,1".
std::string move_line(Colour mover, const std::string& move);

/// The squares round `centre`, as lines of text with the coordinates along the edges. Where those are long,
/// they count from `centre`. The centre's piece is in brackets.
std::string board_text(const Board& board, const Square& centre, int radius, bool is_coloured);

} // namespace omegaboard::app
