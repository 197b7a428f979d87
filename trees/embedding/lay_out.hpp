// The one place that names the kinds of layout.
#pragma once

#include <omegaboard/trees/layouts/layout.hpp>

namespace omegaboard::detail {

/// A game is laid as a fan, whatever `kind` says. With `as_game`, so is any other tree.
std::shared_ptr<const Layout> lay_out(std::shared_ptr<const Blueprint> blueprint, const Tree& tree,
                                      LayoutKind kind = LayoutKind::doubling, bool as_game = false);

/// Throws InputError if a user has named a layout that cannot lay this tree.
void require_layout_for(const Tree& tree, LayoutKind kind);
/// The same for rules under which no construction can give a game's value.
void require_rules_for(const Tree& tree, Rules rules);
/// What lays a tree unless the user says otherwise.
Construction usual_construction(const Tree& tree, Rules rules);

/// Throws InputError, at `place`, if the gadgets are too large for the layout, or collide in it.
void require_room(const Blueprint& blueprint, const TextPlace& place);

} // namespace omegaboard::detail
