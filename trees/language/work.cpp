#include <omegaboard/ordinals/arithmetic/normal_form.hpp>
#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/trees/language/work.hpp>

namespace omegaboard::detail {
namespace {

thread_local std::size_t open_accounts = 0;
thread_local std::size_t steps_left = 0;
thread_local std::vector<std::shared_ptr<const void>>* dying = nullptr;

} // namespace

Work::Work(std::size_t extra_steps) {
    if (open_accounts++ == 0) {
        steps_left = max_steps + extra_steps;
    }
}

Work::~Work() { --open_accounts; }

void Work::spend(std::size_t steps) {
    if (steps > steps_left) {
        throw LimitError("this part of the tree takes more than " + std::to_string(max_steps) +
                         " steps to work out: a recursion is too long");
    }
    steps_left -= steps;
}

void Work::spend_on(const Ordinal& result) { spend(1 + NormalForm::size(result) / 4); }

void release_flat(std::shared_ptr<const void> owner) noexcept {
    if (owner.use_count() != 1) {
        return;
    }
    if (dying != nullptr) {
        dying->push_back(std::move(owner));
        return;
    }
    std::vector<std::shared_ptr<const void>> waiting;
    dying = &waiting;
    owner.reset();
    while (!waiting.empty()) {
        owner = std::move(waiting.back());
        waiting.pop_back();
        owner.reset();
    }
    dying = nullptr;
}

} // namespace omegaboard::detail
