#pragma once

#include <omegaboard/render/diagrams/figure.hpp>
#include <omegaboard/render/diagrams/outline.hpp>

namespace omegaboard::detail::diagram {

/// An outline on the page, with squares of this side. It is a schematic if that is the view.
Figure outline_figure(const OutlinePart& outline, const Blueprint& blueprint, const Settings& settings,
                      double unit);

} // namespace omegaboard::detail::diagram
