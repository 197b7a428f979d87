#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/ordinals/notation.hpp>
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
    [[nodiscard]] Ordinal tail_rank(const Integer& /*first*/) const override { return ordinal_; }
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

} // namespace

Tree::Tree() {
    static const Tree leaf = of(0);
    *this = leaf;
}

Tree Tree::of(const Ordinal& ordinal) { return Tree(std::make_shared<const OrdinalNode>(ordinal)); }

Count Tree::child_count() const { return node_->child_count(); }

Tree Tree::child(const Integer& index) const {
    const Count count = child_count();
    if (index.sign() < 0 || (count && index >= *count)) {
        throw InputError("this node has no child " + index.to_string() + ": children are counted from 0" +
                         (count ? ", and it has " + count->to_string() : ""));
    }
    return node_->child(index);
}

Ordinal Tree::tail_rank(const Integer& first) const {
    const Count count = child_count();
    return count && first >= *count ? Ordinal() : node_->tail_rank(first.sign() < 0 ? 0 : first);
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
