#pragma once

#include <omegaboard/formats/text/text.hpp>
#include <omegaboard/trees/language.hpp>

namespace omegaboard::detail {

/// Whether what follows the construction's name on a `tree` line opens a block: it is a lone '{'.
bool opens_tree_block(std::string_view rest);

/// Reads the program on the lines after the current one, and leaves `lines` on its closing '}'.
TreeReading read_tree_block(Lines& lines, const std::string& file);

/// What follows the construction's name on a `tree` line: an ordinal, or a block of several lines.
std::string tree_text(const Tree& tree);

} // namespace omegaboard::detail
