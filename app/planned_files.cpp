#include <omegaboard/app/planned_files.hpp>

#include <omegaboard/app/files.hpp>

namespace omegaboard::app {
namespace {

/// A record is written only if there is a line to save. It may also keep all that its input held, and so may
/// what `convert` and `tree` write. Such outputs are judged when their bytes are known.
bool is_certain(const Command& command, const Option& option) {
    return option.name != "--record" && command.name != "convert" && command.name != "tree";
}

/// A shell command may read any file that one of its words names, such as its own script.
void guard_words_of(const std::string& shell_command) {
    constexpr std::string_view separators = " \t\n;&|<>()=";
    std::string word;
    char quote = 0;
    bool is_escaped = false;
    for (const char letter : shell_command + ' ') {
        if (is_escaped) {
            word += letter;
            is_escaped = false;
        } else if (letter == '\\' && quote != '\'') {
            is_escaped = true;
        } else if (quote == 0 ? letter == '\'' || letter == '"' : letter == quote) {
            quote = quote == 0 ? letter : '\0';
        } else if (quote != 0 || separators.find(letter) == std::string_view::npos) {
            word += letter;
        } else {
            guard_input(word == "-" ? "" : word);
            word.clear();
        }
    }
}

} // namespace

void plan_files(const Command& command, const Arguments& arguments) {
    // Frames are named after the output, which is not itself written.
    const bool has_frames = arguments.declares("--frames") && arguments.has("--frames");
    for (const Option& option : command.options) {
        const std::string value = arguments.text(option.name);
        const bool is_output =
            option.value_name == "OUT" || option.name == "--output" || option.name == "--key";
        if (is_output && !value.empty() && !has_frames) {
            plan_output(option.name, value, is_certain(command, option));
        } else if (option.value_name == "COMMAND") {
            guard_words_of(value);
        }
    }
}

} // namespace omegaboard::app
