#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/trees/ranks/node.hpp>
#include <omegaboard/trees/ranks/rank_check.hpp>

#include <algorithm>
#include <deque>
#include <random>

namespace omegaboard::detail {
namespace {

/// A node with at most so many children has them all tested.
constexpr std::size_t max_exact_children = 1'000;
/// A large child is sought among so many in a row, and then at so many doublings of the distance.
constexpr std::size_t children_scanned = 64;
constexpr std::size_t doublings = 8;

class RankChecker {
public:
    explicit RankChecker(const RankCheckLimits& limits) : limits_(limits), random_(limits.seed) {}

    RankCheck run(const Tree& root) {
        waiting_.push_back({root, "root", 0});
        for (; !waiting_.empty() && !result_.refutation && result_.nodes < limits_.nodes;
             waiting_.pop_front()) {
            const Visit& visit = waiting_.front();
            ++result_.nodes;
            result_.deepest = std::max(result_.deepest, visit.depth);
            try {
                if (visit.tree.is_game()) {
                    check_game(visit);
                    continue;
                }
                check_children(visit);
                if (!result_.refutation) {
                    check_chain(visit);
                }
            } catch (const LimitError&) {
                ++result_.cut_short;
            }
        }
        return std::move(result_);
    }

private:
    struct Visit {
        Tree tree;
        std::string path;
        std::size_t depth = 0;
    };

    void refute(const Visit& visit, const std::string& reason) {
        result_.refutation = "at " + visit.path + ": " + reason;
    }

    void follow(const Visit& visit, const Tree& next, const std::string& step) {
        if (visit.depth < limits_.depth && !next.is_leaf() && waiting_.size() < limits_.nodes) {
            waiting_.push_back({next, visit.path + " > " + step, visit.depth + 1});
        }
    }

    std::vector<Integer> sample(const Count& count, bool is_exact) {
        std::vector<Integer> indices;
        for (Integer index = 0; index < (is_exact ? *count : Integer(limits_.breadth)); ++index) {
            indices.push_back(index);
        }
        for (Integer index = limits_.breadth; !is_exact && indices.size() < limits_.breadth + 2; ++index) {
            index += random_() % (2 * limits_.breadth + 1);
            indices.push_back(index);
        }
        std::erase_if(indices, [&](const Integer& index) { return count && index >= *count; });
        return indices;
    }

    static std::string tail_name(const Integer& first, const Ordinal& rank) {
        return (first.is_zero() ? "the node's rank is given as "
                                : "the children from " + first.to_string() + " on are said to give rank ") +
               to_string(rank);
    }

    /// Each tail must be the greater of its first child's rank plus 1 and the next tail. So tails never rise,
    /// every child ranks below each earlier tail, and a finite node's rank is exact.
    void check_children(const Visit& visit) {
        const Tree& tree = visit.tree;
        const Count count = tree.child_count();
        const bool is_exact = count && *count <= max_exact_children;
        Integer next = 0;
        for (const Integer& index : sample(count, is_exact)) {
            const Tree child = tree.child(index);
            const Ordinal tail = tree.tail_rank(index);
            const Ordinal later = tree.tail_rank(index + 1);
            const std::string name = "child " + index.to_string();
            ++result_.children;
            if (tail != std::max(child.rank() + 1, later)) {
                return refute(visit, tail_name(index, tail) + ", but " + name + " has rank " +
                                         to_string(child.rank()) + " and the later ones give " +
                                         to_string(later));
            }
            if (const Ordinal earlier = tree.tail_rank(next); earlier < tail) {
                return refute(visit, tail_name(next, earlier) + ", but " + tail_name(index, tail));
            }
            next = index + 1;
            // Below the root only some of infinitely many children are followed, to leave room for depth.
            if (is_exact || visit.depth == 0 || random_() % (limits_.breadth + 2) < 2) {
                follow(visit, child, name);
            }
        }
        result_.exact_nodes += is_exact ? 1 : 0;
        if (count != Count(next)) {
            seek(visit, next);
        }
    }

    /// The same equation, or Red's minimum, must be possible within the bounds that the nodes give.
    void check_game(const Visit& visit) {
        const Tree& tree = visit.tree;
        const Count count = tree.child_count();
        const bool is_exact = count && *count <= max_exact_children;
        TreeValue seen = bounds::exactly(tree.is_red() ? bounds::End() : 0);
        Integer next = 0;
        const auto join = [&](const TreeValue& a, const TreeValue& b) {
            return tree.is_red() ? bounds::lesser(a, b) : bounds::greater(a, b);
        };
        const auto holds = [&](const Integer& first, const TreeValue& found) {
            const TreeValue given = given_value(tree, first);
            if (!bounds::agree(given, found)) {
                refute(visit, "the value of the children from " + first.to_string() + " on is given as " +
                                  to_string(given) + ", but they make it " + to_string(found));
            }
            return !result_.refutation;
        };
        // A node that says next to nothing is not worth a search below each child.
        const TreeValue said = given_value(tree);
        for (const Integer& index : sample(count, is_exact)) {
            const Tree child = tree.child(index);
            const TreeValue below = said.at_most || said.is_none ? child.value() : given_value(child);
            const TreeValue own = tree.is_red() ? below : bounds::successor(below);
            ++result_.children;
            seen = join(seen, own);
            next += index == next ? 1 : 0;
            if (!holds(index, join(own, given_value(tree, index + 1))) ||
                !holds(0, join(seen, given_value(tree, next)))) {
                return;
            }
            if (is_exact || visit.depth == 0 || random_() % (limits_.breadth + 2) < 2) {
                follow(visit, child, "child " + index.to_string());
            }
        }
        result_.exact_nodes += is_exact ? 1 : 0;
    }

    /// The tail must not be too large either: every smaller ordinal is reached by one of its children.
    void seek(const Visit& visit, const Integer& first) {
        const Ordinal tail = visit.tree.tail_rank(first);
        if (tail.is_zero()) {
            return refute(visit, tail_name(first, tail) + ", but there is such a child");
        }
        const Ordinal target =
            tail.is_limit() ? tail.fundamental(random_() % (limits_.breadth + 1)) : tail.predecessor();
        ++result_.sought;
        if (!has_child_from(visit, first, target) && result_.missed++ == 0) {
            result_.first_miss = "at " + visit.path + ", no child from " + first.to_string() +
                                 " on was found with rank at least " + to_string(target);
        }
    }

    bool has_child_from(const Visit& visit, const Integer& first, const Ordinal& target) {
        const Count count = visit.tree.child_count();
        const auto reaches = [&](const Integer& index) {
            if (index < first || (count && index >= *count)) {
                return false;
            }
            const Ordinal rank = visit.tree.child(index).rank();
            if (const Ordinal tail = visit.tree.tail_rank(first); rank >= tail) {
                refute(visit, tail_name(first, tail) + ", but child " + index.to_string() + " has rank " +
                                  to_string(rank));
            }
            return rank >= target;
        };
        try {
            for (std::size_t offset = 0; offset < children_scanned; ++offset) {
                if (reaches(first + offset)) {
                    return true;
                }
            }
            // Both parities, and just before a power of 2, where interleaved sequences start a new one.
            for (std::size_t doubling = 0; doubling < doublings; ++doubling) {
                const Integer distance = Integer(children_scanned) << doubling;
                if (reaches(first + distance) || reaches(first + distance + 1) || reaches(distance * 2 - 1)) {
                    return true;
                }
            }
        } catch (const LimitError&) {
            ++result_.cut_short;
        }
        return false;
    }

    void check_chain(const Visit& visit) {
        const Integer length = visit.tree.chain_length();
        const Tree end = visit.tree.descend(length);
        const bool is_link = visit.tree.child_count() == Count(1);
        if (end.child_count() == Count(1) ||
            length != (is_link ? visit.tree.child(0).chain_length() + 1 : 0)) {
            refute(visit, "the chain here does not have the " + length.to_string() + " steps that are given");
        } else if (end.rank() + length != visit.tree.rank()) {
            refute(visit, tail_name(0, visit.tree.rank()) + ", but " + length.to_string() +
                              " steps down its chain the rank is " + to_string(end.rank()));
        } else if (length > 1) {
            follow(visit, end, length.to_string() + " steps down");
        }
    }

    RankCheckLimits limits_;
    std::mt19937_64 random_;
    std::deque<Visit> waiting_;
    RankCheck result_;
};

} // namespace

std::string RankCheck::summary() const {
    if (refutation) {
        return "a rank is wrong " + *refutation;
    }
    using std::to_string;
    return "no wrong rank among " + to_string(nodes) + " nodes (" + to_string(exact_nodes) +
           " with all their children) and " + to_string(children) + " children, to depth " +
           to_string(deepest) + "; a large enough child was found for " + to_string(sought - missed) +
           " of " + to_string(sought) + " smaller ordinals" + (missed > 0 ? " (" + first_miss + ')' : "") +
           (cut_short > 0 ? "; " + to_string(cut_short) + " tests stopped at a limit on size" : "");
}

RankCheck check_ranks(const Tree& tree, const RankCheckLimits& limits) {
    return RankChecker(limits).run(tree);
}

} // namespace omegaboard::detail
