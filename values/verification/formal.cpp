// Which theorem of proofs/ covers a position, and the Lean that states its value. Nothing here decides a
// verdict. tests/proofs/ runs what is written, and compares Lean's boards with ours.
#include <omegaboard/ordinals/base/limit.hpp>
#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/trees/gadgets/construction_text.hpp>
#include <omegaboard/trees/ranks/node.hpp>
#include <omegaboard/trees/structure/structure.hpp>
#include <omegaboard/values/verify.hpp>

#include <algorithm>
#include <array>

namespace omegaboard {
namespace {

using namespace detail;

/// A finite tree of more nodes is not written out, and its rank is left on trust.
constexpr std::size_t max_lean_nodes = 100;
/// Lean reads a normal form by recursion.
constexpr std::size_t max_lean_terms = 500;

/// A theorem of proofs/Draughts/Theorems.lean.
struct LeanTheorem {
    std::string_view construction;
    Rules rules;
    std::string_view name;
    /// The construction and the rules, in Lean.
    std::string_view laid_by;
    std::string_view played_by;
};

constexpr std::array<LeanTheorem, 5> lean_theorems{{
    {"relay", Rules::standard, "relay_standard", ".relay", ".standard"},
    {"relay", Rules::free_stop, "relay_free_stop", ".relay", ".freeStop"},
    {"king-guarded", Rules::unforced, "king_guarded_unforced", "(.king true)", ".unforced"},
    {"king-guarded", Rules::free_stop, "king_guarded_free_stop", "(.king true)", ".freeStop"},
    {"king-fork", Rules::free_stop, "king_fork_free_stop", "(.king false)", ".freeStop"},
}};

/// The theorem that covers a position, or else why none does.
struct Cover {
    const LeanTheorem* theorem = nullptr;
    std::string_view lack;
    Tree tree;
};

Cover cover_of(const Position& position) {
    const EmbeddedTree* embedded = structure_of(position.board).embedded_tree();
    if (embedded == nullptr || embedded->kind != LayoutKind::fan) {
        return {.lack =
                    "the theorems are about the positions of 'generate --layout fan', without --truncate"};
    }
    if (position.board.changes() || position.turn != Colour::black) {
        return {.lack = "the theorems are about a position as it was generated, before any move or edit"};
    }
    for (const LeanTheorem& theorem : lean_theorems) {
        if (embedded->named == built_in_blueprint(theorem.construction) && position.rules == theorem.rules) {
            return {&theorem, {}, embedded->tree};
        }
    }
    return {.lack =
                "the theorems are about relay (standard, free-stop), king-guarded (unforced, free-stop) and "
                "king-fork (free-stop)"};
}

/// The ordinal whose tree this is, if it is below e_0.
std::optional<Ordinal> cantor_form_of(const Tree& tree) {
    const std::optional<Ordinal> ordinal = tree.node().ordinal();
    return ordinal && *ordinal < veblen(1, 0) ? ordinal : std::nullopt;
}

std::string lean_form(const Ordinal& ordinal, std::size_t& terms) {
    std::string text;
    for (const Ordinal::Term& term : ordinal.terms()) {
        check_limit(++terms, max_lean_terms, "--lean writes normal forms of at most {} terms, at all depths");
        text += ".term " + (term.exponent.is_zero() ? ".zero" : "(" + lean_form(term.exponent, terms) + ")") +
                " " + term.coefficient.to_string() + " <| ";
    }
    return text.empty() ? ".zero" : text.substr(0, text.size() - 3) + ".zero";
}

std::optional<std::string> lean_tree(const Tree& tree, std::size_t& nodes) {
    const Count children = tree.child_count();
    if (!children || ++nodes > max_lean_nodes) {
        return std::nullopt;
    }
    std::string text;
    for (Integer index = 0; index < *children; ++index) {
        const std::optional<std::string> child = lean_tree(tree.child(index), nodes);
        if (!child) {
            return std::nullopt;
        }
        text += (text.empty() ? "" : ", ") + *child;
    }
    return ".node [" + text + "]";
}

/// A small finite tree in Lean, which then works out the rank for itself.
std::optional<std::string> lean_tree(const Tree& tree) {
    std::size_t nodes = 0;
    return tree.rank().is_finite() ? lean_tree(tree, nodes) : std::nullopt;
}

std::vector<std::string> on_trust(const Tree& tree) {
    std::vector<std::string> all{"that omegaboard's board is the one defined in Lean, which is tested"};
    if (tree.node().ordinal() && !cantor_form_of(tree)) {
        all.emplace_back(
            "that the tree of this ordinal is well-founded and has it as its rank, which Lean proves "
            "only below e_0");
    } else if (!tree.node().ordinal() && !lean_tree(tree)) {
        all.push_back(std::string("that the tree is well-founded and has the rank that ") +
                      (tree.node().has_claimed_ranks() ? "its author claims"
                                                       : "omegaboard derives from its definition"));
    }
    return all;
}

std::string lean_statement(const LeanTheorem& theorem, const Tree& tree) {
    const std::string value = "HasValue " + std::string(theorem.played_by) + " .black (Construction.";
    const std::string laid_by(theorem.laid_by);
    if (const auto ordinal = cantor_form_of(tree)) {
        std::size_t terms = 0;
        return "def α : Cantor := " + lean_form(*ordinal, terms) +
               "\n\n/-- So by `cantor_trees`, the rank of its tree is the ordinal that α names. -/\n"
               "theorem normal : α.Normal := by decide +kernel\n\ntheorem value : " +
               value + "ordinalBoard " + laid_by +
               " α) α.tree.rank :=\n  Construction.ordinal_value (by decide) α\n";
    }
    if (const auto finite = lean_tree(tree)) {
        return "def t : FiniteTree := " + *finite + "\n\ntheorem value : " + value + "board " + laid_by +
               " t.tree) (.ofNat " + to_string(tree.rank()) +
               ") :=\n  Construction.finite_value (by decide) t (by decide +kernel)\n";
    }
    return "/-- Lean is not given the tree, so its rank is a hypothesis. -/\n"
           "theorem value (tree : Tree) (α : Ordinal) (rank : tree.rank ≈ α) :\n    " +
           value + "board " + laid_by +
           " tree) α :=\n  (Construction.realizes (by decide) tree).congr rank\n";
}

} // namespace

std::optional<FormalProof> formal_proof(const Position& position) {
    const Cover cover = cover_of(position);
    if (cover.theorem == nullptr) {
        return std::nullopt;
    }
    const std::string name(cover.theorem->name);
    const std::string under = "under the " + std::string(omegaboard::name(position.rules)) + " rules, ";
    const std::optional<Ordinal> ordinal = cantor_form_of(cover.tree);
    const std::string ranks =
        ordinal ? ". By cantor_trees, the tree of an ordinal below e_0 has that ordinal as its rank" : "";
    if (name.starts_with("relay") && ordinal && ordinal->limit_part() == Ordinal::omega()) {
        return FormalProof{"comb" + name.substr(name.find('_')),
                           under + "the comb of the tree of w + n has the tree's rank as its value" + ranks,
                           on_trust(cover.tree)};
    }
    return FormalProof{name,
                       under + "the fan that " + std::string(cover.theorem->construction) +
                           " lays for any countable well-founded tree has the tree's rank as its value" +
                           ranks,
                       on_trust(cover.tree)};
}

std::string to_lean(const Position& position) {
    const Cover cover = cover_of(position);
    if (cover.theorem == nullptr) {
        throw InputError("no theorem in Lean covers this position: " + std::string(cover.lack));
    }
    const std::string statement = lean_statement(*cover.theorem, cover.tree);
    std::string text = "-- The value for Red is " + to_string(cover.tree.rank()) +
                       ". To check it, give this file to omegaboard's scripts/prove.\n";
    for (const std::string& assumption : on_trust(cover.tree)) {
        text += "-- On trust: " + assumption + ".\n";
    }
    return text + "import Audit\nimport Draughts.Theorems\nopen Draughts\nset_option maxRecDepth 10000\n\n" +
           statement + "\n#audit\n";
}

} // namespace omegaboard
