#pragma once

#include <omegaboard/render/scene/scene.hpp>

namespace omegaboard::detail::scene {

/// A box that holds the outline: that of its points and control points.
Box bounds(const Outline& outline);

/// With a radius of half the side, this is a circle.
Outline rounded_box(const Box& box, double radius);

/// Cuts an arrowhead's length from one end of an open outline, and returns the head.
Outline take_arrowhead(Outline& outline, double length, bool at_start);

/// Straight lines that look the same as the outline inside the box, filled or stroked, and never
/// leave it: what lay outside runs along its edge.
Outline confined(const Outline& outline, const Box& box);

} // namespace omegaboard::detail::scene
