#include <omegaboard/draughts/move.hpp>
#include <omegaboard/draughts/moves/scanner.hpp>
#include <omegaboard/ordinals/base/lists.hpp>

namespace omegaboard {
namespace {

void append(std::vector<Run>& runs, const Run& run) {
    if (!runs.empty() && runs.back().direction == run.direction) {
        runs.back().jumps += run.jumps;
    } else {
        runs.push_back(run);
    }
}

std::string text_of_runs(const Move& move) {
    return detail::join(move.corners(), "", [](const Square& corner) { return " x " + to_string(corner); });
}

Direction direction_of(const Square& shift) {
    if (shift.y.sign() > 0) {
        return shift.x.sign() > 0 ? Direction::north_east : Direction::north_west;
    }
    return shift.x.sign() > 0 ? Direction::south_east : Direction::south_west;
}

void read_runs(detail::Scanner& in, Square& square, std::vector<Run>& runs) {
    while (in.accept("x")) {
        const std::size_t start = in.mark();
        const Square next = in.dark_square();
        const Square shift = next - square;
        if (abs(shift.x) != abs(shift.y) || shift.x.is_odd() || shift.x.is_zero()) {
            in.fail("jumps cannot lead from " + to_string(square) + " straight to " + to_string(next) +
                        ": name each square where the piece turns",
                    start);
        }
        append(runs, {direction_of(shift), abs(shift.x) / 2});
        square = next;
    }
}

void read_jump(detail::Scanner& in, Move& move) {
    Square square = move.from;
    read_runs(in, square, move.runs);
    if (move.runs.empty() && !in.looks_at("repeat")) {
        in.fail("expected 'to' and a square for a step, or 'x' and a square for a jump");
    }
    if (in.accept("...") || in.accept("…")) {
        move.tail = Move::Tail::cycle;
        move.cycle = {{move.runs.back().direction, 1}};
    } else if (in.accept("onward")) {
        move.tail = Move::Tail::ladder;
    } else if (in.accept("repeat")) {
        move.tail = Move::Tail::cycle;
        read_runs(in, square, move.cycle);
        if (move.cycle.empty()) {
            in.fail("expected the jumps to repeat, such as 'repeat x 2,2 x 0,4'");
        }
    }
}

} // namespace

Square Move::to() const {
    if (skip) {
        return skip->end;
    }
    Square square = step ? from + offset(*step) : from;
    for (const Run& run : runs) {
        square = square + offset(run.direction, run.jumps * 2);
    }
    return square;
}

std::vector<Square> Move::corners() const {
    Square square = from;
    return detail::mapped(
        runs, [&](const Run& run) { return square = square + offset(run.direction, run.jumps * 2); });
}

void Move::extend(const Run& run) { append(runs, run); }

std::string to_string(const Move& move) {
    if (move.skip) {
        return "skip " + move.skip->moves.to_string();
    }
    std::string text = to_string(move.from);
    if (move.step) {
        return text + " to " + to_string(move.to());
    }
    text += text_of_runs(move);
    if (move.tail == Move::Tail::ladder) {
        text += " onward";
    } else if (move.tail == Move::Tail::cycle) {
        if (!move.runs.empty() && move.cycle == std::vector<Run>{{move.runs.back().direction, 1}}) {
            text += " ...";
        } else {
            text += " repeat" + text_of_runs({.from = move.to(), .runs = move.cycle});
        }
    }
    return text;
}

Move parse_move(std::string_view text) {
    detail::Scanner in(text);
    Move move;
    move.from = in.dark_square();
    if (in.accept("to")) {
        const std::size_t start = in.mark();
        const Square shift = in.dark_square() - move.from;
        if (abs(shift.x) != 1 || abs(shift.y) != 1) {
            in.fail("a step goes one square along a diagonal; write 'x' in place of 'to' for a jump", start);
        }
        move.step = direction_of(shift);
    } else {
        read_jump(in, move);
    }
    in.expect_end();
    return move;
}

} // namespace omegaboard
