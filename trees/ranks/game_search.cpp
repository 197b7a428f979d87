#include <omegaboard/trees/ranks/game_search.hpp>
#include <omegaboard/trees/ranks/node.hpp>
#include <omegaboard/trees/ranks/work.hpp>

#include <deque>
#include <queue>
#include <unordered_map>

namespace omegaboard::detail {
namespace {

using bounds::End;

constexpr std::size_t nodes_per_question = 1'000;
/// The graph is solved at this size, and again whenever it has grown fourfold.
constexpr std::size_t first_size = 16;
/// The children that are looked at, of finitely many and of infinitely many.
constexpr std::size_t widest_node = 100'000;
constexpr std::size_t widest_family = 4;
/// A node with a longer state has numbers that are too large to go on with.
constexpr std::size_t longest_state = 2'000;

/// What a search may spend on making each of its nodes, on average.
constexpr std::size_t steps_per_node = 200;

/// Keeps a search to so many steps of a program's, and to half of those that are left. So a node that is too
/// dear to make stays unopened, and does not end the work that asked for the search.
class Ration {
public:
    explicit Ration(std::size_t steps) { budget_.allow(std::min(steps, left_ / 2)); }
    ~Ration() { budget_.allow(left_ - std::min(budget_.used() - used_, left_ / 2)); }
    Ration(const Ration&) = delete;
    Ration& operator=(const Ration&) = delete;

private:
    Work work_;
    Budget& budget_ = *Budget::in_force();
    std::size_t used_ = budget_.used();
    std::size_t left_ = budget_.left();
};

class GameSearch {
public:
    GameSearch(const Tree& tree, const Integer& first) : first_(first) {
        if (first.is_zero()) {
            place_of(tree);
        } else {
            places_.push_back({tree, tree.node().tail_value(first)});
        }
    }

    /// The value at each place, the root's first.
    std::vector<TreeValue> run(std::size_t most) {
        const Ration ration(most * steps_per_node);
        for (std::size_t size = first_size;; size *= 4) {
            while (opened_ < places_.size() && places_.size() < std::min(size, most)) {
                open(opened_++);
            }
            std::vector<TreeValue> values = solve();
            if (values[0].is_known() || opened_ == places_.size() || size >= most) {
                return values;
            }
        }
    }

    [[nodiscard]] const Tree& tree(std::size_t place) const { return places_[place].tree; }

private:
    struct Place {
        Tree tree;
        /// What the node itself knows, and what it knows of the children that are not listed.
        TreeValue given;
        std::optional<TreeValue> rest;
        std::size_t children = 0;
        std::vector<std::size_t> parents;
    };

    std::size_t place_of(const Tree& tree) {
        const std::string state = tree.node().state();
        const std::size_t place =
            state.empty() ? by_identity_.emplace(tree.node().identity(), places_.size()).first->second
                          : by_state_.emplace(state, places_.size()).first->second;
        if (place == places_.size()) {
            places_.push_back({tree, given_value(tree)});
        }
        return place;
    }

    void open(std::size_t at) {
        Place& place = places_[at];
        if (place.given.is_known() || place.tree.node().state().size() > longest_state) {
            return;
        }
        const Count count = place.tree.child_count();
        Integer index = at == 0 ? first_ : 0;
        try {
            for (; count != Count(index) && place.children < (count ? widest_node : widest_family); ++index) {
                Budget::check();
                places_[place_of(place.tree.child(index))].parents.push_back(at);
                ++place.children;
            }
            place.rest = count == Count(index) ? bounds::exactly(place.tree.is_red() ? End() : End(0))
                                               : place.tree.node().tail_value(index);
        } catch (const LimitError&) {
            place.rest = TreeValue{};
        }
    }

    [[nodiscard]] std::vector<TreeValue> solve() const {
        bool rests_on_claims = false;
        for (const Place& place : places_) {
            rests_on_claims = rests_on_claims || place.given.rests_on_claims;
        }
        const std::vector<End> least = solve(false);
        const std::vector<End> most = solve(true);
        std::vector<TreeValue> values;
        values.reserve(places_.size());
        for (std::size_t at = 0; at < places_.size(); ++at) {
            // Only false claims can make the bounds cross.
            values.push_back(
                bounds::between(std::min(least[at], most[at], bounds::is_below), most[at], rests_on_claims));
        }
        return values;
    }

    /// Settles the places in the order of their values, as Dijkstra's algorithm does: Red's at the first
    /// child to be settled, and Black's at the last. A place that is never settled has no value.
    [[nodiscard]] std::vector<End> solve(bool is_upper) const {
        const auto end_of = [&](const TreeValue& value) {
            return is_upper ? value.at_most : bounds::low(value);
        };
        using Offer = std::pair<Ordinal, std::size_t>;
        std::priority_queue<Offer, std::vector<Offer>, std::greater<>> offers;
        const auto offer = [&](std::size_t at, const End& value) {
            if (value) {
                offers.emplace(is_upper ? *value : std::max(*value, places_[at].given.at_least), at);
            }
        };
        std::vector<std::size_t> awaited;
        for (std::size_t at = 0; at < places_.size(); ++at) {
            const Place& place = places_[at];
            awaited.push_back(place.children);
            if (is_upper || !place.rest) {
                offer(at, end_of(place.given));
            }
            if (place.rest && (place.tree.is_red() || place.children == 0)) {
                offer(at, end_of(*place.rest));
            }
        }
        std::vector<End> values(places_.size());
        while (!offers.empty()) {
            const auto [value, at] = offers.top();
            offers.pop();
            if (values[at]) {
                continue;
            }
            values[at] = value;
            for (const std::size_t parent : places_[at].parents) {
                if (places_[parent].tree.is_red()) {
                    offer(parent, value);
                } else if (--awaited[parent] == 0) {
                    offer(parent, std::max(End(value + 1), end_of(*places_[parent].rest), bounds::is_below));
                }
            }
        }
        return values;
    }

    Integer first_;
    std::deque<Place> places_;
    std::size_t opened_ = 0;
    std::unordered_map<std::string, std::size_t> by_state_;
    std::unordered_map<const void*, std::size_t> by_identity_;
};

} // namespace

TreeValue search_tail(const Tree& tree, const Integer& first) {
    return GameSearch(tree, first).run(nodes_per_question)[0];
}

TreeValue search_and_remember(const Tree& tree, std::size_t& nodes) {
    GameSearch search(tree, 0);
    const std::vector<TreeValue> values = search.run(std::max(nodes / 2, nodes_per_question));
    nodes -= std::min(nodes, values.size());
    for (std::size_t place = 0; place < values.size(); ++place) {
        if (values[place].is_known()) {
            search.tree(place).node().remember(values[place]);
        }
    }
    return values[0];
}

} // namespace omegaboard::detail
