// Arithmetic on what is known of values. "No value" counts as greater than every ordinal. Then each operation
// on games is monotone, and so takes bounds to bounds.
#pragma once

#include <omegaboard/trees/tree.hpp>

namespace omegaboard::detail::bounds {

/// An ordinal, or nothing for "no value".
using End = std::optional<Ordinal>;

inline bool is_below(const End& a, const End& b) { return a && (!b || *a < *b); }
inline End low(const TreeValue& value) { return value.is_none ? End() : value.at_least; }

inline TreeValue between(const End& least, const End& most, bool rests_on_claims = false) {
    return {least.value_or(0), most, !least, rests_on_claims};
}
inline TreeValue exactly(const End& value) { return between(value, value); }

TreeValue sum(const TreeValue& a, const TreeValue& b);
inline TreeValue successor(const TreeValue& a) { return sum(a, exactly(1)); }
/// For a positive number of copies.
TreeValue times(const TreeValue& a, const Integer& copies);
TreeValue omega_to(const TreeValue& a);
TreeValue greater(const TreeValue& a, const TreeValue& b);
TreeValue lesser(const TreeValue& a, const TreeValue& b);

/// Whether one value can satisfy both.
bool agree(const TreeValue& a, const TreeValue& b);

} // namespace omegaboard::detail::bounds
