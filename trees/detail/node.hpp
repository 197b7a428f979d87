#pragma once

#include <omegaboard/trees/tree.hpp>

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

    /// Whether a rank at or below this node is only its author's claim, and not derived.
    [[nodiscard]] virtual bool has_claimed_ranks() const { return false; }
};

} // namespace omegaboard::detail
