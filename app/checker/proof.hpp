// A proof about one position or one gadget, as the file has it, and its replay.
#pragma once

#include "rules.hpp"

namespace checker {

struct Edge {
    enum class Kind : char { move, pass, spoil, escape };

    Number line = 0;
    Kind kind = Kind::move;
    Move move;
    Number spoiled_exit = 0;
    Square direction;
    /// The node that it leads to, or 0.
    Number next = 0;
};

/// The claim that the value, with `side` to move, is at most or at least `bound`.
struct Node {
    Number line = 0;
    Side side = Side::black;
    bool is_upper = true;
    Number bound = 0;
    std::vector<Edge> edges;
    Number uses = 0;
};

struct Proof {
    Pieces pieces;
    std::vector<Exit> exits;
    /// Numbered from 1. An edge leads only to an earlier node, so no line of a proof goes on for ever.
    std::vector<Node> nodes;
    /// The roots, and the lines that name them. Some gadgets have no lower one.
    Edge upper;
    Edge lower;

    [[nodiscard]] const Node& node(Number number) const {
        return nodes.at(static_cast<std::size_t>(number - 1));
    }
};

Square read_square(Reader& reader);
Square read_direction(Reader& reader);
/// It may end at one of the proof's exits.
Move read_move(Reader& reader, const Proof& proof);
Side read_side(Reader& reader);
Pieces read_pieces(Reader& reader);
/// The pieces and the exits alone.
Proof read_bed(Reader& reader);
/// Reads pieces, exits, nodes and roots, and stops at the start of the line after them.
Proof read_proof(Reader& reader);

/// How play in a gadget differs from play in a whole position.
struct Lemma {
    /// Whether Black's piece on 0,0 is in the middle of a jump at first.
    bool is_passing = false;
    /// For each exit, the least bound of an at-most node from which Black may be let through it.
    std::vector<Number> worth;
    /// Whether Red must have a move left after Black has gone, in case Black jumps for ever.
    bool needs_spare_move = false;
};

/// Replays all that a root leads to, and rejects the first thing that is wrong. `lemma` is null for a
/// whole position.
void replay(const Proof& proof, const Edge& root, Side side, Rules rules, const Lemma* lemma);

} // namespace checker
