#pragma once

#include <chrono>
#include <string>

namespace omegaboard::app {

/// A shell command that answers each line with a line. It runs in a process group of its own, which is
/// killed when this goes out of scope or the program ends in any way. Its standard error is ours.
class ChildProcess {
public:
    static constexpr std::size_t max_answer_bytes = std::size_t{16} << 20;

    /// Throws InputError if no process can be started.
    explicit ChildProcess(const std::string& command);
    ~ChildProcess();
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;

    /// Throws StrategyFault, saying what happened, if no line comes in time. Checks the budget in force.
    std::string ask(const std::string& question, std::chrono::seconds timeout);

private:
    void stop();
    [[nodiscard]] std::string how_it_ended() const;
    void exchange(std::string_view& unsent);

    int guard_ = -1;
    int child_ = -1;
    int to_guard_ = -1;
    int to_child_ = -1;
    int from_child_ = -1;
    std::string received_;
};

} // namespace omegaboard::app
