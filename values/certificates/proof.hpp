#pragma once

#include <omegaboard/ordinals/base/budget.hpp>
#include <omegaboard/values/certificate.hpp>

namespace omegaboard::detail {

/// Nodes are numbered from 1, and 0 stands for none.
using NodeNumber = std::size_t;

enum class Bound : std::uint8_t { at_most, at_least };

struct ProofEdge {
    std::optional<Move> move;
    /// What is written after the move, or in its place: "exit 2", "pass", "spoil 1", "escape 1,-1".
    std::string words;
    NodeNumber next = 0;
};

struct ProofNode {
    Colour turn = Colour::black;
    Bound bound = Bound::at_most;
    std::size_t number = 0;
    std::vector<ProofEdge> edges;
};

/// The nodes of one position's proof, or one gadget's, and the allowance of work for finding them.
class Proof {
public:
    explicit Proof(ValueLimits limits);

    /// A node comes after those that its edges lead to. Equal nodes without edges are kept once.
    NodeNumber add(ProofNode node);
    [[nodiscard]] const ProofNode& operator[](NodeNumber number) const { return nodes_[number - 1]; }
    [[nodiscard]] const ValueLimits& limits() const { return limits_; }
    [[nodiscard]] Budget& budget() { return budget_; }

    /// Throws NoCertificate when so many positions have been visited that the limits are passed.
    void spend(std::size_t positions = 1);

    /// The nodes that the two roots need, and the lines that name the roots. `lower` may be none.
    [[nodiscard]] std::string text(NodeNumber upper, NodeNumber lower) const;

private:
    ValueLimits limits_;
    Budget budget_;
    std::vector<ProofNode> nodes_;
    std::vector<NodeNumber> leaves_;
};

/// A position, and a hash of how it differs from the first. If two should collide, the checker rejects
/// the certificate: it compares positions in full.
struct Visit {
    Position position;
    std::uint64_t hash = 0;

    [[nodiscard]] Visit after(const Move& move) const;
    [[nodiscard]] Visit passed() const;
};

std::uint64_t hash_of(const Square& square, Piece piece);

/// The squares that a finite move starts on, jumps over and lands on.
std::vector<Square> squares_crossed(const Move& move);

/// The moves of the player to move, on finitely many pieces. Steps are listed even if a jump is due, but
/// all_moves gives only the legal ones. They throw NoCertificate if there are too many.
std::vector<Move> all_jumps(Proof& proof, const Position& position);
std::vector<Move> all_steps(const Position& position);
std::vector<Move> all_moves(Proof& proof, const Position& position);

/// The lines that list some pieces.
std::string piece_lines(const std::vector<Placement>& pieces);

} // namespace omegaboard::detail
