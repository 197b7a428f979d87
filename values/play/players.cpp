#include <omegaboard/draughts/moves/steps.hpp>
#include <omegaboard/draughts/search.hpp>
#include <omegaboard/draughts/search/escape.hpp>
#include <omegaboard/ordinals/base/budget.hpp>
#include <omegaboard/ordinals/base/counted.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/trees/embedding.hpp>
#include <omegaboard/values/evaluation/theory.hpp>
#include <omegaboard/values/play/game_moves.hpp>
#include <omegaboard/values/play/players.hpp>
#include <omegaboard/values/play/sampling.hpp>

#include <algorithm>

namespace omegaboard::detail {
namespace {

constexpr std::size_t max_pieces_in_play = 8;
/// A step that shuts a piece in ends within two squares of it, or frees one of those.
constexpr int near_enough = 3;
constexpr std::size_t far_moves = 64;
constexpr std::size_t breadth_of_a_choice = 4;
constexpr std::size_t moves_weighed = 40;
/// The last of the offshoots that random_black_move chooses among.
constexpr std::size_t last_random_offshoot = 9;

/// Red's legal steps near Black's pieces, the nearest first.
std::vector<Move> near_steps(const Position& position) {
    std::vector<Move> steps;
    if (position.turn != Colour::red || (must_jump(position.rules) && has_jump(position))) {
        return steps;
    }
    for (const Square& target : black_pieces_in_play(position)) {
        add_steps_near(position.board, Colour::red, target, near_enough, steps);
    }
    return steps;
}

std::optional<Move> first_that(const std::vector<Move>& moves,
                               const std::function<bool(const Move&)>& suits) {
    const auto found = std::ranges::find_if(moves, suits);
    return found == moves.end() ? std::nullopt : std::optional(*found);
}

ValueLimits quickened(ValueLimits limits) {
    limits.effort = std::min(limits.effort, ValueLimits::quick().effort);
    return limits;
}

/// The move after which the other side is known to need the longest.
std::optional<Move> most_stubborn_move(const Position& position, const ValueLimits& limits) {
    const std::vector<Move> moves =
        moves_to_try(position, construction_of(position) ? breadth_of_a_choice : moves_weighed).moves;
    if (moves.size() <= 1) {
        return moves.empty() ? std::nullopt : std::optional(moves.front());
    }
    std::optional<Move> best;
    std::pair<bool, Ordinal> highest;
    for (const Move& move : moves) {
        const Value value =
            evaluate(play_unchecked(position, move), opponent(position.turn), quickened(limits));
        if (value.is_none) {
            return move;
        }
        if (const std::pair score{!value.at_most, value.at_least}; !best || score > highest) {
            best = move;
            highest = score;
        }
    }
    return best;
}

/// In a game: Black's way to last for ever, if the board bears it out; or Red's option that looks the
/// shorter.
std::optional<Move> move_by_the_tree(const Position& position, const ValueLimits& limits) {
    if (auto move = endless_offshoot(position);
        move && evaluate(play_unchecked(position, *move), Colour::red, quickened(limits)).is_none) {
        return move;
    }
    const auto choice = open_choice(position);
    if (!choice) {
        return std::nullopt;
    }
    const auto length = [&](std::size_t option) {
        const TreeValue value = choice->node.child(option).value();
        return std::tuple(value.is_none, !value.at_most, value.at_least);
    };
    const Move& capture = choice->captures[length(1) < length(0) ? 1 : 0];
    return is_legal(position, capture) ? std::optional(capture) : std::nullopt;
}

/// Nothing if there is no such offshoot. Throws LimitError if it would be too far out to tell.
std::optional<Move> offshoot_if_any(const Position& position, std::size_t number) {
    try {
        return offshoot_move(position, number);
    } catch (const LimitError&) {
        throw;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

bool has_choice_of_offshoots(const Position& position) {
    return offshoot_if_any(position, 1) || offshoot_if_any(position, 2);
}

/// Of a finite value that is less than some number of moves.
std::size_t size_of(const Ordinal& value) { return to_size(value.finite_part()); }

/// Looks for a move of Black's after which Red needs so many moves.
class LastingSearch {
public:
    LastingSearch(const Position& position, std::size_t moves, const ValueLimits& limits)
        : position_(position), moves_(moves), limits_(quickened(limits)) {}

    /// A small offshoot with an infinite value is as good as any. Offshoot n of w lasts n + 1 moves.
    std::optional<Move> usual_offshoot() {
        for (const std::size_t number :
             {std::size_t{0}, std::size_t{1}, std::size_t{2}, moves_ - 1, moves_, 2 * moves_}) {
            if (auto move = lasting_offshoot(number)) {
                return move;
            }
        }
        return std::nullopt;
    }

    /// For ranks that grow otherwise: the early offshoots, and then ever farther ones. The far ones are slow
    /// to reach, so there it goes straight to where the growth so far would lead.
    std::optional<Move> other_offshoot() {
        constexpr std::size_t far = 512;
        constexpr std::size_t farthest = 1 << 24;
        for (std::size_t number = 3; number < farthest;) {
            if (auto move = lasting_offshoot(number)) {
                return move;
            }
            const std::size_t expected = number * moves_ / longest_;
            number = number < moves_weighed
                         ? number + 1
                         : std::max(2 * number, number < far ? 0 : expected + expected / 8);
        }
        return std::nullopt;
    }

    /// On a board without numbered offshoots: Black's move in the best play that a search finds.
    [[nodiscard]] std::optional<Move> searched_move() const {
        const std::vector<Move> line = search(position_, Colour::red, {.max_moves = limits_.max_moves}).line;
        return !line.empty() && lasts(value_after(line.front())) ? std::optional(line.front()) : std::nullopt;
    }

    [[nodiscard]] Value value_after(const Move& move) const {
        return evaluate(play_unchecked(position_, move), Colour::red, limits_);
    }

    /// The first limit that was met.
    [[nodiscard]] const std::optional<std::string>& limit() const { return limit_; }

private:
    [[nodiscard]] bool lasts(const Value& value) const { return value.is_none || value.at_least >= moves_; }

    std::optional<Move> lasting_offshoot(std::size_t number) {
        try {
            if (auto move = number >= beyond_ ? std::nullopt : offshoot_if_any(position_, number)) {
                const Value value = value_after(*move);
                if (lasts(value)) {
                    return move;
                }
                longest_ = std::max(longest_, size_of(value.at_least));
            }
        } catch (const LimitError& error) {
            limit_ = limit_.value_or(error.cause());
            beyond_ = number;
        }
        return std::nullopt;
    }

    const Position& position_;
    std::size_t moves_;
    ValueLimits limits_;
    /// The most moves that an offshoot was found to last.
    std::size_t longest_ = 1;
    std::optional<std::string> limit_;
    /// This offshoot is past a limit, and so are all later ones.
    std::size_t beyond_ = SIZE_MAX;
};

} // namespace

std::vector<Square> black_pieces_in_play(const Position& position) {
    std::vector<Square> squares =
        mapped(loose_pieces(position.board).groups, [&](const Progression& group) { return group.first; });
    std::sort(squares.begin(), squares.end());
    squares.resize(std::min(squares.size(), max_pieces_in_play));
    return squares;
}

Move shifted(Move move, const Square& shift) {
    move.from = move.from + shift;
    return move;
}

Value evaluate_patiently(const Position& position, Colour player, const ValueLimits& limits) {
    const ValueLimits quick = quickened(limits);
    Value value = evaluate(position, player, quick);
    return value.is_known() || quick.effort == limits.effort ? value : evaluate(position, player, limits);
}

MoveList moves_to_try(const Position& position, std::size_t breadth) {
    if (position.turn == Colour::black && construction_of(position)) {
        return black_moves_to_try(position, breadth);
    }
    MoveList list = legal_moves(position, breadth);
    std::vector<Move> near = list.complete ? std::vector<Move>{} : near_steps(position);
    near.resize(std::min(near.size(), breadth));
    for (const Move& step : near) {
        if (!is_among(step, list.moves)) {
            list.moves.push_back(step);
        }
    }
    return list;
}

std::optional<Move> only_move(const Position& position) {
    const MoveList list = legal_moves(position, 1);
    return list.complete && !list.moves.empty() ? std::optional(list.moves.front()) : std::nullopt;
}

std::optional<Value> value_after_only_move(const Position& position, const Value& value) {
    if (!value.is_known() || !only_move(position)) {
        return std::nullopt;
    }
    Value after = value;
    after.best_move.reset();
    if (position.turn == Colour::red && !value.is_none) {
        after.at_most = after.at_least = value.at_least.predecessor();
    }
    return after;
}

std::optional<Move> escaping_move(const Position& position) {
    return first_that(legal_moves(position, far_moves).moves, [&](const Move& move) {
        return move.step && clear_escape(play_unchecked(position, move), opponent(position.turn));
    });
}

std::optional<Move> best_known_move(const Position& position, const ValueLimits& limits) {
    if (auto only = only_move(position)) {
        return only;
    }
    const bool is_red = position.turn == Colour::red;
    const bool has_lemmas = construction_of(position).has_value();
    if (is_red || !has_lemmas) {
        const Value own = evaluate_patiently(position, position.turn, is_red ? limits : quickened(limits));
        if (own.best_move) {
            return own.best_move;
        }
    }
    if (auto move = move_by_the_tree(position, limits)) {
        return move;
    }
    if (is_red && has_lemmas) {
        if (auto forcing = theory_of(position)->forcing_move(position)) {
            return forcing;
        }
    } else if (!has_lemmas || !has_jump(position)) {
        if (auto escape = escaping_move(position)) {
            return escape;
        }
    }
    return most_stubborn_move(position, limits);
}

Ordinal value_to_last(const Position& position, std::size_t moves) {
    return moves + (position.turn == Colour::red ? 1 : 0);
}

std::optional<Move> lasting_move(const Position& position, std::size_t moves, const ValueLimits& limits) {
    if (auto only = must_go_on(position.rules) ? only_move(position) : std::nullopt) {
        return only;
    }
    LastingSearch lasting(position, moves, limits);
    if (auto move = moves > 0 ? lasting.usual_offshoot() : std::nullopt) {
        return move;
    }
    std::optional<Move> best = best_known_move(position, limits);
    if (!best || only_move(position) || lasting.value_after(*best).at_most.value_or(moves) >= moves) {
        return best;
    }
    const Value value = evaluate(position, Colour::red, quickened(limits));
    if (value.at_most && *value.at_most < moves) {
        return lasting_move(position, size_of(*value.at_most), limits);
    }
    if (auto move = position.board.background() ? lasting.other_offshoot() : lasting.searched_move()) {
        return move;
    }
    // At a limit ordinal no offshoot is the last, so one beyond the limit would do.
    if (lasting.limit() && value.at_least.is_limit()) {
        Budget::check();
        throw Undecided("Black cannot last " + counted(moves, "more move") +
                        " within the limits, though the value " + to_string(value) +
                        " allows it: " + *lasting.limit());
    }
    return best;
}

std::optional<Move> AutomaticBlack::choose(const Position& position, const ValueLimits& limits) {
    const std::size_t left = moves > made ? moves - made : 1;
    ++made;
    if (style == Style::random) {
        // It would pass over the offshoots that are beyond a limit as if there were none.
        offshoot_if_any(position, last_random_offshoot);
        return random_black_move(position, random);
    }
    if (style == Style::lasting) {
        return lasting_move(position, left, limits);
    }
    if (style == Style::fixed && !offshoots.empty()) {
        const Count& wanted = offshoots[std::min(chosen, offshoots.size() - 1)];
        if (has_choice_of_offshoots(position)) {
            ++chosen;
            return wanted ? offshoot_move(position, *wanted) : endless_move(position);
        }
        if (auto only = offshoot_if_any(position, 0)) {
            return only;
        }
    }
    return best_known_move(position, limits);
}

} // namespace omegaboard::detail
