// A proof that a player has no value, written out so that it can be checked move by move. It repeats the
// search, and then plays through the defence with the rule engine.
#pragma once

#include <omegaboard/draughts/search.hpp>
#include <omegaboard/draughts/search/escape.hpp>

namespace omegaboard::detail {

/// The defender can stay in this graph for ever, or until it escapes or the attacker has no move.
struct DefenceGraph {
    struct Edge {
        Move move;
        std::size_t node = 0;
        /// After the move, the pieces are those of that node, moved by so much. It is 0,0 if the board has
        /// edges.
        Square shift;
    };
    struct Node {
        Position position;
        /// Set at a leaf, where either side may be to move.
        std::optional<Escape> escape;
        /// Elsewhere, one of the defender's moves or all of the attacker's.
        std::vector<Edge> edges;
    };

    /// The first is the position that was asked about. There may be cycles.
    std::vector<Node> nodes;
};

/// The proof that `player`, the attacker, has no value in a position of finitely many pieces. Nothing if
/// there are infinitely many, or if none is found within the limits.
std::optional<DefenceGraph> defence_graph(const Position& position, Colour player,
                                          const SearchLimits& limits = {});

} // namespace omegaboard::detail
