#pragma once

#include <omegaboard/draughts/position.hpp>

namespace omegaboard {

/// What a position file holds: a position, and perhaps the moves of a game from it.
struct Record {
    Position start;
    std::vector<Move> moves;
    /// The position after the moves.
    Position position;
    /// The text of each `draw` line, which only diagrams read, and its line number.
    std::vector<std::pair<std::string, std::size_t>> drawing;
    /// Spellings in the file that may not mean what their writer thinks.
    std::vector<std::string> warnings;

    static Record of(const Position& position) { return {position, {}, position}; }
    /// Plays a move, which `play` checks, and adds it to the game.
    void add(const Move& move);
    /// The position after the first `count` moves. Throws InputError if there are fewer.
    [[nodiscard]] Position after(std::size_t count) const;
};

/// Reads a position file (docs/formats.md), checking its moves. Errors name `file`, the line and the column.
Record parse_record(std::string_view text, const std::string& file = "");

/// The file that parse_record reads back as the same game. Each line of `comment` goes in after a '#'.
std::string to_string(const Record& record, const std::string& comment = "");

/// Reads a move as a `move` line has it: in the notation of moves, or as "offshoot 12", "option 1",
/// "for ever" or "skip 100".
Move parse_move(const Position& position, std::string_view text);

/// A legal move as a `move` line has it. In the layout `fan`, a move to an offshoot is "offshoot 12", Red's
/// choice is "option 1", and a far move near Black's piece counts from that: "here -1,1 x 1,-1".
std::string move_text(const Position& position, const Move& move);
/// The same for each move of a game.
std::vector<std::string> move_texts(const Position& start, const std::vector<Move>& moves);

} // namespace omegaboard
