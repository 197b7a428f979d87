#pragma once

#include <omegaboard/draughts/square.hpp>

#include <memory>
#include <string_view>
#include <vector>

namespace omegaboard {

/// Some jumps in a straight line.
struct Run {
    Direction direction = Direction::north_east;
    Integer jumps = 1;

    friend bool operator==(const Run&, const Run&) = default;
};

struct Position;

/// Many moves of Black's through a chain of relays, with Red's forced answers between them. A record writes
/// them as `skip N`.
struct Skip {
    /// Black's moves. Red makes one fewer.
    Integer moves;
    /// Where Black comes to rest at last.
    Square end;
    /// Checks and makes them all. The rule engine knows no chains, so it leaves that to their maker.
    Position (*play)(const Position&, const Integer& moves) = nullptr;
};

/// One turn: a step, or finitely many straight runs of jumps and perhaps an infinite tail.
struct Move {
    enum class Tail : std::uint8_t {
        none,
        /// The runs of `cycle` are repeated for ever.
        cycle,
        /// The piece follows the background's main ladder, through all its turns, for ever.
        ladder
    };

    Square from;
    /// Set for a simple move, which has no runs.
    std::optional<Direction> step;
    /// Consecutive runs differ in direction.
    std::vector<Run> runs;
    Tail tail = Tail::none;
    std::vector<Run> cycle;
    /// Set if the runs are only the first of many moves, which count as one turn.
    std::shared_ptr<const Skip> skip;

    [[nodiscard]] bool is_jump() const { return !step; }
    [[nodiscard]] bool is_infinite() const { return tail != Tail::none; }
    /// Where the piece comes to rest; for an infinite move, where its tail begins.
    [[nodiscard]] Square to() const;
    /// Where each run ends.
    [[nodiscard]] std::vector<Square> corners() const;
    /// Adds jumps at the end, lengthening the last run if they go the same way.
    void extend(const Run& run);

    /// The number of its side's moves that this stands for.
    [[nodiscard]] Integer count() const { return skip ? skip->moves : 1; }

    friend bool operator==(const Move& a, const Move& b) {
        return a.from == b.from && a.step == b.step && a.runs == b.runs && a.tail == b.tail &&
               a.cycle == b.cycle && a.count() == b.count();
    }
};

/// Names the first square, each turn and the last square: "0,2 to 1,1" or "0,0 x 4,4 x 2,6".
/// Infinite moves end in "..." (straight on), "repeat x 2,2 x 0,4" (those runs again and again), or
/// "onward" (along the main ladder).
std::string to_string(const Move& move);

/// Reads what to_string writes; squares in the middle of a run may be named too. Throws InputError
/// with the column. Whether the move is legal is for `play` to say.
Move parse_move(std::string_view text);

} // namespace omegaboard
