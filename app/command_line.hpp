#pragma once

#include <omegaboard/app/command.hpp>

namespace omegaboard::app {

/// Runs the command that the words after the program's name ask for, or prints help or the version.
/// Returns the exit status. Throws InputError if the words do not fit the command.
int run_command_line(const std::vector<Command>& commands, const std::vector<std::string>& words);

} // namespace omegaboard::app
