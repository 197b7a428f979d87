// A line refutes a claim only if the side that the claim favours plays its best. Against a claim that is too
// small, Red does, and Black outlasts the claim. Against one that is too large, Black does, and Red wins
// sooner. Where such a game is too long, or the values are infinite, the line is its first move: that reaches
// a value which Definition 1 would not allow if the claim were true.
#include <omegaboard/ordinals/base/budget.hpp>
#include <omegaboard/ordinals/base/counted.hpp>
#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/trees/embedding.hpp>
#include <omegaboard/values/evaluation/theory.hpp>
#include <omegaboard/values/play/game_moves.hpp>
#include <omegaboard/values/play/players.hpp>
#include <omegaboard/values/play/sampling.hpp>
#include <omegaboard/values/verification/refuting_line.hpp>

#include <algorithm>

namespace omegaboard::detail {
namespace {

/// For each unit of effort: Red's moves in a game, the number of the last offshoot tried, and the positions
/// that are evaluated.
constexpr std::size_t moves_per_effort = 10;
constexpr std::size_t offshoots_per_effort = 20;
constexpr std::size_t positions_per_effort = 50;
constexpr std::size_t first_offshoots = 4;
/// An evaluation that settles nothing has used the whole effort, so few are allowed.
constexpr std::size_t max_costly_failures = 3;

Ordinal one_less(const Ordinal& bound) { return bound.is_successor() ? bound.predecessor() : bound; }

/// "the value 3", "no value", or what is known.
std::string phrase(const Value& value) {
    if (value.is_known()) {
        return value.is_none ? "no value" : "the value " + to_string(value);
    }
    return value.at_most ? "a value " + to_string(value) : "no value, or one of " + to_string(value);
}

class LineSeeker {
public:
    LineSeeker(const Position& position, const Value& value, const ValueLimits& limits)
        : limits_(limits), position_(position), found_{{{}, position}, {value}} {}

    RefutingLine against_too_small(const Ordinal& claim) {
        const bool is_played_out = claim <= limits_.effort * moves_per_effort;
        const bool has_ended = attempt([&] {
            while (red_moves_ <= claim && has_move(position_)) {
                const bool has_moved =
                    is_reds_turn() ? play_red(true) : play_black(left_subtract(red_moves_, claim) + 1);
                if (!has_moved || !is_played_out) {
                    return false;
                }
            }
            return true;
        });
        if (has_ended) {
            return whole(red_moves_ > claim ? "Red has no better moves than these, and has not won after " +
                                                  counted(red_moves_ - 1, "move")
                                            : "Red has no better moves than these, and has lost");
        }
        if (found_.line.moves.empty()) {
            return none(found_.line.start.turn == Colour::red
                            ? "no move of Red's leads to a value below " + to_string(claim) +
                                  ", and none is known to be the best"
                            : "no move of Black's to a value above " + to_string(claim) +
                                  " was found within the limits");
        }
        const std::string reached = phrase(found_.values[1]);
        return first_move(found_.line.start.turn == Colour::red
                              ? "Red's best move leaves " + reached +
                                    ", and the claim needs a move to less than " + to_string(claim)
                              : "Black moves to a position with " + reached +
                                    ", and the claim allows Black no move to more than " + to_string(claim));
    }

    RefutingLine against_too_large() {
        const Ordinal bound = *value().at_most;
        if (!is_reds_turn() && value().exact() && bound.is_limit()) {
            return none("Black has no best move: each of infinitely many leads to a value below " +
                        to_string(bound) + ", which no one line can show");
        }
        const bool is_played_out = bound <= limits_.effort * moves_per_effort;
        const bool has_ended = attempt([&] {
            while (has_move(position_)) {
                if (!(is_reds_turn() ? play_red(false) : play_black(*value().at_most)) || !is_played_out) {
                    return false;
                }
            }
            return true;
        });
        if (has_ended) {
            return whole("Black has no better moves than these, and Red wins in " +
                         counted(red_moves_, "move"));
        }
        if (found_.line.moves.empty()) {
            return none("the best move was not found within the limits");
        }
        const std::string reached = phrase(found_.values[1]);
        return first_move(found_.line.start.turn == Colour::red
                              ? "Red moves to a position with " + reached +
                                    ", so the value before it is at most " + to_string(bound)
                              : "Black's best move reaches only " + reached +
                                    ", and the value is the supremum over Black's moves");
    }

private:
    [[nodiscard]] bool is_reds_turn() const { return position_.turn == Colour::red; }
    [[nodiscard]] const Value& value() const { return found_.values.back(); }
    [[nodiscard]] bool is_spent() const {
        return positions_ > limits_.effort * positions_per_effort || Budget::has_stopped();
    }

    /// If the engine gives out, the moves so far stand.
    static bool attempt(const std::function<bool()>& work) {
        bool is_done = false;
        return !limit_met_by([&] { is_done = work(); }) && is_done;
    }

    RefutingLine whole(const std::string& reason) {
        const std::string loser(name(position_.turn));
        found_.line.reason =
            found_.line.moves.empty() ? loser + " has no move, and has lost already" : reason;
        return std::move(found_);
    }
    RefutingLine first_move(const std::string& reason) {
        found_.line.moves.resize(1);
        found_.values.resize(2);
        return whole(reason);
    }
    RefutingLine none(const std::string& why) {
        found_.line.reason = why;
        return std::move(found_);
    }

    bool add(const Move& move, Value reached) {
        const bool is_reds = is_reds_turn();
        position_ = play(position_, move);
        red_moves_ += is_reds ? 1 : 0;
        found_.line.moves.push_back(move);
        found_.values.push_back(std::move(reached));
        return true;
    }

    /// Spends the full effort only if a quick look leaves it open whether the value is at least `wanted`.
    Value value_of(const Position& position, const Ordinal& wanted) {
        ++positions_;
        ValueLimits quick = limits_;
        quick.effort = 1;
        Value found = evaluate(position, Colour::red, quick);
        if (found.is_known() || (found.at_most && *found.at_most < wanted) ||
            costly_failures_ == max_costly_failures) {
            return found;
        }
        found = evaluate_patiently(position, Colour::red, limits_);
        costly_failures_ += found.is_known() ? 0 : 1;
        return found;
    }

    /// Plays Red's best move or, unless it `must_be_best`, one that lowers the upper bound.
    bool play_red(bool must_be_best) {
        const Value before = value();
        std::optional<Move> move = only_move(position_);
        if (!move && before.is_none) {
            // All moves are alike, and the last of these is the nearest to Black.
            const std::vector<Move> moves = moves_to_try(position_, 1).moves;
            move = moves.empty() ? std::nullopt : std::optional(moves.back());
        } else if (!move && (before.exact() || !must_be_best)) {
            const Value seen = before.best_move ? before : value_of(position_, 0);
            move = seen.at_most && *seen.at_most <= *before.at_most ? seen.best_move : std::nullopt;
        }
        return move && !is_spent() &&
               add(*move, {one_less(before.at_least),
                           before.at_most ? std::optional(one_less(*before.at_most)) : std::nullopt,
                           before.is_none});
    }

    /// Plays a move of Black's to no value, or to one of at least `wanted`, as `value()` promises.
    bool play_black(const Ordinal& wanted) {
        if (const auto only = only_move(position_)) {
            return add(*only, value());
        }
        // Play can go on only from a value that is known, so one with bounds is the last resort.
        std::optional<std::pair<Move, Value>> best;
        const auto settles = [&](const std::optional<Move>& move) {
            if (move && !is_spent()) {
                Value reached = value_of(play(position_, *move), wanted);
                reached.at_most = reached.at_most ? reached.at_most : value().at_most;
                if ((reached.is_none || reached.at_least >= wanted) && (!best || reached.is_known())) {
                    best.emplace(*move, std::move(reached));
                }
            }
            return is_spent() || (best && (best->second.is_known() || !value().is_known()));
        };
        const MoveList first = black_moves_to_try(position_, first_offshoots);
        if (!settles(endless_offshoot(position_)) && !std::ranges::any_of(first.moves, settles) &&
            !first.complete) {
            for (const Integer& number : later_offshoots(wanted)) {
                if (settles(try_offshoot(position_, number))) {
                    break;
                }
            }
        }
        return best && add(best->first, best->second);
    }

    /// The numbers worth trying: each one at first, and then ever more sparsely, odd and even.
    [[nodiscard]] std::vector<Integer> later_offshoots(const Ordinal& wanted) const {
        const std::size_t last = limits_.effort * offshoots_per_effort;
        std::vector<Integer> numbers;
        // On the ladder of a + w, offshoot n has the value a + n + 1.
        if (wanted.is_successor() &&
            (wanted.finite_part() <= last || layout_of(position_) == LayoutKind::fan)) {
            numbers.push_back(wanted.finite_part() - 1);
        }
        for (std::size_t number = first_offshoots; number < last / 2;
             number += number < limits_.effort ? 2 : number) {
            numbers.insert(numbers.end(), {number, number + 1});
        }
        return numbers;
    }

    const ValueLimits& limits_;
    Position position_;
    RefutingLine found_;
    std::size_t red_moves_ = 0;
    std::size_t positions_ = 0;
    std::size_t costly_failures_ = 0;
};

} // namespace

RefutingLine refute_claim(const Position& position, const Value& value, const std::optional<Ordinal>& claim,
                          const ValueLimits& limits) {
    LineSeeker seeker(position, value, limits);
    return claim && (value.is_none || *claim < value.at_least) ? seeker.against_too_small(*claim)
                                                               : seeker.against_too_large();
}

} // namespace omegaboard::detail
