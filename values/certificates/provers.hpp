#pragma once

#include <omegaboard/trees/structure/structure.hpp>
#include <omegaboard/values/certificates/proof.hpp>
#include <omegaboard/values/lemmas/test_bed.hpp>

// Each of these throws NoCertificate where it finds no proof.
namespace omegaboard::detail {

/// Red's strategy against every reply, which wins within `value` moves. The pieces are finitely many.
NodeNumber prove_at_most(Proof& proof, const Position& position, std::size_t value);

/// Black's answers to every try at a faster win than that of the strategy `upper`.
NodeNumber prove_at_least(Proof& proof, const Position& position, NodeNumber upper);

/// Black's way to rest in a gadget, and then get to an untouched exit whatever Red does.
NodeNumber prove_safe_rest(Proof& proof, const TestBed& bed);

/// A move of Black's that is cut off at an exit, as an edge that leads nowhere yet.
ProofEdge edge_of(const TestBed::Departure& departure);

/// The nodes of a proof that Red has no value. The pieces are finitely many.
std::string defence_lines(const Position& position, const ValueLimits& limits);

/// The rows of a board that is made of them, and the proof by induction that the value is the one with this
/// text.
std::string induction_section(const Position& position, const std::string& value, const ValueLimits& limits);

/// The `gadget` sections of a construction, for a tree of this rank.
std::string gadget_sections(const EmbeddedTree& embedded, Rules rules, const Ordinal& rank,
                            const ValueLimits& limits);

/// The `rank` lines of a tree, and the line that names its root.
std::string rank_lines(const Tree& tree);
/// The same for a game, whose lines may name later ones. It must have a value, or be known to have none.
std::string game_lines(const Tree& tree);
/// A tree's program and the derivation of its rank, for a person to read. A callback has neither.
std::string notes_on(const Tree& tree);

} // namespace omegaboard::detail
