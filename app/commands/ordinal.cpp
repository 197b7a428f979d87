#include <omegaboard/app/command.hpp>
#include <omegaboard/app/console.hpp>
#include <omegaboard/app/line_answers.hpp>
#include <omegaboard/app/value_options.hpp>

#include <nlohmann/json.hpp>

namespace omegaboard::app {
namespace {

int run_ordinal(const Arguments& arguments) {
    const Notation notation = chosen_notation(arguments);
    const bool json = arguments.has("--json");
    const auto answer = [&](const std::string& expression, const TextPlace& origin) {
        const Answer result = evaluate_ordinal_query(expression, notation, origin);
        warn_of_each(result.warnings);
        const Json object =
            Json::object({{"input", expression}, {"result", result.text}, {"warnings", result.warnings}});
        print_line(json ? json_text(object) : result.text);
    };
    const std::string expression = arguments.text("EXPR", "-");
    if (expression == "-") {
        return answer_each_line(json, answer);
    }
    answer(expression, {});
    return exit_status::done;
}

} // namespace

Command ordinal_command() {
    return {.name = "ordinal",
            .summary = "Print the normal form of an ordinal expression",
            .details = "With no EXPR, it answers each line of standard input. A bad line gets the answer\n"
                       "'error' and a message, the rest are still answered, and the exit status is 2.",
            .examples = {{"omegaboard ordinal '(w+1)*(w+2)'", "prints w^2 + w*2 + 1"},
                         {"omegaboard ordinal 'cmp(2^w, w^2)'", "prints <"},
                         {"omegaboard ordinal --latex 'ω²·3'", "prints \\omega^{2}\\cdot 3"}},
            .positionals = {{.name = "EXPR",
                             .help = "In ASCII, Unicode or LaTeX; or cmp(A, B)",
                             .required = false}},
            .flags = {{"--unicode", "Print ω²·3 + ω"},
                      {"--latex", "Print LaTeX, without dollar signs"},
                      {"--json", "Print a JSON object for each answer"}},
            .run = run_ordinal};
}

} // namespace omegaboard::app
