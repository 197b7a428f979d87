#pragma once

#include <omegaboard/ordinals/error.hpp>

#include <string_view>

namespace omegaboard::detail {

/// Throws LimitError with the message, in which {} stands for the limit.
[[noreturn]] void refuse_beyond(std::size_t limit, std::string_view message, const TextPlace& place = {});

/// The same, if the size is greater than the limit.
template <typename Size, typename... Place>
void check_limit(const Size& size, std::size_t limit, std::string_view message, const Place&... place) {
    if (size > limit) {
        refuse_beyond(limit, message, place...);
    }
}

} // namespace omegaboard::detail
