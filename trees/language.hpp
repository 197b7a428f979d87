#pragma once

#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/trees/tree.hpp>

namespace omegaboard {

struct TreeReading {
    Tree tree;
    /// How the rank follows from the text, one step to a line, if that was asked for.
    std::vector<std::string> derivation;
    /// Spellings that may not mean what their writer thinks.
    std::vector<std::string> warnings;
};

/// Whether a recursion or a cycle must be seen to end. `any` also accepts ranks that cannot be decided.
enum class Recursion : std::uint8_t { well_founded, any };

/// The longest text of a tree, in any format.
inline constexpr std::size_t max_tree_bytes = std::size_t{8} << 20;

/// Reads a program of the tree language (docs/trees.md), which starts at `origin`, and derives its ranks.
/// Throws InputError, with the place, for a definition that is not well-founded or whose rank the method
/// cannot decide. What it accepts has an exact value, or none, at every node. With Recursion::any, or the
/// line `allow endless` in the program, values may be bounds. The root is never Red's.
TreeReading read_tree_program(std::string_view text, const TextPlace& origin = {}, bool explain = false,
                              Recursion recursion = Recursion::well_founded);

/// A program for the same tree, in which shared subtrees are written once. Throws InputError for a tree
/// that is given by a callback, and for an infinite part of a program's tree.
std::string to_program(const Tree& tree);

} // namespace omegaboard
