#pragma once

#include <omegaboard/games/stacks.hpp>

namespace omegaboard {

/// What a game expression comes to.
struct GameAnswer {
    /// One line.
    std::string text;
    /// The lines that follow it, such as the steps of a reduction.
    std::vector<std::string> details;
    /// How each kind of ambiguous spelling was read.
    std::vector<std::string> warnings;

    /// Those of these that the expression stands for.
    std::optional<GameValue> value;
    std::optional<StackPosition> stacks;
    std::optional<std::vector<ShortGame>> games;
};

/// Evaluates an expression (see docs/games.md). Throws InputError or LimitError with the line and
/// column. For a part of a file, `origin` is the place where it starts.
GameAnswer evaluate_game_query(std::string_view text, const TextPlace& origin = {});

} // namespace omegaboard
