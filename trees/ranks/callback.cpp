#include <omegaboard/ordinals/base/limit.hpp>
#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/trees/callback.hpp>
#include <omegaboard/trees/ranks/node.hpp>

#include <algorithm>

namespace omegaboard {
namespace {

/// Beyond this many children, a tail is not worked out from them.
constexpr std::size_t max_children_asked = 100'000;

class ClaimedNode final : public detail::Node {
public:
    explicit ClaimedNode(CallbackNode node) : node_(std::move(node)) {}

    [[nodiscard]] Count child_count() const override { return node_.children; }
    [[nodiscard]] Tree child(const Integer& index) const override { return node_.child(index); }
    [[nodiscard]] bool has_claimed_ranks() const override { return true; }

    [[nodiscard]] Ordinal tail_rank(const Integer& first) const override {
        if (first.is_zero() || (!node_.tail_rank && !node_.children)) {
            return node_.rank;
        }
        if (node_.tail_rank) {
            return node_.tail_rank(first);
        }
        Ordinal rank;
        for (Integer index = first; index < *node_.children; ++index) {
            rank = std::max(rank, child(index).rank() + 1);
        }
        return rank;
    }

    // Chains decide where pieces stand, so they are walked, and not taken from the claims.
    [[nodiscard]] Integer chain_length() const override {
        if (node_.children != Count(1)) {
            return 0;
        }
        Tree tree = child(0);
        std::size_t length = 1;
        for (; is_link(tree); tree = tree.child(0)) {
            detail::check_limit(++length, max_callback_chain,
                                "a callback gave more than {} nodes in a row with one child each: the tree "
                                "may not be well-founded");
        }
        return tree.chain_length() + length;
    }
    [[nodiscard]] Tree descend(const Integer& steps) const override {
        Tree tree = child(0);
        Integer left = steps - 1;
        for (; !left.is_zero() && is_link(tree); --left) {
            tree = tree.child(0);
        }
        return tree.descend(left);
    }

private:
    static bool is_link(const Tree& tree) {
        return dynamic_cast<const ClaimedNode*>(&tree.node()) != nullptr && tree.child_count() == Count(1);
    }

    CallbackNode node_;
};

} // namespace

Tree callback_tree(CallbackNode node) {
    if (node.children == Count(0)) {
        if (!node.rank.is_zero()) {
            throw InputError("a node without children has rank 0, and this one claims more");
        }
        return {};
    }
    if (!node.child || (node.children && node.children->sign() < 0)) {
        throw InputError("a callback node needs a number of children that is not negative, and a function "
                         "that gives them");
    }
    if (!node.tail_rank && node.children && *node.children > max_children_asked) {
        throw LimitError("a callback node with finitely many children, but more than " +
                         std::to_string(max_children_asked) + ", needs a tail_rank function");
    }
    return Tree(std::make_shared<const ClaimedNode>(std::move(node)));
}

} // namespace omegaboard
