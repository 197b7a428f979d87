#include <omegaboard/app/signals.hpp>

#include <omegaboard/app/console.hpp>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <utility>

#include <unistd.h>

namespace omegaboard::app {
namespace {

std::atomic<int> stoppable_jobs = 0;
std::atomic<bool> stop_requested = false;
std::atomic<const char*> unfinished_path = nullptr;
/// The pipe on which the thread of a LastAct waits for a signal's number.
std::atomic<int> to_last_act = -1;
/// A last act that waits for something, such as a full pipe, must not keep the program alive.
constexpr unsigned seconds_for_last_act = 60;

void die_of(int number) {
    if (const char* const path = unfinished_path) {
        unlink(path);
    }
    // Dying of the signal, unlike exiting, also stops a shell loop that called us.
    std::signal(number, SIG_DFL);
    std::raise(number);
}

void on_signal(int number) {
    if (number == SIGINT && stoppable_jobs > 0 && !stop_requested.exchange(true)) {
        return;
    }
    const auto byte = static_cast<char>(number);
    if (const int waiter = to_last_act; number == SIGQUIT || waiter < 0 || write(waiter, &byte, 1) != 1) {
        die_of(number);
    }
}

/// Returns if the pipe is closed before a signal comes.
void act_on_signal(int from_handler, const std::function<void()>& act) {
    char number = 0;
    while (read(from_handler, &number, 1) < 0 && errno == EINTR) {
    }
    if (number == 0) {
        return;
    }
    alarm(seconds_for_last_act);
    try {
        act();
    } catch (const std::exception& error) {
        report_error(error.what());
    } catch (const ClosedPipe&) {
        // Nobody is left to tell.
    }
    die_of(number);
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

Stoppable::Stoppable() : task_(detail::Budget::Terms{.should_stop = [] { return stop_requested.load(); }}) {
    ++stoppable_jobs;
}

Stoppable::~Stoppable() {
    if (--stoppable_jobs == 0) {
        stop_requested = false;
    }
}

bool Stoppable::interrupted() const { return stop_requested; }

void Stoppable::finish() {
    task_.reset();
    if (interrupted()) {
        note("Interrupted; this is what had been established.");
    }
}

LastAct::LastAct(std::function<void()> act) {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) {
        throw std::system_error(errno, std::generic_category(), "pipe");
    }
    from_handler_ = ends[0];
    waiter_ = std::thread(act_on_signal, from_handler_, std::move(act));
    to_last_act = ends[1];
}

LastAct::~LastAct() {
    close(to_last_act.exchange(-1));
    waiter_.join();
    close(from_handler_);
}

UnfinishedFile::UnfinishedFile(std::string path) : path_(std::move(path)) { unfinished_path = path_.c_str(); }

UnfinishedFile::~UnfinishedFile() {
    unlink(path());
    unfinished_path = nullptr;
}

} // namespace omegaboard::app
