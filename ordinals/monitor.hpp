#pragma once

// For programs that embed the library, such as its Python package.

#include <cstddef>
#include <functional>
#include <string>

namespace omegaboard {

/// Both functions are called on the thread that does the work, perhaps under a lock of the library's. So they
/// must not call the library, or throw. Either may be empty.
struct Monitor {
    /// Polled very often. Once it has returned true, the work ends as soon as it can.
    std::function<bool()> should_stop;
    /// Told what is being done, now and then.
    std::function<void(const std::string&)> progress;
};

/// Does `work`, with the monitor in force for each call of the library that it makes, in place of any outer
/// monitor. A call that is stopped gives what it has proved, as `evaluate` does, or else ends `work` by an
/// exception, and then this returns false.
bool run_monitored(const Monitor& monitor, const std::function<void()>& work);

/// The bytes that are left of this thread's stack. It is a huge number if the system does not say.
std::size_t stack_left();

/// No call needs more stack than this, in an optimised build.
inline constexpr std::size_t stack_needed = std::size_t{4} << 20;

} // namespace omegaboard
