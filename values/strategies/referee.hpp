#pragma once

#include <omegaboard/ordinals/base/budget.hpp>
#include <omegaboard/values/strategies/book.hpp>
#include <omegaboard/values/strategies/rule_proof.hpp>

namespace omegaboard::detail {

/// A game in progress. Games share the moves that they have in common.
struct Game {
    struct Link {
        Link(Move made, std::shared_ptr<Link> before) : move(std::move(made)), earlier(std::move(before)) {}
        Link(const Link&) = delete;
        Link& operator=(const Link&) = delete;
        ~Link();

        Move move;
        std::shared_ptr<Link> earlier;
    };

    Position position;
    Book::Mark mark;
    std::shared_ptr<Link> last;
    std::size_t length = 0;
    /// The greatest doubt about any of the strategy's moves so far.
    Doubt doubt = Doubt::none;

    /// The move must be legal.
    [[nodiscard]] Game after(const Move& move, Book::Mark next_mark) const;
    [[nodiscard]] const Move& last_move() const { return last->move; }
    [[nodiscard]] std::vector<Move> moves() const;
};

/// Asks a strategy for its moves, judges each, and keeps the shortest failure of either kind.
class Referee {
public:
    Referee(const Position& start, const Strategy& strategy, const Book& book, const RuleProof& proof,
            const VerifyOptions& options);

    /// Notes if no strategy at all could reach the goal.
    void judge_start();
    /// The game after the strategy's move, or nothing if that line has come to an end. A proof spends the
    /// full effort on values where it needs them.
    std::optional<Game> own_move(const Game& game, bool is_for_proof);
    /// Notes that a game does not have the outcome claimed, and so refutes the claim about values too.
    void fail(const Game& game, const std::string& reason);

    /// Whether the player has made all the moves that its horizon asks for.
    [[nodiscard]] bool has_lasted(const Game& game) const;
    /// Whether the caller or a fault has ended the check.
    [[nodiscard]] bool is_halted() const { return fault_ || Budget::has_stopped(); }
    [[nodiscard]] bool is_over() const { return is_halted() || (value_.line && outcome_.line); }
    /// Whether both questions have failures of at most so many moves.
    [[nodiscard]] bool is_refuted_within(std::size_t moves) const;
    /// The moves so far of which the bounds could not tell whether they do what is claimed.
    [[nodiscard]] std::size_t unsettled() const { return unsettled_; }
    /// The first limit that kept the strategy's own move from being known, if any did.
    [[nodiscard]] const std::string& limit() const { return limit_; }

    /// `is_complete`: every reply was played or covered. `is_value_proved`: with no unsettled move.
    [[nodiscard]] StrategyVerification conclude(bool is_complete, bool is_value_proved) const;

private:
    Book::Answer ask(const Game& game);
    /// Says whether the move is legal.
    bool judge_legality(const Game& game, const std::optional<Move>& move);
    /// These two say whether the move is proved to do what is claimed.
    bool judge_reduction(const Game& game, const Game& next, bool is_for_proof);
    bool judge_avoidance(const Game& next);
    void show_endless_play(Game game);
    void refute(Finding& finding, const Game& game, const std::string& reason);
    void note_limit(const std::string& limit);
    void add_values(Finding& finding) const;
    [[nodiscard]] std::string claim(bool of_value, bool is_true) const;

    const Position& start_;
    const Strategy& strategy_;
    const Book& book_;
    const RuleProof& proof_;
    const VerifyOptions& options_;
    bool is_to_win_;
    /// Whose values are meant.
    Colour attacker_;
    std::string own_;
    std::string rival_;
    ValueLimits quick_;
    Finding value_;
    Finding outcome_;
    std::optional<Refutation> fault_;
    std::string limit_;
    std::size_t unsettled_ = 0;
    std::size_t costly_failures_ = 0;
};

} // namespace omegaboard::detail
