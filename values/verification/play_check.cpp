// Tests a value against real play. It evaluates each position along some lines, and checks Definition 1
// between neighbours: Red's best move lowers the value by one, and no move of Black's raises it. The cost is
// one quick evaluation for each position.
#include <omegaboard/draughts/moves/steps.hpp>
#include <omegaboard/ordinals/base/budget.hpp>
#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/trees/structure/structure.hpp>
#include <omegaboard/values/evaluation/theory.hpp>
#include <omegaboard/values/play/game_moves.hpp>
#include <omegaboard/values/play/sampling.hpp>
#include <omegaboard/values/verification/checks.hpp>

#include <algorithm>

namespace omegaboard::detail {
namespace {

/// The square round the last move in which every black piece is looked at.
constexpr int audited_radius = 8;
constexpr std::size_t other_red_moves = 2;
/// On a plain board every position is solved anew, so the walk is kept to about this many pieces in all.
constexpr std::size_t max_plain_work = 100'000;
/// A move costs about as much as the rank's text is long. Beyond this length, the walk is kept to so many
/// letters in all for each unit of effort.
constexpr std::size_t long_rank = 300;
constexpr std::size_t letters_per_effort = 1'000;
/// A chain longer than this is played at its start, its middle and its end.
constexpr int long_chain = 12;
constexpr int moves_before_a_skip = 3;

/// A game in progress, and what it showed to be wrong.
struct Line {
    Position start;
    std::vector<Move> moves;
    Position position;
    Value value;
};

class PlayChecker {
public:
    PlayChecker(const Position& position, const VerifyOptions& options)
        : options_(options), limits_(ValueLimits::quick()) {
        limits_.max_moves = options.limits.max_moves;
        if (const EmbeddedTree* embedded = structure_of(position.board).embedded_tree();
            embedded == nullptr) {
            const auto pieces = position.board.pieces();
            max_positions_ = max_plain_work / ((pieces ? pieces->size() : 0) + 100);
        } else if (const std::size_t length = to_string(embedded->tree.value().at_least).size();
                   length > long_rank) {
            max_positions_ = options.limits.effort * letters_per_effort / length;
        }
    }

    Evidence every_line(const Line& line) {
        walk(line, options_.depth);
        const std::string scope = saw_all_moves_ ? "Black's every move"
                                                 : "offshoots 0 to " + std::to_string(options_.breadth - 1) +
                                                       " and Black's first other moves";
        return report(saw_all_moves_ && !was_cut_ && !is_over() && unsettled_ == 0
                          ? Evidence::Kind::exhaustive
                          : Evidence::Kind::sample,
                      "every line " +
                          std::string(was_cut_ ? "to " + counted(options_.depth, "move") + " of Black's"
                                               : "to its end") +
                          ", over " + scope);
    }

    Evidence random_lines(const Line& start) {
        std::mt19937_64 random(options_.seed);
        std::size_t ended = 0;
        std::size_t played = 0;
        for (; played < options_.lines && !is_over(); ++played) {
            ended += play_out(start, random) ? 1 : 0;
        }
        std::string text = counted(played, "random line") + " (seed " + std::to_string(options_.seed) +
                           "): " + std::to_string(ended) + " played to Red's win";
        if (ended < played) {
            text += ", " + std::to_string(played - ended) + " stopped within the budget of " +
                    counted(options_.line_length, "move") + " of Black's";
        }
        if (skips_ > 0) {
            text += "; long chains were played at their start, middle and end";
        }
        return report(Evidence::Kind::sample, text);
    }

private:
    Evidence report(Evidence::Kind kind, std::string text) {
        text += ": " + (failure_ ? failure_->reason
                                 : "the values of " + counted(positions_, "position") + " obey Definition 1");
        if (unsettled_ > 0) {
            text += " (" + std::to_string(unsettled_) + " had only bounds, which agree)";
        }
        if (!failure_ && is_over()) {
            text += "; stopped early";
        }
        positions_ = unsettled_ = 0;
        return {kind, std::move(text), std::exchange(failure_, std::nullopt)};
    }

    [[nodiscard]] bool is_over() const {
        return failure_ || positions_ > max_positions_ || Budget::has_stopped();
    }

    void fail(const Line& line, const std::string& reason) {
        if (!failure_) {
            failure_ = {reason, line.start, line.moves};
        }
    }

    /// Plays a move, which the engine must accept, and checks Definition 1 across it.
    Line after(const Line& line, const Move& move) {
        Line next{line.start, line.moves, play(line.position, move)};
        next.moves.push_back(move);
        next.value = evaluate(next.position, Colour::red, limits_);
        Budget::announce("playing on the board: " + counted(++positions_, "position"));
        unsettled_ += next.value.is_known() ? 0 : 1;
        const std::string change = " from " + to_string(line.value) + " to " + to_string(next.value);
        const bool is_best = line.position.turn == Colour::red && line.value.best_move == move;
        if (line.position.turn == Colour::black || is_best) {
            if (next.value.is_none || next.value.at_least + (is_best ? 1 : 0) > *line.value.at_most) {
                fail(next, (is_best ? "Red's move does not lower the value, which goes"
                                    : "Black's move raises the value") +
                               change);
            }
        }
        if (line.position.turn == Colour::red && next.value.at_most &&
            *next.value.at_most + 1 < line.value.at_least) {
            fail(next, "Red's move lowers the value by more than one," + change);
        }
        audit(next, move.to());
        return next;
    }

    /// The engine takes a background's word that its captives are quiet. Here they are looked at.
    void audit(const Line& line, const Square& centre) {
        const Board& board = line.position.board;
        const PieceGroups listed = loose_pieces(board);
        for (const Placement& placed : board.pieces(Window::around(centre, audited_radius))) {
            const auto is_loose = [&](Direction direction) {
                const Square behind = placed.square - offset(direction);
                return can_step(board, placed.square, placed.piece, direction) ||
                       can_jump(board, placed.square, placed.piece, direction) ||
                       (belongs_to(board.at(behind), Colour::red) &&
                        can_jump(board, behind, board.at(behind), direction));
            };
            const auto holds = [&](const Progression& group) {
                return !Region::of(placed.square).members(group).empty();
            };
            if (belongs_to(placed.piece, Colour::black) && std::ranges::any_of(all_directions, is_loose) &&
                listed.complete && std::ranges::none_of(listed.groups, holds)) {
                fail(line, "the black piece on " + to_string(placed.square) + " is not quiet");
            }
        }
    }

    void walk(const Line& line, std::size_t depth) {
        if (is_over() || !line.value.at_most) {
            return;
        }
        if (line.position.turn == Colour::red) {
            if (!line.value.best_move) {
                // The search proved the bound, and reached its limit before it had the move.
                ++unsettled_;
                return;
            }
            if (line.moves.size() <= 1) {
                try_other_red_moves(line);
            }
            try_other_option(line);
            walk(after(line, *line.value.best_move), depth);
            return;
        }
        const MoveList list = depth > 0 ? black_moves_to_try(line.position, options_.breadth)
                                        : MoveList{{}, !has_move(line.position)};
        was_cut_ = was_cut_ || (depth == 0 && !list.complete);
        saw_all_moves_ = saw_all_moves_ && (depth == 0 || list.complete);
        bool is_attained = !list.complete || line.value.at_least.is_zero();
        for (const Move& move : list.moves) {
            if (is_over()) {
                return;
            }
            const Line next = after(line, move);
            is_attained = is_attained || !next.value.at_most || *next.value.at_most >= line.value.at_least;
            walk(next, depth - 1);
        }
        if (!is_attained) {
            fail(line, "no move of Black's keeps the value " + to_string(line.value));
        }
    }

    /// At a choice, the capture that Red does not make must lower the value no more than the best one.
    void try_other_option(const Line& line) {
        const auto choice = open_choice(line.position);
        for (const Move& capture : choice ? choice->captures : std::vector<Move>{}) {
            if (capture != *line.value.best_move && is_legal(line.position, capture)) {
                after(line, capture);
            }
        }
    }

    void try_other_red_moves(const Line& line) {
        if (line.value.at_least > 1 && !has_jump(line.position)) {
            std::vector<Move> steps =
                steps_in(line.position.board, Colour::red, Window::around(line.value.best_move->from, 2));
            std::erase(steps, *line.value.best_move);
            steps.resize(std::min(steps.size(), other_red_moves));
            for (const Move& step : steps) {
                after(line, step);
            }
        }
    }

    /// Says whether the line came to its end.
    bool play_out(Line line, std::mt19937_64& random) {
        int since_skip = 0;
        bool is_in_middle = false;
        for (std::size_t moves = 0; line.value.at_most && !is_over();) {
            const bool is_red = line.position.turn == Colour::red;
            const auto move = is_red ? line.value.best_move : random_black_move(line.position, random);
            if (!move || (!is_red && moves++ == options_.line_length)) {
                return !move && !is_red;
            }
            if (!is_red && ++since_skip > moves_before_a_skip && skip_ahead(line, *move, is_in_middle)) {
                since_skip = 0;
            } else {
                line = after(line, *move);
            }
        }
        return false;
    }

    /// If Black's move enters a long untouched chain, goes on from its middle, or from near its end.
    bool skip_ahead(Line& line, const Move& move, bool& is_in_middle) {
        if (move.runs.empty() || move.is_infinite()) {
            return false;
        }
        const std::unique_ptr<Theory> theory = theory_of(line.position);
        Jumper jumper(line.position, move.from);
        for (std::size_t run = 0; run < move.runs.size(); ++run) {
            jumper.advance(
                {move.runs[run].direction,
                 move.runs[run].jumps - (run + 1 == move.runs.size() && move.runs[run].jumps > 1 ? 1 : 0)});
        }
        const Theory::Outlook outlook = theory->ahead_of(jumper);
        if (!outlook.value || !outlook.value->exact() || outlook.chain <= long_chain) {
            return false;
        }
        const Integer copies = is_in_middle ? outlook.chain - moves_before_a_skip : outlook.chain / 2;
        is_in_middle = !is_in_middle;
        const Position later = theory->pass(jumper, copies).position;
        line = {later, {}, later, evaluate(later, Colour::red, limits_)};
        const Ordinal expected = *outlook.value->exact();
        unsettled_ += line.value.is_known() ? 0 : 1;
        if (line.value.is_none || line.value.at_least + copies > expected ||
            (line.value.at_most && *line.value.at_most + copies < expected)) {
            fail(line, "after " + copies.to_string() + " moves along a chain, the value is " +
                           to_string(line.value));
        }
        ++skips_;
        return true;
    }

    const VerifyOptions& options_;
    ValueLimits limits_;
    std::size_t max_positions_ = std::numeric_limits<std::size_t>::max();
    std::size_t positions_ = 0;
    std::size_t unsettled_ = 0;
    std::size_t skips_ = 0;
    bool saw_all_moves_ = true;
    bool was_cut_ = false;
    std::optional<Refutation> failure_;
};

} // namespace

std::vector<Evidence> check_play(const Position& position, const Value& value, const VerifyOptions& options) {
    PlayChecker checker(position, options);
    const Line start{position, {}, position, value};
    std::vector<Evidence> evidence{checker.every_line(start)};
    if (evidence.front().kind != Evidence::Kind::exhaustive && options.lines > 0) {
        evidence.push_back(checker.random_lines(start));
    }
    return evidence;
}

} // namespace omegaboard::detail
