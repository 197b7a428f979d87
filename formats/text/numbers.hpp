#pragma once

#include <omegaboard/draughts/moves/scanner.hpp>

namespace omegaboard::detail {

/// Reads the rest of a line as a whole number: 12, 1,000,000, 1 000 000, or an expression such as 10^100 + 1.
Integer read_large_number(Scanner& in);

} // namespace omegaboard::detail
