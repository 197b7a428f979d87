#pragma once

// What the parts of an expression evaluate to. Each conversion throws InputError, saying what it wanted.

#include <omegaboard/games/impartial.hpp>
#include <omegaboard/games/stacks.hpp>

#include <variant>

namespace omegaboard::detail::games {

using GameSet = std::vector<ShortGame>;

struct Heaps {
    HeapGame rules;
    std::vector<Integer> sizes;
};

struct Stacks {
    StackPosition position;
    /// Written as BRB, outside Stacks(...), where a '*' might be taken for the length of a run.
    bool is_bare = false;
    /// Asked for as a stack, so printed as one and not as its value.
    bool is_shown = false;
};

/// An answer that is no game, or a quoted argument.
struct Report {
    std::string text;
    std::vector<std::string> details;
};

using Operand = std::variant<GameValue, GameForm, GameSet, Heaps, Stacks, Report>;

/// In the order in which they arise, and as often.
using Warnings = std::vector<std::string_view>;

GameValue as_value(const Operand& operand);
ShortGame as_game(const Operand& operand);
Surreal as_number(const Operand& operand);
Ordinal as_ordinal(const Operand& operand);
Integer as_integer(const Operand& operand);
/// A size or a day. One that is too large for the type is given as its largest.
std::size_t as_count(const Operand& operand);
const GameSet& as_set(const Operand& operand);

Operand add(Operand a, const Operand& b, Warnings& warnings);
Operand negate(const Operand& operand);
Operand multiply(const Operand& a, const Operand& b, Warnings& warnings);
Operand raise(const Operand& base, const Operand& exponent, Warnings& warnings);
/// {lefts | rights}. A set among the options stands for its members.
Operand braces(const std::vector<Operand>& lefts, const std::vector<Operand>& rights);
/// The distinct games.
GameSet set_of(const std::vector<Operand>& members);

Report truth(bool holds);
Report report_of(const Operand& operand);

/// Calls the function of this name, in which case and underscores do not matter.
Operand call(std::string_view name, const std::vector<Operand>& arguments, Warnings& warnings);
/// The name as call() compares it.
std::string folded(std::string_view name);
/// Throws InputError unless call() knows the name.
void check_function(std::string_view name);

} // namespace omegaboard::detail::games
