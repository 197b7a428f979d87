#pragma once

#include <omegaboard/ordinals/error.hpp>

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

template <typename Item, typename Items>
void append_all(std::vector<Item>& items, const Items& more) {
    items.insert(items.end(), more.begin(), more.end());
}

template <typename Items, typename Item>
bool is_among(const Item& item, const Items& items) {
    return std::find(std::begin(items), std::end(items), item) != std::end(items);
}

/// The item of that name. Throws InputError, listing the names, if there is none.
template <typename Items, typename Function>
auto find_named(const Items& items, const Function& name_of, std::string_view name, const std::string& kind) {
    for (const auto& item : items) {
        if (std::invoke(name_of, item) == name) {
            return item;
        }
    }
    throw InputError("unknown " + kind + " '" + std::string(name) + "' (the " + kind + "s are " +
                     join(items, ", ", name_of) + ")");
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
