#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/trees/language/shapes.hpp>
#include <omegaboard/trees/ranks/node.hpp>
#include <omegaboard/trees/ranks/work.hpp>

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
        : children_(std::move(children)), more_(std::move(more)), tails_(children_.size()),
          is_game_(more_.is_game() || std::ranges::any_of(children_, &Tree::is_game)) {
        TreeValue tail = given_value(more_);
        for (std::size_t index = children_.size(); index-- > 0;) {
            tail = bounds::greater(tail, bounds::successor(given_value(children_[index])));
            tails_[index] = tail;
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
    [[nodiscard]] TreeValue tail_value(const Integer& first) const override {
        return first < children_.size() ? tails_[to_size(first)]
                                        : given_value(more_, first - children_.size());
    }
    [[nodiscard]] bool is_game() const override { return is_game_; }

private:
    std::vector<Tree> children_;
    Tree more_;
    std::vector<TreeValue> tails_;
    bool is_game_;
};

class PairNode final : public ChoiceNode {
public:
    PairNode(const Tree& first, const Tree& second)
        : first_(first.for_black()), second_(second.for_black()),
          value_(bounds::lesser(given_value(first_), given_value(second_))) {}
    ~PairNode() override {
        release(first_);
        release(second_);
    }

private:
    [[nodiscard]] Tree option(bool is_second) const override { return is_second ? second_ : first_; }
    [[nodiscard]] TreeValue value() const override { return value_; }

    Tree first_;
    Tree second_;
    TreeValue value_;
};

/// Some copies of a stock that is no leaf, and then a scion. A path has one copy.
class GraftNode final : public Node {
public:
    GraftNode(Tree stock, Integer copies, Tree scion)
        : stock_(std::move(stock)), scion_(std::move(scion)), copies_(std::move(copies)),
          child_count_(stock_.child_count()),
          value_(bounds::sum(given_value(scion_), bounds::times(given_value(stock_), copies_))),
          chain_length_(stock_.chain_length() + (is_path(stock_) ? scion_.chain_length() : 0)),
          is_red_(stock_.is_red()), is_game_(stock_.is_game() || scion_.is_game()) {}
    ~GraftNode() override {
        release(stock_);
        release(scion_);
    }

    [[nodiscard]] Count child_count() const override { return child_count_; }
    [[nodiscard]] Tree child(const Integer& index) const override {
        const auto [top, rest] = open();
        return graft(top.child(index), rest);
    }
    [[nodiscard]] TreeValue tail_value(const Integer& first) const override {
        if (first.is_zero()) {
            return value_;
        }
        const auto [top, rest] = open();
        return bounds::sum(given_value(rest), given_value(top, first));
    }
    [[nodiscard]] bool is_red() const override { return is_red_; }
    [[nodiscard]] bool is_deferred() const override { return is_game_ && open().first.node().is_deferred(); }
    [[nodiscard]] bool is_game() const override { return is_game_; }
    [[nodiscard]] std::optional<std::string> general_term() const override {
        const auto [top, rest] = open();
        const auto term = top.node().general_term();
        const auto below = given_value(rest).exact();
        return term && below ? std::optional(to_string(*below) + " + " + *term) : std::nullopt;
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
    TreeValue value_;
    Integer chain_length_;
    bool is_red_;
    bool is_game_;
};

class OmegaPowerNode final : public BranchingNode {
public:
    explicit OmegaPowerNode(Tree exponent)
        : exponent_(std::move(exponent)), value_(bounds::omega_to(given_value(exponent_))),
          is_game_(exponent_.is_game()) {}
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
    [[nodiscard]] TreeValue tail_value(const Integer& /*first*/) const override { return value_; }
    [[nodiscard]] bool is_game() const override { return is_game_; }

private:
    Tree exponent_;
    TreeValue value_;
    bool is_game_;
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
    if (&stock.node() == &Tree::forever().node()) {
        return stock;
    }
    if (is_path(stock) && is_path(scion)) {
        return Tree::of(stock.rank() + scion.rank());
    }
    return Tree(std::make_shared<const GraftNode>(stock, 1, scion));
}

Tree repeat(const Tree& tree, const Integer& copies) {
    if (copies.is_zero()) {
        return {};
    }
    if (is_path(tree)) {
        return Tree::of(tree.rank() * copies);
    }
    return copies == 1 ? tree : Tree(std::make_shared<const GraftNode>(tree, copies, Tree()));
}

Tree choice(const Tree& first, const Tree& second) {
    return Tree(std::make_shared<const PairNode>(first, second));
}

Tree omega_power(const Tree& exponent) {
    if (exponent.is_red()) {
        return choice(omega_power(exponent.child(0)), omega_power(exponent.child(1))).for_black();
    }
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

namespace omegaboard {

Tree Tree::list(std::vector<Tree> children) { return detail::shapes::list(std::move(children)); }

Tree Tree::red(const std::vector<Tree>& options) {
    if (options.empty()) {
        throw InputError(detail::no_option);
    }
    Tree tree = options.back();
    for (std::size_t index = std::max<std::size_t>(options.size() - 1, 1); index-- > 0;) {
        tree = detail::shapes::choice(options[index], tree);
    }
    return tree;
}

} // namespace omegaboard
