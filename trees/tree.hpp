#pragma once

#include <omegaboard/ordinals/ordinal.hpp>

#include <memory>
#include <vector>

namespace omegaboard {

namespace detail {
class Node;
}

/// What is known of the value of a tree for Red. Without choices of Red's, that is its rank.
struct TreeValue {
    /// If there is a value, it is at least this.
    Ordinal at_least;
    /// If set, there is a value, and it is at most this.
    std::optional<Ordinal> at_most;
    /// There is no value: Black can keep away from the leaves for ever.
    bool is_none = false;
    /// All this holds only if a callback has the ranks that its author claims.
    bool rests_on_claims = false;

    [[nodiscard]] std::optional<Ordinal> exact() const {
        return at_most == at_least ? at_most : std::nullopt;
    }
    [[nodiscard]] bool is_known() const { return is_none || at_most == at_least; }
};

/// "w + 1", "none", "at least 3", "from 3 to w", or "unknown".
std::string to_string(const TreeValue& value);

/// A tree with countably many children at each node, made as it is asked for. Black climbs it, and loses at a
/// leaf. In a *game*, Red chooses at some nodes, or a branch may be infinite (docs/trees.md).
/// Trees are immutable, and cheap to copy.
class Tree {
public:
    /// A leaf.
    Tree();
    explicit Tree(std::shared_ptr<const detail::Node> node) : node_(std::move(node)) {}

    /// 0 is a leaf, b + 1 has the one child b, and a limit has its fundamental sequence as children.
    static Tree of(const Ordinal& ordinal);

    /// A node at which Black chooses among these children.
    static Tree list(std::vector<Tree> children);
    /// A node at which Red chooses. red(A) is red(A, A), and red(A, B, C, ...) is
    /// red(A, [red(B, C, ...)]). Throws InputError if there is no option.
    static Tree red(const std::vector<Tree>& options);
    /// Endless play: a node whose one child is itself.
    static Tree forever();

    struct Edge {
        std::size_t parent = 0;
        std::size_t child = 0;
    };
    /// Unfolds a finite acyclic graph on the vertices 0, 1, ... from `root`. Children come in the order
    /// of their edges. Throws InputError, showing the cycle by the vertices' `names`, if there is one.
    static Tree of_graph(const std::vector<Edge>& edges, std::size_t root = 0,
                         const std::vector<std::string>& names = {});

    [[nodiscard]] Count child_count() const;
    [[nodiscard]] bool is_leaf() const { return child_count() == Count(0); }
    /// Children are counted from 0. Throws InputError if there is no such child.
    [[nodiscard]] Tree child(const Integer& index) const;

    /// Whether Red chooses here. Such a node has two children, and neither is Red's.
    [[nodiscard]] bool is_red() const;
    /// This tree, or if it is Red's, a node with it as the only child.
    [[nodiscard]] Tree for_black() const;
    /// False only if Red has no choice here or below, and every node has a rank.
    [[nodiscard]] bool is_game() const;

    /// The supremum of value(child) + 1, or at a node of Red's the lesser of the two values. Where that is
    /// not known from the tree's description, a search of about 1,000 nodes gives bounds.
    [[nodiscard]] TreeValue value() const { return tail_value(0); }
    /// The same over the children from `first` on.
    [[nodiscard]] TreeValue tail_value(const Integer& first) const;

    /// The supremum of rank(child) + 1 over all children. For a game it is the exact value, and throws
    /// InputError if there is none or it is not known.
    [[nodiscard]] Ordinal rank() const { return tail_rank(0); }
    /// The same supremum over the children from `first` on.
    [[nodiscard]] Ordinal tail_rank(const Integer& first) const;

    /// How many nodes in a row, starting with this one, have exactly one child. In a game, where a row may be
    /// infinite, the count stops before `forever`, a list on a cycle of a recursion, and a callback_game.
    [[nodiscard]] Integer chain_length() const;
    /// The node so many steps down that chain.
    [[nodiscard]] Tree descend(const Integer& steps) const;

    [[nodiscard]] const detail::Node& node() const { return *node_; }

private:
    friend class detail::Node;

    std::shared_ptr<const detail::Node> node_;
};

} // namespace omegaboard
