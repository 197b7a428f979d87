#pragma once

#include <omegaboard/ordinals/integer.hpp>

#include <string>

namespace omegaboard::detail {

/// "1 move", "2 moves".
inline std::string counted(const Integer& count, const std::string& thing, const std::string& things = "") {
    return count.to_string() + ' ' + (count == 1 ? thing : (things.empty() ? thing + 's' : things));
}

/// The lesser of two counts.
inline Count least(const Count& a, const Count& b) { return !a || (b && *b < *a) ? b : a; }

} // namespace omegaboard::detail
