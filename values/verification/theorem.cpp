// Whether a construction turns every tree into a position of the tree's rank. That follows from the lemma of
// each gadget and the proof of the spacing. Small positions are solved besides, to find a board that shows a
// fault.
#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/values/evaluation/derivation.hpp>
#include <omegaboard/values/theorem.hpp>
#include <omegaboard/values/verification/checks.hpp>
#include <omegaboard/values/verification/spacing.hpp>

#include <algorithm>

namespace omegaboard {
namespace {

using namespace detail;

std::string claim_of(const Lemma& lemma) {
    const std::size_t exits = lemma.bed.gadget().exits.size();
    if (lemma.role == Role::rest) {
        return "Black can stop here, and then reach an untouched exit whatever Red does. Wherever Black "
               "stops, Red has a move after which Black must leave by an exit or lose at once.";
    }
    if (lemma.role == Role::choice) {
        return std::string(
                   "Black must stop on the centre, or lose at once. Red then has just two moves, both "
                   "captures. ") +
               (exits == 2
                    ? "After each, Black can leave by an exit of its own, and any other move loses at once."
                : exits == 1
                    ? "After one Black has no move. After the other Black can leave by the exit, and any "
                      "other move loses at once."
                    : "After each, Black has no move.");
    }
    if (lemma.role == Role::resting_fork) {
        return "Black can leave by either exit, or stop and then reach an untouched one whatever Red does. "
               "Wherever Black stops, Red has a move after which Black must leave by exit 1 or lose at once.";
    }
    if (exits == 0) {
        return "Black has a move, and every move loses at once.";
    }
    return std::string("Black can leave by ") + (exits == 1 ? "the" : "either") +
           " exit, and any other move loses at once.";
}

/// Black's moves after `line`, in a gadget whose lemma holds.
void add_cases(const Lemma& lemma, const Position& position, const std::vector<Move>& line,
               std::vector<GadgetLemma::Case>& cases) {
    const auto after = [&](std::vector<Move> moves) {
        moves.insert(moves.begin(), line.begin(), line.end());
        return moves;
    };
    std::set<Square> unused;
    const auto choices = lemma.bed.black_moves(position, line.empty() && lemma.role != Role::start, unused);
    if (choices.departures.empty() && choices.arrivals.empty() && lemma.role == Role::choice) {
        cases.push_back({line, "Black has no move"});
    }
    for (const TestBed::Departure& way : choices.departures) {
        cases.push_back({after({way.jumper.move()}), "Black leaves by exit " + std::to_string(way.exit + 1)});
    }
    for (const TestBed::Arrival& arrival : choices.arrivals) {
        const auto rest = std::ranges::find_if(
            lemma.rests, [&](const Rest& known) { return known.arrival == arrival.move; });
        if (line.empty() && rest != lemma.rests.end()) {
            for (const Move& move : rest->forcing ? std::vector{*rest->forcing} : lemma.options) {
                add_cases(lemma, play_unchecked(rest->position, move), {arrival.move, move}, cases);
            }
            continue;
        }
        for (const Move& reply : TestBed::red_moves(arrival.position)) {
            if (!has_move(play_unchecked(arrival.position, reply))) {
                cases.push_back({after({arrival.move, reply}), "Black has no move"});
                break;
            }
        }
    }
}

GadgetLemma report_of(const Lemma& lemma) {
    GadgetLemma report{.name = lemma.bed.gadget().name,
                       .claim = claim_of(lemma),
                       .holds = lemma.holds(),
                       .position = lemma.bed.position(),
                       .defences = lemma.role == Role::choice ? 0 : lemma.red_tries};
    for (const Port& exit : lemma.bed.gadget().exits) {
        report.exits.push_back(lemma.bed.square(exit.point));
    }
    if (lemma.holds()) {
        add_cases(lemma, lemma.bed.position(), {}, report.cases);
    }
    return report;
}

/// No lemma covers the position of value 0, nor the bare ladder that stands for 1 if Black rests on forks.
/// Sets `is_settled` to whether all the values were found.
Evidence check_small_values(const Construction& construction, Rules rules, LayoutKind layout,
                            bool& is_settled) {
    std::string agreed;
    is_settled = true;
    // Without the lemmas there is only plain search, which would spend all its effort in vain.
    const ValueLimits limits =
        lemmas_of(construction.blueprint(), rules, layout)->crowding ? ValueLimits::quick() : ValueLimits{};
    for (const Ordinal& rank : {Ordinal(0), Ordinal(1), Ordinal(2), Ordinal::omega()}) {
        const Position position = embed(Tree::of(rank), construction, rules, layout);
        const Value value = evaluate(position, Colour::red, limits);
        if (contradicts(value, rank)) {
            const bool is_bare =
                rank == 1 && layout == LayoutKind::doubling && construction.blueprint()->rests_on_forks();
            const std::string reason =
                "the position for " + to_string(rank) + " has the value " + to_string(value) +
                (is_bare ? ": the start needs a spare red piece, to move after Black has jumped for ever"
                         : "");
            return {Evidence::Kind::sample, "values: " + reason, Refutation{reason, position}};
        }
        is_settled = is_settled && value.is_known();
        agreed += value.is_known() ? (agreed.empty() ? "" : ", ") + to_string(rank) : "";
    }
    return {Evidence::Kind::sample, "values: the positions for " + agreed + " have those values"};
}

std::vector<std::string> assumptions_of(const Lemmas& lemmas) {
    const bool is_fan = lemmas.kind == LayoutKind::fan;
    std::vector<std::string> assumptions{
        "The position is laid out by omegaboard, in the layout " + std::string(name(lemmas.kind)) +
            ", from these gadgets and plain ladders, with no other piece.",
        std::string("The induction on the tree, which joins the lemmas, and ") +
            (is_fan ? "that the layout keeps the gadgets' plots apart"
                    : "the list of all that a layout can put near a gadget") +
            ", are argued in docs/mathematics.md and are not checked by machine."};
    if (lemmas.red_is_free) {
        assumptions.emplace_back(
            "Red's infinitely many free moves fall into the cases played: a move that "
            "changes no square on which a defence relies acts as a pass, or spoils one exit.");
    }
    assumptions.emplace_back("The rule engine plays by the rules. A certificate lets a second program replay "
                             "the lemmas.");
    return assumptions;
}

/// A game with each form of the choice, whose value needs the second option.
Tree small_game() {
    const Tree one = Tree::of(1);
    const Tree inner = Tree::list({Tree::red({Tree(), one}), Tree::red({Tree(), Tree()})});
    return Tree::list({Tree::red({Tree::of(2), inner}), Tree::red({one, Tree()})});
}

} // namespace

Theorem check_theorem(const Construction& construction, Rules rules, LayoutKind layout) {
    const Position sample = embed(Tree::of(Ordinal::omega()), construction, rules, layout);
    Theorem theorem{.construction = construction.name(), .credit = credit_of(sample), .rules = rules};
    const std::string setting = "under the " + std::string(name(rules)) + " rules, ";
    const auto add = [&](Evidence evidence, const std::string& subject = "") {
        if (evidence.failure && theorem.holds()) {
            theorem.verdict = Verdict::refuted;
            theorem.refutation = evidence.failure;
            theorem.statement = setting + subject + evidence.failure->reason;
        }
        theorem.evidence.push_back(std::move(evidence));
        return theorem.holds();
    };
    const auto lemmas = lemmas_of(construction.blueprint(), rules, layout);
    for (const Lemma& lemma : lemmas->all) {
        theorem.lemmas.push_back(report_of(lemma));
        add(describe(lemma), "the lemma of the gadget '" + lemma.bed.gadget().name + "' fails: ");
    }
    // Games are laid as fans, whatever layout is asked for.
    const auto for_games = construction.blueprint()->choices.empty()
                               ? nullptr
                               : lemmas_of(construction.blueprint(), rules, LayoutKind::fan, true);
    for (std::size_t index = lemmas->all.size(); for_games && index < for_games->all.size(); ++index) {
        const Lemma& lemma = for_games->all[index];
        // The other forms of a choice that fails would only repeat its fault.
        if (theorem.holds()) {
            theorem.lemmas.push_back(report_of(lemma));
            add(describe(lemma), "the lemma of the gadget '" + lemma.bed.gadget().name + "' fails: ");
        }
    }
    if (!theorem.holds()) {
        return theorem;
    }
    if (lemmas->red_is_free && construction.blueprint()->has_captives()) {
        const std::string reason =
            "Red moves freely while Black rests, and could open the cages of other gadgets";
        add({Evidence::Kind::argument, reason, Refutation{reason, sample}});
        return theorem;
    }
    // If this fails, only a sample can say whether some tree really has the fault.
    theorem.evidence.push_back(describe_spacing(*lemmas));
    std::optional<Refutation> crowding = theorem.evidence.back().failure;
    if (crowding || needs_spacing_sample(*lemmas)) {
        const Spacing spacing = check_probes(construction, rules, layout);
        theorem.place = spacing.place;
        add(spacing.evidence, "each lemma holds, but not the spacing: ");
    }
    bool is_settled = false;
    if (!theorem.holds() || !add(check_small_values(construction, rules, layout, is_settled)) ||
        !add(check_truncations(*structure_of(sample.board).embedded_tree(), rules, {}))) {
        return theorem;
    }
    if (for_games && !crowding) {
        theorem.evidence.push_back(describe_spacing(*for_games));
        theorem.evidence.back().text.insert(0, "games, ");
        crowding = theorem.evidence.back().failure;
        const Position game = embed(small_game(), construction, rules);
        Evidence solved = check_truncations(*structure_of(game.board).embedded_tree(), rules, {});
        solved.text.insert(0, "games, ");
        if (!add(std::move(solved))) {
            return theorem;
        }
    }
    if (crowding || !is_settled) {
        theorem.verdict = Verdict::no_counterexample;
        theorem.refutation =
            crowding.value_or(Refutation{"the values of the smallest positions were not found", sample});
        theorem.statement = setting +
                            "each lemma holds and every sample agrees, but the theorem is not proved: " +
                            theorem.refutation->reason;
        return theorem;
    }
    theorem.verdict = Verdict::proved;
    theorem.statement = setting + "the construction '" + construction.name() +
                        (layout == LayoutKind::fan ? "', in the layout fan," : "'") +
                        " turns every countable well-founded tree into a position whose value for Red "
                        "is the tree's rank, so every countable ordinal is a game value";
    theorem.assumptions = assumptions_of(*lemmas);
    if (for_games) {
        theorem.statement +=
            "; and in the layout fan, every open game into a position that has a value just when "
            "the game has one, and then the same";
        if (layout != LayoutKind::fan) {
            theorem.assumptions.emplace_back(
                "A game is laid in the layout fan. That this keeps the gadgets' plots "
                "apart is argued in docs/mathematics.md too.");
        }
    }
    return theorem;
}

} // namespace omegaboard
