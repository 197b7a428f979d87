#pragma once

// Which part of the board a picture shows.

#include <omegaboard/render/diagrams/settings.hpp>

namespace omegaboard::detail::diagram {

/// The most columns or rows that are drawn square by square.
inline constexpr int max_board_side = 1'000;

/// A window, and those of its columns and rows that are not left out, in increasing order.
struct Frame {
    Window window;
    std::vector<Stretch> columns;
    std::vector<Stretch> rows;

    static Frame whole(const Window& window) {
        return {window, {{window.low.x, window.high.x}}, {{window.low.y, window.high.y}}};
    }
    /// The columns shown or the rows shown, whichever are more.
    [[nodiscard]] Integer side() const;
};

/// Where the game is being played: the black piece that can move or be taken, or else the last move.
Square focus_of(const Position& position, const std::optional<Move>& last_move);

/// Throws InputError if the settings name a subtree that is not there, or leave everything out.
Frame choose_frame(const Position& position, const std::optional<Move>& last_move, const Settings& settings);

/// One frame for a whole game, unless play strays too far for that.
std::optional<Frame> common_frame(const Record& record, const Settings& settings);

} // namespace omegaboard::detail::diagram
