// A proof by induction, as an object: a tree of play in which squares and lengths are polynomials in some
// indices. docs/induction.md has its rules, and why they are sound. A guesser writes it, and `check` reads
// it.
//
// A node's *context* has one index for each `repeat` or `rounds` that it lies within. The outermost is
// variable 0. Each runs from 0 to its count less 1, and a node speaks of all those values at once. No rule
// splits cases.
#pragma once

#include <omegaboard/draughts/moves/loose_pieces.hpp>
#include <omegaboard/trees/families/polynomial.hpp>
#include <omegaboard/values/value.hpp>

namespace omegaboard::detail::induction {

/// A natural number that depends on the indices, or infinitely many.
using Length = std::optional<Polynomial>;

/// The ordinal w * omegas + finite.
struct Level {
    Integer omegas;
    Polynomial finite;

    friend bool operator==(const Level&, const Level&) = default;
};
/// Nothing stands for "no value", which is above every ordinal.
using Bound = std::optional<Level>;

/// Red's value lies between these, throughout a context. With no `low` there is no value; with no `high`
/// there may be none.
struct Bounds {
    Bound low = Level{};
    Bound high;
    /// Whether Red can see to it that it always has a move, so that Black has no value.
    bool red_survives = false;

    [[nodiscard]] bool is_exact() const { return low == high; }
    friend bool operator==(const Bounds&, const Bounds&) = default;
};

struct Put {
    IndexedSquare square;
    Piece piece = Piece::none;

    friend bool operator==(const Put&, const Put&) = default;
};

struct Node {
    enum class Rule : std::uint8_t {
        // About a position.

        /// Nothing is claimed. So is a move that has no node.
        open,
        /// Definition 1. The parts are `step`, `lift` and `elsewhere`.
        moves,
        /// Black's lone piece walks in `direction`, and makes `length` moves.
        escape,
        /// Induction. The first part plays round j of `length`, and the second goes on after the last round.
        repeat,
        /// The induction hypothesis: the next round begins.
        again,
        /// Plain search gave `searched`. The context has no index.
        searched,

        // The moves of a position.

        /// From `square` in `direction`. The part is the next position.
        step,
        /// The jumps of the piece on `square`. The part is a `landing`.
        lift,
        /// Red's steps from more than two squares away: after each, Black has this escape.
        elsewhere,

        // A jump under way.

        /// The parts are `stop`, `jump` and `ladder`.
        landing,
        /// The part is the next position.
        stop,
        /// One jump in `direction`. The part is a `landing`.
        jump,
        /// A straight run of `length` jumps in `direction`. The last part is the `landing` at its end, or the
        /// position after the infinite jump. The others are `landing` and `rounds`, and take the landing
        /// squares
        /// between in order, without the way straight on.
        ladder,
        /// For each of `length` values of a new index, the parts take the landing squares from `at` steps
        /// along
        /// the ladder, up to where the next round begins.
        rounds
    };

    Rule rule = Rule::open;
    IndexedSquare square;
    Direction direction = Direction::north_east;
    Length length;
    Polynomial at;

    /// Round j of a `repeat` makes these changes, moved by j * shift, and lowers the value by `gain`.
    std::vector<Put> changes;
    Square shift;
    Integer gain;
    /// The loose pieces that stay where they are meanwhile. The others move on with the rounds.
    std::vector<IndexedSquare> still;

    std::optional<Value> searched;
    std::vector<Node> parts;
    /// Why the guesser got no further here, if it knows.
    std::string obstacle;
    /// What follows by the rule. `check` writes this, and never reads what it did not write.
    Bounds bounds;
};

struct Proof {
    Node root;
    /// Values for the indices of `for` blocks, each counted from 0, in which to look for the piece on a
    /// square. They are only hints, and a wrong one does no harm.
    std::vector<std::vector<Polynomial>> blocks;
};

/// Replays a proof, and fills in its bounds. Returns why it fails, if it does.
std::optional<std::string> check(const Position& position, Proof& proof);

/// A checked proof without `searched` nodes. Its root may have only bounds. Nothing if the board is not made
/// of rows, or infinitely many black pieces are loose.
std::optional<Proof> prove(const Position& position, const ValueLimits& limits = {});

/// The same, but where a position without indices is left with bounds, it is handed to `search`, with its
/// loose black pieces.
using Search = std::function<std::optional<Value>(const Position&, const PieceGroups&)>;
std::optional<Proof> prove(const Position& position, const ValueLimits& limits, const Search& search);

/// The move of a position without indices that gives Red its upper bound.
std::optional<Move> best_move(const Node& position);

} // namespace omegaboard::detail::induction
