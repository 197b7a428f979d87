#pragma once

#include <omegaboard/app/command.hpp>
#include <omegaboard/app/record_text.hpp>
#include <omegaboard/trees/embedding.hpp>

namespace omegaboard::app {

/// The FILE argument, and the options that go with it in every command that reads a position.
Positional file_positional();
std::vector<Option> with_position_options(std::vector<Option> own);

/// Reads FILE or --fen, keeps the moves that --at-move asks for, and then applies --rules and --lift. It
/// prints the file's warnings, and one if a construction is used under rules that it was not made for.
Record load_record(const Arguments& arguments);
/// The same, with the text that it came from.
RecordSource load_source(const Arguments& arguments);

/// In a command that has --draw, --game takes a form of drawing ("panels") as well as a game's number.
bool is_drawing_form(const std::string& game);

/// Reads "X0,Y0,X1,Y1": two opposite corners, in either order.
Window parse_window(const std::string& text);

/// The names of the rule sets, as the choices of an option.
std::vector<std::string> rules_choices();

/// --layout, and what it says.
Option layout_option();
LayoutKind chosen_layout(const Arguments& arguments);

/// The warning that is due if the position's construction was not made for its rules; and the giving of it.
std::optional<std::string> foreign_rules_warning(const Position& position);
void warn_of_foreign_rules(const Position& position);

} // namespace omegaboard::app
