#include <omegaboard/app/command.hpp>
#include <omegaboard/app/console.hpp>
#include <omegaboard/app/files.hpp>
#include <omegaboard/app/json.hpp>
#include <omegaboard/app/value_options.hpp>

namespace omegaboard::app {
namespace {

struct Calculator {
    Notation notation;
    bool json;

    void answer(const std::string& expression, const TextPlace& origin) const {
        const Answer result = evaluate_ordinal_query(expression, notation, origin);
        for (const std::string& warning : result.warnings) {
            warn(warning);
        }
        print_line(json ? Json::object(
                              {{"input", expression}, {"result", result.text}, {"warnings", result.warnings}})
                              .text()
                        : result.text);
    }

    /// A bad or blank line also gets a line, so that the answers stay level with the questions.
    [[nodiscard]] int answer_each_line() const {
        int status = exit_status::done;
        InputLines lines;
        while (const std::optional<std::string> line = lines.next()) {
            if (line->find_first_not_of(" \t") == std::string::npos) {
                print_line(json ? Json().text() : "");
                continue;
            }
            try {
                answer(*line, {input_name("-"), lines.number(), 1});
            } catch (const InputError& error) {
                // If it was the output that failed, this line throws again and ends the loop.
                print_line(json ? Json::object({{"input", *line},
                                                {"error", error.cause()},
                                                {"line", lines.number()},
                                                {"column", error.place().column}})
                                      .text()
                                : "error");
                report_error(error.what());
                status = exit_status::bad_input;
            }
        }
        return status;
    }
};

int run(const Arguments& arguments) {
    const Calculator calculator{chosen_notation(arguments), arguments.has("--json")};
    const std::string expression = arguments.text("EXPR", "-");
    if (expression == "-") {
        return calculator.answer_each_line();
    }
    calculator.answer(expression, {});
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
            .run = run};
}

} // namespace omegaboard::app
