#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/trees/ranks/node.hpp>
#include <omegaboard/trees/ranks/rank_check.hpp>
#include <omegaboard/values/evaluation/patterns.hpp>
#include <omegaboard/values/verification/checks.hpp>
#include <omegaboard/values/verification/refuting_line.hpp>

#include <algorithm>

namespace omegaboard {
namespace {

using namespace detail;

std::string short_claim_of(const Lemma& lemma) {
    const std::size_t exits = lemma.bed.gadget().exits.size();
    if (lemma.role == Role::start || lemma.role == Role::passage) {
        return exits == 0 ? "Black loses at once" : "Black leaves by an exit or loses at once";
    }
    return "Red forces Black out with one move, and cannot keep Black in";
}

bool is_as_generated(const Position& position) {
    return layout_of(position.board) != nullptr && !position.board.changes() &&
           position.turn == Colour::black;
}

bool contradicts(const Value& value, const Ordinal& claim) {
    return value.is_none || claim < value.at_least || (value.at_most && *value.at_most < claim);
}

/// Gives the verdict on the value alone.
void judge(Verification& result, const Position& position, const VerifyOptions& options) {
    const std::optional<Ordinal> claim = options.claim || options.claims_none || !is_as_generated(position)
                                             ? options.claim
                                             : layout_of(position.board)->tree().rank();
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
        // Claims can neither prove nor refute.
        result.verdict = result.verdict == Verdict::proved ? Verdict::no_counterexample : Verdict::undecided;
        result.statement += ", if the tree has the ranks that its author claims";
    }
    result.evidence.push_back(
        {Evidence::Kind::exhaustive, (value.is_known() ? "value: " : "bounds only: ") + value.reason});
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
void check_tree(Verification& result, const Position& position, std::uint64_t seed) {
    const Tree& tree = layout_of(position.board)->tree();
    if (tree.node().ordinal()) {
        return;
    }
    const RankCheck check = check_ranks(tree, {.seed = seed});
    const std::string source = tree.node().has_claimed_ranks() ? "claimed" : "derived";
    require(result, {Evidence::Kind::sample, "the tree's " + source + " ranks: " + check.summary(),
                     check.refutation ? std::optional(Refutation{check.summary(), position}) : std::nullopt});
}

void check_construction(Verification& result, const Position& position, const VerifyOptions& options) {
    const Layout& layout = *layout_of(position.board);
    const auto lemmas = lemmas_of(layout.shared_blueprint(), position.rules);
    // A lemma that fails refutes no value, since `evaluate` uses only those that hold.
    std::transform(lemmas->all.begin(), lemmas->all.end(), std::back_inserter(result.evidence), describe);
    if (lemmas->crowding) {
        // Nor does this fault, since `evaluate` has used no lemma at all.
        result.evidence.push_back(describe_spacing(*lemmas));
        result.evidence.push_back(check_spacing(position, options.seed));
    } else if (lemmas->upper || lemmas->lower) {
        result.evidence.push_back(describe_spacing(*lemmas));
        require(result, check_spacing(position, options.seed));
        result.evidence.push_back(
            {Evidence::Kind::argument, "induction on the tree joins the lemmas (docs/mathematics.md)"});
    }
    if (lemmas->upper && lemmas->lower && lemmas->all.front().holds()) {
        require(result, check_truncations(layout, position.rules, options.limits));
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

Evidence detail::describe(const Lemma& lemma) {
    const std::string title = "lemma, " + lemma.bed.gadget().name + ": ";
    if (!lemma.holds()) {
        const Refutation& failure = lemma.upper_failure ? *lemma.upper_failure : *lemma.lower_failure;
        return {Evidence::Kind::exhaustive,
                title + "the " + (lemma.upper_failure ? "upper" : "lower") +
                    " bound fails: " + failure.reason,
                failure};
    }
    std::string cases = counted(lemma.black_moves, "move") + " of Black's";
    if (lemma.red_tries > 0) {
        cases += ", " + std::to_string(lemma.red_tries) + " of Red's" +
                 (lemma.red_is_free ? " with passes, spoiled exits and stray kings" : "");
    }
    return {Evidence::Kind::exhaustive, title + short_claim_of(lemma) + " (" + cases + ")"};
}

Verification verify(const Position& position, const VerifyOptions& options) {
    if (options.claim && options.claims_none) {
        throw InputError("claim either a value or that there is none, not both");
    }
    const auto announce = [&](const std::string& text) {
        if (options.progress) {
            options.progress(text);
        }
    };
    const Layout* layout = layout_of(position.board);
    Verification result;
    if (layout != nullptr) {
        announce("checking the tree's ranks");
        check_tree(result, position, options.seed);
        if (result.refutation) {
            return result;
        }
    }
    announce("computing the value");
    result.value = evaluate(position, Colour::red, options.limits);
    judge(result, position, options);
    if (layout != nullptr && !layout->tree().is_leaf()) {
        announce("checking the construction");
        check_construction(result, position, options);
    }
    for (Evidence& evidence : check_pattern(position, options.limits)) {
        require(result, std::move(evidence));
    }
    if (result.value.at_most) {
        for (Evidence& evidence : check_play(position, result.value, options)) {
            require(result, std::move(evidence));
        }
    }
    return result;
}

} // namespace omegaboard
