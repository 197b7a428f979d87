#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>

namespace omegaboard::detail {

/// What the function gives for each item, in their order.
template <typename Items, typename Function>
auto mapped(Items&& items, const Function& function) {
    std::vector<std::decay_t<decltype(std::invoke(function, *std::begin(items)))>> results;
    results.reserve(std::size(items));
    for (auto&& item : items) {
        results.push_back(std::invoke(function, item));
    }
    return results;
}

/// The texts of the items, with the separator between them.
template <typename Items, typename Function = std::identity>
std::string join(const Items& items, std::string_view separator, const Function& text_of = {}) {
    std::string text;
    std::string_view before;
    for (const auto& item : items) {
        text.append(std::exchange(before, separator)).append(std::invoke(text_of, item));
    }
    return text;
}

template <typename Item>
void sort_distinct(std::vector<Item>& items) {
    std::sort(items.begin(), items.end(), std::less());
    items.erase(std::unique(items.begin(), items.end()), items.end());
}

/// The items in their order, without any that equals an earlier one.
template <typename Item>
std::vector<Item> first_of_each(std::vector<Item> items) {
    std::unordered_set<Item> seen;
    std::erase_if(items, [&](const Item& item) { return !seen.insert(item).second; });
    return items;
}

} // namespace omegaboard::detail
