#include <omegaboard/app/certificate_option.hpp>
#include <omegaboard/app/console.hpp>
#include <omegaboard/app/files.hpp>
#include <omegaboard/app/position_options.hpp>
#include <omegaboard/app/report.hpp>
#include <omegaboard/app/signals.hpp>
#include <omegaboard/app/strategy_options.hpp>
#include <omegaboard/app/value_options.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>

namespace omegaboard::app {
namespace {

VerifyOptions chosen_options(const Arguments& arguments) {
    VerifyOptions options;
    options.breadth = arguments.count("--breadth", options.breadth, 1, 10'000);
    options.depth = arguments.count("--depth", options.depth, 0, 1'000);
    options.lines = arguments.count("--lines", options.lines, 0, 1'000'000);
    options.line_length = arguments.count("--line-length", options.line_length, 1, 1'000'000);
    options.seed = static_cast<std::uint64_t>(arguments.seed());
    options.limits = chosen_limits(arguments);
    const auto claim = arguments.find("--claim");
    options.claims_none = claim == "none";
    if (claim && !options.claims_none) {
        const OrdinalReading reading = read_ordinal(*claim, {"--claim", 1, 1});
        warn_of_each(reading.warnings);
        options.claim = reading.value;
    }
    return options;
}

/// The line that refutes the claim, or else that of the first lemma that fails.
std::optional<Refutation> line_to_save(const Verification& result) {
    const auto failed =
        std::ranges::find_if(result.evidence, [](const Evidence& part) { return part.failure.has_value(); });
    return result.refutation || failed == result.evidence.end() ? result.refutation : failed->failure;
}

/// The text for --lean. It is made first, so that a position without a theorem is refused at once.
std::optional<std::string> lean_to_save(const Arguments& arguments, const Position& position) {
    if (arguments.find("--lean") == "-") {
        throw InputError("--lean needs a file's name, since the verdict goes to standard output");
    }
    return arguments.has("--lean") ? std::optional(to_lean(position)) : std::nullopt;
}

int run_verify(const Arguments& arguments) {
    const VerifyOptions options = chosen_options(arguments);
    const Position position = load_record(arguments).position;
    if (has_strategy(arguments)) {
        return run_strategy_check(arguments, position, options);
    }
    const std::optional<std::string> lean = lean_to_save(arguments, position);
    Stoppable stoppable;
    const Verification result = verify(position, options);
    stoppable.finish();
    if (const auto line = line_to_save(result); line && arguments.has("--record")) {
        write_file(arguments.text("--record"), record_text(*line));
    }
    const std::optional<FormalProof> formal = formal_proof(position);
    if (lean) {
        write_file(arguments.text("--lean"), *lean);
        note("Wrote the statement in Lean. To check it: scripts/prove " + arguments.text("--lean"));
    }
    if (arguments.has("--json")) {
        print_json({{"verdict", std::string(name(result.verdict))},
                    {"statement", result.statement},
                    {"value", to_json(result.value)},
                    {"formal", formal ? to_json(*formal) : Json()},
                    {"evidence", to_json(result.evidence)},
                    {"refutation", result.refutation ? to_json(*result.refutation, result.values) : Json()}});
    } else {
        print_line(std::string(name(result.verdict)) + ": " + result.statement);
        if (formal) {
            print_formal_proof(*formal);
        }
        print_evidence(result.verdict, result.evidence, formal ? "omegaboard's own proof" : "The proof");
        if (const auto& line = result.refutation; line && !line->moves.empty()) {
            print_moves("The line (" + line->reason + ")", *line, result.values);
        } else if (!result.values.empty()) {
            print_line("No line is shown: " + line->reason + ".");
        }
    }
    return save_certificate(arguments, position, result, options.limits,
                            exit_status_of(result.verdict, arguments.has("--require-proof")));
}

} // namespace

Command verify_command() {
    std::vector<Option> options{
        {.name = "--claim",
         .value_name = "EXPR",
         .help = "The value to check, or none (for a position as generated, its tree's rank)"},
        {.name = "--breadth", .value_name = "N", .help = "Walk every line through the first N offshoots (4)"},
        {.name = "--depth", .value_name = "N", .help = "... for N moves of Black's (3)"},
        {.name = "--lines", .value_name = "N", .help = "Play N random lines (6)"},
        {.name = "--line-length", .value_name = "N", .help = "... for at most N moves of Black's each (40)"},
        {.name = "--seed", .value_name = "N", .help = "The seed of the random lines (1)"},
        {.name = "--record",
         .value_name = "OUT",
         .help = "Save the refuting line, if there is one, as a game record"}};
    options.push_back(certificate_option());
    options.push_back({.name = "--lean",
                       .value_name = "OUT",
                       .help = "Save the value as a theorem for Lean to check (docs/proofs.md)"});
    add_strategy_options(options);
    return {.name = "verify",
            .summary = "Check a value or a strategy, and say which parts are proofs and which are samples",
            .details =
                "The first line starts with proved, no counterexample, refuted or undecided. The exit\n"
                "status is 0 for the first two, 1 for refuted and 3 for undecided.",
            .examples = {{"omegaboard verify p.pos", "checks the lemmas, the layout and real play"},
                         {"omegaboard verify p.pos --claim 'w^2'", "exits with 1 if that is not the value"},
                         {"omegaboard verify p.pos --strategy red.strategy",
                          "does it reduce the value, and win?"}},
            .positionals = {file_positional()},
            .options = with_position_options(with_limit_options(options)),
            .flags = {{"--require-proof", "Exit with 3 if the claim was only sampled"},
                      {"--json", "Print one JSON object"}},
            .run = run_verify};
}

} // namespace omegaboard::app
