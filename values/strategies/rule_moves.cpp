#include <omegaboard/draughts/board/census.hpp>
#include <omegaboard/draughts/moves/choices.hpp>
#include <omegaboard/draughts/moves/steps.hpp>
#include <omegaboard/draughts/search/escape.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/values/evaluation/construction_theory.hpp>
#include <omegaboard/values/play/game_moves.hpp>
#include <omegaboard/values/play/players.hpp>
#include <omegaboard/values/strategies/rule_moves.hpp>

#include <algorithm>

namespace omegaboard::detail {
namespace {

constexpr std::size_t few_moves = 64;

[[noreturn]] void give_up(const std::string& rule, const Position& position) {
    throw Undecided("the rule '" + rule + "' cannot be played where " + std::string(name(position.turn)) +
                    "'s moves are infinitely many, or more than " + std::to_string(max_listed_moves));
}

bool may_step(const Position& position) { return !must_jump(position.rules) || !has_jump(position); }

/// A piece that could move if it were its side's turn. Nothing if none is found.
std::optional<Square> mobile_piece(const Board& board, Colour colour) {
    std::optional<Square> found;
    for_each_step(board, colour, [&](const Move& step) {
        found = step.from;
        return true;
    });
    if (const PieceGroups pieces = found ? PieceGroups{} : pieces_that_can_jump(board, colour);
        !pieces.groups.empty()) {
        found = pieces.groups.front().first;
    }
    return found;
}

/// The first step that `finishes`. Clears `is_sure` if not all that might were tried.
std::optional<Move> finishing_step(const Position& position, const std::function<bool(const Move&)>& finishes,
                                   bool& is_sure) {
    // A piece that can move can still do so after any step that starts out of its reach.
    if (const auto target = mobile_piece(position.board, opponent(position.turn))) {
        std::vector<Move> near;
        add_steps_near(position.board, position.turn, *target, reach_of_a_jump + 1, near);
        const auto found = std::ranges::find_if(near, finishes);
        return found == near.end() ? std::nullopt : std::optional(*found);
    }
    std::optional<Move> found;
    std::size_t tried = 0;
    const Listing listing = for_each_step(position.board, position.turn, [&](const Move& step) {
        found = finishes(step) ? std::optional(step) : std::nullopt;
        return found || ++tried > max_listed_moves;
    });
    is_sure = is_sure && listing == Listing::complete;
    return found;
}

} // namespace

MoveList listed(const std::function<MoveList(std::size_t)>& list_up_to) {
    MoveList list = list_up_to(few_moves);
    return list.complete || std::ranges::any_of(list.moves, std::mem_fn(&Move::is_infinite))
               ? list
               : list_up_to(max_listed_moves);
}

PieceList list_pieces(const PieceGroups& pieces, std::size_t limit) {
    PieceList list{.complete = pieces.complete};
    bool has_lowest = pieces.complete;
    std::optional<Square> least_left_out;
    for (Progression group : pieces.groups) {
        if (group.step < Square{} && group.count) {
            group = {group[*group.count - 1], Square{} - group.step, group.count};
        }
        const Integer count = *least(group.count, limit);
        for (Integer index = 0; index < count; ++index) {
            list.squares.push_back(group[index]);
        }
        if (group.count != Count(count)) {
            list.complete = false;
            has_lowest = has_lowest && Square{} < group.step;
            least_left_out = std::min(least_left_out.value_or(group[count]), group[count]);
        }
    }
    sort_distinct(list.squares);
    const auto is_lower = [&](const Square& square) {
        return has_lowest && (!least_left_out || square < *least_left_out);
    };
    list.lowest = static_cast<std::size_t>(std::ranges::count_if(list.squares, is_lower));
    return list;
}

std::optional<Move> move_that_finishes(const Position& position) {
    Position settled = position;
    settle(settled.board);
    const auto finishes = [&](const Move& move) { return !has_move(play_unchecked(settled, move)); };
    const MoveList jumps = listed([&](std::size_t limit) { return list_jumps(settled, limit); });
    if (const auto jump = std::ranges::find_if(jumps.moves, finishes); jump != jumps.moves.end()) {
        return *jump;
    }
    bool is_sure = jumps.complete;
    auto step = may_step(settled) ? finishing_step(settled, finishes, is_sure) : std::nullopt;
    if (!step && !is_sure) {
        give_up("finish", position);
    }
    return step;
}

std::optional<Move> least_capture(const Position& position) {
    if (!has_jump(position)) {
        return std::nullopt;
    }
    const PieceList pieces = list_pieces(pieces_that_can_jump(position.board, position.turn), 1);
    if (pieces.lowest == 0) {
        give_up("capture", position);
    }
    const MoveList jumps = listed(
        [&](std::size_t limit) { return list_jumps(Jumper(position, pieces.squares.front()), limit); });
    if (!jumps.complete) {
        give_up("capture", position);
    }
    const auto order = [](const Move& move) {
        return std::pair(move.to(), to_string(shifted(move, Square{} - move.from)));
    };
    return *std::ranges::min_element(jumps.moves,
                                     [&](const Move& a, const Move& b) { return order(a) < order(b); });
}

std::optional<Move> capture_for_less(const Position& position) {
    const auto choice = open_choice(position);
    if (!choice) {
        return std::nullopt;
    }
    const auto option = better_option(choice->node);
    if (!option) {
        throw Undecided("the rule 'choose' cannot be played where the values of Red's options are not known");
    }
    const Move& capture = choice->captures[*option];
    return is_legal(position, capture) ? std::optional(capture) : std::nullopt;
}

std::optional<Move> move_along_a_branch(const Position& position) {
    const auto way = way_in(position);
    if (!way || rank_ahead(*structure_of(position.board).embedded_tree()->blueprint, way->stage).at_most) {
        return std::nullopt;
    }
    const auto number = child_without_value(way->stage);
    if (!number) {
        throw Undecided("the rule 'branch' cannot be played where no child is known to be without a value");
    }
    try {
        return offshoot_move(position, *number);
    } catch (const LimitError& error) {
        throw Undecided("the rule 'branch' cannot be played: " + error.cause());
    } catch (const InputError&) {
        return std::nullopt; // An edit has cut the way.
    }
}

std::optional<Move> step_that_escapes(const Position& position) {
    std::optional<Move> found;
    if (pieces_of(position.board, position.turn, max_runners) && may_step(position)) {
        for_each_step(position.board, position.turn, [&](const Move& step) {
            if (clear_escape(play_unchecked(position, step), opponent(position.turn))) {
                found = step;
            }
            return found.has_value();
        });
    }
    return found;
}

} // namespace omegaboard::detail
