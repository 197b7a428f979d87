#pragma once

#include <omegaboard/app/command.hpp>
#include <omegaboard/app/console.hpp>
#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/values/value.hpp>

namespace omegaboard::app {

/// From the flags --unicode and --latex.
Notation chosen_notation(const Arguments& arguments);

/// The options --max and --effort, and the limits that they set.
std::vector<Option> with_limit_options(std::vector<Option> own);
ValueLimits chosen_limits(const Arguments& arguments);

/// The ordinal, "none" or "unknown".
std::string headline(const Value& value, Notation notation = Notation::ascii);
Json to_json(const Value& value, Notation notation = Notation::ascii);

} // namespace omegaboard::app
