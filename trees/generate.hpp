#pragma once

#include <omegaboard/trees/embedding.hpp>

namespace omegaboard {

struct GenerateOptions {
    Rules rules = Rules::standard;
    /// Without one: relay under the standard rules and for a game, and otherwise the king that suits the
    /// rules.
    std::optional<Construction> construction;
    LayoutKind layout = LayoutKind::fan;
    /// If set, only so many children of each node are laid, as by embed_truncated.
    std::optional<Integer> truncate;
};

/// `embed`, with the choices and the refusals of the command `generate`: it throws InputError for a game
/// under rules without forced jumps, or in the layout `doubling`.
[[nodiscard]] Position generate_position(const Tree& tree, const GenerateOptions& options = {});

} // namespace omegaboard
