// Retrograde analysis: looks for a set of positions that the defender can keep the game in for ever, or leave
// by an escape. On the unbounded board, positions that differ by a shift are one.
//
// Only `verdict` proves anything: it gives each unexplored position to the attacker, and works backward, in
// time proportional to the moves found. The rest chooses what to explore. Breadth-first search finds cycles,
// and proof-number search finds the ways to an escape.
#pragma once

#include <omegaboard/draughts/search/head_start.hpp>
#include <omegaboard/ordinals/base/budget.hpp>

#include <deque>

namespace omegaboard::detail {

/// The same text for two positions just if they have the same turn and pieces; if `may_shift`, up to a shift.
/// The pieces are sorted, and shifted to put the first on 0,0.
std::string position_key(std::vector<Spot>& pieces, Colour turn, bool may_shift);

class Closure {
public:
    static constexpr std::size_t max_pieces = 200;
    static constexpr std::size_t max_bytes = std::size_t{64} << 20;

    Closure(Grid grid, Colour turn, Colour attacker);

    /// Explores until the budget is spent, and gives the proof if the attacker has no value.
    std::optional<std::string> advance(Budget& budget);
    /// Whether there is nothing more that it can explore.
    [[nodiscard]] bool is_done() const { return queue_.empty() || bytes_ > max_bytes; }
    /// If the last `advance` has shown that the attacker has no value in the position with this key, a guess
    /// at the size of the proof. The key's points count from the origin of the grid.
    [[nodiscard]] std::optional<float> proof_size(const std::string& key) const;

private:
    struct Node {
        const std::string* key;
        std::vector<std::uint32_t> children;
        /// A guess at the work that a proof still needs: 0 if it is complete, and infinite if there is no
        /// hope.
        float work = 1;
        bool is_escape = false;
        bool is_explored = false;
        bool is_queued = false;
        bool is_on_path = false;
    };

    std::uint32_t number(Colour turn);
    Colour set_up(const std::string& key);
    void explore(Node& node, Budget& budget);
    void widen(Budget& budget);
    void deepen(Budget& budget);
    Node* update(Node& node);
    [[nodiscard]] bool is_attackers(const Node& node) const;
    std::optional<std::string> verdict();

    Grid grid_;
    Colour attacker_;
    std::unordered_map<std::string, std::uint32_t> numbers_;
    std::deque<Node> nodes_;
    std::deque<std::uint32_t> queue_;
    std::vector<Node*> path_;
    /// How many more of its moves must be found to be the attacker's wins, for a position to be one.
    std::vector<std::uint32_t> needed_;
    /// The work that has gone into each kind of search.
    std::size_t widened_ = 0;
    std::size_t deepened_ = 0;
    std::size_t bytes_ = 0;
};

} // namespace omegaboard::detail
