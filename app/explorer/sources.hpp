// Where the page's games come from: an ordinal, a tree, an example, a file, an edit or a verdict. Each is
// answered as {start, moves, warnings}, where `start` is the text of a position file.
#pragma once

#include <omegaboard/app/explorer/request.hpp>

namespace omegaboard::app::explorer {

Json open_game(const Request& request);
Json list_examples(const Request& request);

/// Adds a line to the game's file. With a square `to`, the line is a piece's letter, and puts that piece
/// there or, if it is there, takes it away.
Json open_edited(const Request& request);

/// A line of play that the verification of a game found, with its `reason`; or null.
Json open_line(const std::optional<Refutation>& line, const Game& verified);

/// The choices that would give this game's first position again, read from the position itself.
Json origin_of(const Game& game);

/// What the command would warn of on reading this game.
std::vector<std::string> warnings_of(const Game& game);

} // namespace omegaboard::app::explorer
