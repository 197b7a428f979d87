#pragma once

#include <omegaboard/ordinals/error.hpp>

#include <functional>

namespace omegaboard::app {

/// Has `answer` print a line for each line of standard input, and gives the exit status. A bad or blank
/// line gets one too, so that the answers stay level with the questions.
int answer_each_line(bool json, const std::function<void(const std::string&, const TextPlace&)>& answer);

} // namespace omegaboard::app
