#include <omegaboard/ordinals/base/budget.hpp>
#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/ordinals/monitor.hpp>

#include <algorithm>
#include <cstdint>

#if defined(__linux__) || defined(__APPLE__)
#include <pthread.h>
#elif defined(__EMSCRIPTEN__)
#include <emscripten/stack.h>
#endif

namespace omegaboard::detail {
namespace {

/// A task tells its count this often, and so a short one never does.
constexpr std::chrono::milliseconds report_interval{100};
/// What is kept of the stack for the calls that do not recurse, and for throwing an exception.
constexpr std::uintptr_t stack_reserve = std::uintptr_t{96} << 10;

/// The lowest address of this thread's stack, or 0 if the system does not say.
std::uintptr_t end_of_stack() {
    void* end = nullptr;
#ifdef __linux__
    if (pthread_attr_t attributes; pthread_getattr_np(pthread_self(), &attributes) == 0) {
        std::size_t size = 0;
        pthread_attr_getstack(&attributes, &end, &size);
        pthread_attr_destroy(&attributes);
    }
#elif defined(__APPLE__)
    end = static_cast<char*>(pthread_get_stackaddr_np(pthread_self())) -
          pthread_get_stacksize_np(pthread_self());
#elif defined(__EMSCRIPTEN__)
    end = reinterpret_cast<void*>(emscripten_stack_get_end());
#endif
    return reinterpret_cast<std::uintptr_t>(end);
}

} // namespace

Budget::Budget(Budget& lender, std::size_t work)
    : terms_{.work = std::min(work, lender.left()),
             .depth = lender.terms_.depth,
             .poll_interval = lender.terms_.poll_interval,
             .unit = lender.terms_.unit,
             .outer = &lender},
      depth_(lender.depth_), is_part_(true) {}

Budget::~Budget() {
    if (is_part_) {
        terms_.outer->used_ += std::min(used_, terms_.work);
    }
}

bool Budget::poll() {
    is_stopped_ = is_stopped_ || (terms_.should_stop && terms_.should_stop()) ||
                  (terms_.outer != nullptr && terms_.outer->poll());
    return is_stopped_;
}

void Budget::report_and_poll() {
    // The first poll reads no clock, since most budgets of operators see no second.
    if (terms_.unit != nullptr && next_poll_ > 0) {
        if (const auto now = std::chrono::steady_clock::now(); now >= next_report_) {
            if (next_report_ != decltype(next_report_){}) {
                tell(std::to_string(used_) + " " + terms_.unit, true);
            }
            next_report_ = now + report_interval;
        }
    }
    next_poll_ = used_ + terms_.poll_interval;
    poll();
}

void Budget::tell(const std::string& text, bool is_count) {
    if (terms_.progress) {
        stage_ = is_count ? stage_ : text;
        terms_.progress(is_count && !stage_.empty() ? stage_ + ": " + text : text);
    } else if (terms_.outer != nullptr) {
        terms_.outer->tell(text, is_count);
    }
}

bool Budget::has_stack() { return stack_left() > stack_reserve; }

void Budget::require_stack() {
    if (!has_stack()) {
        throw LimitError("this is nested too deeply for the size of the stack");
    }
}

void Budget::check() {
    if (has_stopped()) {
        throw Stopped();
    }
}

void Budget::announce(const std::string& text) {
    check();
    if (current != nullptr) {
        current->tell(text);
    }
}

} // namespace omegaboard::detail

namespace omegaboard {

bool run_monitored(const Monitor& monitor, const std::function<void()>& work) {
    const detail::Task task(
        {.should_stop = monitor.should_stop, .progress = monitor.progress, .outer = nullptr});
    return detail::until_stopped(work);
}

std::size_t stack_left() {
    thread_local const std::uintptr_t end = detail::end_of_stack();
    return reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0)) - end;
}

} // namespace omegaboard
