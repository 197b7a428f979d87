// A verdict on a position's value. The proof is the value's derivation, and the verdict is no stronger than
// its weakest step. The samples that follow (ranks, spacing, truncations, play) can refute, but never prove.
#include <omegaboard/ordinals/base/budget.hpp>
#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/trees/ranks/node.hpp>
#include <omegaboard/trees/ranks/rank_check.hpp>
#include <omegaboard/values/evaluation/derivation.hpp>
#include <omegaboard/values/verification/checks.hpp>
#include <omegaboard/values/verification/refuting_line.hpp>

namespace omegaboard {
namespace {

using namespace detail;

/// Gives the verdict on the value alone.
void judge(Verification& result, const Position& position, const VerifyOptions& options) {
    const std::optional<Ordinal>& claim = options.claim;
    const Value& value = result.value;
    const std::string found =
        value.is_none ? "there is no value for Red" : "the value for Red is " + to_string(value);
    result.statement = found;
    if (claim ? contradicts(value, *claim) : options.claims_none && value.at_most) {
        result.verdict = Verdict::refuted;
        result.statement =
            (value.at_most || value.is_none ? found
                                            : "the value for Red, if there is one, is " + to_string(value)) +
            (value.is_none ? ", so it is not " : ", not ") + (claim ? to_string(*claim) : "none");
        if (!value.rests_on_claims) {
            auto [line, values] = refute_claim(position, value, claim, options.limits);
            result.refutation = std::move(line);
            result.values = std::move(values);
        }
    } else if (value.is_known()) {
        result.verdict = Verdict::proved;
    } else if (!value.at_most) {
        result.statement =
            "Red may have no value; if there is one, it is at least " + to_string(value.at_least);
    }
    if (value.rests_on_claims) {
        // The weakest step is a sample, which can neither prove nor refute.
        result.verdict = result.verdict == Verdict::proved ? Verdict::no_counterexample : Verdict::undecided;
        result.statement += ", if the tree has the ranks that its author claims";
    }
    result.evidence.push_back(
        {weakest_ground(value), (value.is_known() ? "value: " : "bounds only: ") + value.reason});
    // A lemma that fails refutes no value, since the derivation uses only those that hold.
    for (const auto& ground : value.derivation->grounds) {
        result.evidence.insert(result.evidence.end(), ground->evidence.begin(), ground->evidence.end());
    }
}

/// Adds a part that must hold if the value is right.
void require(Verification& result, Evidence evidence) {
    if (evidence.failure && result.verdict != Verdict::refuted) {
        result.verdict = Verdict::refuted;
        result.statement = evidence.failure->reason;
        result.refutation = evidence.failure;
    }
    result.evidence.push_back(std::move(evidence));
}

/// The tree of an ordinal has its rank by definition. Any other tree's ranks are tested.
void check_tree(Verification& result, const Position& position, const Tree& tree, std::uint64_t seed) {
    if (tree.node().ordinal()) {
        return;
    }
    const RankCheck check = check_ranks(tree, {.seed = seed});
    const std::string source = tree.node().has_claimed_ranks() ? "claimed" : "derived";
    require(result, {Evidence::Kind::sample, "the tree's " + source + " ranks: " + check.summary(),
                     check.refutation ? std::optional(Refutation{check.summary(), position}) : std::nullopt});
}

void check_construction(Verification& result, const Position& position, const EmbeddedTree& embedded,
                        const VerifyOptions& options) {
    const auto lemmas = lemmas_of(embedded, position.rules);
    if (needs_spacing_sample(*lemmas)) {
        require(result, check_spacing(position, options.seed));
    }
    if (lemmas->upper && lemmas->lower && lemmas->all.front().holds()) {
        require(result, check_truncations(embedded, position.rules, options.limits));
    }
}

void check_all(Verification& result, const Position& position, VerifyOptions options) {
    const EmbeddedTree* embedded = structure_of(position.board).embedded_tree();
    if (embedded != nullptr) {
        Budget::announce("checking the tree's ranks");
        check_tree(result, position, embedded->tree, options.seed);
        if (result.refutation) {
            return;
        }
        // A position as it was generated claims its tree's value, if that is known.
        if (!options.claim && !options.claims_none && !position.board.changes() &&
            position.turn == Colour::black) {
            const TreeValue value = embedded->tree.value();
            options.claim = value.exact();
            options.claims_none = value.is_none;
        }
    }
    Budget::announce("computing the value");
    result.value = evaluate(position, Colour::red, options.limits);
    judge(result, position, options);
    if (embedded != nullptr && !embedded->tree.is_leaf()) {
        Budget::announce("checking the construction");
        check_construction(result, position, *embedded, options);
    }
    if (result.value.at_most) {
        for (Evidence& evidence : check_play(position, result.value, options)) {
            require(result, std::move(evidence));
        }
    }
}

} // namespace

std::string_view name(Verdict verdict) {
    switch (verdict) {
    case Verdict::proved: return "proved";
    case Verdict::no_counterexample: return "no counterexample";
    case Verdict::refuted: return "refuted";
    case Verdict::undecided: break;
    }
    return "undecided";
}

Verification verify(const Position& position, const VerifyOptions& options) {
    if (options.claim && options.claims_none) {
        throw InputError("claim either a value or that there is none, not both");
    }
    const Task task({.should_stop = options.limits.should_stop, .progress = options.progress});
    Verification result{.statement = "the check was stopped"};
    if (!until_stopped([&] { check_all(result, position, options); })) {
        result.evidence.push_back({Evidence::Kind::sample, "the remaining samples: stopped early"});
    }
    return result;
}

} // namespace omegaboard
