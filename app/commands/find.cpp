#include <omegaboard/app/console.hpp>
#include <omegaboard/app/position_options.hpp>
#include <omegaboard/app/signals.hpp>
#include <omegaboard/ordinals/base/counted.hpp>
#include <omegaboard/trees/gadgets/construction_text.hpp>
#include <omegaboard/values/gadget_search/gadget_search.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>

namespace omegaboard::app {
namespace {

using namespace detail;
using End = GadgetFinding::End;

constexpr std::int64_t default_seconds = 60;
constexpr std::int64_t max_seconds = 10'000'000;
constexpr std::int64_t max_pieces = 200;
constexpr std::int64_t max_exits = 8;

void read_role(const std::string& role, GadgetQuery& query) {
    const std::map<std::string, Part> parts{{"start", Part::start},
                                            {"fork", Part::fork},
                                            {"resting-fork", Part::fork},
                                            {"rest", Part::rest},
                                            {"leaf", Part::leaf}};
    if (!parts.contains(role)) {
        throw InputError("unknown role '" + role + "' (the roles are start, fork, resting-fork, rest, leaf)");
    }
    query.part = parts.at(role);
    query.rests_on_fork = role == "resting-fork";
}

GadgetQuery read_query(const Arguments& arguments) {
    GadgetQuery query;
    const std::string role = arguments.text("ROLE");
    read_role(role, query);
    if (arguments.has("--exits") && query.part != Part::rest) {
        throw InputError("--exits is for the role rest; the role " + role + " fixes the number of exits");
    }
    query.exits = arguments.count("--exits", 1, 1, max_exits);
    query.max_pieces = arguments.count("--max-pieces", max_pieces, 1, max_pieces);
    query.rules = parse_rules(arguments.text("--rules", "standard"));
    query.runner = static_cast<Piece>(arguments.text("--runner", "B").front());
    query.rung = static_cast<Piece>(arguments.text("--ladder", "r").front());
    const bool rises = arguments.text("--grow", is_king(query.runner) ? "down" : "up") == "up";
    query.growth = rises ? Growth::up : Growth::down;
    query.window = parse_window(arguments.text("--window", rises ? "-2,-2,8,8" : "-2,-8,8,2"));
    query.pieces.clear();
    for (const char mark : arguments.text("--pieces", "rR")) {
        if (std::string_view("bBrR").find(mark) == std::string_view::npos) {
            throw InputError("--pieces takes letters from bBrR, as in --pieces br");
        }
        query.pieces.push_back(static_cast<Piece>(mark));
    }
    return query;
}

std::string work_done(const GadgetFinding& finding) {
    return counted(finding.candidates, "candidate") + ", " + counted(finding.lemmas_checked, "lemma") +
           " checked";
}

std::string verdict(const GadgetFinding& finding, bool is_interrupted) {
    const std::string none = "none of at most " + counted(finding.ruled_out, "piece") + " passes";
    switch (finding.end) {
    case End::found:
        return "found: " + counted(finding.gadget->pieces.size(), "piece") + ", the fewest in this window";
    case End::window_exhausted: return "none: no gadget in this window passes";
    case End::piece_limit: return "undecided: " + none + "; larger ones were not tried";
    case End::stopped: break;
    }
    return "undecided: " + none + "; " + (is_interrupted ? "interrupted" : "time ran out") +
           " among those of " + std::to_string(finding.ruled_out + 1);
}

std::string scope(const GadgetQuery& query, const std::string& role) {
    std::string pieces;
    std::transform(query.pieces.begin(), query.pieces.end(), std::back_inserter(pieces), letter);
    return role + (query.part == Part::rest ? " with " + counted(query.exits, "exit") : "") + ", rules " +
           std::string(name(query.rules)) + ", window " + to_string(query.window.low) + "," +
           to_string(query.window.high) + ", pieces " + pieces + ", runner " + letter(query.runner) +
           ", ladder " + letter(query.rung) + ", growing " + (query.growth == Growth::up ? "up" : "down");
}

int run_find(const Arguments& arguments) {
    const GadgetQuery query = read_query(arguments);
    const auto deadline =
        std::chrono::steady_clock::now() +
        std::chrono::seconds(arguments.number("--seconds", default_seconds, 0, max_seconds));
    const Stoppable stoppable;
    GadgetFinding finding = find_gadget(
        query, [&](const GadgetFinding&) { return std::chrono::steady_clock::now() >= deadline; });
    const std::string role = arguments.text("ROLE");
    std::string picture;
    if (finding.gadget) {
        finding.gadget->name = "found " + role;
        picture = picture_text(*finding.gadget, query.part, query.growth);
    }
    const std::string line = verdict(finding, stoppable.interrupted());
    if (arguments.has("--json")) {
        print_json({{"verdict", line.substr(0, line.find(':'))},
                    {"summary", line},
                    {"searched", scope(query, role)},
                    {"ruled_out", finding.ruled_out},
                    {"candidates", finding.candidates},
                    {"lemmas_checked", finding.lemmas_checked},
                    {"gadget", finding.gadget ? Json(picture) : Json()}});
    } else {
        print("# " + line + "\n# searched: " + scope(query, role) + "\n# " + work_done(finding) + '\n' +
              picture);
    }
    if (finding.gadget) {
        return exit_status::done;
    }
    return finding.end == End::window_exhausted ? exit_status::refuted : exit_status::undecided;
}

} // namespace

Command find_command() {
    return {
        .name = "find",
        .summary = "Search a window for the smallest gadget whose lemma holds",
        .details = "The entry is 0,0, and its ladder heads to the right. The answer can be pasted into a\n"
                   "construction file. Ctrl-C stops the search, which then says how far it looked.\n"
                   "Exit status: 0 found, 1 the window holds none, 3 undecided.",
        .examples = {{"omegaboard find rest --runner b --pieces br", "a relay"},
                     {"omegaboard find resting-fork --rules free-stop --ladder R", "a fork for a lone king"}},
        .positionals = {{.name = "ROLE", .help = "start, fork, resting-fork, rest or leaf"}},
        .options =
            {{.name = "--rules",
              .value_name = "R",
              .help = "The rule set (standard)",
              .choices = rules_choices()},
             {.name = "--window",
              .value_name = "X0,Y0,X1,Y1",
              .help = "Where pieces and exits may be (8 squares ahead of the entry, and 2 behind)"},
             {.name = "--pieces", .value_name = "LETTERS", .help = "The allowed pieces, from bBrR (rR)"},
             {.name = "--runner", .value_name = "P", .help = "Black's piece (B)", .choices = {"b", "B"}},
             {.name = "--ladder",
              .value_name = "P",
              .help = "What ladders are made of (r)",
              .choices = {"r", "R"}},
             {.name = "--grow",
              .value_name = "WAY",
              .help = "The way that ladders run (up for a pawn, down for a king)",
              .choices = {"up", "down"}},
             {.name = "--exits", .value_name = "N", .help = "The exits of a resting place (1)"},
             {.name = "--max-pieces", .value_name = "N", .help = "Try no larger gadget (200)"},
             {.name = "--seconds", .value_name = "N", .help = "The time limit (60)"}},
        .flags = {{"--json", "Print one JSON object"}},
        .run = run_find};
}

} // namespace omegaboard::app
