// Writes a certificate (docs/certificates.md). The evaluator's steps may rest on any part of the library, so
// the proof is found again in the few kinds of step that the separate checker can replay.
#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/trees/families/family.hpp>
#include <omegaboard/trees/structure/structure.hpp>
#include <omegaboard/values/certificates/provers.hpp>
#include <omegaboard/values/lemmas/lemma.hpp>

#include <algorithm>

namespace omegaboard {
namespace {

using namespace detail;

/// The checker counts in 64 bits, and moves need room beyond the pieces.
constexpr std::int64_t max_coordinate = 100'000'000'000'000'000;

constexpr int max_played_out_rank = 1'000;
constexpr std::size_t max_played_out_pieces = 10'000;

/// A value, or nothing for the claim that there is none.
using Claim = std::optional<Ordinal>;

std::string claim_text(const Claim& value) { return value ? to_string(*value) : "none"; }

/// The first lines. What an earlier release can check keeps the version that it reads.
std::string heading(int version, const Position& position, const Claim& value) {
    return "omegaboard-certificate " + std::to_string(version) +
           "\n# To replay this: omegaboard-check FILE\nrules " + std::string(name(position.rules)) +
           "\nvalue " + claim_text(value) + "\n";
}

std::string position_line(const Position& position) {
    return position.turn == Colour::red ? "position red" : "position black";
}

std::string finite_section(const Position& position, const std::vector<Placement>& pieces, const Claim& value,
                           const ValueLimits& limits) {
    const auto is_far = [](const Placement& placed) { return distance(placed.square, {}) > max_coordinate; };
    if (std::ranges::any_of(pieces, is_far)) {
        throw NoCertificate("a piece stands more than 10^17 squares from 0,0, which is beyond the format");
    }
    // Only the pieces go into the certificate, so the proof is found from them alone.
    Position plain{{}, position.turn, position.rules};
    plain.board.put(pieces);
    const std::string start = position_line(position) + "\n" + piece_lines(pieces);
    if (!value) {
        return start + defence_lines(plain, limits);
    }
    const auto moves = value->is_finite() ? value->finite_part().to_int64() : std::nullopt;
    if (!moves) {
        throw NoCertificate("the value of finitely many pieces is not " + to_string(*value));
    }
    Proof proof(limits);
    const NodeNumber upper = prove_at_most(proof, plain, static_cast<std::size_t>(*moves));
    if (Ordinal(proof[upper].number) != *value) {
        throw NoCertificate("Red wins sooner than that");
    }
    const NodeNumber lower = prove_at_least(proof, plain, upper);
    return start + proof.text(upper, lower);
}

std::string construction_sections(const Position& position, const EmbeddedTree& embedded,
                                  const Ordinal& value, const ValueLimits& limits) {
    // A proof from the pieces takes nothing on trust, so it comes first where they are few.
    const auto pieces = value <= Ordinal(max_played_out_rank) ? position.board.pieces() : std::nullopt;
    if (pieces && pieces->size() <= max_played_out_pieces) {
        try {
            return finite_section(position, *pieces, value, limits);
        } catch (const NoCertificate&) {
            if (value.is_zero()) {
                throw;
            }
        }
    }
    if (lemmas_of(embedded, position.rules)->crowding) {
        throw NoCertificate("the layout is not proved to space the gadgets as their lemmas assume");
    }
    return gadget_sections(embedded, position.rules, value, limits) + "\n" + rank_lines(embedded.tree);
}

/// A game that is small enough is played out, as a tree is. Otherwise the file has its gadgets and its
/// values.
std::string game_sections(const Position& position, const EmbeddedTree& embedded, const Claim& value,
                          const ValueLimits& limits) {
    const auto pieces = value ? position.board.pieces() : std::nullopt;
    if (pieces && pieces->size() <= max_played_out_pieces) {
        return heading(1, position, value) + finite_section(position, *pieces, value, limits);
    }
    if (lemmas_of(embedded, position.rules)->crowding) {
        throw NoCertificate("the layout is not proved to space the gadgets as their lemmas assume");
    }
    return heading(2, position, value) +
           gadget_sections(embedded, position.rules, value.value_or(0), limits) + "\n" +
           game_lines(embedded.tree);
}

std::string sections(const Position& position, const Claim& value, const ValueLimits& limits) {
    if (position.board.edges() != nullptr) {
        throw NoCertificate("the board has edges, and the checker knows only the unbounded board");
    }
    const EmbeddedTree* embedded = structure_of(position.board).embedded_tree();
    const bool is_as_generated =
        embedded != nullptr && !position.board.changes() && position.turn == Colour::black;
    const TreeValue own = is_as_generated ? embedded->tree.value() : TreeValue{};
    if (own.is_known() && own.exact() == value) {
        return embedded->is_game
                   ? game_sections(position, *embedded, value, limits)
                   : heading(1, position, value) + construction_sections(position, *embedded, *value, limits);
    }
    if (const auto pieces = position.board.pieces()) {
        return heading(value ? 1 : 2, position, value) + finite_section(position, *pieces, value, limits);
    }
    if (rows_of(position.board)) {
        return heading(2, position, value) + position_line(position) + " rows\n" +
               induction_section(position, claim_text(value), limits);
    }
    if (embedded == nullptr) {
        throw NoCertificate(
            "the checker knows pieces, rays, families and the constructions of trees, and this "
            "pattern is none of them");
    }
    if (is_as_generated) {
        throw NoCertificate("the gadget lemmas can only show that the value is the tree's rank, which is " +
                            to_string(own));
    }
    throw NoCertificate(
        "this infinite construction has been played in or edited. The checker does not know the "
        "layout, so it could not tell what a change touches. The position as generated, before "
        "any move, can be certified");
}

std::string certificate_of(const Position& position, const Claim& value, const ValueLimits& limits) try {
    const Task task({.should_stop = limits.should_stop});
    Budget::announce("writing the certificate");
    return sections(position, value, limits) + "end\n";
} catch (const Stopped&) {
    throw NoCertificate("the work was stopped before the proof was whole");
}

} // namespace

std::string certify(const Position& position, const Ordinal& value, const ValueLimits& limits) {
    return certificate_of(position, value, limits);
}

std::string certify_none(const Position& position, const ValueLimits& limits) {
    return certificate_of(position, std::nullopt, limits);
}

} // namespace omegaboard
