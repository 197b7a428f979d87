#pragma once

#include <omegaboard/draughts/search/grid.hpp>
#include <omegaboard/ordinals/base/budget.hpp>

#include <deque>

namespace omegaboard::detail {

/// Retrograde analysis: looks for a set of positions that the defender can keep the game in for ever.
/// On the unbounded board, positions that differ by a shift are one.
class Closure {
public:
    static constexpr std::size_t max_pieces = 200;
    static constexpr std::size_t max_bytes = std::size_t{64} << 20;

    Closure(Grid grid, Colour turn, Colour attacker);

    /// Explores until the budget is spent, and gives the proof if the attacker has no value.
    std::optional<std::string> advance(Budget& budget);
    /// Whether there is nothing more that it can explore.
    [[nodiscard]] bool is_done() const { return explored_ == nodes_.size() || bytes_ > max_bytes; }

private:
    struct Node {
        /// The turn, and the pieces in order.
        const std::string* text;
        std::vector<std::uint32_t> parents;
        std::uint32_t moves = 0;
        bool is_escape = false;
    };

    std::uint32_t number(Colour turn);
    Colour set_up(const std::string& text);
    void explore(Budget& budget);
    [[nodiscard]] bool is_attackers(const Node& node) const;
    [[nodiscard]] std::optional<std::string> verdict() const;

    Grid grid_;
    Colour attacker_;
    std::unordered_map<std::string, std::uint32_t> numbers_;
    std::deque<Node> nodes_;
    std::size_t explored_ = 0;
    std::size_t bytes_ = 0;
};

} // namespace omegaboard::detail
