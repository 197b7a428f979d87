#include <omegaboard/draughts/detail/flight.hpp>
#include <omegaboard/draughts/detail/open_trail.hpp>
#include <omegaboard/draughts/detail/restless.hpp>
#include <omegaboard/draughts/detail/steps.hpp>
#include <omegaboard/ordinals/error.hpp>

#include <algorithm>

namespace omegaboard {
namespace {

using namespace detail;

/// A straight run is checked in at most so many legs.
constexpr int max_legs = 2'000'000;

[[noreturn]] void refuse(const std::string& reason) { throw InputError("illegal move: " + reason); }

std::string why_not_jump(const Flight& flight, Direction direction) {
    const Square victim = flight.square() + offset(direction);
    const Square landing = victim + offset(direction);
    if (!may_head(flight.piece(), direction)) {
        return "a pawn cannot jump backward from " + to_string(flight.square());
    }
    if (!flight.board().is_open(landing)) {
        return "the landing square " + to_string(landing) + " is not free";
    }
    return "there is no enemy piece to jump on " + to_string(victim);
}

void fly(Flight& flight, const Run& run) {
    if (run.jumps.sign() <= 0) {
        refuse("a run has at least one jump");
    }
    // The jumps of one run do not affect each other, so all are checked on the board as it is before them.
    Square square = flight.square();
    Integer made = 0;
    for (int legs = 0; made < run.jumps; ++legs) {
        if (!can_jump(flight.board(), square, flight.piece(), run.direction)) {
            refuse(
                why_not_jump(made.is_zero() ? flight : flight.after({run.direction, made}), run.direction));
        }
        if (legs == max_legs) {
            throw Undecided("the run from " + to_string(flight.square()) +
                            " is too long and irregular to check");
        }
        const Integer left = run.jumps - made;
        const Integer jumps = left == 1 ? left : *least(steady(flight.board(), square, run.direction), left);
        square = square + offset(run.direction, jumps * 2);
        made += jumps;
    }
    flight.advance(run);
}

void check_tail(const Flight& flight, const Move& move) {
    if (move.tail == Move::Tail::ladder) {
        if (flight.can_follow_ladder()) {
            return;
        }
        const auto& background = BoardAccess::background(flight.board());
        const bool is_black = belongs_to(flight.piece(), Colour::black);
        const auto trail =
            background && is_black && flight.heading() ? background->trail(flight.square()) : nullptr;
        if (trail && !is_open(flight.board(), *trail).has_value()) {
            throw Undecided("cannot tell whether the main ladder is open for ever from " +
                            to_string(flight.square()));
        }
        refuse("no main ladder is known to be open for ever from " + to_string(flight.square()));
    }
    const auto is_empty = [](const Run& run) { return run.jumps.sign() <= 0; };
    if (move.cycle.empty() || std::any_of(move.cycle.begin(), move.cycle.end(), is_empty)) {
        refuse("a run has at least one jump");
    }
    const std::optional<bool> possible = flight.can_repeat(move.cycle);
    if (!possible) {
        throw Undecided("cannot tell whether the jumps from " + to_string(flight.square()) +
                        " go on for ever");
    }
    if (!*possible) {
        refuse("the jumps from " + to_string(flight.square()) + " cannot be repeated for ever");
    }
}

} // namespace

Position play(const Position& position, const Move& move) {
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
                   to_string(jumpers(position.board, position.turn).families.front().first) +
                   " can jump, and under these rules a jump is compulsory");
        }
        Position next = play_unchecked(position, move);
        join_layers(next.board);
        return next;
    }
    Flight flight(position, move.from);
    for (const Run& run : move.runs) {
        fly(flight, run);
    }
    if (move.is_infinite()) {
        check_tail(flight, move);
        return flight.vanished(move);
    }
    if (!flight.may_stop()) {
        refuse(flight.heading() ? "the piece can jump on from " + to_string(flight.square()) +
                                      ", and under these rules it must"
                                : "the piece does not move");
    }
    return flight.landed();
}

bool has_jump(const Position& position) {
    const Families found = jumpers(position.board, position.turn);
    if (found.families.empty() && !found.complete) {
        throw Undecided("cannot tell whether a jump exists: a ray runs through the construction");
    }
    return !found.families.empty();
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
