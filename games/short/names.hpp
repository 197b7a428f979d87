#pragma once

#include <omegaboard/games/short/store.hpp>
#include <omegaboard/ordinals/base/limit.hpp>

namespace omegaboard::detail::games {

constexpr std::size_t max_text_length = 10'000'000;

inline void check_length(const std::string& text) {
    check_limit(text.size(), max_text_length, "the answer is too long to print: the limit is {} characters");
}

/// The texts of games or stacks. It stops as soon as they are too long.
template <typename Item>
std::string list_text(const std::vector<Item>& items, std::string_view separator) {
    std::string text;
    for (const Item& item : items) {
        text.append(text.empty() ? "" : separator).append(item.to_string());
        check_length(text);
    }
    return text;
}

/// Numbers come first, then nimbers, then other named values, then the rest by their options.
void sort_for_print(Store& store, Ids& games);

std::string name(Store& store, Id game);

} // namespace omegaboard::detail::games
