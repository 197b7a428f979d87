// Why the gadgets of a construction never disturb each other, in the layout of any tree.
//
// Of two units, either one leads to the other, or they are on different branches. In the first case the
// later one is among the spots that reach.hpp lists for the earlier, and each is tried. In the second, one
// is a ladder that passes under or over the other, or the builder has put it wholly beyond the other, by a
// distance that it takes from the gadgets' boxes. Each case is an inequality on the zones.
// docs/mathematics.md, "Spacing", has the argument. The check takes a few milliseconds.
#pragma once

#include <omegaboard/trees/gadgets/blueprint.hpp>

#include <set>

namespace omegaboard::detail {

/// What a gadget's lemma asks of its surroundings, in points measured from its entry.
struct Footprint {
    /// The points on which the lemma relies.
    std::set<Point> zone;
    /// The points that the zone of nothing later may hold, because play in this gadget changes them.
    std::set<Point> barred;
};

/// A place where two parts of a layout may come too close. The check errs on the safe side, so it may be
/// that no tree puts them there.
struct Crowding {
    std::string reason;
    /// The name of the gadget to look at, or "ladder"; and the point of it, if one is to blame.
    std::string gadget;
    std::optional<Point> point;
};

/// Nothing if, for every tree: no zone holds a foreign piece, but for the first one after each exit; no zone
/// holds a point that an earlier gadget bars; and zones on different branches are `gap` steps apart, 1 or 2.
std::optional<Crowding> find_crowding(const Blueprint& blueprint,
                                      const std::function<Footprint(const Gadget&)>& footprint_of, int gap);

} // namespace omegaboard::detail
