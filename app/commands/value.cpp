#include <omegaboard/app/console.hpp>
#include <omegaboard/app/position_options.hpp>
#include <omegaboard/app/report.hpp>
#include <omegaboard/app/signals.hpp>
#include <omegaboard/app/value_options.hpp>
#include <omegaboard/values/evaluation/explanation.hpp>

#include <nlohmann/json.hpp>

namespace omegaboard::app {
namespace {

/// "Red", "Black", "draw" or "unknown".
std::string outcome(Colour player, const Value& value, const std::optional<Value>& other) {
    if (value.at_most) {
        return std::string(name(player));
    }
    if (other && other->at_most) {
        return std::string(name(opponent(player)));
    }
    return value.is_none && other && other->is_none ? "draw" : "unknown";
}

void print_summary(const Position& position, Colour player, const Value& value,
                   const std::optional<Value>& other, Notation notation) {
    const std::string own(name(player));
    const std::string rival(name(opponent(player)));
    if (value.exact()) {
        print_line(own + " wins. Proved by " + value.reason + ".");
    } else if (!value.is_none) {
        const std::string low = to_string(value.at_least, notation);
        print_line(value.at_most ? own + " wins, and the value is at least " + low + " and at most " +
                                       to_string(*value.at_most, notation) + "."
                                 : "If there is a value for " + own + ", it is at least " + low +
                                       ". No upper bound is proved.");
        print_line("What stood in the way: " + value.reason + ".");
    } else if (other->at_most) {
        print_line(rival + " wins; the value for " + rival + " is " + to_string(*other) + ". Proved by " +
                   other->reason + ".");
    } else {
        print_line(other->is_none ? "It is a draw."
                                  : own + " cannot force a win; whether " + rival + " can is unknown.");
        print_line("No value for " + own + ": " + value.reason + ".");
        if (other->is_none) {
            print_line("No value for " + rival + ": " + other->reason + ".");
        }
    }
    if (value.best_move) {
        print_line((value.exact() ? "A value-reducing move: " : "A winning move: ") +
                   move_text(position, *value.best_move));
    }
}

void print_proof(const Value& value, Notation notation) {
    print_line("\nEach line gives a value, and follows from those indented under it:");
    for (const detail::ProofLine& line : detail::explain(value, notation)) {
        print_line(std::string(2 * line.level + 2, ' ') + line.text);
    }
    for (const auto& ground : value.derivation->grounds) {
        print_evidence("\nIt rests on " + ground->name, ground->evidence);
    }
}

int run_value(const Arguments& arguments) {
    const Notation notation = chosen_notation(arguments);
    const Position position = load_record(arguments).position;
    const Colour player = arguments.text("--for", "red") == "red" ? Colour::red : Colour::black;
    const ValueLimits limits = chosen_limits(arguments);
    Stoppable stoppable;
    const bool is_explained = arguments.has("--explain");
    const Value value = (is_explained ? detail::evaluate_with_examples : evaluate)(position, player, limits);
    const auto other =
        value.is_none ? std::optional(evaluate(position, opponent(player), limits)) : std::nullopt;
    stoppable.finish();
    if (arguments.has("--json")) {
        Json answer = to_json(value, notation);
        answer["for"] = name(player);
        answer["winner"] = outcome(player, value, other);
        for (const auto& [level, kind, text] :
             is_explained ? detail::explain(value, notation) : std::vector<detail::ProofLine>{}) {
            answer["derivation"].push_back({{"level", level}, {"kind", kind}, {"text", text}});
        }
        print_json(answer);
    } else {
        print_line(headline(value, notation));
        print_summary(position, player, value, other, notation);
        if (is_explained) {
            print_proof(value, notation);
        }
    }
    return value.is_known() ? exit_status::done : exit_status::undecided;
}

} // namespace

Command value_command() {
    const Option side{
        .name = "--for", .value_name = "SIDE", .help = "Whose value (red)", .choices = {"red", "black"}};
    return {.name = "value",
            .summary = "Compute a position's game value from its board",
            .details =
                "The first line is the ordinal, 'none' or 'unknown'. Then come who wins and how that is\n"
                "known, or the bounds. The exit status is 3 for 'unknown'.",
            .examples = {{"omegaboard value p.pos", "the value for Red"},
                         {"omegaboard generate w^w | omegaboard value -", "prints w^w"},
                         {"omegaboard value p.pos --explain", "with a short proof"}},
            .positionals = {file_positional()},
            .options = with_position_options(with_limit_options({side})),
            .flags = {{"--explain", "Print the proof, step by step"},
                      {"--unicode", "Print ω²·3 + ω"},
                      {"--latex", "Print LaTeX"},
                      {"--json", "Print one JSON object"}},
            .run = run_value};
}

} // namespace omegaboard::app
