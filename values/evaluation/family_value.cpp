#include <omegaboard/draughts/moves/jumper.hpp>
#include <omegaboard/draughts/moves/loose_pieces.hpp>
#include <omegaboard/ordinals/base/counted.hpp>
#include <omegaboard/values/evaluation/bounds.hpp>
#include <omegaboard/values/evaluation/family_value.hpp>

#include <deque>

namespace omegaboard::detail {
namespace {

/// The walk ends after so many stops that do not lose at once, or so many that are not solved.
constexpr std::size_t max_stops = 8;
constexpr std::size_t max_unsolved = 2;
constexpr std::size_t jumps_per_effort = 20;

} // namespace

Value family_value(const Position& position, const ValueLimits& limits, const PlainSearch& search) {
    if (position.turn == Colour::red) {
        return pattern_value(position, limits, search);
    }
    const PieceGroups pieces = pieces_that_can_jump(position.board, Colour::black);
    if (pieces.groups.empty()) {
        return search(position);
    }
    bool is_whole = pieces.complete && must_jump(position.rules);
    std::deque<Jumper> waiting;
    for (const Progression& group : pieces.groups) {
        waiting.emplace_back(position, group.first);
        is_whole = is_whole && group.count == Count(1);
    }
    Value supremum = exactly(0);
    std::string values;
    std::size_t moves = 0;
    std::size_t stops = 0;
    std::size_t unsolved = 0;
    for (std::size_t jumps = 0; !waiting.empty() && jumps < limits.effort * jumps_per_effort; ++jumps) {
        if (stops >= max_stops || unsolved >= max_unsolved || (limits.should_stop && limits.should_stop())) {
            break;
        }
        const Jumper jumper = std::move(waiting.front());
        waiting.pop_front();
        for (const Direction direction : jumper.options()) {
            waiting.push_back(jumper.after({direction, 1}));
        }
        if (!jumper.may_stop()) {
            continue;
        }
        const Value value = pattern_value(jumper.landed(), limits, search);
        if (value.is_none) {
            return no_value("after Black's jump to " + to_string(jumper.square()) + ", " + value.reason);
        }
        raise(supremum, value);
        ++moves;
        unsolved += value.is_known() ? 0 : 1;
        if (value.exact() != Ordinal(1)) {
            values += (stops++ == 0 ? "" : ", ") + to_string(value) + " on " + to_string(jumper.square());
        }
    }
    const std::string found = counted(moves, "jump") + " of Black's, tried by search and the column lemma" +
                              (stops == 0 ? ", all of value 1" : "; those not of value 1 have " + values);
    if (is_whole && waiting.empty()) {
        supremum.reason = "Definition 1 over all " + found;
        return supremum;
    }
    return {.at_least = supremum.at_least,
            .reason = "only small indices were solved, and nothing is proved for all: the first " + found};
}

} // namespace omegaboard::detail
