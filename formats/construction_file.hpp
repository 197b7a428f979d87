#pragma once

#include <omegaboard/trees/embedding.hpp>

namespace omegaboard {

/// Reads a construction file (docs/constructions.md). Errors name `file`, the line and the column. The
/// result can be laid out; whether it gives the right values is for check_theorem to say.
Construction parse_construction(std::string_view text, const std::string& file = "");

/// The first rule set that its file names.
Rules usual_rules(const Construction& construction);

/// The same construction, with these rules among those that it is meant for. A built-in one never changes.
Construction meant_for(const Construction& construction, Rules rules);

/// The file that parse_construction reads back as the same construction.
std::string to_string(const Construction& construction);

} // namespace omegaboard
