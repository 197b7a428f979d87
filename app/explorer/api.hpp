#pragma once

#include <omegaboard/app/command.hpp>
#include <omegaboard/values/value.hpp>

#include <string_view>

namespace omegaboard::app::explorer {

/// How a long piece of work is told to stop, and says how far it has come.
struct Work {
    ValueLimits limits;
    std::function<void(const std::string&)> progress;

    /// Reports progress. Throws Undecided if the work is to stop.
    void reached(const std::string& text) const {
        if (limits.should_stop && limits.should_stop()) {
            throw Undecided("stopped at " + text);
        }
        if (progress) {
            progress(text);
        }
    }
};

struct Reply {
    std::string bytes;
    std::string type = "application/json";
};

/// Reads a JSON object whose members are strings or lists of strings. Throws InputError for anything else.
Arguments parse_request(std::string_view body);

/// Answers the page. No operation reads a file or starts a program. Throws InputError for an unknown one.
Reply answer(const std::string& operation, const Arguments& request, const Work& work);

} // namespace omegaboard::app::explorer
