#pragma once

// Impartial games under normal play, and Conway's field of nimbers.

#include <omegaboard/ordinals/ordinal.hpp>

namespace omegaboard {

/// The least ordinal that is not listed.
Integer mex(const std::vector<Ordinal>& values);

Ordinal nim_sum(const Ordinal& a, const Ordinal& b);
/// For ordinals below w^(w^54) whose coefficients have at most 65,536 bits. Others throw LimitError.
Ordinal nim_product(const Ordinal& a, const Ordinal& b);
/// A negative exponent throws InputError.
Ordinal nim_power(const Ordinal& base, const Integer& exponent);

/// One heap gives way to the parts, of which there are at most two, the larger first.
struct HeapMove {
    std::size_t heap = 0; // its index
    std::vector<Integer> parts;

    friend bool operator==(const HeapMove&, const HeapMove&) = default;
};

/// The rules of a game played with heaps. A negative heap throws InputError.
class HeapGame {
public:
    /// A larger heap of an octal game needs its values to be proved periodic by then.
    static constexpr std::size_t max_searched_heap = 10'000;

    static HeapGame nim() { return {}; }
    static HeapGame kayles() { return octal("0.77"); }
    /// A code such as "0.137" or "4.07", with at most 64 digits.
    static HeapGame octal(std::string_view code);

    /// The size of the nimber that the heaps are worth together.
    [[nodiscard]] Integer grundy_value(const std::vector<Integer>& heaps) const;
    /// The moves to a position worth 0, or the first `most` of them.
    [[nodiscard]] std::vector<HeapMove> winning_moves(const std::vector<Integer>& heaps,
                                                      std::size_t most) const;

    friend bool operator==(const HeapGame&, const HeapGame&) = default;

private:
    /// Digit k says what may be left after taking k: 1 no heap, 2 one, 4 two. Nim has no digits.
    std::vector<int> digits_;
};

} // namespace omegaboard
