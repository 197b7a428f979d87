// A construction: its gadgets' lemmas, and its tree's ranks.
#pragma once

#include "ordinal.hpp"
#include "rules.hpp"

#include <optional>

namespace checker {

/// What the verdict may say, in sentences.
struct Findings {
    std::vector<std::string> established;
    std::vector<std::string> trusted;
    bool has_claimed_rank = false;

    /// Takes on trust what lines on `subject` leave unchecked: so many nodes of ordinals, claims of a
    /// `measure`, and notes.
    void trust(std::size_t ordinals, std::size_t claims, const std::string& measure, std::size_t notes,
               const std::string& subject);
};

/// "1 node", "2 nodes".
inline std::string counted(std::size_t count, const std::string& noun) {
    return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

/// Checks the `gadget` sections, and that they are all that a position of this value is laid from. Says
/// whether they have a choice, and so are for a game.
bool check_gadgets(Reader& reader, Rules rules, const std::optional<Ordinal>& value, Findings& findings);

/// Passes the `note` lines, and counts them.
std::size_t skip_notes(Reader& reader);

/// Checks the `rank` lines, and that the root's rank is the value.
void check_ranks(Reader& reader, const Ordinal& value, Findings& findings);

} // namespace checker
