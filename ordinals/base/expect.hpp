#pragma once

#include <stdexcept>

namespace omegaboard::detail {

/// Asserts a precondition, in every build: an internal error is better than a wrong value. Bad input is
/// not its business; that throws InputError.
inline void expect(bool holds, const char* precondition) {
    if (!holds) [[unlikely]] {
        throw std::logic_error(precondition);
    }
}

} // namespace omegaboard::detail
