#pragma once

#include <chrono>
#include <string_view>

namespace omegaboard::app {

/// Thrown when nobody reads standard output any more, as after `| head`. The program ends quietly.
struct ClosedPipe {};

/// These write answers to standard output. They throw ClosedPipe, or InputError if the disk is full.
void print(std::string_view text);
void print_line(std::string_view text);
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
