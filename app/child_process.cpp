#include <omegaboard/app/child_process.hpp>
#include <omegaboard/ordinals/base/budget.hpp>
#include <omegaboard/values/strategy.hpp>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <thread>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

extern "C" char** environ;

namespace omegaboard::app {
namespace {

constexpr std::chrono::milliseconds tick{20};
/// A program gets so many ticks to end by itself.
constexpr int ticks_to_end = 10;

[[noreturn]] void cannot_start(int error) {
    throw InputError(std::string("cannot start the program: ") + std::strerror(error));
}

/// A pipe, with the ends that nobody took closed when it goes out of scope.
struct Pipe {
    Pipe() {
        if (pipe(ends.data()) != 0) {
            cannot_start(errno);
        }
        for (const int end : ends) {
            fcntl(end, F_SETFD, FD_CLOEXEC);
        }
    }
    ~Pipe() {
        for (const int end : ends) {
            close(end);
        }
    }
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;

    std::array<int, 2> ends{-1, -1};
};

/// Runs a shell command in a process group, or in a new one for 0.
pid_t spawn(std::string command, pid_t group, int input, int output) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    sigset_t ignored_here;
    sigemptyset(&ignored_here);
    sigaddset(&ignored_here, SIGPIPE);
    sigaddset(&ignored_here, SIGXFSZ);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setpgroup(&attributes, group);
    posix_spawnattr_setsigdefault(&attributes, &ignored_here);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    std::string shell = "/bin/sh";
    std::string option = "-c";
    const std::array<char*, 4> words{shell.data(), option.data(), command.data(), nullptr};
    pid_t started = 0;
    const int error = posix_spawn(&started, shell.c_str(), &actions, &attributes, words.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        cannot_start(error);
    }
    return started;
}

/// How a process ended, if it does so shortly. It is left to be waited for.
std::optional<siginfo_t> await_end(pid_t process) {
    for (int ticks = 0; ticks < ticks_to_end; ++ticks) {
        siginfo_t status{};
        if (waitid(P_PID, static_cast<id_t>(process), &status, WEXITED | WNOHANG | WNOWAIT) == 0 &&
            status.si_pid != 0) {
            return status;
        }
        std::this_thread::sleep_for(tick);
    }
    return std::nullopt;
}

} // namespace

ChildProcess::ChildProcess(const std::string& command) {
    Pipe lifeline;
    Pipe questions;
    Pipe answers;
    // The guard leads the group, and kills it when its input ends: so even if we are killed outright.
    guard_ = spawn("read -r line; kill -s KILL 0", 0, lifeline.ends[0], STDERR_FILENO);
    try {
        child_ = spawn(command, guard_, questions.ends[0], answers.ends[1]);
    } catch (const InputError&) {
        stop();
        throw;
    }
    to_guard_ = std::exchange(lifeline.ends[1], -1);
    to_child_ = std::exchange(questions.ends[1], -1);
    from_child_ = std::exchange(answers.ends[0], -1);
    fcntl(to_child_, F_SETFL, O_NONBLOCK);
}

ChildProcess::~ChildProcess() {
    close(to_child_);
    await_end(child_);
    stop();
    close(from_child_);
    close(to_guard_);
}

void ChildProcess::stop() {
    kill(-guard_, SIGKILL);
    for (const pid_t process : {child_, guard_}) {
        if (process > 0) {
            kill(process, SIGKILL);
            waitpid(process, nullptr, 0);
        }
    }
}

std::string ChildProcess::how_it_ended() const {
    const auto status = await_end(child_);
    if (!status) {
        return "closed its standard output";
    }
    // A shell reports the signal that killed its command as 128 more.
    constexpr int signal_offset = 128;
    if (status->si_code == CLD_EXITED && status->si_status <= signal_offset) {
        return "ended with status " + std::to_string(status->si_status);
    }
    return std::string("crashed (") + strsignal(status->si_status % signal_offset) + ")";
}

/// Writes and reads what can be within one tick.
void ChildProcess::exchange(std::string_view& unsent) {
    std::array<pollfd, 2> waits{{{from_child_, POLLIN, 0}, {unsent.empty() ? -1 : to_child_, POLLOUT, 0}}};
    if (poll(waits.data(), waits.size(), static_cast<int>(tick.count())) <= 0) {
        return;
    }
    if (waits[1].revents != 0) {
        const ssize_t sent = write(to_child_, unsent.data(), unsent.size());
        if (sent >= 0 || errno == EPIPE) {
            unsent.remove_prefix(sent >= 0 ? static_cast<std::size_t>(sent) : unsent.size());
        }
    }
    if (waits[0].revents != 0) {
        std::array<char, 1U << 16U> bytes{};
        const ssize_t count = read(from_child_, bytes.data(), bytes.size());
        if (count == 0) {
            throw StrategyFault("the program " + how_it_ended() + " before it answered");
        }
        received_.append(bytes.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
    }
}

std::string ChildProcess::ask(const std::string& question, std::chrono::seconds timeout) {
    const auto deadline = std::chrono::steady_clock::now() + timeout;
    const std::string line = question + '\n';
    std::string_view unsent = line;
    while (!unsent.empty() || received_.find('\n') == std::string::npos) {
        detail::Budget::check();
        if (std::chrono::steady_clock::now() > deadline) {
            throw StrategyFault(
                "the program gave no answer within " + std::to_string(timeout.count()) +
                " s (it must end each answer with a newline and flush it; --timeout allows more)");
        }
        if (received_.size() > max_answer_bytes) {
            throw StrategyFault("the program's answer is longer than 16 MB");
        }
        exchange(unsent);
    }
    const std::size_t end = received_.find('\n');
    std::string answer = received_.substr(0, end);
    // Left for the next question, a further line would be taken for the answer to that.
    if (received_.find_first_not_of(" \t\r\n", end) != std::string::npos) {
        throw StrategyFault(
            "the program wrote more than one line for one position (remarks go to standard error)");
    }
    received_.clear();
    return answer;
}

} // namespace omegaboard::app
