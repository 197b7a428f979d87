// What a position file says, line by line: rows of pieces whose places are polynomials in the indices of the
// `for` blocks round them.
#pragma once

#include <omegaboard/draughts/board.hpp>
#include <omegaboard/trees/families/polynomial.hpp>

namespace omegaboard::detail {

/// The index of one `for` block. It takes every value from `first` on.
struct Index {
    char letter = 'n';
    /// A polynomial in the indices of the blocks round this one.
    Polynomial first;
    /// The file's blocks are numbered from 0, in the order in which they open.
    std::size_t block = 0;

    friend bool operator==(const Index&, const Index&) = default;
};

/// For all values of its indices: `count` pieces, on `start` and on every step from there.
struct Row {
    /// Piece::none only in a change that empties squares.
    Piece piece = Piece::none;
    /// Outermost first, so that indices[d] is variable d. There are none outside all blocks.
    std::vector<Index> indices;
    IndexedSquare start;
    Square step{2, 2};
    /// Nothing for an endless ray. It may be 0, but is never negative.
    std::optional<Polynomial> count = Polynomial(1);
    /// Its line in the file, or 0.
    std::size_t line = 0;

    static Row of(const Progression& squares, Piece piece);
    /// Its squares for these values of all its indices.
    [[nodiscard]] Progression member(std::span<const Integer> values) const {
        return {start(values), step, count ? Count((*count)(values)) : endless};
    }
    /// With variable i replaced by values[i] in its start and count. Its indices stay as they are.
    [[nodiscard]] Row with(std::span<const Polynomial> values) const;
    /// The same squares, with every index counted from 0.
    [[nodiscard]] Row from_zero() const;
    /// With a value for the outermost index. The other indices each move down to the variable before.
    [[nodiscard]] Row inner(const Integer& value) const;
    /// The letters of its indices, for Polynomial::to_string.
    [[nodiscard]] std::string letters() const;
};

/// The number k with shift = k * step, if that is a polynomial with integer coefficients.
std::optional<Polynomial> multiple_of(const IndexedSquare& shift, const Square& step);

} // namespace omegaboard::detail
