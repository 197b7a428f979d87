#include <omegaboard/app/command.hpp>
#include <omegaboard/app/console.hpp>
#include <omegaboard/app/files.hpp>
#include <omegaboard/app/line_answers.hpp>
#include <omegaboard/draughts/moves/scanner.hpp>
#include <omegaboard/formats/text/text.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>

#include <sys/stat.h>
#include <unistd.h>

namespace omegaboard::app {
namespace {

/// Whether all of standard input is there already, and fits in memory.
bool input_is_a_file() {
    struct stat status {};
    return fstat(STDIN_FILENO, &status) == 0 && S_ISREG(status.st_mode) &&
           static_cast<std::size_t>(status.st_size) <= max_input_bytes;
}

} // namespace

int answer_each_line(bool json, const std::function<void(const std::string&, const TextPlace&)>& answer) {
    int status = exit_status::done;
    std::size_t number = 0;
    const auto answer_lines = [&](std::string_view text) {
        for (detail::Lines lines(text); lines.next();) {
            const std::string line(lines.whole());
            ++number;
            if (detail::Scanner(line).at_end()) {
                print_line(json ? "null" : "");
                continue;
            }
            try {
                answer(line, {input_name("-"), number, 1});
            } catch (const InputError& error) {
                const Json failure = Json::object({{"input", line},
                                                   {"error", error.cause()},
                                                   {"line", number},
                                                   {"column", error.place().column}});
                // If it was the output that failed, this line throws again and ends the loop.
                print_line(json ? json_text(failure) : "error");
                report_error(error.what());
                status = exit_status::bad_input;
            }
        }
    };
    if (input_is_a_file()) {
        answer_lines(detail::decode_text(read_file("-"), input_name("-")));
        return status;
    }
    // A terminal or a pipe may wait for each answer, so it is read a line at a time, and must be in UTF-8.
    InputLines input;
    while (std::optional<std::string> line = input.next()) {
        std::replace(line->begin(), line->end(), '\r', '\n');
        answer_lines(*line + '\n');
    }
    return status;
}

} // namespace omegaboard::app
