#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/trees/ranks/bounds.hpp>

#include <algorithm>

namespace omegaboard {
namespace detail::bounds {
namespace {

template <typename Operation>
TreeValue at_both_ends(const TreeValue& a, const TreeValue& b, const Operation& operation) {
    const End least = operation(low(a), low(b));
    return between(least, a.is_known() && b.is_known() ? least : operation(a.at_most, b.at_most),
                   a.rests_on_claims || b.rests_on_claims);
}

} // namespace

TreeValue sum(const TreeValue& a, const TreeValue& b) {
    return at_both_ends(a, b, [](const End& x, const End& y) { return x && y ? End(*x + *y) : End(); });
}

TreeValue times(const TreeValue& a, const Integer& copies) {
    return at_both_ends(a, a, [&](const End& x, const End&) { return x ? End(*x * copies) : x; });
}

TreeValue omega_to(const TreeValue& a) {
    return at_both_ends(a, a, [](const End& x, const End&) { return x ? End(omega_power(*x)) : x; });
}

TreeValue greater(const TreeValue& a, const TreeValue& b) {
    return at_both_ends(a, b, [](const End& x, const End& y) { return std::max(x, y, is_below); });
}

TreeValue lesser(const TreeValue& a, const TreeValue& b) {
    return at_both_ends(a, b, [](const End& x, const End& y) { return std::min(x, y, is_below); });
}

bool agree(const TreeValue& a, const TreeValue& b) {
    return !is_below(a.at_most, low(b)) && !is_below(b.at_most, low(a));
}

} // namespace detail::bounds

std::string to_string(const TreeValue& value) {
    if (value.is_known()) {
        return value.is_none ? "none" : to_string(value.at_least);
    }
    if (value.at_most) {
        return "from " + to_string(value.at_least) + " to " + to_string(*value.at_most);
    }
    return value.at_least.is_zero() ? "unknown" : "at least " + to_string(value.at_least);
}

} // namespace omegaboard
