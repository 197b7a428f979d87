#pragma once

#include <omegaboard/draughts/search/prover.hpp>

namespace omegaboard::detail {

/// The bounds on a value. Either may be `never`.
struct Bounds {
    std::size_t at_least = 0;
    std::size_t at_most = never;
};

/// One step or single jump of a line.
struct Stroke {
    enum class Kind : std::uint8_t { step, jump, stop };

    Grid::Start start;
    Kind kind = Kind::stop;
};

struct ForcedResult {
    Bounds bounds;
    /// Best play up to where the attacker is first free. A stop ends each jump.
    std::vector<Stroke> line;
};

/// Definition 1 over all play in which the attacker has to capture; where the attacker is free, the
/// prover looks `horizon` moves further. Captures run out, so this needs no limit on depth. It goes jump
/// by jump on a stack of its own, so a tree of ladders takes time in proportion to its size.
/// If the budget runs out, the bounds are still true.
ForcedResult follow_forced_play(Grid& grid, Prover& prover, Budget& budget, Colour turn, Colour attacker,
                                std::size_t horizon);

} // namespace omegaboard::detail
