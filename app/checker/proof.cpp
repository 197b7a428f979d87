// Reading a proof. Nothing that is read is believed until replay.cpp has played it.
#include "proof.hpp"

#include <algorithm>

namespace checker {
namespace {

constexpr Number max_bound = 1'000'000'000;
constexpr std::size_t max_exits = 64;

Number read_exit_number(Reader& reader, const Proof& proof) {
    return reader.number("the number of an exit", 1, static_cast<Number>(proof.exits.size()));
}

Number read_reference(Reader& reader, Proof& proof) {
    const Number number = reader.number("an earlier node", 1, static_cast<Number>(proof.nodes.size()));
    ++proof.nodes[static_cast<std::size_t>(number - 1)].uses;
    return number;
}

/// Says whether the line is an edge.
bool read_edge(Reader& reader, Proof& proof, Edge& edge) {
    edge = {reader.line()};
    if (reader.accept("escape")) {
        edge.kind = Edge::Kind::escape;
        edge.direction = read_direction(reader);
        return true;
    }
    if (reader.accept("move")) {
        edge.move = read_move(reader, proof);
    } else if (reader.accept("pass")) {
        edge.kind = Edge::Kind::pass;
    } else if (reader.accept("spoil")) {
        edge.kind = Edge::Kind::spoil;
        edge.spoiled_exit = read_exit_number(reader, proof);
    } else {
        return false;
    }
    if (edge.move.exit == 0 || !reader.peek().empty()) {
        reader.expect("then");
        edge.next = read_reference(reader, proof);
    }
    return true;
}

Node read_node(Reader& reader, Proof& proof) {
    Node node{reader.line()};
    reader.expect(std::to_string(proof.nodes.size() + 1));
    node.side = read_side(reader);
    node.is_upper = reader.accept("at-most");
    if (!node.is_upper) {
        reader.expect("at-least");
    }
    node.bound = reader.number("a number of moves", 0, max_bound);
    reader.next_line();
    for (Edge edge; read_edge(reader, proof, edge); reader.next_line()) {
        node.edges.push_back(edge);
    }
    return node;
}

Edge read_root(Reader& reader, Proof& proof, bool is_upper) {
    Edge root{.line = reader.line(), .next = read_reference(reader, proof)};
    if (proof.node(root.next).is_upper != is_upper) {
        throw Rejection("node " + std::to_string(root.next) + " claims the other bound");
    }
    reader.next_line();
    return root;
}

} // namespace

Square read_square(Reader& reader) {
    const std::string word = reader.word();
    const std::size_t comma = word.find(',');
    if (comma == std::string::npos) {
        throw Rejection("expected a square such as 3,-5, and found " + quoted(word));
    }
    const Square square{parse_number(word.substr(0, comma)), parse_number(word.substr(comma + 1))};
    if ((square.x + square.y) % 2 != 0) {
        throw Rejection(word + " is a light square");
    }
    return square;
}

Square read_direction(Reader& reader) {
    const Square direction = read_square(reader);
    if (std::find(directions.begin(), directions.end(), direction) == directions.end()) {
        throw Rejection(to_string(direction) + " is not a direction such as 1,-1");
    }
    return direction;
}

Move read_move(Reader& reader, const Proof& proof) {
    Move move{{read_square(reader)}};
    move.is_jump = !reader.accept("to");
    if (move.is_jump) {
        reader.expect("x");
    }
    do {
        move.extend(read_square(reader));
    } while (move.is_jump && reader.accept("x"));
    move.exit = reader.accept("exit") ? read_exit_number(reader, proof) : 0;
    return move;
}

Side read_side(Reader& reader) {
    if (reader.peek() != "red" && reader.peek() != "black") {
        throw Rejection("expected 'red' or 'black', and found " + quoted(reader.peek()));
    }
    return reader.word() == "red" ? Side::red : Side::black;
}

Pieces read_pieces(Reader& reader) {
    Pieces pieces;
    for (; reader.peek().size() == 1 && reader.peek().find_first_of("bBrR") == 0; reader.next_line()) {
        for (const Piece piece = reader.word().front(); !reader.peek().empty();) {
            const Square square = read_square(reader);
            if (!pieces.emplace(square, piece).second) {
                throw Rejection("two pieces stand on " + to_string(square));
            }
        }
    }
    return pieces;
}

Proof read_bed(Reader& reader) {
    Proof proof{read_pieces(reader)};
    for (; reader.accept("exit"); reader.next_line()) {
        const Square port = read_square(reader);
        reader.expect("heading");
        proof.exits.push_back({port, read_direction(reader)});
        if (proof.exits.size() > max_exits) {
            throw Rejection("a gadget has at most 64 exits");
        }
    }
    return proof;
}

Proof read_proof(Reader& reader) {
    Proof proof = read_bed(reader);
    while (reader.accept("node")) {
        proof.nodes.push_back(read_node(reader, proof));
    }
    reader.expect("upper");
    proof.upper = read_root(reader, proof, true);
    if (reader.accept("lower")) {
        proof.lower = read_root(reader, proof, false);
    }
    return proof;
}

} // namespace checker
