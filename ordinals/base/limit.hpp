#pragma once

#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/ordinals/integer.hpp>

namespace omegaboard::detail {

/// For a number that a limit has bounded.
inline std::size_t to_size(const Integer& number) {
    return static_cast<std::size_t>(number.to_int64().value());
}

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
