#include <omegaboard/draughts/search/closure.hpp>
#include <omegaboard/draughts/search/escape.hpp>
#include <omegaboard/draughts/search/forced.hpp>
#include <omegaboard/draughts/search/searches.hpp>

#include <atomic>
#include <future>

namespace omegaboard::detail {
namespace {

/// Forced play may visit so many nodes for each piece, over and above the limit.
constexpr std::size_t nodes_per_piece = 16;
constexpr std::size_t first_round = 4096;
constexpr std::size_t nodes_between_polls = 4096;
#ifdef __EMSCRIPTEN__
/// There are no threads, and libc++'s std::async waits for ever for one that it failed to start.
constexpr std::size_t least_parallel_round = never;
#else
/// A second thread pays only for rounds of at least this many nodes.
constexpr std::size_t least_parallel_round = 30'000;
#endif

/// Narrows the bounds on one player's value, a round at a time.
class Solver {
public:
    Solver(const Position& position, const std::vector<Placement>& pieces, Colour player,
           std::size_t max_moves, const Budget::Terms& terms)
        : grid_(position, pieces), budget_(terms), prover_(grid_, player, budget_), turn_(position.turn),
          player_(player), max_moves_(std::min(max_moves, Prover::max_moves)),
          allowance_(nodes_per_piece * pieces.size()) {}

    [[nodiscard]] const Bounds& bounds() const { return bounds_; }
    [[nodiscard]] const Budget& budget() const { return budget_; }
    [[nodiscard]] bool is_exact() const { return bounds_.at_least == bounds_.at_most; }
    [[nodiscard]] bool is_done() const { return is_exact() || (horizon_ > max_moves_ && !can_deepen()); }

    void advance(std::size_t nodes) {
        const std::size_t end = budget_.used() + nodes;
        budget_.allow((can_deepen() ? nodes / 4 : nodes) + std::exchange(allowance_, 0));
        while (!is_exact() && horizon_ <= max_moves_ && !budget_.is_spent()) {
            follow_forced();
        }
        budget_.allow(std::max(end, budget_.used() + nodes / 2) - budget_.used());
        try {
            while (can_deepen()) {
                deepen();
            }
        } catch (const Budget::Spent&) {
            // The table keeps most of the work for the next round.
        }
    }

    /// The line of a win, as far as so many more nodes find it. This uses the solver up.
    std::vector<Move> line(std::size_t nodes) {
        std::vector<Move> moves;
        moves.reserve(2 * bounds_.at_most);
        Colour turn = turn_;
        std::size_t left = bounds_.at_most;
        std::size_t mark = grid_.mark();
        for (const Stroke& stroke : forced_line_) {
            if (stroke.kind == Stroke::Kind::jump) {
                grid_.jump(stroke.start);
                continue;
            }
            if (stroke.kind == Stroke::Kind::step) {
                grid_.step(stroke.start);
            }
            moves.push_back(grid_.move_since(std::exchange(mark, grid_.mark())));
            left -= turn == player_ ? 1 : 0;
            turn = opponent(turn);
        }
        budget_.allow(nodes);
        try {
            prover_.play_out(turn, left, moves);
        } catch (const Budget::Spent&) {
            // The line is as long as it is known.
        }
        return moves;
    }

private:
    [[nodiscard]] bool can_deepen() const { return !is_exact() && bounds_.at_least <= max_moves_; }

    void follow_forced() {
        ForcedResult found = follow_forced_play(grid_, prover_, budget_, turn_, player_, horizon_);
        bounds_.at_least = std::max(bounds_.at_least, found.bounds.at_least);
        if (found.bounds.at_most < bounds_.at_most) {
            bounds_.at_most = found.bounds.at_most;
            forced_line_ = std::move(found.line);
        }
        horizon_ += budget_.is_spent() ? 0 : 1;
    }

    void deepen() {
        if (prover_.wins(turn_, bounds_.at_least)) {
            bounds_.at_most = bounds_.at_least;
            forced_line_.clear();
        } else {
            ++bounds_.at_least;
        }
    }

    Grid grid_;
    Budget budget_;
    Prover prover_;
    Colour turn_;
    Colour player_;
    std::size_t max_moves_;
    std::size_t allowance_;
    std::size_t horizon_ = std::min<std::size_t>(1, max_moves_);
    Bounds bounds_;
    std::vector<Stroke> forced_line_;
};

/// Looks for a proof that the player has no value, a round at a time.
class Refuter {
public:
    Refuter(const Position& position, const std::vector<Placement>& pieces, Colour player,
            std::size_t max_moves, const Budget::Terms& terms)
        : rival_(position, pieces, opponent(player), max_moves, terms), budget_(terms), player_(player) {
        if (pieces.size() <= Closure::max_pieces) {
            closure_.emplace(Grid(position, pieces), position.turn, player);
        }
    }

    [[nodiscard]] bool is_done() const { return rival_.is_done() && (!closure_ || closure_->is_done()); }

    void advance(std::size_t nodes) {
        rival_.advance(nodes / 2);
        if (rival_.bounds().at_most != never) {
            proof_ = other_side_wins(opponent(player_), rival_.bounds().at_most);
            line_ = rival_.line(nodes);
        } else if (closure_ && !closure_->is_done()) {
            budget_.allow(nodes / 2);
            proof_ = closure_->advance(budget_);
        }
    }

    /// Hands over the proof, if there is one.
    void report(SearchResult& result) {
        result.no_value = std::move(proof_);
        result.line = std::move(line_);
    }

private:
    Solver rival_;
    Budget budget_;
    Colour player_;
    std::optional<Closure> closure_;
    std::optional<std::string> proof_;
    std::vector<Move> line_;
};

} // namespace

SearchResult search_grid(const Position& position, const std::vector<Placement>& pieces, Colour player,
                         const SearchLimits& limits) {
    SearchResult result;
    std::atomic<bool> is_over = false;
    const auto should_stop = [&] {
        is_over = is_over || Budget::has_stopped();
        return is_over.load();
    };
    Solver solver(
        position, pieces, player, limits.max_moves,
        {.should_stop = should_stop, .poll_interval = nodes_between_polls, .unit = "positions searched"});
    std::optional<Refuter> refuter;
    // The two work in rounds of fixed sizes and share nothing, so timing cannot change the result.
    std::size_t left = std::min(limits.max_nodes, never);
    std::size_t round = std::min(left, first_round);
    solver.advance(round);
    if (const auto escape = solver.bounds().at_most == never ? any_escape(position, player) : std::nullopt) {
        result.no_value = reason(*escape, player);
    }
    const auto is_open = [&] { return solver.bounds().at_most == never && !result.no_value && !is_over; };
    if (is_open()) {
        refuter.emplace(position, pieces, player, limits.max_moves,
                        Budget::Terms{.should_stop = [&] { return is_over.load(); },
                                      .poll_interval = nodes_between_polls,
                                      .outer = nullptr});
        refuter->advance(round);
        refuter->report(result);
    }
    while ((left -= round) > 0 && !result.no_value && !should_stop() &&
           (!solver.is_done() || (is_open() && !refuter->is_done()))) {
        round = std::min(left, std::min<std::size_t>(2 * round, 1 << 19));
        std::future<void> helper;
        if (is_open()) {
            const auto policy = round < least_parallel_round ? std::launch::deferred
                                                             : std::launch::async | std::launch::deferred;
            helper = std::async(policy, [&] { refuter->advance(round); });
        }
        solver.advance(round);
        is_over = is_over || (solver.is_exact() && solver.bounds().at_most != never);
        if (helper.valid() && is_open()) {
            helper.get();
            refuter->report(result);
        }
    }
    result.nodes = solver.budget().used();
    if (solver.bounds().at_least != never) {
        result.at_least = solver.bounds().at_least;
    } else if (!result.no_value) {
        result.no_value = std::string(name(opponent(player))) + " wins: forced play leaves " +
                          std::string(name(player)) + " without a move.";
    }
    if (solver.bounds().at_most != never) {
        is_over = false;
        result.at_most = solver.bounds().at_most;
        result.line = solver.line(std::min(limits.max_nodes, never));
    }
    return result;
}

} // namespace omegaboard::detail
