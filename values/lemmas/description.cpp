// What the lemmas of a construction say, in the words of a report.
#include <omegaboard/ordinals/base/counted.hpp>
#include <omegaboard/values/lemmas/lemma.hpp>

#include <algorithm>

namespace omegaboard::detail {
namespace {

bool is_passage(const Lemma& lemma) { return lemma.role == Role::start || lemma.role == Role::passage; }

Evidence holding(const std::string& names, const std::string& claim, const std::string& cases) {
    return {Evidence::Kind::exhaustive, names + ": " + claim + " (" + cases + ")"};
}

} // namespace

Evidence describe(const Lemma& lemma) {
    const std::string& name = lemma.bed.gadget().name;
    if (!lemma.holds()) {
        const Refutation& failure = lemma.upper_failure ? *lemma.upper_failure : *lemma.lower_failure;
        const std::string part = lemma.role == Role::choice ? "it"
                                 : lemma.upper_failure      ? "the upper bound"
                                                            : "the lower bound";
        return {Evidence::Kind::exhaustive, "lemma, " + name + ": " + part + " fails: " + failure.reason,
                failure};
    }
    const std::string cases = counted(lemma.black_moves + lemma.red_tries, "case");
    if (lemma.role == Role::choice) {
        constexpr std::array claims{"Red has two captures, and each wins at once",
                                    "Red has two captures: one wins at once, and the other sends Black out",
                                    "Red has two captures, and each sends Black out by an exit of its own"};
        return holding("lemma, " + name, claims.at(lemma.bed.gadget().exits.size()), cases);
    }
    if (!is_passage(lemma)) {
        return holding("lemma, " + name, "Red forces Black out with one move, and cannot keep Black in",
                       cases);
    }
    return holding("lemma, " + name,
                   lemma.bed.gadget().exits.empty() ? "Black loses at once"
                                                    : "Black passes on, or loses at once",
                   cases);
}

Evidence describe_spacing(const Lemmas& lemmas) {
    if (!lemmas.crowding) {
        return {Evidence::Kind::exhaustive,
                lemmas.kind == LayoutKind::fan
                    ? "spacing: each zone keeps within its gadget's plot and off its ladders, so in the fan "
                      "of any tree no gadget disturbs another"
                    : "spacing: in the layout of any tree, no gadget disturbs another"};
    }
    const Crowding& crowding = *lemmas.crowding;
    const TestBed& bed = std::ranges::find_if(lemmas.all, [&](const Lemma& lemma) {
                             return lemma.bed.gadget().name == crowding.gadget;
                         })->bed;
    const std::string reason =
        crowding.reason +
        (crowding.point ? " (" + to_string(bed.square(*crowding.point)) + " from its entry)" : "");
    return {Evidence::Kind::exhaustive, "spacing, for all trees: " + reason,
            Refutation{reason, bed.position()}};
}

Ground ground_of(const Lemmas& lemmas) {
    Ground ground{"induction on the tree, from a lemma for each gadget"};
    // The plain ladders and the gadgets that Black only passes through share a line.
    std::string passages;
    std::size_t cases = 0;
    for (const Lemma& lemma : lemmas.all) {
        if (lemma.holds() && is_passage(lemma) && !lemma.bed.gadget().exits.empty()) {
            passages += (passages.empty() ? "" : ", ") + lemma.bed.gadget().name;
            cases += lemma.black_moves;
        } else {
            ground.evidence.push_back(describe(lemma));
        }
    }
    if (!passages.empty()) {
        ground.evidence.insert(
            ground.evidence.begin(),
            holding("lemmas for " + passages, "Black passes on, or loses at once", counted(cases, "case")));
    }
    if (lemmas.upper || lemmas.lower || lemmas.crowding) {
        ground.evidence.push_back(describe_spacing(lemmas));
    }
    if (lemmas.upper || lemmas.lower) {
        ground.evidence.push_back(
            {Evidence::Kind::argument, "induction on the tree joins the lemmas (docs/mathematics.md)"});
    }
    return ground;
}

} // namespace omegaboard::detail
