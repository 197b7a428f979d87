#pragma once

#include <omegaboard/app/command.hpp>
#include <omegaboard/values/value.hpp>

#include <string_view>

namespace omegaboard::app::explorer {

struct Reply {
    std::string bytes;
    std::string type = "application/json";
};

/// Reads a JSON object whose members are strings or lists of strings. Throws InputError for anything else.
Arguments parse_request(std::string_view body);

/// Answers the page. No operation reads a file or starts a program. Throws InputError for an unknown one,
/// and Stopped if the budget in force stops an operation that has no partial answer.
Reply answer(const std::string& operation, const Arguments& request);

} // namespace omegaboard::app::explorer
