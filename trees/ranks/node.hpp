#pragma once

#include <omegaboard/trees/ranks/bounds.hpp>

#include <stdexcept>

namespace omegaboard::detail {

/// One kind of tree node. Tree checks the arguments, and states the contracts. A node may be used from
/// several threads at once.
class Node {
public:
    virtual ~Node() = default;

    [[nodiscard]] virtual Count child_count() const = 0;
    [[nodiscard]] virtual Tree child(const Integer& index) const = 0;
    /// What is known without a search. Asked for first < child_count().
    [[nodiscard]] virtual TreeValue tail_value(const Integer& first) const = 0;
    [[nodiscard]] virtual Integer chain_length() const = 0;
    /// Asked for 1 <= steps <= chain_length().
    [[nodiscard]] virtual Tree descend(const Integer& steps) const = 0;

    [[nodiscard]] virtual bool is_red() const { return false; }
    [[nodiscard]] virtual bool is_game() const { return false; }

    /// The ordinal whose tree this is by definition, if it is one. Its children's ranks then increase,
    /// and the lone king's fork construction lays them in order; other nodes' children are made to recur.
    [[nodiscard]] virtual std::optional<Ordinal> ordinal() const { return std::nullopt; }

    /// Of infinitely many children, the rank of child n as a formula in `n`, if the tree gives one.
    [[nodiscard]] virtual std::optional<std::string> general_term() const { return std::nullopt; }

    /// Whether this node's rank is only its author's claim, and not derived.
    [[nodiscard]] bool has_claimed_ranks() const {
        return child_count() != Count(0) && tail_value(0).rests_on_claims;
    }
    [[nodiscard]] virtual bool is_callback() const { return false; }
    /// Whether it may have infinitely many different nodes below it, although it has finitely many children.
    [[nodiscard]] virtual bool is_deferred() const { return is_callback(); }

    /// Nodes that are alive together and have the same state, other than the empty one, have the same value.
    [[nodiscard]] virtual std::string state() const { return {}; }
    /// Notes the value of this state. Only the reader of a program may ask, before the tree is shared.
    virtual void remember(const TreeValue& /*value*/) const {}

    /// Nodes that are alive together and have the same identity are the same tree.
    [[nodiscard]] virtual const void* identity() const { return this; }

    /// Empties a tree that is about to be destroyed.
    static std::shared_ptr<const Node> take(Tree& tree) noexcept { return std::move(tree.node_); }
};

/// A node at which no chain starts.
class BranchingNode : public Node {
public:
    [[nodiscard]] Integer chain_length() const final { return 0; }
    [[nodiscard]] Tree descend(const Integer& /*steps*/) const final {
        throw std::logic_error("no chain starts at this node");
    }
};

/// What is known of a tail without a search.
TreeValue given_value(const Tree& tree, const Integer& first = 0);

inline constexpr const char* no_option =
    "a choice of Red's needs an option: a leaf where Red has won, or endless play where Red cannot";

/// A node of Red's.
class ChoiceNode : public BranchingNode {
public:
    [[nodiscard]] Count child_count() const final { return 2; }
    [[nodiscard]] Tree child(const Integer& index) const final {
        return option(!index.is_zero()).for_black();
    }
    [[nodiscard]] TreeValue tail_value(const Integer& first) const final {
        return first.is_zero() ? value() : given_value(child(1));
    }
    [[nodiscard]] bool is_red() const final { return true; }
    [[nodiscard]] bool is_game() const final { return true; }

protected:
    /// One that is Red's again costs a move.
    [[nodiscard]] virtual Tree option(bool is_second) const = 0;
    [[nodiscard]] virtual TreeValue value() const = 0;
};

} // namespace omegaboard::detail
