#include <omegaboard/draughts/search/forced.hpp>

#include <deque>

namespace omegaboard::detail {
namespace {

constexpr std::size_t no_link = std::numeric_limits<std::size_t>::max();

class ForcedPlay {
public:
    ForcedPlay(Grid& grid, Prover& prover, Budget& budget, Colour attacker, std::size_t horizon)
        : grid_(grid), prover_(prover), budget_(budget), attacker_(attacker), horizon_(horizon) {}

    ForcedResult run(Colour turn) {
        open_turn(turn);
        while (true) {
            if (options_.size() > frames_.back().first_option) {
                try_next();
                continue;
            }
            Frame done = frames_.back();
            frames_.pop_back();
            if (done.counts) {
                done.bounds = {std::min(done.bounds.at_least + 1, never),
                               std::min(done.bounds.at_most + 1, never)};
            }
            if (frames_.empty()) {
                ForcedResult result{done.bounds, {}};
                for (std::size_t link = done.line; link != no_link; link = links_[link].next) {
                    result.line.push_back(links_[link].stroke);
                }
                return result;
            }
            absorb(done.bounds, done.line);
        }
    }

private:
    /// A choice: of a move's first stroke, or of how a jump goes on.
    struct Frame {
        Bounds bounds;
        std::size_t mark;
        std::size_t first_option;
        std::size_t line;
        Stroke current;
        Colour turn;
        /// Whether one of the attacker's moves begins here.
        bool counts;
    };
    struct Link {
        Stroke stroke;
        std::size_t next;
    };

    void open(Colour turn, bool counts) {
        const Bounds none = turn == attacker_ ? Bounds{never, never} : Bounds{0, 0};
        frames_.push_back({none, grid_.mark(), options_.size(), no_link, {}, turn, counts});
    }

    void offer(Stroke::Kind kind) {
        for (const Grid::Start& start : starts_) {
            options_.push_back({start, kind});
        }
        cost_ += starts_.size() / 8;
        starts_.clear();
    }

    void open_turn(Colour turn) {
        cost_ += grid_.jump_cost() / 8;
        grid_.add_jumps(turn, starts_);
        const bool is_forced = must_jump(grid_.rules()) && !starts_.empty();
        open(turn, turn == attacker_ && is_forced);
        if (turn == attacker_ && !is_forced) {
            starts_.clear();
            frames_.back().bounds = solve_free();
            return;
        }
        offer(Stroke::Kind::jump);
        if (!is_forced) {
            cost_ += grid_.movers(turn).size() / 8;
            grid_.add_steps(turn, starts_);
            offer(Stroke::Kind::step);
        }
    }

    void open_jumper(Colour turn, Cell cell, bool is_crowned) {
        open(turn, false);
        for (const Direction direction : all_directions) {
            if (!is_crowned && grid_.can_jump(cell, direction)) {
                starts_.push_back({cell, direction});
            }
        }
        const bool may_stop = starts_.empty() || !must_go_on(grid_.rules());
        offer(Stroke::Kind::jump);
        if (may_stop) {
            options_.emplace_back();
        }
    }

    Bounds solve_free() {
        if (!grid_.has_move(attacker_)) {
            return {never, never};
        }
        std::size_t moves = 1;
        try {
            for (; moves <= horizon_; ++moves) {
                if (prover_.wins(attacker_, moves)) {
                    return {moves, moves};
                }
            }
        } catch (const Budget::Spent&) {
            // What was refuted before stays refuted.
        }
        return {moves, never};
    }

    void try_next() {
        Frame& frame = frames_.back();
        const Stroke stroke = frame.current = options_.back();
        options_.pop_back();
        if (budget_.is_spent() || !budget_.spend(std::exchange(cost_, 1))) {
            // The options that are left count as unknown.
            options_.resize(frame.first_option);
            absorb({}, no_link);
        } else if (stroke.kind == Stroke::Kind::jump) {
            const Content piece = grid_.at(stroke.start.from);
            const Cell landing = grid_.jump(stroke.start);
            open_jumper(frame.turn, landing, grid_.at(landing) != piece);
        } else {
            if (stroke.kind == Stroke::Kind::step) {
                grid_.step(stroke.start);
            }
            open_turn(opponent(frame.turn));
        }
    }

    /// Takes back the current option, and takes its value into account.
    void absorb(const Bounds& found, std::size_t line) {
        Frame& frame = frames_.back();
        grid_.undo(frame.mark);
        Bounds& best = frame.bounds;
        const bool attacks = frame.turn == attacker_;
        if (found.at_most != never && (frame.line == no_link || (attacks ? found.at_most < best.at_most
                                                                         : found.at_most > best.at_most))) {
            frame.line = links_.size();
            links_.push_back({frame.current, line});
        }
        best = attacks
                   ? Bounds{std::min(best.at_least, found.at_least), std::min(best.at_most, found.at_most)}
                   : Bounds{std::max(best.at_least, found.at_least), std::max(best.at_most, found.at_most)};
        // The attacker cannot do better than win at once, and one open defence leaves the value open.
        if (best.at_most == (attacks ? 0 : never)) {
            options_.resize(frame.first_option);
        }
    }

    Grid& grid_;
    Prover& prover_;
    Budget& budget_;
    Colour attacker_;
    std::size_t horizon_;
    std::size_t cost_ = 1;
    std::deque<Frame> frames_;
    std::deque<Link> links_;
    std::vector<Stroke> options_;
    std::vector<Grid::Start> starts_;
};

} // namespace

ForcedResult follow_forced_play(Grid& grid, Prover& prover, Budget& budget, Colour turn, Colour attacker,
                                std::size_t horizon) {
    return ForcedPlay(grid, prover, budget, attacker, horizon).run(turn);
}

} // namespace omegaboard::detail
