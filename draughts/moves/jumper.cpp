#include <omegaboard/draughts/board/classes.hpp>
#include <omegaboard/draughts/moves/jumper.hpp>
#include <omegaboard/draughts/moves/loose_pieces.hpp>
#include <omegaboard/ordinals/base/budget.hpp>

#include <algorithm>

namespace omegaboard::detail {
namespace {

constexpr std::size_t max_cycle_runs = 8;
constexpr int max_cycle_jumps = 1000;

bool reaches_far_row(const Board& board, const Square& square, Piece piece) {
    const Window* edges = board.edges();
    return edges != nullptr && ((piece == Piece::black_pawn && square.y == edges->high.y) ||
                                (piece == Piece::red_pawn && square.y == edges->low.y));
}

Square shift_of(const std::vector<Run>& cycle) { return Move{.runs = cycle}.to(); }

/// Visits the square before each jump of a cycle, with the jump's direction, while `visit` returns true.
template <typename Visit>
bool all_jumps(Square square, const std::vector<Run>& cycle, const Visit& visit) {
    for (const Run& run : cycle) {
        for (Integer jump = 0; jump < run.jumps; ++jump) {
            if (!visit(square, run.direction)) {
                return false;
            }
            square = square + offset(run.direction, 2);
        }
    }
    return true;
}

} // namespace

Jumper::Jumper(const Position& position, const Square& from)
    : rest_(position), square_(from), piece_(position.board.at(from)), move_{.from = from} {
    push_change(rest_.board, Squares{{from, Piece::none}});
}

std::optional<Direction> Jumper::heading() const {
    return move_.runs.empty() ? std::nullopt : std::optional(move_.runs.back().direction);
}

bool Jumper::is_crowned() const { return reaches_far_row(board(), square_, piece_); }

std::vector<Direction> Jumper::options() const {
    std::vector<Direction> found;
    for (const Direction direction : all_directions) {
        // A pawn on the far row has no jump left as a pawn, so crowning ends its move.
        if (can_jump(board(), square_, piece_, direction)) {
            found.push_back(direction);
        }
    }
    return found;
}

Count Jumper::leg(Direction direction) const {
    Count jumps = repeating_jumps(board(), square_, direction);
    if (jumps == Count(1)) {
        return jumps;
    }
    const Square landing = square_ + offset(direction, 2);
    const bool forks = std::ranges::any_of(all_directions, [&](Direction side) {
        return side != direction && side != opposite(direction) && can_jump(board(), landing, piece_, side);
    });
    return forks ? 1 : jumps;
}

void Jumper::advance(const Run& run) {
    Budget::check();
    const Progression captured{square_ + offset(run.direction), offset(run.direction, 2), run.jumps};
    push_change(rest_.board, Fill{captured, Piece::none});
    square_ = square_ + offset(run.direction, run.jumps * 2);
    move_.extend(run);
}

void Jumper::settle() { detail::settle(rest_.board); }

Jumper Jumper::after(const Run& run) const {
    Jumper next = *this;
    next.advance(run);
    return next;
}

Position Jumper::landed() const {
    Position next{board(), opponent(rest_.turn), rest_.rules};
    push_change(next.board, Squares{{square_, is_crowned() ? king_of(rest_.turn) : piece_}});
    detail::settle(next.board);
    return next;
}

std::optional<bool> Jumper::can_repeat(const std::vector<Run>& cycle) const {
    const Square shift = shift_of(cycle);
    Integer jumps = 0;
    for (const Run& run : cycle) {
        jumps += run.jumps;
    }
    if (shift == Square{} || board().edges() != nullptr) {
        return false;
    }
    if (cycle.size() == 1) {
        // The first jump is tried first, since `repeating_jumps` may have to look at all the pieces ahead.
        const bool can_begin = can_jump(board(), square_, piece_, cycle[0].direction);
        if (!can_begin || !repeating_jumps(board(), square_, cycle[0].direction, true)) {
            return can_begin;
        }
    }
    if (jumps > max_cycle_jumps) {
        return std::nullopt;
    }
    // The first two rounds are cheap to try, and most candidates fail there.
    const auto possible = [&](const Square& square, Direction d) {
        return can_jump(board(), square, piece_, d);
    };
    if (!all_jumps(square_, cycle, possible) || !all_jumps(square_ + shift, cycle, possible)) {
        return false;
    }
    std::vector<Square> captured;
    bool decided = true;
    const bool open = all_jumps(square_, cycle, [&](const Square& square, Direction direction) {
        const Square victim = square + offset(direction);
        const auto taken_twice = [&](const Square& earlier) {
            const Square apart = victim - earlier;
            return shift * (shift.x.is_zero() ? apart.y / shift.y : apart.x / shift.x) == apart;
        };
        if (std::ranges::any_of(captured, taken_twice)) {
            return false;
        }
        captured.push_back(victim);
        const auto parts = classes(board(), {square, shift, endless});
        decided = decided && parts;
        return !parts || std::ranges::all_of(*parts, [&](const Progression& part) {
            return possible(part.first, direction);
        });
    });
    return open && !decided ? std::nullopt : std::optional(open);
}

bool Jumper::can_follow_ladder() const {
    const auto& background = board().background();
    const auto trail = background && heading() ? background->trail(square_) : nullptr;
    return trail && belongs_to(piece_, Colour::black) && (is_king(piece_) || trail->is_upward()) &&
           is_intact(board(), *trail);
}

std::vector<Move> Jumper::infinite_moves() const {
    std::vector<Move> found;
    if (!heading()) {
        return found;
    }
    const auto add = [&](Move::Tail tail, std::vector<Run> cycle) {
        found.push_back(move_);
        found.back().tail = tail;
        found.back().cycle = std::move(cycle);
    };
    if (can_follow_ladder()) {
        add(Move::Tail::ladder, {});
    }
    const std::vector<Run> straight{{*heading(), 1}};
    const auto& background = board().background();
    if (background && !background->has_rays() && !board().changes()->has_rays) {
        return found;
    }
    // A main ladder that runs straight on is listed already.
    const bool is_listed = !found.empty() && !background->open_jumps(square_, *heading());
    if (!is_listed && can_repeat(straight).value_or(false)) {
        add(Move::Tail::cycle, straight);
    }
    for (std::size_t runs = 2; runs <= std::min(max_cycle_runs, move_.runs.size()); ++runs) {
        std::vector<Run> cycle(move_.runs.end() - static_cast<std::ptrdiff_t>(runs), move_.runs.end());
        if (can_repeat(cycle).value_or(false)) {
            add(Move::Tail::cycle, std::move(cycle));
            break;
        }
    }
    return found;
}

Position Jumper::vanished(const Move& move) const {
    Position next{board(), opponent(rest_.turn), rest_.rules};
    if (move.tail == Move::Tail::ladder) {
        push_change(next.board, board().background()->trail(square_));
    } else {
        const std::vector<Run> cycle =
            move.cycle.size() == 1 ? std::vector<Run>{{move.cycle[0].direction, 1}} : move.cycle;
        const Square shift = shift_of(cycle);
        all_jumps(square_, cycle, [&](const Square& square, Direction direction) {
            push_change(next.board, Fill{{square + offset(direction), shift, endless}, Piece::none});
            return true;
        });
    }
    detail::settle(next.board);
    return next;
}

Position play_unchecked(const Position& position, const Move& move) {
    Budget::check();
    if (move.skip) {
        return play(position, move);
    }
    if (move.step) {
        const Square to = move.to();
        const Piece piece = position.board.at(move.from);
        Position next{position.board, opponent(position.turn), position.rules};
        const bool crowned = reaches_far_row(next.board, to, piece);
        next.board.put({{move.from, Piece::none}, {to, crowned ? king_of(position.turn) : piece}});
        settle(next.board);
        return next;
    }
    Jumper jumper(position, move.from);
    for (const Run& run : move.runs) {
        jumper.advance(run);
    }
    return move.is_infinite() ? jumper.vanished(move) : jumper.landed();
}

} // namespace omegaboard::detail
