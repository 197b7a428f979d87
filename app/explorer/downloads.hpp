// The files that the page offers to save.
#pragma once

#include <omegaboard/app/explorer/request.hpp>

namespace omegaboard::app::explorer {

/// A window as `pieces` or `lines`, or with the kind `outline` the whole position. It fits an article's page.
std::string write_diagram(const Request& request);

std::string write_record(const Request& request);
std::string write_position(const Request& request);
std::string write_page(const Request& request);
std::string write_exercises(const Request& request);

} // namespace omegaboard::app::explorer
