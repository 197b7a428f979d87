#pragma once

#include <omegaboard/ordinals/base/budget.hpp>

#include <functional>
#include <string>
#include <thread>

namespace omegaboard::app {

/// Makes a closed pipe or a file-size limit an error that the writer sees, and makes the signals
/// that end the program remove its unfinished file first. Call it once, at the start.
void handle_signals();

/// Ctrl-C ends the program at once, unless a Stoppable is alive. Then the first Ctrl-C only stops the budget
/// that it has put in force, so that a long job can say how far it came; a second still ends the program.
class Stoppable {
public:
    Stoppable();
    ~Stoppable();

    [[nodiscard]] bool interrupted() const;
    /// Takes the budget out of force, so that the result can be written. Notes if that is only partial.
    void finish();

private:
    std::optional<detail::Task> task_;
};

/// While this is alive, SIGINT, SIGTERM and SIGHUP end the program only after `act` has run. It runs on a
/// thread of its own, so it does not matter what the program is computing or waiting for. One may be alive at
/// a time.
class LastAct {
public:
    explicit LastAct(std::function<void()> act);
    ~LastAct();
    LastAct(const LastAct&) = delete;
    LastAct& operator=(const LastAct&) = delete;

private:
    int from_handler_ = -1;
    std::thread waiter_;
};

/// Removes the file at `path`, if there is one, when this goes out of scope or a signal ends the
/// program. One may be alive at a time.
class UnfinishedFile {
public:
    explicit UnfinishedFile(std::string path);
    ~UnfinishedFile();
    UnfinishedFile(const UnfinishedFile&) = delete;
    UnfinishedFile& operator=(const UnfinishedFile&) = delete;

    [[nodiscard]] const char* path() const { return path_.c_str(); }

private:
    std::string path_;
};

} // namespace omegaboard::app
