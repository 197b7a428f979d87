#pragma once

#include <cstddef>
#include <functional>
#include <limits>

namespace omegaboard::detail {

/// A number of moves that is never reached: the bound of a position without a value.
inline constexpr std::size_t never = std::numeric_limits<std::size_t>::max() / 2;

/// Counts a search's work, and ends the search by throwing Spent.
class Budget {
public:
    struct Spent {};

    explicit Budget(std::function<bool()> should_stop, std::size_t poll_interval = 4096)
        : should_stop_(std::move(should_stop)), poll_interval_(poll_interval) {}

    /// Allows so many nodes from now on, in place of what was left.
    void allow(std::size_t nodes) { limit_ = used_ + nodes; }

    void spend(std::size_t nodes = 1) {
        used_ += nodes;
        if (used_ >= next_poll_) {
            next_poll_ = used_ + poll_interval_;
            stopped_ = stopped_ || (should_stop_ && should_stop_());
        }
        if (is_spent()) {
            throw Spent{};
        }
    }

    [[nodiscard]] std::size_t used() const { return used_; }
    [[nodiscard]] bool is_spent() const { return stopped_ || used_ > limit_; }
    [[nodiscard]] bool is_stopped() const { return stopped_; }

private:
    std::function<bool()> should_stop_;
    std::size_t poll_interval_;
    std::size_t used_ = 0;
    std::size_t limit_ = 0;
    std::size_t next_poll_ = 0;
    bool stopped_ = false;
};

} // namespace omegaboard::detail
