#include <omegaboard/app/signals.hpp>

#include <csignal>
#include <utility>

#include <unistd.h>

namespace omegaboard::app {
namespace {

std::atomic<int> stoppable_jobs = 0;
std::atomic<bool> stop_requested = false;
std::atomic<const char*> unfinished_path = nullptr;

void on_signal(int number) {
    if (number == SIGINT && stoppable_jobs > 0 && !stop_requested.exchange(true)) {
        return;
    }
    if (const char* const path = unfinished_path) {
        unlink(path);
    }
    // Dying of the signal, unlike exiting, also stops a shell loop that called us.
    std::signal(number, SIG_DFL);
    std::raise(number);
}

} // namespace

void handle_signals() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
        // What nohup or a shell chose to ignore stays ignored.
        if (std::signal(number, on_signal) == SIG_IGN) {
            std::signal(number, SIG_IGN);
        }
    }
}

Stoppable::Stoppable() { ++stoppable_jobs; }

Stoppable::~Stoppable() {
    if (--stoppable_jobs == 0) {
        stop_requested = false;
    }
}

const std::atomic<bool>& Stoppable::flag() const { return stop_requested; }

UnfinishedFile::UnfinishedFile(std::string path) : path_(std::move(path)) { unfinished_path = path_.c_str(); }

UnfinishedFile::~UnfinishedFile() {
    unlink(path());
    unfinished_path = nullptr;
}

} // namespace omegaboard::app
