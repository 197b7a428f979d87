#pragma once

#include <omegaboard/trees/gadgets/blueprint.hpp>

namespace omegaboard::detail {

enum class Part : std::uint8_t { start, fork, rest, leaf, zero };

/// Why the builder, or the engine's view of a background, cannot take a gadget.
struct Flaw {
    std::string cause;
    Point point;
};

/// The first flaw in the shape of a gadget that is to play this part, in either of its mirror images.
std::optional<Flaw> find_flaw(const Gadget& gadget, Part part, Piece rung, Growth growth);

/// The mirror image that the builder lays, with its exits from left to right.
Gadget as_laid(Gadget gadget, Part part);

} // namespace omegaboard::detail
