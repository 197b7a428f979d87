// Ordinals below Gamma_0, in Veblen's normal form.
#pragma once

#include <memory>
#include <string>
#include <vector>

namespace checker {

struct Term;
/// A sum of strictly falling terms. The empty one is 0.
using Ordinal = std::vector<Term>;

/// phi(level, argument) * count, where the argument is smaller than the term. A number n is phi(0,0) * n.
struct Term {
    std::shared_ptr<const Ordinal> level;
    std::shared_ptr<const Ordinal> argument;
    /// Decimal digits, with no 0 in front.
    std::string count;
};

/// Rejects a text that is not in normal form.
Ordinal parse_ordinal(const std::string& text);
/// Negative, zero or positive.
int compare(const Ordinal& a, const Ordinal& b);
bool is_limit(const Ordinal& a);
/// a + n, for n > 0 in decimal digits.
Ordinal plus(Ordinal a, const std::string& n);
/// Element n of a limit's fundamental sequence.
Ordinal fundamental(const Ordinal& limit, int n);

} // namespace checker
