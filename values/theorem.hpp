#pragma once

#include <omegaboard/trees/embedding.hpp>
#include <omegaboard/values/verify.hpp>

namespace omegaboard {

/// One gadget's lemma, and the cases that were played to check it.
struct GadgetLemma {
    struct Case {
        /// From the position below, Black first.
        std::vector<Move> moves;
        std::string outcome;
    };

    std::string name;
    std::string claim;
    bool holds = false;
    /// The gadget as it is laid, with Black's piece on its entry, 0,0, and one piece beyond each exit.
    Position position;
    std::vector<Square> exits;
    /// Black's moves, and after each rest its answers to Red's forcing move. Empty if the lemma fails.
    std::vector<Case> cases;
    /// The moves and passes of Red's, spoiled exits and stray kings against which a defence was found.
    std::size_t defences = 0;
};

/// What the checks say about a construction, for all trees at once.
struct Theorem {
    std::string construction;
    std::string credit;
    Rules rules = Rules::standard;
    /// What follows if there is no refutation, and otherwise what fails.
    std::string statement;
    /// What the statement takes for granted, beyond the exhaustive parts of the evidence.
    std::vector<std::string> assumptions;
    std::vector<GadgetLemma> lemmas;
    std::vector<Evidence> evidence;
    std::optional<Refutation> refutation;
    /// The square to look at, if the fault is in the layout.
    std::optional<Square> place;

    [[nodiscard]] bool holds() const { return !refutation; }
};

/// Checks that under these rules the construction turns each tree into a position whose value is its rank.
[[nodiscard]] Theorem check_theorem(const Construction& construction, Rules rules);

} // namespace omegaboard
