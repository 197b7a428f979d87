#pragma once

#include <omegaboard/trees/gadgets/blueprint.hpp>

namespace omegaboard::detail {

enum class Part : std::uint8_t { start, fork, rest, leaf, zero, choice };

/// Why the builder, or the engine's view of a background, cannot take a gadget.
struct Flaw {
    std::string cause;
    Point point;
};

/// The first flaw in the shape of a gadget that is to play this part, in either of its mirror images.
std::optional<Flaw> find_flaw(const Gadget& gadget, Part part, Piece rung, Growth growth);

/// The mirror image that the builder lays, with its exits from left to right.
Gadget as_laid(Gadget gadget, Part part);

/// A flawless choice, and its forms for options that are leaves, as Blueprint::choices has them. Where an
/// option is a leaf, the black piece that would leave by its exit is left out, so that Red's capture wins.
std::vector<Gadget> forms_of_choice(const Gadget& choice);

} // namespace omegaboard::detail
