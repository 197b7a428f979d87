#include <omegaboard/draughts/search/closure.hpp>
#include <omegaboard/draughts/search/cutoff.hpp>

#include <cstring>

namespace omegaboard::detail {
namespace {

constexpr float hopeless = std::numeric_limits<float>::infinity();
/// Proof-number search gets so many times the work of breadth-first search.
constexpr std::size_t share_of_deepening = 4;
/// A position costs about so many times as much to prove if the attacker is to move.
constexpr float attackers_choice = 3;
/// The shortfall of a defender that has too many pieces to tell.
constexpr std::int64_t unknown_shortfall = 100;

} // namespace

std::string position_key(std::vector<Spot>& pieces, Colour turn, bool may_shift) {
    std::ranges::sort(pieces, {}, &Spot::point);
    const Point origin = may_shift && !pieces.empty() ? pieces.front().point : Point{};
    std::string key(1 + pieces.size() * sizeof(Spot), static_cast<char>(turn));
    char* next = key.data() + 1;
    for (Spot& piece : pieces) {
        piece.point = {piece.point.x - origin.x, piece.point.y - origin.y};
        std::memcpy(std::exchange(next, next + sizeof(Spot)), &piece, sizeof(Spot));
    }
    return key;
}

Closure::Closure(Grid grid, Colour turn, Colour attacker) : grid_(std::move(grid)), attacker_(attacker) {
    queue_.push_back(number(turn));
    nodes_.front().is_queued = true;
    for (const Colour colour : {Colour::black, Colour::red}) {
        while (!grid_.men(colour).empty()) {
            grid_.put(grid_.men(colour).back().cell, 0);
        }
    }
}

/// The number of the position on the grid, which is added if it is new.
std::uint32_t Closure::number(Colour turn) {
    std::vector<Spot> pieces;
    pieces.reserve(grid_.men(Colour::black).size() + grid_.men(Colour::red).size());
    for (const Colour colour : {Colour::black, Colour::red}) {
        for (const Grid::Man& man : grid_.men(colour)) {
            pieces.push_back({man.point, grid_.at(man.cell)});
        }
    }
    const auto [entry, is_new] =
        numbers_.try_emplace(position_key(pieces, turn, !grid_.has_edges()), nodes_.size());
    if (!is_new) {
        return entry->second;
    }
    Node& node = nodes_.emplace_back(Node{&entry->first});
    bytes_ += entry->first.size() + 3 * sizeof(Node);
    if (grid_.has_edges() || grid_.men(opponent(attacker_)).empty()) {
        node.work = hopeless;
        return entry->second;
    }
    const auto runner = best_runner(pieces, turn, attacker_, grid_.rules());
    const std::int64_t shortfall = runner ? runner->shortfall : unknown_shortfall;
    Zone unused;
    node.is_escape = shortfall == 0 || (turn != attacker_ && escapes(grid_, turn, never, unused));
    node.work =
        node.is_escape ? 0 : static_cast<float>(1 + shortfall) * (turn == attacker_ ? attackers_choice : 1);
    return entry->second;
}

Colour Closure::set_up(const std::string& key) {
    for (std::size_t next = 1; next < key.size(); next += sizeof(Spot)) {
        Spot piece;
        std::memcpy(static_cast<void*>(&piece), &key[next], sizeof(Spot));
        grid_.put(grid_.cell(piece.point), static_cast<Content>(piece.content));
    }
    return static_cast<Colour>(key.front());
}

/// Finds all moves of a position. If the budget cuts that short, the position stays unexplored.
void Closure::explore(Node& node, Budget& budget) {
    if (node.is_escape || node.is_explored) {
        return;
    }
    const std::size_t empty = grid_.mark();
    const Colour turn = set_up(*node.key);
    const std::size_t cost = 2 + node.key->size() / sizeof(Spot) / 4;
    std::vector<std::uint32_t> children;
    const auto add = [&] {
        budget.charge(cost);
        children.push_back(number(opponent(turn)));
        return false;
    };
    JumpWalker().any(grid_, turn, add);
    std::vector<Grid::Start> steps;
    if (children.empty() || !must_jump(grid_.rules())) {
        grid_.add_steps(turn, steps);
    }
    const std::size_t mark = grid_.mark();
    for (const Grid::Start& start : steps) {
        grid_.step(start);
        add();
        grid_.undo(mark);
    }
    grid_.undo(empty);
    bytes_ += 2 * sizeof(std::uint32_t) * children.size();
    node.children = std::move(children);
    node.is_explored = true;
}

/// One step of breadth-first search.
void Closure::widen(Budget& budget) {
    Node& node = nodes_[queue_.front()];
    explore(node, budget);
    queue_.pop_front();
    for (const std::uint32_t child : node.children) {
        if (!std::exchange(nodes_[child].is_queued, true)) {
            queue_.push_back(child);
        }
    }
}

/// Works out a position's guess from those of its moves. Returns the move to look at: the defender's easiest,
/// or the attacker's hardest. A move back into the path is left to breadth-first search.
Closure::Node* Closure::update(Node& node) {
    const bool needs_all = is_attackers(node);
    Node* chosen = nullptr;
    node.work = needs_all ? 0 : hopeless;
    for (const std::uint32_t index : node.children) {
        Node& child = nodes_[index];
        const float work = child.is_on_path ? hopeless : child.work;
        if (needs_all ? chosen == nullptr || work > chosen->work : work < node.work) {
            chosen = &child;
        }
        node.work = needs_all ? node.work + work : std::min(node.work, work);
    }
    return node.work > 0 && node.work < hopeless ? chosen : nullptr;
}

/// One step of proof-number search.
void Closure::deepen(Budget& budget) {
    for (Node* node = &nodes_.front(); node != nullptr;) {
        path_.push_back(node);
        node->is_on_path = true;
        budget.charge();
        if (!node->is_explored) {
            explore(*node, budget);
            break;
        }
        node = update(*node);
    }
    for (; !path_.empty(); path_.pop_back()) {
        update(*path_.back());
        path_.back()->is_on_path = false;
    }
}

bool Closure::is_attackers(const Node& node) const {
    return static_cast<Colour>(node.key->front()) == attacker_;
}

std::optional<std::string> Closure::verdict() {
    needed_.assign(nodes_.size(), 0);
    std::vector<std::vector<std::uint32_t>> parents(nodes_.size());
    std::vector<std::size_t> won;
    for (std::uint32_t index = 0; index < nodes_.size(); ++index) {
        const Node& node = nodes_[index];
        // An unexplored position is given to the attacker.
        if (node.is_escape || node.is_explored) {
            needed_[index] =
                node.is_escape || is_attackers(node) ? 1 : static_cast<std::uint32_t>(node.children.size());
        }
        if (needed_[index] == 0) {
            won.push_back(index);
        }
        for (const std::uint32_t child : node.children) {
            parents[child].push_back(index);
        }
    }
    for (std::size_t next = 0; next < won.size(); ++next) {
        for (const std::uint32_t parent : parents[won[next]]) {
            if (needed_[parent] == 1) {
                won.push_back(parent);
            }
            needed_[parent] -= needed_[parent] > 0 ? 1 : 0;
        }
    }
    if (needed_.front() == 0) {
        return std::nullopt;
    }
    const bool has_escapes = std::ranges::any_of(nodes_, &Node::is_escape);
    return std::string(name(opponent(attacker_))) + " can keep the game within a closed set of " +
           std::to_string(nodes_.size() - won.size()) + " positions" +
           (grid_.has_edges() ? "" : " (up to translation)") + ", none of them lost" +
           (has_escapes ? ", or leave it by an escape." : ".");
}

std::optional<std::string> Closure::advance(Budget& budget) {
    const std::size_t empty = grid_.mark();
    try {
        while (!is_done() && nodes_.front().work > 0) {
            const bool deepens = nodes_.front().work < hopeless && deepened_ <= share_of_deepening * widened_;
            const std::size_t before = budget.used();
            deepens ? deepen(budget) : widen(budget);
            (deepens ? deepened_ : widened_) += budget.used() - before;
        }
    } catch (const Budget::Spent&) {
        grid_.undo(empty);
        for (; !path_.empty(); path_.pop_back()) {
            path_.back()->is_on_path = false;
        }
    }
    return verdict();
}

std::optional<float> Closure::proof_size(const std::string& key) const {
    const auto found = numbers_.find(key);
    if (found == numbers_.end() || found->second >= needed_.size() || needed_[found->second] == 0) {
        return std::nullopt;
    }
    return nodes_[found->second].work;
}

} // namespace omegaboard::detail
