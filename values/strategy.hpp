#pragma once

#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/values/verify.hpp>

namespace omegaboard {

/// A way to choose a move that does not depend on how the position arose (docs/strategies.md).
struct StrategyRule {
    enum class Kind : std::uint8_t {
        /// `move`, if Black's piece is at `place`, the pattern matches and the move is legal.
        move,
        /// A move that leaves the other side without one.
        finish,
        /// The jump that starts, and then ends, on the least square.
        capture,
        /// The move that `evaluate` recommends.
        search,
        /// At a choice of a game, Red's capture for the option of the lesser value.
        choose,
        /// In a game, Black's move to a child that has no value.
        branch
    };
    enum class Place : std::uint8_t { anywhere, fork, rest, choice };

    Kind kind = Kind::move;
    Place place = Place::anywhere;
    /// The squares of the pattern and of the move count from Black's piece in play.
    std::vector<Placement> pattern;
    Move move;
};

/// Moves of both sides in turn, which follow the first `shared` moves of the line before.
struct StrategyLine {
    std::size_t shared = 0;
    std::vector<Move> moves;
    /// Where it was read, for error messages.
    TextPlace place;
};

/// One side's way to play from a given position: a function, or else lines of play and then rules.
struct Strategy {
    enum class Goal : std::uint8_t {
        /// To lower the player's own value with every move, and so to win.
        win,
        /// To keep the other side without a value, and so never to lose.
        avoid
    };

    Colour player = Colour::red;
    Goal goal = Goal::win;
    /// For Goal::avoid: the claim is only that the player gets to make so many moves.
    std::optional<std::size_t> horizon;

    /// Is given the position and the moves that led to it, in no particular order of games. It resigns by
    /// returning nothing, and may throw StrategyFault. It is taken to answer the same if asked again.
    std::function<std::optional<Move>(const Position&, const std::vector<Move>&)> function;

    /// For Goal::avoid: before all else, walk away along a diagonal where nothing can catch up.
    bool escapes = false;
    /// Whether a line's move is played wherever its position arises, or on the unbounded board a shift of it.
    bool is_positional = false;
    std::vector<StrategyLine> lines;
    /// Where no line has a move, the first rule that gives one is used.
    std::vector<StrategyRule> rules;
};

/// A strategy's function could not answer, which says nothing about the strategy. The check ends.
class StrategyFault : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The answer to one question about a strategy. A yes or a no is proved.
struct Finding {
    std::optional<bool> holds;
    std::string reason;
    /// For a no: the shortest line found, and the value before each of its moves and after the last.
    std::optional<Refutation> line;
    std::vector<Value> values;
};

struct StrategyVerification {
    Strategy::Goal goal = Strategy::Goal::win;
    Verdict verdict = Verdict::undecided;
    std::string statement;
    /// Does every move lower the value? For Goal::avoid: does it leave the other side without one?
    Finding value;
    /// Does it win? For Goal::avoid: does it never lose, or last to its horizon?
    Finding outcome;
    std::vector<Evidence> evidence;
    /// The line at which the function threw StrategyFault.
    std::optional<Refutation> fault;
};

/// Plays a strategy against every reply where those are finitely many, or the gadget lemmas cover the
/// rest; and otherwise against a sample. Ignores `options.claim`. Throws InputError if lines are illegal or
/// disagree.
[[nodiscard]] StrategyVerification verify_strategy(const Position& position, const Strategy& strategy,
                                                   const VerifyOptions& options = {});

/// The winner's value-reducing strategy if `player` has a value, and the other side's value-avoiding one if
/// there is none. The latter gets a horizon if no closed set of positions is found, or if one is asked for.
/// Where the replies cannot all be listed, the last rule is `search`. Throws Undecided if `evaluate` cannot
/// tell whether there is a value.
[[nodiscard]] Strategy find_strategy(const Position& position, Colour player = Colour::red,
                                     const ValueLimits& limits = {},
                                     std::optional<std::size_t> horizon = std::nullopt);

} // namespace omegaboard
