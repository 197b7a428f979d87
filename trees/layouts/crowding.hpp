// The terms in which a layout proves that its gadgets never disturb each other.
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
using Footprints = std::function<Footprint(const Gadget&)>;

/// A place where two parts of a layout may come too close. The check errs on the safe side, so it may be
/// that no tree puts them there.
struct Crowding {
    std::string reason;
    /// The name of the gadget to look at, or "ladder"; and the point of it, if one is to blame.
    std::string gadget;
    std::optional<Point> point;
};

} // namespace omegaboard::detail
