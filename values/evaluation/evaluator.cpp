#include <omegaboard/draughts/moves/steps.hpp>
#include <omegaboard/draughts/search/escape.hpp>
#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/values/evaluation/chased.hpp>
#include <omegaboard/values/evaluation/jump_walk.hpp>
#include <omegaboard/values/lemmas/defence.hpp>

#include <algorithm>

namespace omegaboard::detail {
namespace {

constexpr std::size_t work_per_effort = 2'000;
constexpr std::size_t max_plies = 2'000;
constexpr int max_free_moves = 3;
/// Red's free moves are looked for this close to a black piece, and among the first few anywhere.
constexpr int near_enough = 4;
constexpr std::size_t max_black_pieces = 8;
constexpr std::size_t far_steps = 2;
constexpr std::size_t work_of_a_defence = 500;

/// Red's steps that are worth trying, the nearest first. Sets `has_none` if Red has no step at all.
std::vector<Move> promising_steps(const Position& position, const PieceGroups& black, bool& has_none) {
    std::vector<Move> steps;
    for (std::size_t index = 0; index < std::min(black.groups.size(), max_black_pieces); ++index) {
        add_steps_near(position.board, Colour::red, black.groups[index].first, near_enough, steps);
    }
    // If no black piece can move, any step of Red's wins unless it frees one. Try up to 16 steps.
    const std::size_t wanted = steps.size() + far_steps * (black.groups.empty() ? 8 : 1);
    const Listing listing = for_each_step(position.board, Colour::red, [&](const Move& step) {
        steps.push_back(step);
        return steps.size() >= wanted || (black.groups.empty() && !has_move(play_unchecked(position, step)));
    });
    has_none = listing == Listing::complete && steps.empty();
    return steps;
}

std::string too_many_moves(const PieceGroups& black) {
    return "play can leave the lines that the lemmas cover" +
           (black.groups.empty() ? ""
                                 : ", with a black piece loose on " + to_string(black.groups.front().first)) +
           ", and Red then has too many moves";
}

} // namespace

Evaluator::Evaluator(const Position& position, const ValueLimits& limits)
    : theory_(theory_of(position, limits)), effort_(limits.effort),
      budget_({.work = limits.effort * work_per_effort, .depth = max_plies, .unit = "positions valued"}) {}

Value Evaluator::value(const Position& position, Depth depth) {
    const Ordinal obvious = position.turn == Colour::red ? 1 : 0;
    const Budget::Level level(budget_);
    if (!level || !budget_.spend()) {
        return out_of_work(obvious);
    }
    try {
        if (std::optional<Value> known = theory_->value_at(position)) {
            return std::move(*known);
        }
        return position.turn == Colour::black ? supremum_over_black_moves(position, depth)
                                              : least_over_red_moves(position, depth);
    } catch (const Undecided& error) {
        return theory_->obstacle(obvious, error.what());
    } catch (const LimitError& error) {
        return theory_->obstacle(obvious, error.cause());
    } catch (const Stopped&) {
        return out_of_work(obvious);
    }
}

Value Evaluator::deepened_value(const Position& position, int examples) {
    const Budget::InForce in_force(budget_);
    Value found = value(position, {.examples = examples});
    if (!found.is_known() && !found.at_most && wants_chase_ && !budget_.is_stopped()) {
        const Value second = chased_value(position);
        found = second.at_most ? together(found, second) : found;
    }
    for (int free = 1;
         free <= max_free_moves && !found.is_known() && wants_free_moves_ && !budget_.is_spent(); ++free) {
        found = together(found, value(position, {.free_moves = free}));
    }
    return found;
}

// It has work of its own, and takes none from the other tries.
Value Evaluator::chased_value(const Position& position) {
    const std::size_t left = budget_.left();
    budget_.allow(effort_ * work_per_effort);
    Chase chase(work_of_a_chase(effort_));
    Value found = value(position, {.is_trial = true, .chase = &chase});
    budget_.allow(left);
    return found;
}

Value Evaluator::value_ahead(const Jumper& jumper) {
    Moves moves(Colour::black);
    const auto limit = limit_met_by([&] { JumpWalk(*this, moves, {}).from(jumper); });
    return limit ? theory_->obstacle(0, *limit) : moves.conclude();
}

Value Evaluator::supremum_over_black_moves(const Position& position, Depth depth) {
    Moves moves(Colour::black);
    const auto is_settled = [&] {
        return moves.so_far().is_none || (depth.is_trial && !moves.so_far().at_most);
    };
    const PieceGroups pieces = pieces_that_can_jump(position.board, Colour::black);
    if (!pieces.complete) {
        moves.add(theory_->obstacle(0, "a ray runs through the construction"));
    }
    if (!must_jump(position.rules) || pieces.surely_none()) {
        Depth next = depth;
        next.examples = 0;
        const Listing listing = for_each_step(position.board, Colour::black, [&](const Move& step) {
            moves.add(value(play_unchecked(position, step), next), step);
            return is_settled() || budget_.is_spent();
        });
        if (listing != Listing::complete && !is_settled()) {
            moves.add(theory_->obstacle(0, "Black's steps were not all tried"));
        }
    }
    for (std::size_t index = 0; index < pieces.groups.size() && !is_settled(); ++index) {
        const Progression& group = pieces.groups[index];
        if (group.count != Count(1)) {
            moves.add(theory_->obstacle(0, "a ray of black pieces can jump"));
        }
        JumpWalk(*this, moves, depth).from({position, group.first});
    }
    return moves.conclude();
}

Value Evaluator::least_over_red_moves(const Position& position, Depth depth) {
    Moves moves(Colour::red);
    const MoveList jumps = red_jumps(position);
    for (const Move& jump : jumps.moves) {
        moves.add(value(play_unchecked(position, jump), depth), jump);
        if (moves.so_far().at_most == Ordinal(0)) {
            return moves.conclude();
        }
    }
    if (!jumps.complete) {
        moves.add(theory_->obstacle(0, "Red's jumps cannot all be listed"));
    }
    const bool is_forced = must_jump(position.rules) && (!jumps.moves.empty() || !jumps.complete);
    return is_forced ? moves.conclude() : least_with_free_moves(position, moves, depth);
}

// Red has infinitely many moves. Any one of them bounds the least value from above, and a defence of
// Black's against all of them bounds it from below.
Value Evaluator::least_with_free_moves(const Position& position, Moves& moves, Depth depth) {
    const PieceGroups loose = loose_pieces(position.board);
    bool has_no_step = false;
    const std::vector<Move> steps = promising_steps(position, loose, has_no_step);
    if (has_no_step) {
        return moves.conclude();
    }
    for (const Move& step : steps) {
        if (budget_.spend() && !has_move(play_unchecked(position, step))) {
            moves.add(Moves(Colour::black).conclude(), step);
            return moves.conclude();
        }
    }
    const auto try_move = [&](const Move& move) {
        Depth trial = depth;
        trial.is_trial = true;
        moves.add(value(play_unchecked(position, move), trial), move);
    };
    if (const auto forcing = theory_->forcing_move(position)) {
        try_move(*forcing);
    }
    if (auto bounds =
            depth.chase != nullptr ? chased(position, loose, *theory_, *depth.chase) : std::nullopt) {
        return std::move(*bounds);
    }
    wants_chase_ = wants_chase_ || Chase::suits(position.board, position.rules, loose);
    const std::optional<Ordinal>& best = moves.so_far().at_most;
    if (const auto escape = depth.is_trial || best ? std::nullopt : clear_escape(position, Colour::red)) {
        return seen(no_value(), *escape);
    }
    const Ordinal floor =
        !depth.is_trial && budget_.spend(work_of_a_defence) ? theory_->defended(position).predecessor() : 0;
    const bool is_good_enough = depth.is_trial ? best.has_value() : best == floor;
    wants_free_moves_ = wants_free_moves_ || (!is_good_enough && depth.free_moves == 0);
    if (!is_good_enough && depth.free_moves-- > 0) {
        for (std::size_t index = 0; index < steps.size() && best != floor; ++index) {
            try_move(steps[index]);
        }
    }
    moves.bound_below(
        best == floor
            ? theory_->lemma(at_least(floor), "after any move of Red's, Black gets to an untouched part")
            : theory_->obstacle(floor, too_many_moves(loose)));
    return moves.conclude();
}

Value Evaluator::out_of_work(const Ordinal& known) const {
    return theory_->obstacle(known, "the search reached its limit");
}

} // namespace omegaboard::detail
