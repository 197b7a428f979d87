// A whole certificate, and what may be said of it.
#pragma once

#include "reader.hpp"

#include <ostream>

namespace checker {

/// Writes the verdict, and says whether it is 'verified'. If so, `position_file`, unless it is null, gets
/// the position. Throws Unreadable.
bool judge(std::istream& certificate, std::ostream& verdict, std::ostream* position_file);

} // namespace checker
