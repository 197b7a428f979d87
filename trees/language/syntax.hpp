#pragma once

#include <omegaboard/ordinals/base/text_reader.hpp>
#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/trees/language/formula.hpp>
#include <omegaboard/trees/tree.hpp>

#include <unordered_map>

/// A tree program. The parser makes it, and `link` then resolves the calls and adds the ranks.
namespace omegaboard::detail::language {

using formula::Formula;

struct Definition;
struct Family;
struct Knot;

struct Term {
    enum class Kind : std::uint8_t {
        number,      ///< `value`, as the argument of a call.
        ordinal,     ///< The tree of `value`.
        parameter,   ///< The tree whose rank is the variable `value`.
        list,        ///< `parts`, and then perhaps a family.
        choice,      ///< Red's, between the first and the last of one or two `parts`, or among a family.
        forever,     ///< Endless play.
        graft,       ///< Each of `parts` on the one before.
        omega_power, ///< Of the one part.
        call,        ///< Of definition number `callee`, with `parts` as arguments.
    };

    Kind kind = Kind::list;
    std::size_t line = 0;
    std::size_t column = 0;
    Formula value;
    std::vector<Term> parts;
    std::shared_ptr<Family> family;
    std::size_t callee = 0;
    std::shared_ptr<const Definition> definition;
    /// Set for a list or a choice that uses a definition of its own knot. Its parts are made when they are
    /// asked for, and `value` bounds its rank.
    const Knot* knot = nullptr;
};

struct Family {
    Formula index;
    Term child;
    Formula rank;
    /// The child's rank plus 1, or what the option is worth to Red; and where that stops falling.
    Formula contribution;
    formula::Regularity regularity;
    bool is_game = false;
};

/// One equation. A variable stands for a number, or for the rank of a tree.
struct Clause {
    /// The left side, as written.
    std::string head;
    /// The number that a first case is for leaves a null here.
    std::vector<Formula> parameters;
    Term body;
};

struct Definition {
    std::string name;
    /// The cases 0, 1, ... of the parameter at `counter`, and then the general case.
    std::vector<Clause> clauses;
    std::size_t counter = 0;
    /// The c of the general case's k + c: 0, or the number of first cases.
    std::size_t offset = 0;
    /// Stands for the call one step before, if the general case makes it.
    Formula previous;

    /// The rank is a formula in these.
    std::vector<Formula> arguments;
    Formula rank;
    /// 1 where the root is Red's, and otherwise 0; and the same for the tree one step before.
    Formula redness;
    Formula previous_redness;
    bool is_game = false;
    /// Made once, if there are no parameters and it is in no knot. The clauses are then dropped.
    std::optional<Tree> tree;
    /// How deep the terms nest, through calls.
    std::size_t depth = 0;

    [[nodiscard]] std::size_t first_cases() const { return clauses.size() - 1; }
};

/// Definitions that use each other, other than by a step back. Calls within a knot do not own their callees.
struct Knot : std::enable_shared_from_this<Knot> {
    std::vector<std::shared_ptr<Definition>> definitions;
    /// The values of states that searches found while the program was read.
    mutable std::unordered_map<std::string, TreeValue> values;

    ~Knot();
};

struct Program {
    std::string file;
    std::vector<std::shared_ptr<Definition>> definitions;
    std::size_t main = 0;
    std::vector<std::string> warnings;
    std::size_t bytes = 0;
    bool has_red = false;
    /// Whether knots and undecided ranks are accepted, and whether one was met.
    bool allows_endless = false;
    bool needs_endless = false;

    [[nodiscard]] TextPlace place(const Term& term) const { return {file, term.line, term.column}; }
};

/// The name of each Definition::previous. No parameter for a tree has it, since those start with a capital.
inline constexpr const char* name_of_previous = "x";

inline constexpr std::size_t max_nesting = 500;

inline constexpr const char* how_to_allow =
    " (to accept any recursion, give the option --endless, or add the line 'allow endless')";

Program parse(std::string_view text, const TextPlace& origin);

/// Derives every rank, and makes the tree. If `derivation` is given, the steps are added to it.
Tree link(Program& program, std::vector<std::string>* derivation);

/// Throws InputError with an infinite branch, if one shows among these definitions' calls.
void report_infinite_branch(const Program& program, const std::vector<bool>& is_suspect);

/// The tree of a linked term without variables.
Tree build(const Term& term);

/// Runs `action`, and gives its errors this place unless they have one.
template <typename Action>
auto at_place(const TextPlace& place, const Action& action) {
    return with_place(action, [&](const TextPlace& known) { return known.line != 0 ? known : place; });
}

} // namespace omegaboard::detail::language
