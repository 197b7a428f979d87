// What is known about the values on one kind of board. Definition 1 cannot be played to its end on an
// infinite board, so the evaluator asks a theory before it tries the moves.
//
// This class is the theory of a board about which nothing is known: it hands each position to plain search.
// To add a kind of board, derive from it, and add a line to `theory_of`.
#pragma once

#include <omegaboard/draughts/moves/jumper.hpp>
#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/values/evaluation/derivation.hpp>

namespace omegaboard::detail {

/// It serves one evaluation: a position, and those that play leads to. All values are Red's.
class Theory {
public:
    explicit Theory(ValueLimits limits) : limits_(std::move(limits)) {}
    virtual ~Theory() = default;

    /// The play ahead of a jump, as a game of its own.
    struct Alone {
        /// Its upper bound leaves the other loose pieces out of account.
        Value value;
        /// True of every square on which that play relies.
        std::function<bool(const Square&)> holds;
    };
    struct Outlook {
        /// Bounds on the supremum over all the moves that stop here or go on from here.
        std::optional<Value> value;
        /// Whether the ladder ahead is infinite. If `value` is at most 1, it does not cover the jump for
        /// ever.
        bool is_endless = false;
        /// So many untouched gadgets stand in a row ahead. Each forces a move of each side's, and adds 1.
        Integer chain;
        /// Where there is no `value`: a straight run ahead, and the supremum over the moves that stop or turn
        /// off before its end.
        std::optional<std::pair<Run, Value>> stretch;
        /// Set where other black pieces are loose, but all play ahead is captures.
        std::optional<Alone> alone;
        /// What keeps the theory from applying here and, it may be, anywhere further on.
        std::string obstacle;
        /// Whether the piece is somewhere of which the theory can say nothing at all.
        bool is_astray = false;
    };

    /// The value of a position, or bounds that are final. Nothing asks the evaluator to try the moves.
    virtual std::optional<Value> value_at(const Position& position);
    /// What lies ahead of a black piece in the middle of a jump.
    virtual Outlook ahead_of(const Jumper&) { return {}; }
    /// Black to move, with the piece on `square` as if it were in the middle of its jump.
    struct Passage {
        Position position;
        Square square;
    };
    /// The last gadgets of a chain before one that may have been touched are played, not passed.
    static constexpr int gadgets_before_a_touch = 2;
    /// The play through so many gadgets of the chain ahead, in one step.
    virtual Passage pass(const Jumper&, const Integer& /*moves*/) {
        throw std::logic_error("there is no chain");
    }
    /// Where Red moves freely: the move to try first, and a lower bound on the position's value.
    virtual std::optional<Move> forcing_move(const Position&) { return std::nullopt; }
    virtual Ordinal defended(const Position&) { return 1; }
    /// At least those black pieces that could walk to a square. Nothing unless all black pieces are pawns.
    [[nodiscard]] virtual std::optional<std::vector<Square>> pawns_below(const Board&, const Square&) const {
        return std::nullopt;
    }
    /// Where Red has no value: a proof, in a phrase, that Black has none either.
    [[nodiscard]] virtual std::optional<std::string> why_red_survives(const Position&) const {
        return std::nullopt;
    }
    /// The evidence for all of this. Null if it is only search.
    [[nodiscard]] virtual std::shared_ptr<const Ground> ground() const { return nullptr; }

    /// Leaves of a derivation that rest on this theory.
    [[nodiscard]] Value lemma(Value bounds, std::string text) const;
    [[nodiscard]] Value obstacle(const Ordinal& known, std::string text) const;

protected:
    [[nodiscard]] const ValueLimits& limits() const { return limits_; }

private:
    ValueLimits limits_;
};

/// The one place in which a value depends on the kind of board.
std::unique_ptr<Theory> theory_of(const Position& position, const ValueLimits& limits = {});

/// What search by the rules alone proves, for either player; and the ground of such a value.
Value searched_value(const Position& position, Colour player, const ValueLimits& limits);
const std::shared_ptr<const Ground>& search_ground();

/// A step that is seen on the board. `text` may be a sentence.
Value seen(Value bounds, const std::string& text);

/// Does some work, and returns nothing; or says what limit of the engine's ended it.
template <typename Work>
std::optional<std::string> limit_met_by(const Work& work) try {
    work();
    return std::nullopt;
} catch (const Undecided& error) {
    return error.what();
} catch (const LimitError& error) {
    return error.cause();
}

} // namespace omegaboard::detail
