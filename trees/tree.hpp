#pragma once

#include <omegaboard/ordinals/ordinal.hpp>

#include <memory>
#include <vector>

namespace omegaboard {

namespace detail {
class Node;
}

/// A well-founded tree with countably many children at each node, made as it is asked for.
/// Trees are immutable, and cheap to copy.
class Tree {
public:
    /// A leaf.
    Tree();
    explicit Tree(std::shared_ptr<const detail::Node> node) : node_(std::move(node)) {}

    /// 0 is a leaf, b + 1 has the one child b, and a limit has its fundamental sequence as children.
    static Tree of(const Ordinal& ordinal);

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

    /// The supremum of rank(child) + 1 over all children.
    [[nodiscard]] Ordinal rank() const { return tail_rank(0); }
    /// The same supremum over the children from `first` on.
    [[nodiscard]] Ordinal tail_rank(const Integer& first) const;

    /// How many nodes in a row, starting with this one, have exactly one child.
    [[nodiscard]] Integer chain_length() const;
    /// The node so many steps down that chain.
    [[nodiscard]] Tree descend(const Integer& steps) const;

    [[nodiscard]] const detail::Node& node() const { return *node_; }

private:
    friend class detail::Node;

    std::shared_ptr<const detail::Node> node_;
};

} // namespace omegaboard
