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
    /// What is proved, or else what fails.
    std::string statement;
    /// What the statement takes for granted, beyond the exhaustive parts of the evidence.
    std::vector<std::string> assumptions;
    std::vector<GadgetLemma> lemmas;
    std::vector<Evidence> evidence;
    /// Set unless the theorem is proved. If it is not refuted either, this is what stands in the proof's way.
    std::optional<Refutation> refutation;
    /// The square to look at, if the fault is in the layout.
    std::optional<Square> place;
    /// `no_counterexample` if the lemmas hold and every sample agrees, but some step is not proved.
    Verdict verdict = Verdict::undecided;

    /// Whether it is proved.
    [[nodiscard]] bool holds() const { return !refutation; }
};

/// Checks that under these rules the construction turns each tree into a position whose value is its rank.
[[nodiscard]] Theorem check_theorem(const Construction& construction, Rules rules,
                                    LayoutKind layout = LayoutKind::doubling);

} // namespace omegaboard
