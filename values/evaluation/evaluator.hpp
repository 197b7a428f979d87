// Definition 1 of Hamkins and Leonessi, for Red. `Evaluator::value` is that definition, applied to the moves
// that the rule engine finds. Two things keep it finite: a theory (theory.hpp) gives values where it has
// them, and a budget ends the rest with bounds. An untouched construction costs a few positions, whatever its
// ordinal; an edit costs the positions between the start and the edit.
#pragma once

#include <omegaboard/ordinals/base/budget.hpp>
#include <omegaboard/values/evaluation/theory.hpp>

namespace omegaboard::detail {

class Chase;

class Evaluator {
public:
    /// How hard to look, further down a line of play.
    struct Depth {
        /// For so many more moves of Black's, the first few offshoots are played out even where a lemma
        /// would give their values.
        int examples = 0;
        /// How many more times Red may try moves that are neither forced nor the theory's.
        int free_moves = 0;
        /// Whether only an upper bound is wanted, so that work can stop as soon as there is none.
        bool is_trial = false;
        /// If set, it bounds what loose black pawns can add.
        Chase* chase = nullptr;
    };

    Evaluator(const Position& position, const ValueLimits& limits);

    /// `position` is the first one, or one that play leads to.
    Value value(const Position& position, Depth depth);
    /// The same, then with a chase, then again and again with more free moves of Red's, while that could tell
    /// more.
    Value deepened_value(const Position& position, int examples);

    /// The supremum over the moves that go on from a jump under way, or stop where it is.
    Value value_ahead(const Jumper& jumper);

    [[nodiscard]] const Theory& theory() const { return *theory_; }

private:
    class JumpWalk;

    Value chased_value(const Position& position);
    Value supremum_over_black_moves(const Position& position, Depth depth);
    Value least_over_red_moves(const Position& position, Depth depth);
    Value least_with_free_moves(const Position& position, Moves& moves, Depth depth);
    [[nodiscard]] Value out_of_work(const Ordinal& known) const;

    std::unique_ptr<Theory> theory_;
    std::size_t effort_;
    Budget budget_;
    bool wants_chase_ = false;
    bool wants_free_moves_ = false;
};

} // namespace omegaboard::detail
