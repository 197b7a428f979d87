#include <omegaboard/app/command.hpp>
#include <omegaboard/app/console.hpp>
#include <omegaboard/app/files.hpp>
#include <omegaboard/app/recursion_option.hpp>
#include <omegaboard/formats/tree_file.hpp>
#include <omegaboard/formats/trees/dot.hpp>
#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/trees/ranks/rank_check.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>

namespace omegaboard::app {
namespace {

constexpr std::size_t max_shown = 100'000;
constexpr std::size_t max_depth = 200;

TreeReading load(const Arguments& arguments) {
    arguments.allow_one_of({"FILE", "--ordinal", "--program"});
    if (const auto expression = arguments.find("--ordinal")) {
        OrdinalReading reading = read_ordinal(*expression);
        return {Tree::of(reading.value),
                {"the tree of an ordinal has that ordinal as its rank"},
                std::move(reading.warnings)};
    }
    const Recursion recursion = chosen_recursion(arguments);
    if (const auto program = arguments.find("--program")) {
        return read_tree(*program, "", arguments.has("--explain"), recursion);
    }
    if (!arguments.has("FILE")) {
        throw InputError("give a tree's FILE, or --program TEXT, or --ordinal EXPR");
    }
    const std::string path = arguments.text("FILE");
    return read_tree(read_file(path), input_name(path), arguments.has("--explain"), recursion);
}

/// Follows child numbers such as "3,0,12".
Tree go_to(Tree tree, std::string_view path) {
    while (!path.empty()) {
        const std::string_view number = path.substr(0, path.find(','));
        tree = tree.child(Integer::parse(number));
        path.remove_prefix(std::min(path.size(), path.find_first_not_of(' ', number.size() + 1)));
    }
    return tree;
}

std::string count_text(const Count& count) { return count ? count->to_string() : "infinitely many"; }

/// The top of a tree, both as indented lines and as JSON.
class Listing {
public:
    Listing(std::size_t breadth, bool is_game) : breadth_(breadth), noun_(is_game ? "value " : "rank ") {}

    Json add(const Tree& tree, std::size_t depth, const std::string& indent = "") {
        const Count count = tree.child_count();
        Json children = Json::array();
        std::size_t index = 0;
        for (; depth > 0 && index < breadth_ && count != Count(index); ++index) {
            detail::check_limit(++shown_, max_shown,
                                "this listing has more than {} nodes: lower --depth or --limit");
            const Tree child = tree.child(index);
            text += indent + "child " + std::to_string(index) + ": " + noun_ + to_string(child.value()) +
                    (child.is_red() ? ", Red chooses\n" : "\n");
            children.push_back(add(child, depth - 1, indent + "  "));
        }
        const std::string tail = to_string(tree.tail_value(index));
        if (depth > 0 && count != Count(index)) {
            text += indent + count_text(count ? Count(*count - index) : endless) +
                    " more, which alone give " + noun_ + tail + '\n';
        }
        Json node = Json::object({{"rank", to_string(tree.value())},
                                  {"child_count", count ? count->to_string() : "infinite"},
                                  {"children", std::move(children)},
                                  {"rank_of_rest", tail}});
        if (tree.is_red()) {
            node["player"] = "red";
        }
        return node;
    }

    std::string text;

private:
    std::size_t breadth_;
    std::string noun_;
    std::size_t shown_ = 0;
};

int run_tree(const Arguments& arguments) {
    for (const char* other : {"--json", "--explain", "--check"}) {
        arguments.allow_one_of({"--dot", other});
    }
    const TreeReading reading = load(arguments);
    warn_of_each(reading.warnings);
    const Tree tree = go_to(reading.tree, arguments.text("--at"));
    const bool draws = arguments.has("--dot");
    const auto depth = arguments.count("--depth", draws ? 4 : 1, 0, draws ? max_shown : max_depth);
    const auto breadth = arguments.count("--limit", draws ? 4 : 8, 0, max_shown);
    const std::string output = arguments.text("--output", "-");
    if (draws) {
        const std::string drawing = to_dot(tree, depth, breadth);
        write_file(output, drawing);
        if (drawing.find(detail::left_out_suffix) != std::string::npos) {
            warn("this drawing shows only the top of the tree, so it cannot be read back as a tree; --depth "
                 "and --limit show more");
        }
        return exit_status::done;
    }

    Listing listing(breadth, reading.tree.is_game());
    Json answer = listing.add(tree, depth);
    std::string text = to_string(tree.value()) + '\n' + listing.text;
    if (arguments.has("--explain")) {
        answer["derivation"] = reading.derivation;
        text += "Derivation:\n";
        for (const std::string& step : reading.derivation) {
            text += "  " + step + '\n';
        }
    }
    bool is_refuted = false;
    if (arguments.has("--check")) {
        const detail::RankCheck check = detail::check_ranks(tree);
        is_refuted = check.refutation.has_value();
        answer["check"] = check.summary();
        text += "Sampled: " + check.summary() + ".\n";
    }
    write_file(output, arguments.has("--json") ? json_text(answer) + '\n' : text);
    return is_refuted ? exit_status::refuted : exit_status::done;
}

} // namespace

Command tree_command() {
    return {
        .name = "tree",
        .summary = "Print a tree's rank and children, or export it as DOT",
        .details = "The first line is the rank; for a game it is the value, which may be none, or bounds. A "
                   "tree is a program of the tree language, a Graphviz digraph, or "
                   "nested JSON lists.",
        .examples = {{"omegaboard tree --program '[chain(n^2 + 1) for n]' --explain",
                      "a rank, and its derivation"},
                     {"omegaboard tree --program '[red(chain(n), chain(40)) for n]'",
                      "a game in which Red chooses too"},
                     {"omegaboard tree --ordinal 'w^w' --at 3 --depth 2", "two levels below child 3"},
                     {"omegaboard tree --ordinal 'w*2' --dot -o tree.dot",
                      "the top of a tree, for Graphviz"}},
        .positionals = {{.name = "FILE",
                         .help = "A tree's file, or - for standard input",
                         .required = false}},
        .options =
            {{.name = "--program", .value_name = "TEXT", .help = "The tree itself, in place of FILE"},
             {.name = "--ordinal", .value_name = "EXPR", .help = "The tree of an ordinal, in place of FILE"},
             {.name = "--at", .value_name = "PATH", .help = "Start at these child numbers, as in 3,0,12"},
             {.name = "--depth", .value_name = "N", .help = "The levels to show (1, or 4 with --dot)"},
             {.name = "--limit",
              .value_name = "N",
              .help = "The children to show of each node (8, or 4 with --dot)"},
             output_option()},
        .flags = {endless_flag(),
                  {"--explain", "Print how the rank is derived"},
                  {"--check", "Test the ranks against sampled children"},
                  {"--dot", "Write Graphviz DOT"},
                  {"--json", "Print the answer as JSON"}},
        .run = run_tree};
}

} // namespace omegaboard::app
