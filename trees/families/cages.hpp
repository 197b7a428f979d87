// Proves that the black pieces of a family are caged, for all values of its indices.
//
// A piece is caged if its four neighbours are occupied, and the squares on which its jumps would land. Then
// it cannot step, jump or be jumped. So for each black row and each of those offsets, the shifted row must
// lie within other rows. Which rows, and at which of their indices, is guessed from a few samples; the guess
// is then checked as an identity and some inequalities between polynomials. Where that fails, the first value
// of an index is split off and tried on its own.
#pragma once

#include <omegaboard/trees/families/spread.hpp>

namespace omegaboard::detail {

using Spreads = std::vector<std::shared_ptr<const Spread>>;

struct Cages {
    /// Unless there is a doubt, every black piece that is not among these is caged.
    std::vector<Square> free_pieces;
    /// The first row of which infinitely many pieces, or too many to list, are not proved to be caged.
    std::optional<std::size_t> doubtful_line;
};

Cages cages_of(const Spreads& spreads);

} // namespace omegaboard::detail
