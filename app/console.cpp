#include <omegaboard/app/console.hpp>

#include <omegaboard/ordinals/error.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>

#include <sys/ioctl.h>
#include <unistd.h>

namespace omegaboard::app {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds first_progress_after{500};
constexpr std::chrono::milliseconds progress_every{100};
constexpr const char* wipe_line = "\r\033[K";

std::atomic<bool> progress_showing = false;
Clock::time_point work_started;
Clock::time_point next_progress;
std::string last_told;

std::size_t terminal_width() {
    winsize size{};
    return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

void wipe_progress() {
    if (progress_showing.exchange(false)) {
        std::fputs(wipe_line, stderr);
    }
}

/// Draws the line, if it is time to. It is a stop token that never stops.
bool show_progress() {
    if (const Clock::time_point now = Clock::now(); now >= next_progress) {
        next_progress = now + progress_every;
        const auto taken = std::chrono::round<std::chrono::seconds>(now - work_started);
        const std::string text = std::to_string(taken.count()) + " s: " + last_told;
        // A line that wrapped could not be wiped.
        std::fputs((wipe_line + text.substr(0, terminal_width() - 1)).c_str(), stderr);
        progress_showing = true;
    }
    return false;
}

/// The errno of the first write to standard output that failed, or 0. Call it just after a write.
int output_error() {
    static std::atomic<int> first = 0;
    if (first == 0 && std::ferror(stdout) != 0) {
        first = errno != 0 ? errno : EIO;
    }
    return first;
}

void check_output() {
    const int error = output_error();
    if (error == EPIPE) {
        throw ClosedPipe();
    }
    if (error != 0) {
        throw InputError(std::string("cannot write to standard output: ") + std::strerror(error));
    }
}

bool errors_go_to_a_terminal() {
    const char* const kind = std::getenv("TERM");
    return isatty(STDERR_FILENO) != 0 && (kind == nullptr || std::string_view(kind) != "dumb");
}

} // namespace

void print(std::string_view text) {
    wipe_progress();
    if (!text.empty()) {
        std::fwrite(text.data(), 1, text.size(), stdout);
    }
    check_output();
}

void print_line(std::string_view text) {
    print(text);
    print("\n");
}

std::string json_text(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

void print_json(const Json& answer) { print_line(json_text(answer)); }

void flush_output() {
    wipe_progress();
    std::fflush(stdout);
    check_output();
}

void note(std::string_view text) {
    wipe_progress();
    // Keeps the order where both streams go to one place. A failure here shows at the next print.
    std::fflush(stdout);
    output_error();
    const std::string line = std::string(text) + (text.ends_with('\n') ? "" : "\n");
    std::fwrite(line.data(), 1, line.size(), stderr);
}

void warn(std::string_view text) { report_error("warning: " + std::string(text)); }

void warn_of_each(const std::vector<std::string>& texts) { std::ranges::for_each(texts, warn); }

void report_error(std::string_view text) { note("omegaboard: " + std::string(text)); }

Progress::Progress()
    : Task({.should_stop = errors_go_to_a_terminal() ? show_progress : nullptr,
            .progress = [](const std::string& text) { last_told = text; }}) {
    restart();
}

Progress::~Progress() { wipe_progress(); }

void Progress::restart() {
    work_started = Clock::now();
    next_progress = work_started + first_progress_after;
    last_told = "working";
}

} // namespace omegaboard::app
