#pragma once

#include <omegaboard/formats/text/text.hpp>
#include <omegaboard/trees/embedding.hpp>

namespace omegaboard::detail {

/// Reads the lines of a position file after `construction {`, up to the one that has only '}'.
Construction read_construction_block(Lines& lines, const std::string& file);

/// That block, or nothing for a built-in construction, which needs only its name.
std::string construction_block(const Blueprint& blueprint);

} // namespace omegaboard::detail
