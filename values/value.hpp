#pragma once

#include <omegaboard/draughts/position.hpp>
#include <omegaboard/ordinals/ordinal.hpp>

namespace omegaboard {

namespace detail {
struct Step;
}

/// What has been proved about a position's game value for one player.
struct Value {
    /// If the position has a value, it is at least this.
    Ordinal at_least;
    /// If set, the position has a value, and it is at most this.
    std::optional<Ordinal> at_most;
    /// The position has no value: the player cannot force a win.
    bool is_none = false;
    /// How this is known, or what stood in the way of knowing more.
    std::string reason;
    /// If the player is to move, a move to a position whose value is below `at_most`.
    std::optional<Move> best_move;
    /// All this holds only if a callback tree has the ranks that its author claims.
    bool rests_on_claims = false;
    /// The last step of the proof, from which every report is written.
    std::shared_ptr<const detail::Step> derivation;

    [[nodiscard]] std::optional<Ordinal> exact() const {
        return at_most == at_least ? at_most : std::nullopt;
    }
    [[nodiscard]] bool is_known() const { return is_none || exact(); }
};

struct ValueLimits {
    /// The longest win that plain search looks for, in moves of the winner.
    std::size_t max_moves = 30;
    /// Scales the number of positions visited before giving up. At 100 that takes a few seconds.
    std::size_t effort = 100;
    /// Polled now and then; the work ends, with what it has proved, when this returns true.
    std::function<bool()> should_stop;

    /// For callers that ask about many positions.
    static ValueLimits quick() { return {.effort = 5}; }
};

/// Definition 1 of Hamkins and Leonessi, applied to the moves that the rule engine finds.
[[nodiscard]] Value evaluate(const Position& position, Colour player = Colour::red,
                             const ValueLimits& limits = {});

/// "w + 1", "none", "at least 3", "from 3 to w", or "unknown".
std::string to_string(const Value& value);

/// A line of play that shows why something is false.
struct Refutation {
    std::string reason;
    Position start;
    std::vector<Move> moves;
};

} // namespace omegaboard
