#pragma once

#include <omegaboard/values/strategy.hpp>

namespace omegaboard {

/// Reads a strategy file (docs/strategies.md), whose lines of play begin at `start`. Errors name `file`, the
/// line and the column.
Strategy parse_strategy(std::string_view text, const Position& start, const std::string& file = "");

/// The file that parse_strategy reads back. Each line of `comment` goes in after a '#'. Throws InputError
/// for a strategy that is a function.
std::string to_string(const Strategy& strategy, const std::string& comment = "");
/// The same, but in a game the moves of its lines are named as move_text names them.
std::string to_string(const Strategy& strategy, const Position& start, const std::string& comment = "");

} // namespace omegaboard
