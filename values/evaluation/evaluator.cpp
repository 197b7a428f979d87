#include <omegaboard/draughts/moves/steps.hpp>
#include <omegaboard/draughts/search/escape.hpp>
#include <omegaboard/ordinals/base/counted.hpp>
#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/values/evaluation/bounds.hpp>
#include <omegaboard/values/evaluation/evaluator.hpp>
#include <omegaboard/values/evaluation/jump_walk.hpp>

#include <algorithm>

namespace omegaboard::detail {
namespace {

constexpr std::size_t work_per_effort = 2'000;
/// Keeps the recursion well inside a stack of 8 MB.
constexpr int max_plies = 2'000;
/// Red's free moves are looked for this close to a black piece, and among the first few anywhere.
constexpr int near_enough = 4;
constexpr std::size_t max_black_pieces = 8;
constexpr std::size_t far_steps = 2;
constexpr std::size_t work_of_a_defence = 500;

/// Red's steps that are worth trying, the nearest first. Sets `has_none` if Red has no step at all.
std::vector<Move> promising_steps(const Position& position, bool& has_none) {
    std::vector<Move> steps;
    const PieceGroups black = loose_pieces(position.board);
    for (std::size_t index = 0; index < std::min(black.groups.size(), max_black_pieces); ++index) {
        const Square& target = black.groups[index].first;
        std::vector<Move> near = steps_in(position.board, Colour::red, Window::around(target, near_enough));
        std::stable_sort(near.begin(), near.end(), [&](const Move& a, const Move& b) {
            return distance(a.to(), target) < distance(b.to(), target);
        });
        steps.insert(steps.end(), near.begin(), near.end());
    }
    // With no black piece loose, almost any step wins, but the first few may open a cage.
    const std::size_t wanted = steps.size() + far_steps * (black.groups.empty() ? 8 : 1);
    const Listing listing = for_each_step(position.board, Colour::red, [&](const Move& step) {
        steps.push_back(step);
        return steps.size() >= wanted || (black.groups.empty() && !has_move(play_unchecked(position, step)));
    });
    has_none = listing == Listing::complete && steps.empty();
    return steps;
}

} // namespace

Evaluator::Evaluator(const Position& position, const ValueLimits& limits)
    : shortcuts_(position), should_stop_(limits.should_stop), budget_(limits.effort * work_per_effort) {}

// Definition 1. A player with no move has lost: the supremum of nothing is 0, and its least member is no
// value.
Value Evaluator::value(const Position& position, Depth depth) {
    const Ordinal obvious = position.turn == Colour::red ? 1 : 0;
    if (!spend() || ++depth.plies > max_plies) {
        return give_up("the search reached its limit", obvious);
    }
    ++positions_;
    try {
        if (position.turn == Colour::black) {
            return supremum_over_black_moves(position, depth);
        }
        return plus(least_over_red_moves(position, depth), 1);
    } catch (const Undecided& error) {
        return give_up(error.what(), obvious);
    } catch (const LimitError& error) {
        return give_up(error.cause(), obvious);
    }
}

Value Evaluator::supremum_over_black_moves(const Position& position, Depth depth) {
    const PieceGroups pieces = pieces_that_can_jump(position.board, Colour::black);
    Value supremum = pieces.complete ? exactly(0) : give_up("a ray runs through the construction");
    const auto is_settled = [&] { return supremum.is_none || (depth.is_trial && !supremum.at_most); };
    if (!must_jump(position.rules) || pieces.surely_none()) {
        Depth next = depth;
        next.unfold = 0;
        for_each_step(position.board, Colour::black, [&](const Move& step) {
            raise(supremum, reached_by(step, value(play_unchecked(position, step), next)));
            return is_settled() || is_spent();
        });
    }
    for (std::size_t index = 0; index < pieces.groups.size() && !is_settled(); ++index) {
        const Progression& group = pieces.groups[index];
        if (group.count != Count(1)) {
            raise(supremum, give_up("a ray of black pieces can jump"));
        }
        raise(supremum, JumpWalk(*this, depth).from({position, group.first}));
    }
    if (is_spent()) {
        raise(supremum, give_up("the search reached its limit"));
    }
    return supremum;
}

Value Evaluator::least_over_red_moves(const Position& position, Depth depth) {
    const MoveList jumps = red_jumps(position);
    Value least = no_value("Red has no move, and has lost");
    for (const Move& jump : jumps.moves) {
        lower(least, value(play_unchecked(position, jump), depth), jump);
        if (least.at_most == Ordinal(0)) {
            return least;
        }
    }
    if (!jumps.complete) {
        lower(least, give_up("Red's jumps cannot all be listed"), {});
    }
    if (must_jump(position.rules) && (!jumps.moves.empty() || !jumps.complete)) {
        return least;
    }
    Value free = least_over_free_moves(position, jumps.moves, depth);
    if (free.is_none && !jumps.complete) {
        return least;
    }
    if (!free.is_none && least.at_most) {
        narrow(free, {0, least.at_most, false, {}, least.best_move});
    }
    return free;
}

// Red has infinitely many moves. Any one of them bounds the least value from above, and a defence of
// Black's against all of them bounds it from below.
Value Evaluator::least_over_free_moves(const Position& position, const std::vector<Move>& jumps,
                                       Depth depth) {
    if (auto proved = shortcuts_.at_rest(position)) {
        ++lemma_uses_;
        proved->at_most = proved->at_least = proved->at_least.predecessor();
        return *proved;
    }
    bool has_no_step = false;
    const std::vector<Move> steps = promising_steps(position, has_no_step);
    if (has_no_step && jumps.empty()) {
        return no_value("Red is left without a move, and loses");
    }
    Value least = at_least(0);
    const auto try_move = [&](const Move& move, Depth next) {
        next.is_trial = true;
        lower(least, value(play_unchecked(position, move), next), move);
    };
    for (const Move& step : steps) {
        if (spend() && !has_move(play_unchecked(position, step))) {
            lower(least, exactly(0), step);
            return least;
        }
    }
    if (const auto forcing = shortcuts_.forcing_move(position)) {
        try_move(*forcing, depth);
    }
    if (!depth.is_trial) {
        if (const auto escape = least.at_most ? std::nullopt : clear_escape(position, Colour::red)) {
            return no_value(escape->substr(0, escape->find_last_not_of('.') + 1));
        }
        least.at_least = spend(work_of_a_defence) ? shortcuts_.defended(position).predecessor() : 0;
    }
    const Ordinal floor = least.at_least;
    const bool is_good_enough = depth.is_trial ? least.at_most.has_value() : least.exact().has_value();
    wants_free_moves_ = wants_free_moves_ || (!is_good_enough && depth.free_moves == 0);
    if (!is_good_enough && depth.free_moves-- > 0) {
        for (std::size_t index = 0; index < steps.size() && least.at_most != floor; ++index) {
            try_move(steps[index], depth);
        }
    }
    least.at_least = floor;
    if (!least.exact() && !depth.is_trial) {
        const PieceGroups black = loose_pieces(position.board);
        give_up("play can leave the lines that the lemmas cover" +
                (black.groups.empty()
                     ? ""
                     : ", with a black piece loose on " + to_string(black.groups.front().first)) +
                ", and Red then has too many moves");
    }
    return least;
}

bool Evaluator::spend(std::size_t work) {
    work_ += work;
    if (should_stop_ && should_stop_()) {
        work_ = std::max(work_, budget_);
    }
    return work_ < budget_;
}

Value Evaluator::give_up(const std::string& obstacle, const Ordinal& known) {
    if (obstacle_.empty()) {
        obstacle_ = obstacle;
    }
    return at_least(known);
}

std::string Evaluator::method() const {
    std::string text = "Definition 1 over the engine's moves, through " + counted(positions_, "position");
    if (lemma_uses_ > 0) {
        text += "; the gadget lemmas, checked by the engine, give the values of " +
                counted(lemma_uses_, "untouched part");
    }
    return text;
}

} // namespace omegaboard::detail
