#pragma once

#include <omegaboard/app/command.hpp>

namespace omegaboard::app {

/// The commands' own descriptions in another form: "man", "markdown", or "bash" for completion.
/// Throws InputError for any other form.
std::string write_manual(const std::vector<Command>& commands, const std::string& form);

/// What --help prints.
std::string help_of(const Command& command);

} // namespace omegaboard::app
