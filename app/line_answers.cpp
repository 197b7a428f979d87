#include <omegaboard/app/command.hpp>
#include <omegaboard/app/console.hpp>
#include <omegaboard/app/files.hpp>
#include <omegaboard/app/json.hpp>
#include <omegaboard/app/line_answers.hpp>

namespace omegaboard::app {

int answer_each_line(bool json, const std::function<void(const std::string&, const TextPlace&)>& answer) {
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
            const Json failure = Json::object({{"input", *line},
                                               {"error", error.cause()},
                                               {"line", lines.number()},
                                               {"column", error.place().column}});
            // If it was the output that failed, this line throws again and ends the loop.
            print_line(json ? failure.text() : "error");
            report_error(error.what());
            status = exit_status::bad_input;
        }
    }
    return status;
}

} // namespace omegaboard::app
