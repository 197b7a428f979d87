#pragma once

#include <omegaboard/draughts/moves/scanner.hpp>
#include <omegaboard/formats/text/text.hpp>
#include <omegaboard/trees/families/family.hpp>

namespace omegaboard::detail {

/// Reads a `for` block of a position file, from after that word in `header` to the line that has only '}'.
/// The result has its pieces, and those of the earlier blocks if there are any.
std::shared_ptr<const IndexedFamilies> read_family_block(Scanner& header, Lines& lines,
                                                         const IndexedFamilies* earlier);

} // namespace omegaboard::detail
