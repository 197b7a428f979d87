#pragma once

#include <string>
#include <vector>

namespace omegaboard::app {

/// "; did you mean 'verify'?" if one of the known words is close to the typed one, or else nothing.
std::string did_you_mean(const std::string& typed, const std::vector<std::string>& known);

} // namespace omegaboard::app
