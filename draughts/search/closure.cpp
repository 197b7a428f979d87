#include <omegaboard/draughts/search/closure.hpp>
#include <omegaboard/draughts/search/cutoff.hpp>

#include <cstring>

namespace omegaboard::detail {
namespace {

struct Stored {
    Point point;
    std::int32_t content = 0;
};

} // namespace

Closure::Closure(Grid grid, Colour turn, Colour attacker) : grid_(std::move(grid)), attacker_(attacker) {
    number(turn);
    for (const Colour colour : {Colour::black, Colour::red}) {
        while (!grid_.men(colour).empty()) {
            grid_.put(grid_.men(colour).back().cell, 0);
        }
    }
}

/// The number of the position on the grid, which is added if it is new.
std::uint32_t Closure::number(Colour turn) {
    std::vector<Stored> pieces;
    pieces.reserve(grid_.men(Colour::black).size() + grid_.men(Colour::red).size());
    for (const Colour colour : {Colour::black, Colour::red}) {
        for (const Grid::Man& man : grid_.men(colour)) {
            pieces.push_back({man.point, grid_.at(man.cell)});
        }
    }
    std::ranges::sort(pieces, [](const Stored& a, const Stored& b) { return a.point < b.point; });
    const Point origin = grid_.has_edges() || pieces.empty() ? Point{} : pieces.front().point;
    std::string text(1 + pieces.size() * sizeof(Stored), static_cast<char>(turn));
    char* next = text.data() + 1;
    for (Stored& piece : pieces) {
        piece.point = {piece.point.x - origin.x, piece.point.y - origin.y};
        std::memcpy(std::exchange(next, next + sizeof(Stored)), &piece, sizeof(Stored));
    }
    const auto [entry, is_new] = numbers_.try_emplace(std::move(text), nodes_.size());
    if (is_new) {
        Zone unused;
        nodes_.push_back({&entry->first, {}, 0, turn != attacker_ && escapes(grid_, turn, never, unused)});
        bytes_ += entry->first.size() + 4 * sizeof(Node);
    }
    return entry->second;
}

Colour Closure::set_up(const std::string& text) {
    for (std::size_t next = 1; next < text.size(); next += sizeof(Stored)) {
        Stored piece;
        std::memcpy(static_cast<void*>(&piece), &text[next], sizeof(Stored));
        grid_.put(grid_.cell(piece.point), static_cast<Content>(piece.content));
    }
    return static_cast<Colour>(text.front());
}

/// Finds all moves of the next position. If the budget cuts that short, the position stays unexplored.
void Closure::explore(Budget& budget) {
    std::vector<std::uint32_t> children;
    if (!nodes_[explored_].is_escape) {
        const Colour turn = set_up(*nodes_[explored_].text);
        const std::size_t cost = 2 + nodes_[explored_].text->size() / sizeof(Stored) / 4;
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
    }
    for (const std::uint32_t child : children) {
        nodes_[child].parents.push_back(static_cast<std::uint32_t>(explored_));
    }
    bytes_ += 2 * sizeof(std::uint32_t) * children.size();
    nodes_[explored_++].moves = static_cast<std::uint32_t>(children.size());
}

bool Closure::is_attackers(const Node& node) const {
    return static_cast<Colour>(node.text->front()) == attacker_;
}

std::optional<std::string> Closure::verdict() const {
    // How many more of its moves must be found to be the attacker's wins, for a position to be one.
    std::vector<std::uint32_t> needed(nodes_.size());
    std::vector<std::size_t> won;
    for (std::size_t index = 0; index < nodes_.size(); ++index) {
        const Node& node = nodes_[index];
        // An unexplored position is given to the attacker.
        if (node.is_escape || index < explored_) {
            needed[index] = node.is_escape || is_attackers(node) ? 1 : node.moves;
        }
        if (needed[index] == 0) {
            won.push_back(index);
        }
    }
    for (std::size_t next = 0; next < won.size(); ++next) {
        for (const std::uint32_t parent : nodes_[won[next]].parents) {
            if (needed[parent] == 1) {
                won.push_back(parent);
            }
            needed[parent] -= needed[parent] > 0 ? 1 : 0;
        }
    }
    if (needed.front() == 0) {
        return std::nullopt;
    }
    const bool has_escapes = std::ranges::any_of(nodes_, [](const Node& node) { return node.is_escape; });
    return std::string(name(opponent(attacker_))) + " can keep the game within a closed set of " +
           std::to_string(nodes_.size() - won.size()) + " positions" +
           (grid_.has_edges() ? "" : " (up to translation)") + ", none of them lost" +
           (has_escapes ? ", or leave it by a clear escape." : ".");
}

std::optional<std::string> Closure::advance(Budget& budget) {
    const std::size_t empty = grid_.mark();
    try {
        while (!is_done()) {
            explore(budget);
            grid_.undo(empty);
        }
    } catch (const Budget::Spent&) {
        grid_.undo(empty);
    }
    return verdict();
}

} // namespace omegaboard::detail
