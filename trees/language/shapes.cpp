#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/trees/language/shapes.hpp>
#include <omegaboard/trees/language/work.hpp>
#include <omegaboard/trees/ranks/node.hpp>

#include <algorithm>

namespace omegaboard::detail::shapes {
namespace {

/// Whether it is a finite chain. The functions below give every such tree as the tree of its length.
bool is_path(const Tree& tree) {
    const auto ordinal = tree.node().ordinal();
    return ordinal && ordinal->is_finite();
}

/// Has two children or more.
class ListNode final : public BranchingNode {
public:
    ListNode(std::vector<Tree> children, Tree more)
        : children_(std::move(children)), more_(std::move(more)), tail_ranks_(children_.size()) {
        Ordinal rank = more_.rank();
        for (std::size_t index = children_.size(); index-- > 0;) {
            rank = std::max(rank, children_[index].rank() + 1);
            tail_ranks_[index] = rank;
        }
    }
    ~ListNode() override {
        std::ranges::for_each(children_, release);
        release(more_);
    }

    [[nodiscard]] Count child_count() const override {
        return more_.is_leaf() ? Count(children_.size()) : endless;
    }
    [[nodiscard]] Tree child(const Integer& index) const override {
        return index < children_.size() ? children_[to_size(index)] : more_.child(index - children_.size());
    }
    [[nodiscard]] Ordinal tail_rank(const Integer& first) const override {
        return first < children_.size() ? tail_ranks_[to_size(first)]
                                        : more_.tail_rank(first - children_.size());
    }

private:
    std::vector<Tree> children_;
    Tree more_;
    std::vector<Ordinal> tail_ranks_;
};

/// Some copies of a stock that is no leaf, and then a scion. A path has one copy.
class GraftNode final : public Node {
public:
    GraftNode(Tree stock, Integer copies, Tree scion)
        : stock_(std::move(stock)), scion_(std::move(scion)), copies_(std::move(copies)),
          child_count_(stock_.child_count()), rank_(scion_.rank() + stock_.rank() * copies_),
          chain_length_(stock_.chain_length() + (is_path(stock_) ? scion_.chain_length() : 0)) {}
    ~GraftNode() override {
        release(stock_);
        release(scion_);
    }

    [[nodiscard]] Count child_count() const override { return child_count_; }
    [[nodiscard]] Tree child(const Integer& index) const override {
        const auto [top, rest] = open();
        return graft(top.child(index), rest);
    }
    [[nodiscard]] Ordinal tail_rank(const Integer& first) const override {
        if (first.is_zero()) {
            return rank_;
        }
        const auto [top, rest] = open();
        return rest.rank() + top.tail_rank(first);
    }
    [[nodiscard]] std::optional<std::string> general_term() const override {
        const auto [top, rest] = open();
        const auto term = top.node().general_term();
        return term ? std::optional(to_string(rest.rank()) + " + " + *term) : std::nullopt;
    }
    [[nodiscard]] Integer chain_length() const override { return chain_length_; }
    [[nodiscard]] Tree descend(const Integer& steps) const override {
        auto [top, rest] = open();
        Integer left = steps;
        while (left > top.chain_length()) {
            left -= top.chain_length();
            const GraftNode* next = as_graft(rest);
            std::tie(top, rest) = next != nullptr ? next->open() : std::pair(rest, Tree());
        }
        return graft(top.descend(left), rest);
    }

private:
    static const GraftNode* as_graft(const Tree& tree) {
        return dynamic_cast<const GraftNode*>(&tree.node());
    }

    /// The same tree as one graft on a stock that is no graft. Grafting is associative.
    [[nodiscard]] std::pair<Tree, Tree> open() const {
        Tree rest;
        for (const GraftNode* node = this;; node = as_graft(node->stock_)) {
            rest = graft(repeat(node->stock_, node->copies_ - 1), graft(node->scion_, rest));
            if (as_graft(node->stock_) == nullptr) {
                return {node->stock_, rest};
            }
        }
    }

    Tree stock_;
    Tree scion_;
    Integer copies_;
    Count child_count_;
    Ordinal rank_;
    Integer chain_length_;
};

class OmegaPowerNode final : public BranchingNode {
public:
    explicit OmegaPowerNode(Tree exponent)
        : exponent_(std::move(exponent)), rank_(omegaboard::omega_power(exponent_.rank())) {}
    ~OmegaPowerNode() override { release(exponent_); }

    [[nodiscard]] Count child_count() const override { return endless; }
    [[nodiscard]] Tree child(const Integer& index) const override {
        const Work::Descent descent;
        if (const Count count = exponent_.child_count()) {
            return repeat(omega_power(exponent_.child(index % *count)), index / *count);
        }
        // Mostly child `index`, so that large ranks come early even in a tower. Every fourth place goes
        // back to an early child, and each of those recurs for ever.
        const Integer code = index + 1;
        std::size_t twos = 0;
        while (!code.bit(twos)) {
            ++twos;
        }
        return repeat(omega_power(exponent_.child(twos < 2 ? index : Integer(twos - 2))), index);
    }
    // Every tail has each child of the exponent with ever more copies.
    [[nodiscard]] Ordinal tail_rank(const Integer& /*first*/) const override { return rank_; }

private:
    Tree exponent_;
    Ordinal rank_;
};

} // namespace

Tree list(std::vector<Tree> children, const Tree& more) {
    if (children.empty()) {
        return more;
    }
    if (children.size() == 1 && more.is_leaf()) {
        return graft(Tree::of(1), children[0]);
    }
    return Tree(std::make_shared<const ListNode>(std::move(children), more));
}

Tree graft(const Tree& stock, const Tree& scion) {
    if (stock.is_leaf() || scion.is_leaf()) {
        return stock.is_leaf() ? scion : stock;
    }
    if (is_path(stock) && is_path(scion)) {
        return Tree::of(stock.rank() + scion.rank());
    }
    return Tree(std::make_shared<const GraftNode>(stock, 1, scion));
}

Tree repeat(const Tree& tree, const Integer& copies) {
    if (copies.is_zero() || is_path(tree)) {
        return Tree::of(tree.rank() * copies);
    }
    return copies == 1 ? tree : Tree(std::make_shared<const GraftNode>(tree, copies, Tree()));
}

Tree omega_power(const Tree& exponent) {
    return exponent.is_leaf() ? Tree::of(1) : Tree(std::make_shared<const OmegaPowerNode>(exponent));
}

void release_flat(std::shared_ptr<const void> owner) noexcept {
    thread_local std::vector<std::shared_ptr<const void>>* dying = nullptr;
    if (owner.use_count() != 1) {
        return;
    }
    if (dying != nullptr) {
        dying->push_back(std::move(owner));
        return;
    }
    std::vector<std::shared_ptr<const void>> waiting;
    dying = &waiting;
    owner.reset();
    while (!waiting.empty()) {
        owner = std::move(waiting.back());
        waiting.pop_back();
        owner.reset();
    }
    dying = nullptr;
}

void release(Tree& tree) noexcept { release_flat(Node::take(tree)); }

} // namespace omegaboard::detail::shapes
