#pragma once

// English checkers in FEN and PDN (docs/checkers.md). Its board has the edges 0,0 and 7,7. Black moves up
// from the squares 1 to 12, and the White of these formats is Red.

#include <omegaboard/formats/record.hpp>

namespace omegaboard {

/// Reads a position such as "B:W21-32:B1-12". After "?:" Black is to move. Errors name `file` and the column.
Position parse_fen(std::string_view text, const std::string& file = "");
/// FEN has no place for the rule set. Throws InputError if the position is not one of checkers.
std::string to_fen(const Position& position);

struct PdnGame {
    Record record;
    /// How many games the file holds.
    std::size_t games = 0;
};

/// Reads one game, counted from 1, and checks its moves. A line that holds only a FEN is a game too.
/// Errors name `file`, the line and the column.
PdnGame parse_pdn(std::string_view text, const std::string& file = "", std::size_t number = 1);
/// The same, but a fault after the first `moves` moves only ends the game, with a warning.
PdnGame parse_pdn_opening(std::string_view text, const std::string& file, std::size_t number,
                          std::size_t moves);
/// Names every square of each jump. Throws InputError if the game is not one of checkers.
std::string to_pdn(const Record& record);

/// Whether a file's text looks like FEN or PDN, and not like a position file. Its name settles a doubt.
bool is_fen_or_pdn(std::string_view text, const std::string& file = "");

/// The same pieces on the unbounded board, where no pawn is ever crowned.
Position lift(const Position& position);

} // namespace omegaboard
