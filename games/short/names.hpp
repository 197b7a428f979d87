#pragma once

#include <omegaboard/games/short/store.hpp>

namespace omegaboard::detail::games {

constexpr std::size_t max_text_length = 10'000'000;

inline void check_length(const std::string& text) {
    if (text.size() > max_text_length) {
        refuse_size("the answer is too long to print", max_text_length, "characters");
    }
}

/// Numbers come first, then nimbers, then other named values, then the rest by their options.
void sort_for_print(Store& store, Ids& games);

std::string name(Store& store, Id game);

} // namespace omegaboard::detail::games
