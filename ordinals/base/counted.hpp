#pragma once

#include <omegaboard/ordinals/integer.hpp>

#include <string>

namespace omegaboard::detail {

/// "1 move", "2 moves".
inline std::string counted(std::size_t count, const std::string& thing) {
    return std::to_string(count) + ' ' + thing + (count == 1 ? "" : "s");
}

/// The lesser of two counts.
inline Count least(const Count& a, const Count& b) { return !a || (b && *b < *a) ? b : a; }

} // namespace omegaboard::detail
