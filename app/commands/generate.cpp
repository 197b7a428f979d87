#include <omegaboard/app/console.hpp>
#include <omegaboard/app/construction_option.hpp>
#include <omegaboard/app/files.hpp>
#include <omegaboard/app/position_options.hpp>
#include <omegaboard/app/recursion_option.hpp>
#include <omegaboard/formats/tree_file.hpp>
#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/trees/embedding/lay_out.hpp>
#include <omegaboard/values/theorem.hpp>

#include <nlohmann/json.hpp>

namespace omegaboard::app {
namespace {

constexpr std::int64_t max_truncation = 1'000'000;

TreeReading choose_tree(const Arguments& arguments) {
    arguments.allow_one_of({"EXPR", "--tree"});
    if (const auto path = arguments.find("--tree")) {
        return read_tree(read_file(*path), input_name(*path), false, chosen_recursion(arguments));
    }
    if (!arguments.has("EXPR")) {
        throw InputError("give an ordinal EXPR, or --tree FILE");
    }
    OrdinalReading reading = read_ordinal(arguments.text("EXPR"));
    return {.tree = Tree::of(reading.value), .warnings = std::move(reading.warnings)};
}

/// A user's construction serves if it is proved, or if this one position is found to have the tree's rank.
int check_construction(const Construction& construction, Rules rules, LayoutKind layout, const Tree& tree,
                       const std::string& file) {
    const Theorem theorem = check_theorem(construction, rules, layout);
    if (theorem.holds() || (theorem.verdict != Verdict::refuted && !tree.is_game() &&
                            evaluate(embed(tree, construction, rules, layout)).exact() == tree.rank())) {
        return exit_status::done;
    }
    report_error(file + " does not pass: " + theorem.statement + "; 'gadget' shows why");
    return theorem.verdict == Verdict::refuted ? exit_status::refuted : exit_status::undecided;
}

int run_generate(const Arguments& arguments) {
    const TreeReading reading = choose_tree(arguments);
    warn_of_each(reading.warnings);
    const Tree& tree = reading.tree;
    const LayoutKind layout =
        tree.is_game() && !arguments.has("--layout") ? LayoutKind::fan : chosen_layout(arguments);
    detail::require_layout_for(tree, layout);
    Rules rules = parse_rules(arguments.text("--rules", "standard"));
    detail::require_rules_for(tree, rules);
    const std::string source =
        arguments.text("--construction", detail::usual_construction(tree, rules).name());
    Construction construction = load_construction(source, rules);
    if (is_construction_file(source)) {
        rules = arguments.has("--rules") ? rules : usual_rules(construction);
        construction = meant_for(construction, rules);
        if (const int status = check_construction(construction, rules, layout, tree, input_name(source));
            status != exit_status::done) {
            return status;
        }
    }
    Position position = embed(tree, construction, rules, layout);
    const std::string credit = credit_of(position);
    std::string comment = "Construction " + construction.name() + ": " + credit + ".";
    note(comment);
    warn_of_foreign_rules(position);
    if (arguments.has("--truncate")) {
        const std::int64_t children = arguments.number("--truncate", 0, 0, max_truncation);
        position = embed_truncated(tree, construction, rules, children, layout);
        const std::string caution = "cut to " + std::to_string(children) +
                                    " children at each node, which in general changes the value";
        warn("the tree is " + caution + "; run 'value' on the result");
        comment += "\nThe tree is " + caution + ".";
    }

    const std::string text = to_string(Record::of(position), comment);
    const std::string output = arguments.text("--output", "-");
    if (output != "-" || !arguments.has("--json")) {
        write_file(output, text);
    }
    if (arguments.has("--json")) {
        print_json({{"construction", construction.name()},
                    {"credit", credit},
                    {"layout", std::string(name(layout))},
                    {"rules", std::string(name(rules))},
                    {"position", text}});
    }
    return exit_status::done;
}

} // namespace

Command generate_command() {
    return {
        .name = "generate",
        .summary = "Write a position whose value is a given ordinal, or the rank of a given tree",
        .details =
            "Black is to move. The construction is relay under the standard rules, and king otherwise.\n"
            "A game, in which Red chooses or play may not end, is laid by relay in the layout fan, under\n"
            "standard or free-stop.",
        .examples = {{"omegaboard generate 'w^2' --layout fan -o p.pos",
                      "an infinite position, in a file of a few lines"},
                     {"omegaboard generate w --rules free-stop", "the paper's lone king"},
                     {"omegaboard generate w --truncate 5", "five offshoots, as plain pieces"},
                     {"echo '[chain(n^2 + 1) for n]' | omegaboard generate --tree -", "a tree of your own"}},
        .positionals = {{.name = "EXPR", .help = "The ordinal", .required = false}},
        .options =
            {{.name = "--tree",
              .value_name = "FILE",
              .help = "In place of EXPR: a tree program, a DOT graph or nested JSON lists"},
             {.name = "--rules",
              .value_name = "R",
              .help = "The rule set (standard)",
              .choices = rules_choices()},
             {.name = "--construction",
              .value_name = "NAME|FILE",
              .help =
                  "relay; king, for the one of king-rest, king-fork, king-guarded and king-finish that suits "
                  "the rules; or a file that passes 'gadget'"},
             layout_option(),
             {.name = "--truncate",
              .value_name = "K",
              .help = "Keep K children at each node, and write plain pieces"},
             output_option()},
        .flags = {endless_flag(), {"--json", "Print the construction and the file's text as JSON"}},
        .run = run_generate};
}

} // namespace omegaboard::app
