#pragma once

#include <omegaboard/ordinals/base/budget.hpp>

#include <nlohmann/json_fwd.hpp>

#include <string>
#include <vector>

namespace omegaboard::app {

/// An answer for --json. An object keeps its keys in the order given. Many readers turn numbers
/// into doubles, so give as a string any integer that may pass 2^53.
using Json = nlohmann::ordered_json;

/// One line, with no newline. Bytes that are not UTF-8 become U+FFFD.
std::string json_text(const Json& json);

/// Thrown when nobody reads standard output any more, as after `| head`. The program ends quietly.
struct ClosedPipe {};

/// These write answers to standard output. They throw ClosedPipe, or InputError if the disk is full.
void print(std::string_view text);
void print_line(std::string_view text);
void print_json(const Json& answer);
void flush_output();

/// A line on standard error: as it is, after "omegaboard: warning: ", or after "omegaboard: ".
void note(std::string_view text);
void warn(std::string_view text);
void warn_of_each(const std::vector<std::string>& texts);
void report_error(std::string_view text);

/// The outermost budget of a command. It never stops. Whenever it is polled it may show what it was last
/// told, and the time taken, in one line on standard error that rewrites itself and is wiped before any other
/// output. That shows only on a terminal, and only once the work has run long enough for a person to wonder.
class Progress : detail::Task {
public:
    Progress();
    ~Progress();

    /// Starts the clock again, after a wait for input.
    static void restart();
};

} // namespace omegaboard::app
