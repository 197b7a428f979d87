#pragma once

#include <omegaboard/ordinals/ordinal.hpp>

#include <random>

// Only the engine's raw output is used, one draw to a statement, so that a seed gives the same ordinals
// with every compiler and standard library.

namespace omegaboard {

/// A sum of up to three terms with coefficients up to 4, each a power of omega made by `power`.
template <typename Power>
Ordinal random_sum(std::mt19937_64& random, const Power& power) {
    Ordinal sum;
    for (auto terms = 1 + random() % 3; terms > 0; --terms) {
        const Ordinal term = power();
        sum = natural_sum(sum, term * (random() % 2 == 0 ? 1 : 1 + random() % 4));
    }
    return sum;
}

/// An ordinal below e_0: at most 4 for depth 0, below w^w for depth 1, below w^(w^w) for depth 2, and so on.
inline Ordinal random_ordinal(std::mt19937_64& random, int depth) {
    if (depth <= 0 || random() % 8 == 0) {
        return random() % 5;
    }
    return random_sum(random,
                      [&] { return omega_power(random() % 4 == 0 ? 0 : random_ordinal(random, depth - 1)); });
}

/// An ordinal below Gamma_0, with Veblen functions nested at most `depth` deep.
inline Ordinal random_veblen_ordinal(std::mt19937_64& random, int depth) {
    if (depth <= 0 || random() % 6 == 0) {
        return random() % 3;
    }
    return random_sum(random, [&]() -> Ordinal {
        if (random() % 5 == 0) {
            return 1;
        }
        const Ordinal level = random_veblen_ordinal(random, random() % 3 == 0 ? depth - 1 : 0);
        return veblen(level, random_veblen_ordinal(random, depth - 1));
    });
}

} // namespace omegaboard
