// A whole certificate, and what may be said of it.
#pragma once

#include "reader.hpp"

#include <optional>
#include <ostream>

namespace checker {

/// What a verdict rests on.
enum class Basis : char { rules_alone, trust };

/// Writes the verdict, and gives its basis, or nothing if it is 'rejected'. `position_file`, unless it is
/// null, gets a verified position. Throws Unreadable.
std::optional<Basis> judge(std::istream& certificate, std::ostream& verdict, std::ostream* position_file);

} // namespace checker
