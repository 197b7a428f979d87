#pragma once

// The cost of a game cannot be read off its text, so work and recursion are metered as they happen.

#include <omegaboard/ordinals/error.hpp>

#include <cstdint>

namespace omegaboard::detail::games {

/// A step is about one comparison of two stored games.
constexpr std::uint64_t max_steps = 100'000'000;
constexpr int max_recursion = 3'000;

struct Effort {
    std::uint64_t steps = 0;
    int budgets = 0;
    int recursion = 0;
};
inline thread_local Effort effort;

[[noreturn]] inline void refuse_size(const char* what, std::uint64_t limit, const char* unit) {
    throw LimitError(std::string(what) + ": the limit is " + std::to_string(limit) + " " + unit);
}

/// While one lives, all work on this thread shares max_steps. An inner one adds nothing.
class Budget {
public:
    Budget() {
        if (effort.budgets++ == 0) {
            effort.steps = 0;
        }
    }
    ~Budget() { --effort.budgets; }
    Budget(const Budget&) = delete;
    Budget& operator=(const Budget&) = delete;
};

inline void spend(std::uint64_t steps) {
    effort.steps += steps;
    if (effort.steps > max_steps && effort.budgets > 0) {
        refuse_size("this takes too much work", max_steps, "steps");
    }
}

/// Stands at the head of each recursive function.
class Descent {
public:
    Descent() {
        if (effort.recursion >= max_recursion) {
            refuse_size("the game is too deep", max_recursion, "moves");
        }
        spend(1);
        ++effort.recursion;
    }
    ~Descent() { --effort.recursion; }
    Descent(const Descent&) = delete;
    Descent& operator=(const Descent&) = delete;
};

} // namespace omegaboard::detail::games
