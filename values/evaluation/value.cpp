#include <omegaboard/draughts/search.hpp>
#include <omegaboard/ordinals/base/counted.hpp>
#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/trees/families/family.hpp>
#include <omegaboard/trees/families/pattern.hpp>
#include <omegaboard/trees/ranks/node.hpp>
#include <omegaboard/values/evaluation/bounds.hpp>
#include <omegaboard/values/evaluation/evaluator.hpp>
#include <omegaboard/values/evaluation/family_value.hpp>
#include <omegaboard/values/evaluation/patterns.hpp>

namespace omegaboard {
namespace {

using namespace detail;

constexpr std::size_t nodes_per_effort = 20'000;
/// On a construction, plain search is a last resort, and each of its positions costs more.
constexpr std::size_t lazy_nodes_per_effort = 200;
constexpr int unfolded_moves = 2;
constexpr int max_free_moves = 3;

Value by_search(const Position& position, Colour player, const ValueLimits& limits, std::size_t nodes) {
    const SearchResult result =
        search(position, player, {limits.max_moves, limits.effort * nodes, limits.should_stop});
    if (result.no_value) {
        // A reason is a phrase, for callers to put into sentences of their own.
        const std::string& proof = *result.no_value;
        return no_value(proof.substr(0, proof.find_last_not_of('.') + 1));
    }
    Value value = at_least(result.at_least);
    if (result.at_most) {
        value.at_most = *result.at_most;
        if (position.turn == player && !result.line.empty()) {
            value.best_move = result.line.front();
        }
    }
    const std::string positions = counted(std::max<std::size_t>(result.nodes, 1), "position");
    value.reason = value.exact() ? "an exact search by the rules, through " + positions
                                 : "the search reached its limit after " + positions;
    return value;
}

Value by_lemmas(const Position& position, const ValueLimits& limits) {
    Evaluator evaluator(position, limits);
    const bool is_quick = limits.effort <= ValueLimits::quick().effort;
    Value value = evaluator.value(position, {.unfold = is_quick ? 0 : unfolded_moves});
    for (int free = 1;
         free <= max_free_moves && !value.is_known() && evaluator.wants_free_moves() && !evaluator.is_spent();
         ++free) {
        narrow(value, evaluator.value(position, {.free_moves = free}));
    }
    if (!value.is_none) {
        value.reason = value.exact() ? evaluator.method() : evaluator.obstacle();
    }
    return value;
}

Value on_construction(const Position& position, Colour player, const ValueLimits& limits) {
    const bool has_pattern = pattern_of(position.board) != nullptr;
    const bool is_finite = !has_pattern && position.board.background()->region().window();
    const auto nodes = [&] {
        return is_finite && position.board.pieces() ? nodes_per_effort : lazy_nodes_per_effort;
    };
    const auto search_for_red = [&](const Position& reached) {
        return by_search(reached, Colour::red, limits, nodes());
    };
    Value value = has_pattern ? pattern_value(position, limits, search_for_red) : by_lemmas(position, limits);
    if (player == Colour::black) {
        return value.at_most
                   ? no_value("Red wins, with a value of " + std::string(value.exact() ? "" : "at most ") +
                              to_string(*value.at_most))
                   : by_search(position, player, limits, nodes());
    }
    if (!has_pattern && !value.is_known()) {
        const Value searched = search_for_red(position);
        narrow(value, searched);
        if (value.exact() && !searched.exact()) {
            value.reason = "the gadget lemmas for one bound, and a search by the rules for the other";
        }
    }
    return value;
}

} // namespace

Value evaluate(const Position& position, Colour player, const ValueLimits& limits) {
    if (families_of(position.board) != nullptr) {
        const auto solve = [&](const Position& reached) {
            return by_search(reached, player, limits, lazy_nodes_per_effort);
        };
        return player == Colour::red ? family_value(position, limits, solve) : solve(position);
    }
    const Layout* layout = layout_of(position.board);
    if (layout == nullptr && pattern_of(position.board) == nullptr) {
        return by_search(position, player, limits, nodes_per_effort);
    }
    Value value = on_construction(position, player, limits);
    if (layout != nullptr && layout->tree().node().has_claimed_ranks()) {
        value.rests_on_claims = true;
        value.reason += ", assuming the ranks that the tree's author claims";
    }
    return value;
}

std::string to_string(const Value& value) {
    if (value.is_known()) {
        return value.is_none ? "none" : to_string(value.at_least);
    }
    if (value.at_most) {
        return "from " + to_string(value.at_least) + " to " + to_string(*value.at_most);
    }
    return value.at_least.is_zero() ? "unknown" : "at least " + to_string(value.at_least);
}

} // namespace omegaboard
