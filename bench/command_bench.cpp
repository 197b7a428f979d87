// Whole commands, with the start of the program and the reading of its file.
#include <omegaboard/tests/support/command.hpp>

#include <benchmark/benchmark.h>

#include <chrono>

#include <sys/resource.h>
#include <unistd.h>

using namespace omegaboard::testing;

namespace {

struct Cost {
    double milliseconds = 1e9;
    double megabytes = 0;
};

/// The least elapsed time of so many runs, and the peak of memory.
Cost cost_of(benchmark::State& state, const Folder& folder, const std::string& arguments, int runs) {
    const std::string line = "cd " + shell_quoted(folder.path("")) + " && exec " + command_line({}) + ' ' +
                             arguments + " >out 2>&1";
    Cost cost;
    for (; runs > 0; --runs) {
        const auto start = std::chrono::steady_clock::now();
        const pid_t child = fork();
        if (child == 0) {
            execlp("sh", "sh", "-c", line.c_str(), nullptr);
            _exit(1);
        }
        int status = 0;
        rusage usage{};
        wait4(child, &status, 0, &usage);
        const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
        cost = {std::min(cost.milliseconds, taken.count()), static_cast<double>(usage.ru_maxrss) / 1024};
        if (status != 0) {
            state.SkipWithError("the command failed");
        }
    }
    return cost;
}

/// For each command, the worst of w, w^2 and w^w.
void fan_after_a_googol(benchmark::State& state, const std::string& construction, const std::string& rules) {
    const Folder folder;
    const std::string start = "omegaboard 1\nlayout fan\nrules " + rules + "\ntree " + construction + ' ';
    const auto keep_worst = [&](const std::string& name, double figure) {
        state.counters[name] = std::max(state.counters[name].value, figure);
    };
    while (state.KeepRunning()) {
        for (const std::string ordinal : {"w", "w^2", "w^w"}) {
            folder.write("near.pos", start + ordinal + "\nmove offshoot 10\n");
            folder.write("far.pos", start + ordinal + "\nmove offshoot 10^100\n");
            for (const std::string command : {"value", "moves", "render"}) {
                const std::string call = command + (command == "render" ? " -o p.png" : "");
                const Cost near = cost_of(state, folder, call + " near.pos", 3);
                const Cost far = cost_of(state, folder, call + " far.pos", 3);
                keep_worst(command + "_ms", far.milliseconds);
                keep_worst(command + "_ratio", far.milliseconds / near.milliseconds);
                keep_worst("MB", far.megabytes);
            }
        }
    }
}
BENCHMARK_CAPTURE(fan_after_a_googol, relay, "relay", "standard")->Iterations(1);
BENCHMARK_CAPTURE(fan_after_a_googol, king_fork, "king-fork", "free-stop")->Iterations(1);
BENCHMARK_CAPTURE(fan_after_a_googol, king_guarded, "king-guarded", "unforced")->Iterations(1);
BENCHMARK_CAPTURE(fan_after_a_googol, king_rest, "king-rest", "standard")->Iterations(1);
BENCHMARK_CAPTURE(fan_after_a_googol, king_finish, "king-finish", "must-finish")->Iterations(1);

/// For each format, the worst of seven ordinals on both layouts.
void default_figure(benchmark::State& state, const std::string& construction, const std::string& rules) {
    const Folder folder;
    const std::string tree = "\nrules " + rules + "\ntree " + construction + ' ';
    while (state.KeepRunning()) {
        for (const std::string layout : {"omegaboard 1\nlayout doubling", "omegaboard 1\nlayout fan"}) {
            for (const char* ordinal : {"w", "w+2", "w*2", "w^2", "w^2*3+w+4", "w^w", "e_0"}) {
                folder.write("p.pos", layout + tree + ordinal + '\n');
                for (const std::string format : {"png", "pdf", "tikz"}) {
                    const Cost cost = cost_of(state, folder, "render p.pos --width 12cm -o p." + format, 5);
                    state.counters[format] = std::max(state.counters[format].value, cost.milliseconds);
                }
            }
        }
    }
}
BENCHMARK_CAPTURE(default_figure, relay, "relay", "standard")->Iterations(1);
BENCHMARK_CAPTURE(default_figure, king_fork, "king-fork", "free-stop")->Iterations(1);
BENCHMARK_CAPTURE(default_figure, king_guarded, "king-guarded", "unforced")->Iterations(1);
BENCHMARK_CAPTURE(default_figure, king_rest, "king-rest", "standard")->Iterations(1);

/// A game is played to its end, recorded, and read back.
void fan_long_game(benchmark::State& state, const std::string& ordinal, const std::string& options) {
    const Folder folder;
    folder.write("p.pos", "omegaboard 1\nlayout fan\ntree relay " + ordinal + '\n');
    while (state.KeepRunning()) {
        const Cost play = cost_of(state, folder, "play p.pos --record game.pos " + options, 1);
        state.counters["play_ms"] = play.milliseconds;
        state.counters["MB"] = play.megabytes;
        state.counters["read_ms"] = cost_of(state, folder, "value game.pos", 1).milliseconds;
    }
}
BENCHMARK_CAPTURE(fan_long_game, googol, "w^2", "--offshoots 2,10^100,10^6")->Iterations(1);
BENCHMARK_CAPTURE(fan_long_game, thousand_digits, "w^2", "--offshoots 2,10^1000,10^6")->Iterations(1);
BENCHMARK_CAPTURE(fan_long_game, choices_100, "w*100", "--offshoots 0")->Iterations(1);
BENCHMARK_CAPTURE(fan_long_game, choices_1000, "w*1000", "--offshoots 0")->Iterations(1);
BENCHMARK_CAPTURE(fan_long_game, choices_10000, "w*10000", "--offshoots 0")->Iterations(1);

} // namespace
