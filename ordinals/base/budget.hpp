#pragma once

// The one meter of the library. A Budget counts a task's work and depth, asks its stop token, and tells of
// its progress. Make one where a task begins, and pass it down by reference. It belongs to one thread at a
// time.
//
// Work.   Call `spend` in every long loop. Once it returns false, give what has been proved so far.
// Depth.  A function whose depth of recursion depends on the input begins with a `Budget::Level`, and gives
// up
//         as if the work were spent when that is false. It is false beyond the depth of the terms, and when
//         the thread's stack is nearly full, whatever its size. A loop with a stack in the heap needs none.
// Stop.   A budget stops when its own token says so, or that of the budget outside it, and it stays stopped.
// In force. Operators, and boards that build themselves when they are looked at, take no budget as an
//         argument. They call `Budget::check`, which throws Stopped if the budget `InForce` on this thread
//         has stopped. So a task that promises to end with what it has puts its budget in force, and catches
//         Stopped. Nothing else may catch it.

#include <chrono>
#include <cstddef>
#include <functional>
#include <limits>
#include <stdexcept>
#include <string>

namespace omegaboard {

/// Ends work that was asked to stop, and has no partial answer to give.
class Stopped : public std::runtime_error {
public:
    Stopped() : std::runtime_error("stopped before the work was done") {}
};

namespace detail {

class Budget {
public:
    static constexpr std::size_t unlimited = std::numeric_limits<std::size_t>::max() / 2;

    struct Terms {
        std::size_t work = unlimited;
        std::size_t depth = unlimited;
        std::function<bool()> should_stop;
        /// The token is asked once in so much work.
        std::size_t poll_interval = 1;
        /// What the work counts, as in "positions searched". If set, the count is told as progress.
        const char* unit = nullptr;
        /// Without this, progress is told to the budget outside.
        std::function<void(const std::string&)> progress;
        /// It must outlive this one. Null for a budget that another thread will spend.
        Budget* outer = in_force();
    };

    /// Thrown by `charge`.
    struct Spent {};

    explicit Budget(Terms terms) : terms_(std::move(terms)) {}
    /// Lends a sub-task at most so much of what is left. What it uses is charged here when the part dies.
    [[nodiscard]] Budget part(std::size_t work) { return {*this, work}; }
    ~Budget();
    Budget(const Budget&) = delete;
    Budget& operator=(const Budget&) = delete;

    /// Counts work, and says whether there was enough left to do it with.
    bool spend(std::size_t work = 1) {
        used_ += work;
        if (used_ >= next_poll_) {
            poll();
        }
        return !is_spent();
    }
    /// The same, for a search that is ended by an exception.
    void charge(std::size_t work = 1) {
        if (!spend(work)) {
            throw Spent{};
        }
    }
    /// Allows so much work from now on, in place of what was left.
    void allow(std::size_t work) { terms_.work = used_ + work; }
    /// Asks the token now, and returns `is_stopped()`.
    bool poll();
    /// Says what is being done.
    void tell(const std::string& text) const;

    [[nodiscard]] std::size_t used() const { return used_; }
    [[nodiscard]] std::size_t left() const { return is_spent() ? 0 : terms_.work - used_; }
    [[nodiscard]] bool is_spent() const { return is_stopped_ || used_ > terms_.work; }
    [[nodiscard]] bool is_stopped() const { return is_stopped_; }
    [[nodiscard]] const Terms& terms() const { return terms_; }

    /// One level of a recursion, for as long as it lives. It is false if that is too deep.
    class Level {
    public:
        explicit Level(Budget& budget) : budget_(budget) { ++budget_.depth_; }
        ~Level() { --budget_.depth_; }
        Level(const Level&) = delete;
        Level& operator=(const Level&) = delete;

        explicit operator bool() const { return budget_.depth_ <= budget_.terms_.depth && has_stack(); }

    private:
        Budget& budget_;
    };
    /// Whether this thread's stack has room for one more level, and for the calls that do not recurse.
    static bool has_stack();

    /// Puts a budget in force on this thread, for as long as it lives.
    class InForce {
    public:
        explicit InForce(Budget& budget) : before_(current) { current = &budget; }
        ~InForce() { current = before_; }
        InForce(const InForce&) = delete;
        InForce& operator=(const InForce&) = delete;

    private:
        Budget* before_;
    };
    static Budget* in_force() { return current; }
    /// Throws Stopped if the budget in force has stopped.
    static void check();

private:
    Budget(Budget& lender, std::size_t work);

    static inline constinit thread_local Budget* current = nullptr;

    Terms terms_;
    std::size_t used_ = 0;
    std::size_t depth_ = 0;
    std::size_t next_poll_ = 0;
    std::chrono::steady_clock::time_point next_report_;
    bool is_stopped_ = false;
    bool is_part_ = false;
};

} // namespace detail
} // namespace omegaboard
