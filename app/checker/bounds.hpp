// Bounds on Red's value that depend on indices, and their suprema.
#pragma once

#include "rows.hpp"

namespace checker {

/// The ordinal w * omegas + finite, where `finite` is never negative in its context.
struct Level {
    Number omegas = 0;
    Polynomial finite;

    bool operator==(const Level&) const = default;
};
/// "No value" counts as more than every ordinal.
inline const Level no_value{INT64_MAX};
/// As the `value` line has it. The level must have no index.
std::string to_string(const Level& level);

/// Those that are made without arguments say nothing.
struct Bounds {
    Level low;
    Level high = no_value;
};

Bounds raised(Bounds bounds, const Polynomial& moves);
bool is_at_most(const Context& context, const Level& a, const Level& b);
/// The greatest for Black, which is 0 if there is none; and the least for Red, which is then no value.
Bounds best_of(const Context& context, Side side, const std::vector<Bounds>& options);
/// The supremum over the index that `context.within(count)` adds.
Bounds supremum(const Context& context, const Count& count, const Bounds& each);

} // namespace checker
