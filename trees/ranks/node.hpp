#pragma once

#include <omegaboard/trees/tree.hpp>

#include <stdexcept>

namespace omegaboard::detail {

/// One kind of tree node. Tree checks the arguments, and states the contracts. A node may be used from
/// several threads at once.
class Node {
public:
    virtual ~Node() = default;

    [[nodiscard]] virtual Count child_count() const = 0;
    [[nodiscard]] virtual Tree child(const Integer& index) const = 0;
    [[nodiscard]] virtual Ordinal tail_rank(const Integer& first) const = 0;
    [[nodiscard]] virtual Integer chain_length() const = 0;
    /// Asked for 1 <= steps <= chain_length().
    [[nodiscard]] virtual Tree descend(const Integer& steps) const = 0;

    /// The ordinal whose tree this is by definition, if it is one. Its children's ranks then increase,
    /// and the lone king's fork construction lays them in order; other nodes' children are made to recur.
    [[nodiscard]] virtual std::optional<Ordinal> ordinal() const { return std::nullopt; }

    /// Of infinitely many children, the rank of child n as a formula in `n`, if the tree gives one.
    [[nodiscard]] virtual std::optional<std::string> general_term() const { return std::nullopt; }

    /// Whether a rank at or below this node is only its author's claim, and not derived.
    [[nodiscard]] virtual bool has_claimed_ranks() const { return false; }

    /// Nodes that are alive together and have the same identity are the same tree.
    [[nodiscard]] virtual const void* identity() const { return this; }

    /// Empties a tree that is about to be destroyed.
    static std::shared_ptr<const Node> take(Tree& tree) noexcept { return std::move(tree.node_); }
};

/// A node that never has exactly one child.
class BranchingNode : public Node {
public:
    [[nodiscard]] Integer chain_length() const final { return 0; }
    [[nodiscard]] Tree descend(const Integer& /*steps*/) const final {
        throw std::logic_error("no chain starts at this node");
    }
};

} // namespace omegaboard::detail
