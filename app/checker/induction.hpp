// The two proofs of version 2. Each is checked as it is read, and stops at the start of the line after it.
#pragma once

#include "construction.hpp"

namespace checker {

/// Reads a position of rows, and the proof by induction that it has this value, which may be "none". Gives
/// the rows, as a position file has them.
std::string check_induction(Reader& reader, Rules rules, Side turn, const std::string& value,
                            Findings& findings);

/// Reads the graph in which Black can stay for ever, or until a piece escapes.
void check_defence(Reader& reader, Rules rules, Side turn, const Pieces& pieces, Findings& findings);

} // namespace checker
