#include <omegaboard/app/console.hpp>
#include <omegaboard/app/construction_option.hpp>
#include <omegaboard/app/position_options.hpp>
#include <omegaboard/app/report.hpp>
#include <omegaboard/render/theorem_paper.hpp>

#include <nlohmann/json.hpp>

namespace omegaboard::app {
namespace {

void print_theorem(const Theorem& theorem) {
    print_line(std::string(name(theorem.verdict)) + ": " + theorem.statement);
    print_evidence(theorem.verdict, theorem.evidence);
    if (theorem.holds()) {
        print_line("Assumptions:");
    }
    for (const std::string& assumption : theorem.assumptions) {
        print_line("  - " + assumption);
    }
}

int run_gadget(const Arguments& arguments) {
    const Rules asked = parse_rules(arguments.text("--rules", "standard"));
    const Construction construction = load_construction(arguments.text("FILE"), asked);
    if (arguments.has("--print")) {
        print(to_string(construction));
        return exit_status::done;
    }
    const Theorem theorem = check_theorem(
        construction, arguments.has("--rules") ? asked : usual_rules(construction), chosen_layout(arguments));
    const std::string record = theorem.holds() ? "" : refutation_record(theorem);
    if (!theorem.holds() && arguments.has("--record")) {
        write_file(arguments.text("--record"), record);
    }
    if (arguments.has("--tex")) {
        write_file(arguments.text("--tex"), to_latex(theorem));
    }
    if (arguments.has("--json")) {
        print_json({{"verdict", std::string(name(theorem.verdict))},
                    {"construction", theorem.construction},
                    {"rules", std::string(name(theorem.rules))},
                    {"statement", theorem.statement},
                    {"assumptions", theorem.assumptions},
                    {"evidence", to_json(theorem.evidence)},
                    {"record", theorem.holds() ? Json() : Json(record)}});
    } else if (arguments.text("--tex") != "-" && (theorem.holds() || arguments.text("--record") != "-")) {
        print_theorem(theorem);
    }
    if (!theorem.holds() && !arguments.has("--record") && !arguments.has("--json")) {
        note("--record OUT saves the fault as a record, which 'render' draws.");
    }
    return exit_status_of(theorem.verdict, true);
}

} // namespace

Command gadget_command() {
    return {
        .name = "gadget",
        .summary = "Check a construction's gadgets, and state the theorem that follows",
        .details = "The first line starts with proved, refuted or no counterexample, and the exit status\n"
                   "is 0, 1 or 3. "
                   "docs/constructions.md has the file format and a tutorial.",
        .examples = {{"omegaboard gadget relay --print > my.construction", "a file to start from"},
                     {"omegaboard gadget king-fork --rules unforced --record line.pos",
                      "exits with 1, and saves the refuting line"},
                     {"omegaboard gadget relay --tex theorem.tex", "the theorem, lemmas and figures"}},
        .positionals = {{.name = "FILE",
                         .help = "A construction file, - for standard input, or a built-in name"}},
        .options = {{.name = "--rules",
                     .value_name = "R",
                     .help = "The rule set (the first that the file names)",
                     .choices = rules_choices()},
                    layout_option(),
                    {.name = "--record",
                     .value_name = "OUT",
                     .help = "Save the refuting line, if there is one, as a game record"},
                    {.name = "--tex", .value_name = "OUT", .help = "Write the result as a LaTeX document"}},
        .flags = {{"--print", "Check nothing, and print the construction as it is laid"},
                  {"--json", "Print one JSON object"}},
        .run = run_gadget};
}

} // namespace omegaboard::app
