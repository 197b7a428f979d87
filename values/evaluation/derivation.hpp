// A value comes with its derivation: the steps that prove its bounds. The inner steps are those of
// Definition 1, and the leaves are what is known without it. Every report is written from these steps.
//
// A step shows only a few of its premises, the decisive one among them, but it gathers the grounds of them
// all. So a derivation takes little room, and the weakest thing that it rests on is never lost.
#pragma once

#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/values/lemmas/ground.hpp>

namespace omegaboard::detail {

/// The value of a position that a step refers to.
struct Premise {
    Value value;
    /// The move that leads there, unless there is none or it is too long to keep.
    std::optional<Move> move;
    /// Where that move ends.
    std::optional<Square> square;
    /// Whether it is about all the jumps that go on from there, and not about one move.
    bool goes_on = false;
};

/// One line of a proof. It follows from the next lines that are one level deeper.
struct ProofLine {
    std::size_t level = 0;
    /// The name of the step's kind, or "omitted".
    std::string_view kind;
    std::string text;
};

struct Step {
    enum class Kind : std::uint8_t {
        /// Definition 1, with Black to move and with Red to move.
        supremum,
        least,
        /// Two proofs about one position, each of which gives a bound.
        bounds,
        /// Seen from the rules, on this board alone.
        search,
        /// An instance of a general result.
        lemma,
        /// A proof by induction, whose own steps have indices and are in `details`.
        induction,
        /// Why no more is known.
        obstacle
    };

    Kind kind = Kind::search;
    /// What it says, unless its kind does.
    std::string text;
    std::vector<std::shared_ptr<const Ground>> grounds;
    std::vector<Premise> premises;
    /// The number of premises that are not kept.
    std::size_t omitted = 0;
    /// The first thing that kept a premise from being exact.
    std::string obstacle;
    std::function<std::vector<ProofLine>(Notation)> details;
};

/// Bounds that have no derivation yet. Having no value counts as above every ordinal.
inline Value exactly(const Ordinal& value) { return {value, value}; }
inline Value at_least(const Ordinal& value) { return {value, std::nullopt}; }
inline Value no_value() { return {.is_none = true}; }

inline bool contradicts(const Value& value, const Ordinal& claim) {
    return value.is_none || claim < value.at_least || value.at_most.value_or(claim) < claim;
}

/// Lets a step rest on all that a value rests on.
void inherit_grounds(Step& step, const Value& premise);

/// Gives bounds their last step.
Value derived(Value bounds, Step step);

/// Gathers the values of one side's moves, and keeps their supremum or their least.
class Moves {
public:
    /// The supremum of no moves is 0, and the least of none is no value.
    explicit Moves(Colour mover);

    void add(const Value& value, const Move& move, bool goes_on = false);
    /// For moves that cannot be named.
    void add(const Value& value);
    /// Says why a move that was added has only bounds.
    void note(const std::string& obstacle) {
        step_.obstacle = step_.obstacle.empty() ? obstacle : step_.obstacle;
    }
    /// For Red: a lower bound on all moves, those that were not added too.
    void bound_below(const Value& value);

    [[nodiscard]] const Value& so_far() const { return bounds_; }
    /// The value of the position: the supremum, or the least plus 1.
    Value conclude();

private:
    void keep(const Value& value, const Move* move, bool goes_on, bool is_decisive);
    bool merge(const Value& value);

    Value bounds_;
    Step step_;
};

/// A value with so many moves added, for the reason that the lemma in `cause` gives.
Value prolonged(const Value& value, const Ordinal& moves, const Value& cause);

/// What two derivations about one position prove together.
Value together(const Value& first, const Value& second);

/// The weakest kind of evidence that a value rests on: a sample, an argument, or only what is exhaustive.
Evidence::Kind weakest_ground(const Value& value);

} // namespace omegaboard::detail
