#pragma once

#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/trees/gadgets/gadget_shape.hpp>

namespace omegaboard::detail {

/// Reads a construction file (docs/constructions.md), in UTF-8 with plain newlines, that begins on the
/// line `origin`. Throws InputError if a gadget has a flaw in its shape. Whether a layout has room for the
/// gadgets, and whether their lemmas hold, is not asked.
Blueprint read_blueprint(std::string_view text, const TextPlace& origin);

/// The file that read_blueprint reads back as the same blueprint, with each gadget as it is laid.
std::string blueprint_text(const Blueprint& blueprint);

/// One gadget, as a construction file has it.
std::string picture_text(const Gadget& gadget, Part part, Growth growth);

/// The built-in construction of that name, or null.
std::shared_ptr<const Blueprint> built_in_blueprint(std::string_view name);

/// The tests check once and for all that these can be laid out. Any other is checked when it is used.
inline bool is_built_in(const Blueprint& blueprint) {
    return built_in_blueprint(blueprint.name).get() == &blueprint;
}

} // namespace omegaboard::detail
