#include <omegaboard/ordinals/base/counted.hpp>
#include <omegaboard/values/evaluation/explanation.hpp>

#include <algorithm>

namespace omegaboard::detail {
namespace {

constexpr std::size_t longest_line_of_play = 400;
constexpr std::size_t deepest_level = 6;
constexpr std::array<std::string_view, 7> kind_names{"supremum", "least",     "bounds",  "search",
                                                     "lemma",    "induction", "obstacle"};

/// How a premise's position is reached, or nothing if it does not say.
std::string route_of(const Premise& premise) {
    if (premise.move && premise.goes_on) {
        return premise.move->is_jump() ? "over all jumps that begin " + to_string(*premise.move)
                                       : "over all jumps from " + to_string(premise.move->from);
    }
    if (premise.square) {
        return (premise.goes_on ? "over all jumps through " : "after the jump to ") +
               to_string(*premise.square);
    }
    return premise.move ? "after " + to_string(*premise.move) : "";
}

std::string claim_of(const Step& step) {
    switch (step.kind) {
    case Step::Kind::supremum:
        return step.premises.empty() ? "Black has no move" : "the supremum over Black's moves";
    case Step::Kind::least:
        return step.premises.empty() ? "Red has no move, and has lost"
                                     : "one more than the least over Red's moves";
    case Step::Kind::bounds: return "two proofs give one bound each";
    default: return step.text;
    }
}

/// Follows the moves that leave no value, down to the cause.
std::string why_none(const Step* step) {
    std::string line;
    while (!step->premises.empty()) {
        const Premise& premise = *std::find_if(step->premises.rbegin(), step->premises.rend(),
                                               [](const Premise& one) { return one.value.is_none; });
        const std::string route = route_of(premise);
        line += route.empty() || line.size() > longest_line_of_play ? "" : route + ": ";
        step = premise.value.derivation.get();
    }
    return (line.size() > longest_line_of_play ? "after some moves: " : line) + claim_of(*step);
}

void add_lines(const Premise& premise, const std::string& claim, std::size_t level, Notation notation,
               std::vector<ProofLine>& lines) {
    const Step& step = *premise.value.derivation;
    const std::string route = route_of(premise);
    lines.push_back(
        {level, kind_names.at(static_cast<std::size_t>(step.kind)),
         bounds_text(premise.value, notation) + (route.empty() ? "" : " ") + route + ": " + claim});
    for (const ProofLine& line : step.details ? step.details(notation) : std::vector<ProofLine>{}) {
        lines.push_back({level + 1 + line.level, line.kind, line.text});
    }
    std::vector<Premise> cases = level < deepest_level ? step.premises : std::vector<Premise>{};
    std::ranges::stable_sort(cases, [](const Premise& a, const Premise& b) {
        return std::tie(a.value.is_none, a.value.at_least) < std::tie(b.value.is_none, b.value.at_least);
    });
    std::string last;
    for (const Premise& one : cases) {
        const std::string text = claim_of(*one.value.derivation);
        const bool is_repeated = text == last && one.value.derivation->premises.empty();
        add_lines(one, is_repeated ? "likewise" : text, level + 1, notation, lines);
        last = text;
    }
    const std::size_t shown = cases.size();
    if (const std::size_t left = step.premises.size() + step.omitted - shown; left > 0) {
        lines.push_back(
            {level + 1, "omitted", "(" + counted(left, shown > 0 ? "more case" : "case") + ", not shown)"});
    }
}

} // namespace

std::string bounds_text(const Value& value, Notation notation) {
    const std::string low = to_string(value.at_least, notation);
    if (value.is_known()) {
        return value.is_none ? "none" : low;
    }
    return value.at_most ? "from " + low + " to " + to_string(*value.at_most, notation) : "at least " + low;
}

std::string reason_of(const Value& value) {
    const Step& step = *value.derivation;
    if (value.is_none) {
        return why_none(&step);
    }
    if (!value.exact() || step.kind == Step::Kind::search) {
        return value.exact() ? step.text : step.obstacle;
    }
    std::string text = "the rules";
    for (const auto& ground : step.grounds) {
        text += (ground == step.grounds.back() ? " and " : ", ") + ground->name;
    }
    return text;
}

std::vector<ProofLine> explain(const Value& value, Notation notation) {
    std::vector<ProofLine> lines;
    add_lines({value}, claim_of(*value.derivation), 0, notation, lines);
    return lines;
}

} // namespace omegaboard::detail
