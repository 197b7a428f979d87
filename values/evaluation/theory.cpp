#include <omegaboard/draughts/search.hpp>
#include <omegaboard/ordinals/base/counted.hpp>
#include <omegaboard/values/evaluation/construction_theory.hpp>
#include <omegaboard/values/evaluation/induction_theory.hpp>
#include <omegaboard/values/evaluation/leafless_theory.hpp>

namespace omegaboard::detail {
namespace {

constexpr std::size_t nodes_per_effort = 20'000;
/// On a board that builds itself, plain search is a last resort, and each of its positions costs more.
constexpr std::size_t lazy_nodes_per_effort = 200;

} // namespace

std::unique_ptr<Theory> theory_of(const Position& position, const ValueLimits& limits) {
    const Board& board = position.board;
    if (structure_of(board).embedded_tree() != nullptr) {
        return std::make_unique<ConstructionTheory>(position, limits);
    }
    if (structure_of(board).has_leafless_tree()) {
        return std::make_unique<LeaflessTheory>(limits);
    }
    if (InductionTheory::suits(board)) {
        return std::make_unique<InductionTheory>(limits);
    }
    return std::make_unique<Theory>(limits);
}

std::optional<Value> Theory::value_at(const Position& position) {
    return searched_value(position, Colour::red, limits_);
}

Value Theory::lemma(Value bounds, std::string text) const {
    return derived(std::move(bounds), {Step::Kind::lemma, std::move(text), {ground()}});
}

Value Theory::obstacle(const Ordinal& known, std::string text) const {
    return derived(at_least(known),
                   {Step::Kind::obstacle, std::move(text), {ground() ? ground() : search_ground()}});
}

const std::shared_ptr<const Ground>& search_ground() {
    static const auto ground = std::make_shared<const Ground>(Ground{"an exact search"});
    return ground;
}

Value seen(Value bounds, const std::string& text) {
    return derived(std::move(bounds), {Step::Kind::search, text.substr(0, text.find_last_not_of('.') + 1)});
}

Value searched_value(const Position& position, Colour player, const ValueLimits& limits) {
    const bool is_lazy = position.board.background() && !position.board.pieces();
    const std::size_t nodes = limits.effort * (is_lazy ? lazy_nodes_per_effort : nodes_per_effort);
    const SearchResult result = search(position, player, {limits.max_moves, nodes});
    if (result.no_value) {
        return seen(no_value(), *result.no_value);
    }
    Value value = at_least(result.at_least);
    if (result.at_most) {
        value.at_most = *result.at_most;
        if (position.turn == player && !result.line.empty()) {
            value.best_move = result.line.front();
        }
    }
    const std::string positions = counted(std::max<std::size_t>(result.nodes, 1), "position");
    const std::string text = value.exact() ? "an exact search by the rules, through " + positions
                                           : "the search reached its limit after " + positions;
    return derived(std::move(value), {Step::Kind::search, text, {search_ground()}});
}

} // namespace omegaboard::detail
