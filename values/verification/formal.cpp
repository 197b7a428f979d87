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

/// A finite tree or game of more nodes is not written out, and its value is left on trust.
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
    /// The board is laid as a game's is, and the theorem is that on games under the same rules.
    bool is_game = false;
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
            return {&theorem, {}, embedded->tree, embedded->is_game};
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

bool is_forever(const Tree& tree) {
    return tree.child_count() == Count(1) && &tree.child(0).node() == &tree.node();
}

std::optional<std::string> lean_game(const Tree& game, std::size_t& nodes) {
    const Count children = game.child_count();
    if (!children || ++nodes > max_lean_nodes) {
        return std::nullopt;
    }
    if (is_forever(game)) {
        return ".forever";
    }
    std::string text;
    for (const Integer& index : Span::indices(children)) {
        const Tree child = game.child(index);
        const std::optional<std::string> part = lean_game(child, nodes);
        if (!part) {
            return std::nullopt;
        }
        text += game.is_red()
                    ? " (" + *part + ")"
                    : (text.empty() ? "" : ", ") + (child.is_red() ? *part : ".black (" + *part + ")");
    }
    return game.is_red() ? ".red" + text : ".node [" + text + "]";
}

/// A small game in Lean, which then works out the value for itself. It is finite, but for `forever`.
std::optional<std::string> lean_game(const Tree& game) {
    std::size_t nodes = 0;
    return lean_game(game, nodes);
}

std::vector<std::string> on_trust(const Cover& cover) {
    const Tree& tree = cover.tree;
    std::vector<std::string> all{"that omegaboard's board is the one defined in Lean, which is tested"};
    if (cover.is_game) {
        if (const TreeValue value = tree.value(); value.is_known() && !lean_game(tree)) {
            all.push_back(std::string(value.is_none ? "that the game has no value, as "
                                                    : "that the game has the value that ") +
                          (value.rests_on_claims ? "follows from its author's claims"
                                                 : "omegaboard derives from its definition"));
        }
    } else if (tree.node().ordinal() && !cantor_form_of(tree)) {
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

std::string game_theorem(const LeanTheorem& theorem) {
    return "games" + std::string(theorem.name.substr(theorem.name.find('_')));
}

std::string lean_game_statement(const LeanTheorem& theorem, const Tree& game) {
    const TreeValue value = game.value();
    const std::string rules(theorem.played_by);
    const std::string board = " (Construction.gameBoard .relay ";
    const std::string has_value = "HasValue " + rules + " .black" + board;
    const std::string is_draw = "IsDraw " + rules + board;
    const std::string proof = " :=\n  (" + game_theorem(theorem) + " _ _)";
    if (const auto finite = value.is_known() ? lean_game(game) : std::nullopt) {
        return "def g : FiniteGame := " + *finite + "\n\ntheorem value : " +
               (value.is_none ? is_draw + ".written g.root)" + proof + ".2 (g.no_value"
                              : has_value + ".written g.root) (.ofNat " + to_string(value) + ")" + proof +
                                    ".1 _ |>.mpr (g.hasValue") +
               " (by decide +kernel))\n";
    }
    const std::string head = "theorem value (G : Game) (root : G.Node) ";
    if (!value.is_known()) {
        return "/-- Lean is not given the game, and omegaboard does not know its value. -/\n" + head +
               "(α : Ordinal) :\n    " + has_value + "G root) α ↔ G.HasValue root α" + proof + ".1 α\n";
    }
    return "/-- Lean is not given the game, so what is known of its value is a hypothesis. -/\n" + head +
           (value.is_none ? "(known : ∀ α, ¬ G.HasValue root α) :\n    " + is_draw + "G root)" + proof + ".2"
                          : "(α : Ordinal) (known : G.HasValue root α) :\n    " + has_value + "G root) α" +
                                proof + ".1 α |>.mpr") +
           " known\n";
}

std::string headline(const TreeValue& value) {
    if (!value.is_known()) {
        return "The value for Red is that of the game, if either has one";
    }
    return value.is_none ? "The position is a draw" : "The value for Red is " + to_string(value);
}

} // namespace

std::optional<FormalProof> formal_proof(const Position& position) {
    const Cover cover = cover_of(position);
    if (cover.theorem == nullptr) {
        return std::nullopt;
    }
    const std::string name(cover.theorem->name);
    const std::string under = "under the " + std::string(omegaboard::name(position.rules)) + " rules, ";
    if (cover.is_game) {
        return FormalProof{game_theorem(*cover.theorem),
                           under + "the fan that relay lays for any open game has the game's value, and is a "
                                   "draw if the game has none",
                           on_trust(cover)};
    }
    const std::optional<Ordinal> ordinal = cantor_form_of(cover.tree);
    const std::string ranks =
        ordinal ? ". By cantor_trees, the tree of an ordinal below e_0 has that ordinal as its rank" : "";
    if (name.starts_with("relay") && ordinal && ordinal->limit_part() == Ordinal::omega()) {
        return FormalProof{"comb" + name.substr(name.find('_')),
                           under + "the comb of the tree of w + n has the tree's rank as its value" + ranks,
                           on_trust(cover)};
    }
    return FormalProof{name,
                       under + "the fan that " + std::string(cover.theorem->construction) +
                           " lays for any countable well-founded tree has the tree's rank as its value" +
                           ranks,
                       on_trust(cover)};
}

std::string to_lean(const Position& position) {
    const Cover cover = cover_of(position);
    if (cover.theorem == nullptr) {
        throw InputError("no theorem in Lean covers this position: " + std::string(cover.lack));
    }
    const std::string statement =
        (cover.is_game ? lean_game_statement : lean_statement)(*cover.theorem, cover.tree);
    std::string text = "-- " + headline(cover.tree.value()) +
                       ". To check it, give this file to omegaboard's scripts/prove.\n";
    for (const std::string& assumption : on_trust(cover)) {
        text += "-- On trust: " + assumption + ".\n";
    }
    return text + "import Audit\nimport Draughts.Theorems\nopen Draughts\nset_option maxRecDepth 10000\n\n" +
           statement + "\n#audit\n";
}

} // namespace omegaboard
