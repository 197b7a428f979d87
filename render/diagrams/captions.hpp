#pragma once

#include <omegaboard/render/diagrams/settings.hpp>

namespace omegaboard::detail::diagram {

/// "value ω", "value from 2 to 3", "no value" or "value unknown"; in a game also "no value or at least 3".
Phrase value_phrase(const Value& value, bool is_game);

/// "Black to move", or "Black has no move".
std::string turn_phrase(const Position& position);

/// The user's caption, or else one that says what the position is and whose construction it comes from.
Phrase caption_of(const Record& record, const Settings& settings);

} // namespace omegaboard::detail::diagram
