#include <omegaboard/ordinals/base/counted.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/trees/families/pattern.hpp>
#include <omegaboard/values/evaluation/figure_theories.hpp>
#include <omegaboard/values/lemmas/column_lemma.hpp>

#include <algorithm>

namespace omegaboard::detail {
namespace {

/// A search that settles nothing has used its whole limit, so few are allowed.
constexpr std::size_t max_failed_searches = 2;
constexpr std::size_t figure_legs_per_effort = 200;
constexpr std::size_t family_legs_per_effort = 20;
constexpr std::size_t max_family_stops = 8;

std::shared_ptr<const Ground> argued(std::string name, std::string argument) {
    return std::make_shared<const Ground>(
        Ground{std::move(name), {{Evidence::Kind::argument, std::move(argument) + " (docs/paper.md)"}}});
}

} // namespace

std::shared_ptr<const Ground> StopsTheory::ground() const { return column_ground(rules_); }

bool StopsTheory::tries_jumps(const Position& position) const {
    return must_jump(rules_) && lone_king(position.board) && has_jump(position);
}

std::optional<Value> StopsTheory::value_at(const Position& position) {
    if (position.turn == Colour::red) {
        return value_at_stop(position);
    }
    return tries_jumps(position) ? std::nullopt : Theory::value_at(position);
}

Value StopsTheory::value_at_stop(const Position& position) {
    if (const auto king = must_jump(rules_) ? lone_king(position.board) : std::nullopt) {
        if (const MoveList list = has_jump(position) ? legal_moves(position, 1) : MoveList{};
            !list.moves.empty()) {
            return seen({.at_least = 1, .at_most = 1, .best_move = list.moves.front()},
                        "the capture of Black's only piece");
        }
        if (const auto size = column_step(rules_).failure ? std::nullopt : column_size(position.board)) {
            return lemma({.at_least = *size, .at_most = *size, .best_move = column_reply(*king, *size)},
                         "the only pieces within " + std::to_string(2 * *size) +
                             " steps of the king are a column of " + counted(*size - 1, "bait"));
        }
    }
    if (failed_searches_ >= max_failed_searches) {
        return obstacle(1, "a jump ends where no lemma applies, and the search reached its limit");
    }
    Value value = *Theory::value_at(position);
    failed_searches_ += value.is_known() ? 0 : 1;
    return value;
}

bool StopsTheory::is_untouched(const Jumper& jumper) {
    // A king that stopped here would be captured by the piece straight ahead.
    const std::vector<Direction> ways = jumper.options();
    const auto leads_on = [&](Direction way) {
        return enters_untouched(jumper.board(), jumper.square(), way);
    };
    return is_among(jumper.heading(), ways) && std::ranges::all_of(ways, leads_on);
}

Theory::Outlook StopsTheory::through_changes() {
    if (has_walked(figure_legs_per_effort)) {
        return {obstacle(1, "Black's jumps were not all followed past the changes to the board")};
    }
    return {};
}

Theory::Outlook BaitColumnsTheory::ahead_of(const Jumper& jumper) {
    static const auto spacing =
        argued("the spacing of figure 7", "spacing: only its own column lies within 2n steps of square n");
    if (column_step(rules_).failure || !is_untouched(jumper)) {
        return through_changes();
    }
    return {
        derived(exactly(Ordinal::omega()),
                {Step::Kind::lemma,
                 "the figure ahead is untouched, so square n has the value n, and the infinite jump has 1",
                 {ground(), spacing}})};
}

Theory::Outlook BinaryTreeTheory::ahead_of(const Jumper& jumper) {
    static const auto endless_tree =
        argued("the shape of figure 8", "every level of the tree is laid by one rule, so it has no leaves");
    if (!is_untouched(jumper)) {
        return through_changes();
    }
    return {derived(exactly(1),
                    {Step::Kind::lemma,
                     "the tree ahead is untouched and has no leaves, so the king is captured if it stops, "
                     "and otherwise vanishes, leaving Red a move on a branch that it did not take",
                     {endless_tree}})};
}

Value FamilyTheory::value_at_stop(const Position& position) {
    Value value = StopsTheory::value_at_stop(position);
    if (const auto king = value.exact() != Ordinal(1) ? lone_king(position.board) : std::nullopt) {
        values_ += (values_.empty() ? ": the stops have the values " : ", ") + to_string(value) + " on " +
                   to_string(*king);
    }
    stops_ += value.exact() != Ordinal(1) ? 1 : 0;
    return value;
}

Theory::Outlook FamilyTheory::ahead_of(const Jumper&) {
    if (has_walked(family_legs_per_effort) || stops_ >= max_family_stops ||
        failed_searches_ >= max_failed_searches) {
        return {obstacle(1, "only small indices were solved, and nothing is proved for all" + values_)};
    }
    return {};
}

} // namespace omegaboard::detail
