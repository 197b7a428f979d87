#pragma once

// The one meter of the library. A Budget counts a task's work and depth, asks its stop token, and tells of
// its progress. Make one where a task begins, and pass it down by reference. It belongs to one thread at a
// time.
//
// Call `spend` in every long loop. Once it returns false, give what has been proved so far.
//
// A function whose depth of recursion depends on the input begins with a `Budget::Level`, and gives up as if
// the work were spent when that is false. It is false beyond the depth of the terms, and when the thread's
// stack is nearly full, whatever its size. A loop with a stack in the heap needs none.
//
// A budget stops when its own token says so, or that of the budget outside it, and it stays stopped.
//
// Operators, the rule engine, and boards that build themselves when they are looked at, take no budget as an
// argument. They call `Budget::check`, which throws Stopped if the budget in force on this thread has
// stopped. So a function that promises to end with what it has puts its budget in force, as a `Task`, and
// catches Stopped, as `until_stopped` does.

#include <omegaboard/ordinals/base/limit.hpp>

#include <chrono>
#include <cstddef>
#include <functional>
#include <limits>
#include <optional>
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
            report_and_poll();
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
    /// Says what is being done. A count of work is told after the last such text.
    void tell(const std::string& text, bool is_count = false);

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
    /// Throws LimitError if not. This is for a recursion that has no partial answer to give.
    static void require_stack();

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
    /// Whether the budget in force has stopped.
    static bool has_stopped() { return current != nullptr && current->poll(); }
    /// Throws Stopped if it has.
    static void check();
    /// Checks the budget in force, and tells it what is done next.
    static void announce(const std::string& text);

private:
    Budget(Budget& lender, std::size_t work);
    void report_and_poll();

    static inline constinit thread_local Budget* current = nullptr;

    Terms terms_;
    std::size_t used_ = 0;
    std::size_t depth_ = 0;
    std::size_t next_poll_ = 0;
    std::chrono::steady_clock::time_point next_report_;
    std::string stage_;
    bool is_stopped_ = false;
    bool is_part_ = false;
};

/// A budget that is in force for as long as it lives.
class Task : public Budget {
public:
    using Budget::Budget;

private:
    InForce in_force_{*this};
};

/// Does work that leaves what it has found behind it, and says whether it came to its end.
template <typename Work>
bool until_stopped(const Work& work) {
    try {
        work();
        return true;
    } catch (const Stopped&) {
        return false;
    }
}

/// The limits of operators whose cost cannot be read off their text. In the messages {} stands for the limit.
struct Allowance {
    const char* unit;
    std::size_t work;
    const char* too_much;
    std::size_t depth = Budget::unlimited;
    const char* too_deep = nullptr;
};

/// One call of such an operator. The outermost call on a thread puts a budget in force, which the calls
/// inside it share. Beyond the allowance they throw LimitError.
template <const Allowance& allowance>
class Operation {
public:
    explicit Operation(std::size_t extra_work = 0) {
        if (shared == nullptr) {
            shared = &task_.emplace(Budget::Terms{
                .work = allowance.work + extra_work, .poll_interval = 4096, .unit = allowance.unit});
        }
    }
    ~Operation() { shared = task_ ? nullptr : shared; }

    /// Outside every call, work is free.
    static void spend(std::size_t work) {
        if (shared != nullptr && !shared->spend(work)) {
            Budget::check();
            refuse_beyond(allowance.work, allowance.too_much);
        }
    }

    /// Stands at the head of each recursive function.
    struct Descent {
        Descent() {
            check_limit(depth + 1, allowance.depth, allowance.too_deep);
            Budget::require_stack();
            spend(1);
            ++depth;
        }
        ~Descent() { --depth; }
        static inline constinit thread_local std::size_t depth = 0;
    };

private:
    static inline constinit thread_local Budget* shared = nullptr;
    std::optional<Task> task_;
};

} // namespace detail
} // namespace omegaboard
