#pragma once

#include <omegaboard/app/command.hpp>
#include <omegaboard/app/explorer/game.hpp>

namespace omegaboard::app::explorer {

/// What the page sent, read as the library's types.
struct Request {
    const Arguments& fields;

    [[nodiscard]] Game game() const { return replay(fields.text("start"), fields.all("moves")); }
    [[nodiscard]] Window window() const;
    [[nodiscard]] Square square(const std::string& name) const;
    [[nodiscard]] ValueLimits limits() const;
};

} // namespace omegaboard::app::explorer
