#include <omegaboard/app/console.hpp>
#include <omegaboard/app/explorer/server.hpp>
#include <omegaboard/app/position_options.hpp>

#include <array>
#include <thread>

#include <spawn.h>
#include <sys/wait.h>

extern "C" char** environ;

namespace omegaboard::app {
namespace {

constexpr int usual_port = 8642;

void open_browser(std::string address) {
#ifdef __APPLE__
    std::string opener = "open";
#else
    std::string opener = "xdg-open";
#endif
    const std::array<char*, 3> words{opener.data(), address.data(), nullptr};
    pid_t child = 0;
    int status = 0;
    if (posix_spawnp(&child, opener.c_str(), nullptr, nullptr, words.data(), environ) != 0 ||
        waitpid(child, &status, 0) != child || status != 0) {
        note("No browser could be started: open that address in yours.");
    }
}

int run_explore(const Arguments& arguments) {
    const bool has_position = arguments.has("FILE") || arguments.has("--fen");
    explorer::serve({.port = static_cast<int>(arguments.number("--port", usual_port, 0, 65'535)),
                     .may_move = !arguments.has("--port"),
                     .first_file = has_position ? to_string(load_record(arguments)) : "",
                     .on_ready = [&](const std::string& address) {
                         print_line(address);
                         flush_output();
                         if (!arguments.has("--port") &&
                             !address.ends_with(std::to_string(usual_port) + "/")) {
                             note("The usual port, " + std::to_string(usual_port) + ", is in use.");
                         }
                         note("The explorer is at that address, for this computer only. Ctrl-C ends it.");
                         if (!arguments.has("--no-browser")) {
                             // Some openers return only when the browser is closed.
                             std::thread(open_browser, address).detach();
                         }
                     }});
    return exit_status::done;
}

} // namespace

Command explore_command() {
    return {
        .name = "explore",
        .summary = "Play, edit and look round an infinite board in the browser",
        .details = "It prints the page's address, and serves it until Ctrl-C. It needs no network.",
        .examples = {{"omegaboard explore", "a guided start, from value 2 to w^2"},
                     {"omegaboard explore paper:10", "one of the paper's figures"}},
        .positionals = {file_positional()},
        .options = with_position_options(
            {{.name = "--port", .value_name = "N", .help = "The port, or 0 for any (8642 if that is free)"}}),
        .flags = {{"--no-browser", "Only print the address"}},
        .run = run_explore};
}

} // namespace omegaboard::app
