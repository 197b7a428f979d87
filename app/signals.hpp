#pragma once

#include <atomic>
#include <string>

namespace omegaboard::app {

/// Makes a closed pipe or a file-size limit an error that the writer sees, and makes the signals
/// that end the program remove its unfinished file first. Call it once, at the start.
void handle_signals();

/// Ctrl-C ends the program at once, unless a Stoppable is alive. Then the first Ctrl-C only raises
/// its flag, so that a long job can stop and say how far it came; a second still ends the program.
class Stoppable {
public:
    Stoppable();
    ~Stoppable();
    Stoppable(const Stoppable&) = delete;
    Stoppable& operator=(const Stoppable&) = delete;

    [[nodiscard]] bool interrupted() const { return flag(); }
    /// For a library call that polls, from any thread.
    [[nodiscard]] const std::atomic<bool>& flag() const;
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
