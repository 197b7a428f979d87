#pragma once

#include <omegaboard/values/evaluation/shortcuts.hpp>

namespace omegaboard::detail {

/// Definition 1 for Red, on a position whose background is a layout.
class Evaluator {
public:
    /// How hard to look, further down a line of play.
    struct Depth {
        /// For so many more moves of Black's, the first few offshoots are played out even where a lemma
        /// would give their values.
        int unfold = 0;
        /// How many more times Red may try moves that are neither forced nor a lemma's.
        int free_moves = 0;
        /// Whether only an upper bound is wanted, so that work can stop as soon as there is none.
        bool is_trial = false;
        int plies = 0;
    };

    Evaluator(const Position& position, const ValueLimits& limits);

    /// `position` is the first one, or one that play leads to.
    Value value(const Position& position, Depth depth);

    [[nodiscard]] const Shortcuts& shortcuts() const { return shortcuts_; }
    [[nodiscard]] bool is_spent() const { return work_ >= budget_; }
    /// Whether a greater `free_moves` could tell more.
    [[nodiscard]] bool wants_free_moves() const { return wants_free_moves_; }
    /// How the value was found, or the first thing that stood in the way.
    [[nodiscard]] std::string method() const;
    [[nodiscard]] const std::string& obstacle() const { return obstacle_; }

private:
    class JumpWalk;

    Value supremum_over_black_moves(const Position& position, Depth depth);
    Value least_over_red_moves(const Position& position, Depth depth);
    Value least_over_free_moves(const Position& position, const std::vector<Move>& jumps, Depth depth);
    /// Counts work, and says whether there was any left to do it with.
    bool spend(std::size_t work = 1);
    Value give_up(const std::string& obstacle, const Ordinal& known = 0);

    Shortcuts shortcuts_;
    std::function<bool()> should_stop_;
    std::size_t budget_;
    std::size_t work_ = 0;
    std::size_t positions_ = 0;
    std::size_t lemma_uses_ = 0;
    bool wants_free_moves_ = false;
    std::string obstacle_;
};

} // namespace omegaboard::detail
