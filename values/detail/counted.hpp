#pragma once

#include <string>

namespace omegaboard::detail {

/// "1 move", "2 moves".
inline std::string counted(std::size_t count, const std::string& thing) {
    return std::to_string(count) + ' ' + thing + (count == 1 ? "" : "s");
}

} // namespace omegaboard::detail
