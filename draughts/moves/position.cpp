#include <omegaboard/draughts/moves/jumper.hpp>
#include <omegaboard/draughts/moves/loose_pieces.hpp>
#include <omegaboard/draughts/moves/steps.hpp>
#include <omegaboard/ordinals/base/budget.hpp>
#include <omegaboard/ordinals/error.hpp>

#include <algorithm>

namespace omegaboard {
namespace {

using namespace detail;

/// A straight run is checked in at most so many legs.
constexpr int max_legs = 2'000'000;

[[noreturn]] void refuse(const std::string& reason) { throw InputError("illegal move: " + reason); }

std::string why_not_jump(const Jumper& jumper, Direction direction) {
    const Square victim = jumper.square() + offset(direction);
    const Square landing = victim + offset(direction);
    if (!may_head(jumper.piece(), direction)) {
        return "a pawn cannot jump backward from " + to_string(jumper.square());
    }
    if (!jumper.board().is_open(landing)) {
        return "the landing square " + to_string(landing) + " is not free";
    }
    return "there is no enemy piece to jump on " + to_string(victim);
}

void make_run(Jumper& jumper, const Run& run) {
    if (run.jumps.sign() <= 0) {
        refuse("a run has at least one jump");
    }
    // The jumps of one run do not affect each other, so all are checked on the board as it is before them.
    Square square = jumper.square();
    Integer made = 0;
    for (int legs = 0; made < run.jumps; ++legs) {
        Budget::check();
        if (!can_jump(jumper.board(), square, jumper.piece(), run.direction)) {
            refuse(
                why_not_jump(made.is_zero() ? jumper : jumper.after({run.direction, made}), run.direction));
        }
        if (legs == max_legs) {
            throw Undecided("the run from " + to_string(jumper.square()) +
                            " is too long and irregular to check");
        }
        const Integer left = run.jumps - made;
        const Integer jumps =
            left == 1 ? left : *least(repeating_jumps(jumper.board(), square, run.direction, true), left);
        square = square + offset(run.direction, jumps * 2);
        made += jumps;
    }
    jumper.advance(run);
}

void check_tail(const Jumper& jumper, const Move& move) {
    if (move.tail == Move::Tail::ladder) {
        if (jumper.can_follow_ladder()) {
            return;
        }
        const auto& background = jumper.board().background();
        const bool is_black = belongs_to(jumper.piece(), Colour::black);
        const auto trail =
            background && is_black && jumper.heading() ? background->trail(jumper.square()) : nullptr;
        if (trail && !is_open(jumper.board(), *trail).has_value()) {
            throw Undecided("cannot tell whether the main ladder is open for ever from " +
                            to_string(jumper.square()));
        }
        refuse("no main ladder is known to be open for ever from " + to_string(jumper.square()));
    }
    const auto is_empty = [](const Run& run) { return run.jumps.sign() <= 0; };
    if (move.cycle.empty() || std::ranges::any_of(move.cycle, is_empty)) {
        refuse("a run has at least one jump");
    }
    const std::optional<bool> possible = jumper.can_repeat(move.cycle);
    if (!possible) {
        throw Undecided("cannot tell whether the jumps from " + to_string(jumper.square()) +
                        " go on for ever");
    }
    if (!*possible) {
        refuse("the jumps from " + to_string(jumper.square()) + " cannot be repeated for ever");
    }
}

} // namespace

Position play(const Position& position, const Move& move) {
    if (move.skip) {
        return move.skip->play(position, move.skip->moves);
    }
    const Piece piece = position.board.at(move.from);
    if (!belongs_to(piece, position.turn)) {
        refuse(std::string(name(position.turn)) + " is to move, and has no piece on " + to_string(move.from));
    }
    if (move.step) {
        if (!move.runs.empty() || move.is_infinite()) {
            refuse("a move is a step or a jump, not both");
        }
        if (!can_step(position.board, move.from, piece, *move.step)) {
            refuse(may_head(piece, *move.step) ? to_string(move.to()) + " is not free"
                                               : "a pawn cannot step backward");
        }
        if (must_jump(position.rules) && has_jump(position)) {
            refuse("the piece on " +
                   to_string(pieces_that_can_jump(position.board, position.turn).groups.front().first) +
                   " can jump, and under these rules a jump is compulsory");
        }
        Position next = play_unchecked(position, move);
        join_layers(next.board);
        return next;
    }
    Jumper jumper(position, move.from);
    for (const Run& run : move.runs) {
        make_run(jumper, run);
    }
    if (move.is_infinite()) {
        check_tail(jumper, move);
        return jumper.vanished(move);
    }
    if (!jumper.may_stop()) {
        refuse(jumper.heading() ? "the piece can jump on from " + to_string(jumper.square()) +
                                      ", and under these rules it must"
                                : "the piece does not move");
    }
    return jumper.landed();
}

bool detail::is_legal(const Position& position, const Move& move) {
    try {
        static_cast<void>(play(position, move));
        return true;
    } catch (const LimitError&) {
        throw;
    } catch (const InputError&) {
        return false;
    }
}

bool has_jump(const Position& position) {
    const PieceGroups found = pieces_that_can_jump(position.board, position.turn);
    if (found.groups.empty() && !found.complete) {
        const auto& background = position.board.background();
        const auto doubt = background ? background->doubt() : std::nullopt;
        throw Undecided("cannot tell whether a jump exists: " +
                        doubt.value_or("a ray runs through the construction"));
    }
    return !found.groups.empty();
}

bool has_move(const Position& position) {
    const Listing steps = for_each_step(position.board, position.turn, [](const Move&) { return true; });
    if (steps == Listing::stopped || has_jump(position)) {
        return true;
    }
    if (steps == Listing::partial) {
        throw Undecided("cannot tell whether " + std::string(name(position.turn)) + " has a move");
    }
    return false;
}

} // namespace omegaboard
