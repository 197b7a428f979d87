#pragma once

#include <omegaboard/trees/language/cursor.hpp>
#include <omegaboard/trees/language/syntax.hpp>

#include <unordered_map>

namespace omegaboard::detail::language {

/// A program of which only the left sides have been read. That much is needed first, because an argument
/// is a tree or a number according to a definition that may come later.
struct Outline {
    Program program;
    std::unordered_map<std::string_view, std::size_t> numbers;
    /// Where the right side of each clause of each definition starts.
    std::vector<std::vector<Cursor>> bodies;
};

Outline read_outline(Cursor in);

/// Passes text with balanced brackets, up to a comma, a closing bracket or the end.
void skip_argument(Cursor& in);

/// Passes a list, or a name and its arguments.
void skip_tree(Cursor& in);

/// Reads the name of a parameter or an index. One that starts with a capital stands for a tree.
Formula read_variable(Cursor& in);

} // namespace omegaboard::detail::language
