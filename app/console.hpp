#pragma once

#include <nlohmann/json_fwd.hpp>

#include <chrono>
#include <string>
#include <string_view>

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
void report_error(std::string_view text);

/// One line on standard error that rewrites itself, and is wiped before any other output. It shows
/// only on a terminal, and only once a job has run long enough for a person to wonder.
class Progress {
public:
    Progress();
    ~Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    /// Whether show() would draw now. A hot loop can ask this before it composes the text.
    [[nodiscard]] bool due() const;
    void show(std::string_view text);

private:
    bool on_terminal_;
    std::chrono::steady_clock::time_point next_;
};

} // namespace omegaboard::app
