#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/trees/ranks/game_search.hpp>
#include <omegaboard/trees/ranks/node.hpp>

namespace omegaboard {
namespace {

/// Whether a limit's fundamental sequence nests ever deeper, so that n does not appear in its terms.
bool nests(const Ordinal& limit) {
    const auto [level, argument] = limit.terms().back().veblen_arguments();
    return argument.is_limit() ? nests(argument) : level.is_limit() ? nests(level) : !level.is_zero();
}

class OrdinalNode final : public detail::Node {
public:
    explicit OrdinalNode(Ordinal ordinal) : ordinal_(std::move(ordinal)) {}

    [[nodiscard]] Count child_count() const override {
        return ordinal_.is_limit() ? endless : Count(ordinal_.is_zero() ? 0 : 1);
    }
    [[nodiscard]] Tree child(const Integer& index) const override {
        return Tree::of(ordinal_.is_limit() ? ordinal_.fundamental(index) : ordinal_.predecessor());
    }
    // By induction each child's rank is its ordinal, and every tail of a fundamental sequence is cofinal.
    [[nodiscard]] TreeValue tail_value(const Integer& /*first*/) const override {
        return {ordinal_, ordinal_};
    }
    [[nodiscard]] Integer chain_length() const override { return ordinal_.finite_part(); }
    [[nodiscard]] Tree descend(const Integer& steps) const override {
        return Tree::of(ordinal_.limit_part() + Ordinal(ordinal_.finite_part() - steps));
    }
    [[nodiscard]] std::optional<Ordinal> ordinal() const override { return ordinal_; }
    [[nodiscard]] std::optional<std::string> general_term() const override {
        const std::string text = to_string(ordinal_);
        if (nests(ordinal_)) {
            return ordinal_ == veblen(1, 0) ? "w^^(n - 1)" : "(" + text + ")[n]";
        }
        // A number that is too long to occur in the ordinal stands for n.
        const Integer stand_in = pow(Integer(10), Integer(text.size()));
        std::string term = to_string(ordinal_.fundamental(stand_in));
        return term.replace(term.rfind(stand_in.to_string()), text.size() + 1, "n");
    }

private:
    Ordinal ordinal_;
};

class ForeverNode final : public detail::BranchingNode {
public:
    [[nodiscard]] Count child_count() const override { return 1; }
    [[nodiscard]] Tree child(const Integer& /*index*/) const override { return Tree::forever(); }
    [[nodiscard]] TreeValue tail_value(const Integer& /*first*/) const override { return {.is_none = true}; }
    [[nodiscard]] bool is_deferred() const override { return true; }
    [[nodiscard]] bool is_game() const override { return true; }
};

/// Black's one move to a node of Red's.
class StepNode final : public detail::Node {
public:
    explicit StepNode(Tree choice) : choice_(std::move(choice)) {}

    [[nodiscard]] Count child_count() const override { return 1; }
    [[nodiscard]] Tree child(const Integer& /*index*/) const override { return choice_; }
    [[nodiscard]] TreeValue tail_value(const Integer& /*first*/) const override {
        return detail::bounds::successor(detail::given_value(choice_));
    }
    [[nodiscard]] Integer chain_length() const override { return 1; }
    [[nodiscard]] Tree descend(const Integer& /*steps*/) const override { return choice_; }
    [[nodiscard]] bool is_game() const override { return true; }

private:
    Tree choice_;
};

} // namespace

Tree::Tree() {
    static const Tree leaf = of(0);
    *this = leaf;
}

Tree Tree::of(const Ordinal& ordinal) { return Tree(std::make_shared<const OrdinalNode>(ordinal)); }

Tree Tree::forever() {
    static const Tree tree(std::make_shared<const ForeverNode>());
    return tree;
}

bool Tree::is_red() const { return node_->is_red(); }

Tree Tree::for_black() const { return is_red() ? Tree(std::make_shared<const StepNode>(*this)) : *this; }

bool Tree::is_game() const { return node_->is_game(); }

Count Tree::child_count() const { return node_->child_count(); }

Tree Tree::child(const Integer& index) const {
    const Count count = child_count();
    if (index.sign() < 0 || (count && index >= *count)) {
        throw InputError("this node has no child " + index.to_string() + ": children are counted from 0" +
                         (count ? ", and it has " + count->to_string() : ""));
    }
    return node_->child(index);
}

TreeValue detail::given_value(const Tree& tree, const Integer& first) {
    if (const Count count = tree.child_count(); count && first >= *count) {
        return tree.is_red() ? TreeValue{.is_none = true} : TreeValue{0, 0};
    }
    return tree.node().tail_value(first);
}

TreeValue Tree::tail_value(const Integer& first) const {
    if (first.sign() < 0) {
        return value();
    }
    TreeValue given = detail::given_value(*this, first);
    return given.is_known() ? std::move(given) : detail::search_tail(*this, first);
}

Ordinal Tree::tail_rank(const Integer& first) const {
    TreeValue found = tail_value(first);
    if (found.at_most != found.at_least) {
        throw InputError(found.is_none
                             ? "this tree has no rank, since Black can play in it for ever"
                             : "the rank of this tree is not known: its value is " + to_string(found));
    }
    return std::move(found.at_least);
}

Integer Tree::chain_length() const { return node_->chain_length(); }

Tree Tree::descend(const Integer& steps) const {
    if (steps.sign() < 0 || steps > chain_length()) {
        throw InputError("the chain at this node has " + chain_length().to_string() + " steps, not " +
                         steps.to_string());
    }
    return steps.is_zero() ? *this : node_->descend(steps);
}

} // namespace omegaboard
