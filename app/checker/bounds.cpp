#include "bounds.hpp"

#include <algorithm>

namespace checker {

std::string to_string(const Level& level) {
    const std::string finite = to_string(level.finite.constant);
    if (level.omegas == 0 || level == no_value) {
        return level.omegas == 0 ? finite : "none";
    }
    return (level.omegas == 1 ? "w" : "w*" + std::to_string(level.omegas)) +
           (finite == "0" ? "" : " + " + finite);
}

Bounds raised(Bounds bounds, const Polynomial& moves) {
    for (Level* level : {&bounds.low, &bounds.high}) {
        level->finite = *level == no_value ? 0 : level->finite + moves;
    }
    return bounds;
}

bool is_at_most(const Context& context, const Level& a, const Level& b) {
    return a.omegas == b.omegas ? context.is_never_negative(b.finite - a.finite) : a.omegas < b.omegas;
}

Bounds best_of(const Context& context, Side side, const std::vector<Bounds>& options) {
    const auto best = [&](Level Bounds::*end) {
        Level leader = side == Side::black ? Level{} : no_value;
        const auto yields = [&](const Level& a, const Level& b) {
            return side == Side::black ? is_at_most(context, a, b) : is_at_most(context, b, a);
        };
        for (const Bounds& option : options) {
            leader = yields(leader, option.*end) ? option.*end : leader;
        }
        demand(std::ranges::all_of(options, [&](const Bounds& one) { return yields(one.*end, leader); }),
               "which move is best may depend on the indices");
        return leader;
    };
    return {best(&Bounds::low), best(&Bounds::high)};
}

Bounds supremum(const Context& context, const Count& count, const Bounds& each) {
    const auto over_all = [&](const Level& level, bool is_upper) -> Level {
        const auto at = [&](const Polynomial& index) {
            return Level{level.omegas, level.finite.with(context.size, index)};
        };
        const Polynomial rise = at(variable(context.size) + 1).finite - level.finite;
        const Level limit = level == no_value ? level : Level{level.omegas + 1};
        if (count && !context.is_never_negative(*count - 1)) {
            // There may be no move at all.
            return !is_upper ? Level{} : rise == 0 && context.is_never_negative(level.finite) ? level : limit;
        }
        if (!count) {
            return rise != 0 && (is_upper || context.is_never_negative(rise - 1)) ? limit : at(0);
        }
        const Context but_last = context.within(*count - 1);
        if (but_last.is_never_negative(rise)) {
            return at(*count - 1);
        }
        return !is_upper || but_last.is_never_negative(0 - rise) ? at(0) : limit;
    };
    return {over_all(each.low, false), over_all(each.high, true)};
}

} // namespace checker
