#pragma once

#include <omegaboard/app/explorer/api.hpp>

namespace omegaboard::app::explorer {

constexpr std::int64_t usual_breadth = 3;
constexpr std::int64_t max_breadth = 30;
constexpr std::size_t max_standalone_positions = 3'000;

/// A file of app/explorer/page/, as it was when the command was built.
std::optional<std::string_view> page_file(std::string_view name);

/// One HTML file in which Black chooses among the first `breadth` offshoots, or moves, and Red's replies
/// lower the value. Throws InputError unless Red is proved to win, and LimitError if the positions are more
/// than max_standalone_positions.
std::string standalone_page(const Position& position, std::size_t breadth);

} // namespace omegaboard::app::explorer
