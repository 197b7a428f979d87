#include <omegaboard/ordinals/base/limit.hpp>
#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/trees/callback.hpp>
#include <omegaboard/trees/ranks/node.hpp>

#include <algorithm>

namespace omegaboard {
namespace {

/// Beyond this many children, a tail is not worked out from them.
constexpr std::size_t max_children_asked = 100'000;

TreeValue claim(const Ordinal& rank) { return detail::bounds::between(rank, rank, true); }

class ClaimedNode final : public detail::Node {
public:
    explicit ClaimedNode(CallbackNode node) : node_(std::move(node)) {}

    [[nodiscard]] Count child_count() const override { return node_.children; }
    [[nodiscard]] Tree child(const Integer& index) const override {
        Tree tree = node_.child(index);
        if (tree.is_game()) {
            throw InputError(
                "a child of a callback_tree is a game: make the nodes above it with callback_game");
        }
        return tree;
    }
    [[nodiscard]] bool is_callback() const override { return true; }
    [[nodiscard]] TreeValue tail_value(const Integer& first) const override {
        return claim(tail_rank(first));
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
    [[nodiscard]] Ordinal tail_rank(const Integer& first) const {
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

    static bool is_link(const Tree& tree) {
        return dynamic_cast<const ClaimedNode*>(&tree.node()) != nullptr && tree.child_count() == Count(1);
    }

    CallbackNode node_;
};

/// Nobody can say whether a row of these ends, so no chain runs through one.
class BlackCallback final : public detail::BranchingNode {
public:
    explicit BlackCallback(GameNode node) : node_(std::move(node)) {}

    [[nodiscard]] Count child_count() const override { return node_.children; }
    [[nodiscard]] Tree child(const Integer& index) const override { return node_.child(index); }
    [[nodiscard]] TreeValue tail_value(const Integer& first) const override {
        return node_.rank && (first.is_zero() || !node_.children) ? claim(*node_.rank) : TreeValue{1};
    }
    [[nodiscard]] bool is_game() const override { return true; }
    [[nodiscard]] bool is_callback() const override { return true; }

private:
    GameNode node_;
};

/// Red's choice between option `first` and the later ones.
class RedCallback final : public detail::ChoiceNode {
public:
    RedCallback(std::shared_ptr<const GameNode> node, Integer first)
        : node_(std::move(node)), first_(std::move(first)) {}

    [[nodiscard]] bool is_callback() const override { return true; }

private:
    [[nodiscard]] Tree option(bool is_second) const override {
        if (!is_second || node_->children == Count(1)) {
            return node_->child(first_);
        }
        return node_->children == Count(first_ + 2)
                   ? node_->child(first_ + 1)
                   : Tree(std::make_shared<const RedCallback>(node_, first_ + 1));
    }
    [[nodiscard]] TreeValue value() const override {
        return node_->rank && first_.is_zero() ? claim(*node_->rank) : TreeValue{};
    }

    std::shared_ptr<const GameNode> node_;
    Integer first_;
};

/// Throws InputError for a node that is given wrongly.
bool is_callback_leaf(const Count& children, bool has_function, const Ordinal& rank) {
    if (children == Count(0)) {
        if (!rank.is_zero()) {
            throw InputError("a node without children has rank 0, and this one claims more");
        }
        return true;
    }
    if (!has_function || (children && children->sign() < 0)) {
        throw InputError("a callback node needs a number of children that is not negative, and a function "
                         "that gives them");
    }
    return false;
}

} // namespace

Tree callback_game(GameNode node) {
    if (is_callback_leaf(node.children, bool(node.child), node.rank.value_or(0))) {
        return node.is_red ? throw InputError(detail::no_option) : Tree();
    }
    return node.is_red ? Tree(std::make_shared<const RedCallback>(
                             std::make_shared<const GameNode>(std::move(node)), 0))
                       : Tree(std::make_shared<const BlackCallback>(std::move(node)));
}

Tree callback_tree(CallbackNode node) {
    if (is_callback_leaf(node.children, bool(node.child), node.rank)) {
        return {};
    }
    if (!node.tail_rank && node.children && *node.children > max_children_asked) {
        throw LimitError("a callback node with finitely many children, but more than " +
                         std::to_string(max_children_asked) + ", needs a tail_rank function");
    }
    return Tree(std::make_shared<const ClaimedNode>(std::move(node)));
}

} // namespace omegaboard
