#pragma once

#include <omegaboard/ordinals/ordinal.hpp>

#include <memory>

namespace omegaboard::detail {

/// Bounds the time and memory of one request to a tree program: reading it, or making one child.
/// The outermost Work on a thread opens the account.
class Work {
public:
    static constexpr std::size_t max_steps = 10'000'000;

    explicit Work(std::size_t extra_steps = 0);
    ~Work();
    Work(const Work&) = delete;
    Work& operator=(const Work&) = delete;

    /// These throw LimitError when the account is empty.
    static void spend(std::size_t steps);
    static void spend_on(const Ordinal& result);
};

/// Drops a reference, so that a long line of objects that own each other dies without recursion.
void release_flat(std::shared_ptr<const void> owner) noexcept;

} // namespace omegaboard::detail
