// Tests the lemmas against plain search, which knows nothing of them. A tree is cut to one, two and three
// children at each node, going down to a subtree if it is still too large, and its finite position is solved.
#include <omegaboard/draughts/search.hpp>
#include <omegaboard/trees/embedding.hpp>
#include <omegaboard/values/verification/checks.hpp>

#include <algorithm>

namespace omegaboard::detail {
namespace {

/// Where Red moves freely, plain search is quick only for small values among few pieces.
constexpr std::size_t max_free_value = 3;
/// So few are also all that the fan keeps close together.
constexpr std::size_t few_gadgets = 8;
constexpr std::size_t max_forced_gadgets = 600;
constexpr std::size_t max_children = 3;
constexpr std::size_t max_descent = 300;
constexpr std::size_t nodes_per_effort = 20'000;

/// The lemmas, applied to a tree in which each node keeps its first few children.
class Predictor {
public:
    Predictor(const Blueprint& blueprint, std::size_t children, std::size_t max_gadgets)
        : blueprint_(blueprint), children_(children), left_(max_gadgets) {}

    [[nodiscard]] bool fits() const { return fits_; }

    std::size_t value(const Tree& node) {
        if (node.is_leaf() || children_ == 0) {
            return 0;
        }
        return blueprint_.rests_on_forks() ? with_resting_forks(node) : with_resting_places(node);
    }

private:
    bool take_gadget() {
        fits_ = fits_ && left_-- > 0;
        return fits_;
    }

    std::size_t with_resting_places(const Tree& node) {
        std::size_t rank = 0;
        for (std::size_t index = 0; index < *least(node.child_count(), children_) && take_gadget(); ++index) {
            const Tree child = node.child(index);
            if (child.is_red()) {
                rank = std::max(rank, std::min(value(child.child(0)), value(child.child(1))) + 1);
                continue;
            }
            // Each exit has its own copy of the child, and each copy counts towards the size.
            for (std::size_t copy = 0; copy < (child.is_leaf() ? 1 : blueprint_.rest->exits.size()) && fits_;
                 ++copy) {
                rank = std::max(rank, value(child) + 1);
            }
        }
        return rank;
    }

    /// From the dead end backward. Black takes either way on, or rests and Red shuts the better one.
    std::size_t with_resting_forks(const Tree& node) {
        std::size_t onward = 1;
        for (std::size_t index = children_; index-- > 0 && fits_;) {
            const Tree child = node.child(child_at_fork(blueprint_, node, index));
            if (!child.is_leaf() && take_gadget()) {
                const std::size_t offshoot = value(child);
                onward = std::max({offshoot, onward, std::min(offshoot, onward) + 1});
            }
        }
        return onward;
    }

    const Blueprint& blueprint_;
    std::size_t children_;
    std::size_t left_;
    bool fits_ = true;
};

/// A step towards a subtree that is small enough to solve.
Tree smaller(const Tree& node) {
    constexpr int end_of_chain = 3;
    const Integer length = node.chain_length();
    const Tree next = length > end_of_chain ? node.descend(length - end_of_chain)
                                            : node.child(*least(node.child_count(), 3) - 1);
    return next.is_red() ? next.child(1) : next;
}

/// A subtree on the way down that fits, and how many steps down it is. In a tower of powers each test is
/// slow and all fail, so the steps between tests double until one succeeds.
std::optional<std::pair<Tree, std::size_t>> first_to_fit(const Tree& root,
                                                         const std::function<bool(const Tree&)>& fits) {
    std::vector<Tree> path{root};
    std::size_t untested = 0;
    while (!fits(path.back())) {
        untested = path.size();
        if (untested == max_descent) {
            return std::nullopt;
        }
        while (path.size() < std::min(2 * untested, max_descent) && !path.back().is_leaf()) {
            path.push_back(smaller(path.back()));
        }
    }
    const auto first = std::find_if(path.begin() + static_cast<std::ptrdiff_t>(untested), path.end(), fits);
    return std::pair(*first, static_cast<std::size_t>(first - path.begin()));
}

} // namespace

std::optional<std::size_t> truncated_value(const Blueprint& blueprint, const Tree& tree, std::size_t children,
                                           std::size_t max_gadgets) {
    Predictor predictor(blueprint, children, max_gadgets);
    const std::size_t value = predictor.value(tree);
    return predictor.fits() ? std::optional(value) : std::nullopt;
}

Evidence check_truncations(const EmbeddedTree& embedded, Rules rules, const ValueLimits& limits) {
    const bool is_free = lemmas_of(embedded, rules)->red_is_free;
    const Construction construction(embedded.named);
    const std::size_t max_gadgets =
        is_free || embedded.kind == LayoutKind::fan ? few_gadgets : max_forced_gadgets;
    std::string solved;
    for (std::size_t children = 1; children <= max_children; ++children) {
        const auto predict = [&](const Tree& tree) {
            const auto value = truncated_value(*embedded.blueprint, tree, children, max_gadgets);
            return is_free && value > max_free_value ? std::nullopt : value;
        };
        const auto found =
            first_to_fit(embedded.tree, [&](const Tree& tree) { return predict(tree).has_value(); });
        if (!found) {
            // With more children, each subtree is larger still.
            break;
        }
        const auto& [tree, descent] = *found;
        const std::optional<std::size_t> predicted = predict(tree);
        const Position cut = embed_truncated(tree, construction, rules, children, embedded.kind);
        const SearchResult result = search(cut, Colour::red, {*predicted, limits.effort * nodes_per_effort});
        const std::string what = std::string(descent == 0 ? "the tree" : "a subtree") + " cut to " +
                                 std::to_string(children) + " (" +
                                 counted(cut.board.pieces()->size(), "piece") + ")";
        if (result.no_value || result.at_least > *predicted ||
            result.at_most.value_or(*predicted) < *predicted) {
            const std::string reason =
                what + " should have the value " + std::to_string(*predicted) + ", and has not";
            return {Evidence::Kind::sample, "truncations: " + reason, Refutation{reason, cut, result.line}};
        }
        if (result.at_most == result.at_least) {
            solved += (solved.empty() ? "" : "; ") + what + " has the value " + std::to_string(*predicted);
        }
    }
    return {Evidence::Kind::sample,
            solved.empty() ? "truncations: none was small enough to solve"
                           : "truncations, solved from their pieces alone, agree with the lemmas: " + solved};
}

} // namespace omegaboard::detail
