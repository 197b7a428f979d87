// Everything that the builder can lay after a gadget, for all trees at once.
//
// The builder's choices depend on the tree and on how far earlier offshoots extend. Here every choice is
// taken. A ladder along a may have any length, so what follows it is listed once, at its nearest place, as
// "sliding". Ladders along b are followed up to a ceiling, above which nothing comes down to the gadget.
// So the list is finite, and holds at least all that any layout has there. It has a few thousand entries.
#pragma once

#include <omegaboard/trees/gadgets/blueprint.hpp>

namespace omegaboard::detail {

/// The gadgets, and the single jumps of plain ladders: straight on along an axis, or turning onto it.
enum class Unit : std::uint8_t { start, fork, rest, end, jump_a, jump_b, turn_a, turn_b };

/// Null for a jump.
const Gadget* gadget_of(const Blueprint& blueprint, Unit unit);

/// The least distance along a from the edge that earlier branches have left (see builder.hpp) to a unit's
/// entry.
Integer room_before(const Blueprint& blueprint, Unit unit);

/// From a unit's entry, a column that the edge reaches once all that follows the unit is laid.
Integer edge_after(const Blueprint& blueprint, Unit unit);

/// Where a unit may stand, measured from the entry of an earlier one.
struct Station {
    Unit unit = Unit::jump_a;
    Point entry;
    /// Whether it may also stand any number of jumps further along a.
    bool slides = false;
};

/// What may be laid from one exit.
struct Way {
    std::vector<Station> all;
    /// The ladder that passes under the subtrees of the earlier exits. All the rest stands beyond them.
    std::vector<Station> approach;
};

/// One way for each exit of a unit whose entry is 0,0. Gadgets whose entries have a b above `ceiling` are
/// left out, with all that follows them.
std::vector<Way> ways_from(const Blueprint& blueprint, Unit unit, const Integer& ceiling);

} // namespace omegaboard::detail
