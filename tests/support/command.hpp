#pragma once

// A folder of tests that includes this needs a link.cmake like that of tests/app.

#include <omegaboard/tests/support/folder.hpp>

#include <vector>

namespace omegaboard::testing {

/// A line for Folder::shell that calls the built command, to which a test can add pipes.
inline std::string command_line(const std::vector<std::string>& arguments) {
    std::string line = shell_quoted(OMEGABOARD_PROGRAM);
    for (const std::string& argument : arguments) {
        line += " " + shell_quoted(argument);
    }
    return line;
}

/// Runs the built command in the folder, with `input` as its standard input.
inline Outcome run(const Folder& folder, const std::vector<std::string>& arguments,
                   const std::string& input = {}) {
    return folder.shell(command_line(arguments), input);
}

/// The same, in a folder of its own.
inline Outcome run(const std::vector<std::string>& arguments, const std::string& input = {}) {
    return run(Folder(), arguments, input);
}

} // namespace omegaboard::testing
