#pragma once

#include <omegaboard/app/command.hpp>

namespace omegaboard::app {

/// Tells the file guard which files a call names, so that a mistake is refused before the work and not after
/// it. An option names an output if its value is called OUT, or if it is --output or --key.
void plan_files(const Command& command, const Arguments& arguments);

} // namespace omegaboard::app
