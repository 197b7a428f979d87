#include <omegaboard/app/manual.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/ordinals/error.hpp>

#include <boost/algorithm/string/replace.hpp>

namespace omegaboard::app {
namespace {

using boost::replace_all_copy;

constexpr const char* conventions =
    "FILE may be - for standard input, or an example such as paper:7. Answers go to standard output, and\n"
    "progress and errors to standard error. The exit status is 0 for done or holds, 1 for refuted, 2 for\n"
    "bad input, and 3 for undecided within the limits.\n";

std::string usage(const Command& command) {
    std::string text = "omegaboard " + command.name;
    for (const Positional& positional : command.positionals) {
        text += positional.required ? ' ' + positional.name : " [" + positional.name + ']';
    }
    return text + " [OPTIONS]";
}

/// Each argument as it is typed, with its help.
std::vector<std::pair<std::string, std::string>> arguments_of(const Command& command) {
    auto rows = detail::mapped(command.positionals,
                               [](const Positional& one) { return std::pair(one.name, one.help); });
    for (const Option& option : command.all_options()) {
        rows.emplace_back(
            (option.short_name.empty() ? "" : option.short_name + ", ") + option.name +
                (option.is_flag ? "" : ' ' + option.value_name),
            option.help + (option.choices.empty() ? "" : ": " + detail::join(option.choices, ", ")) +
                (option.required ? " (required)" : "") + (option.repeatable ? " (may be repeated)" : ""));
    }
    return rows;
}

/// Lines of text that roff takes for no request, and whose dashes and quotes can be pasted into a shell.
std::string roff(const std::string& text) {
    const std::string escaped =
        replace_all_copy(replace_all_copy(replace_all_copy(text, "\\", "\\e"), "-", "\\-"), "'", "\\(aq");
    return "\\&" + replace_all_copy(replace_all_copy(escaped, "^", "\\(ha"), "\n", "\n\\&") + '\n';
}

std::string man_page(const std::vector<Command>& commands) {
    std::string page = ".\\\" -*- coding: UTF-8 -*-\n.TH OMEGABOARD 1\n.SH NAME\n"
                       "omegaboard \\- infinite draughts and its ordinal game values\n"
                       ".SH SYNOPSIS\n.B omegaboard\n.I COMMAND\n.RI [ OPTIONS ]\n.SH DESCRIPTION\n" +
                       roff(conventions) + ".SH COMMANDS\n";
    for (const Command& command : commands) {
        page += ".SS\n" + roff(usage(command)) + roff(command.summary + ".\n" + command.details);
        for (const auto& [typed, help] : arguments_of(command)) {
            page += ".TP\n.B " + roff(typed) + roff(help);
        }
        for (const Example& example : command.examples) {
            page += ".TP\n" + roff("$ " + example.call) + roff(example.effect);
        }
    }
    return page;
}

std::string markdown(const std::string& text) {
    std::string escaped;
    for (const char letter : text) {
        if (std::string_view("\\`*_<|[$").find(letter) != std::string_view::npos) {
            escaped += '\\';
        }
        escaped += letter;
    }
    return escaped;
}

std::string markdown_page(const std::vector<Command>& commands) {
    std::string page = "# Commands\n\nThis page is the output of `omegaboard --manual markdown`.\n\n" +
                       std::string(conventions);
    for (const Command& command : commands) {
        page += "\n## " + command.name + "\n\n`" + usage(command) + "`\n\n" + markdown(command.summary) +
                ".\n" + (command.details.empty() ? "" : markdown(command.details) + '\n') +
                "\n| Argument | Meaning |\n|---|---|\n";
        for (const auto& [typed, help] : arguments_of(command)) {
            page += "| `" + replace_all_copy(typed, "|", "\\|") + "` | " + markdown(help) + " |\n";
        }
        page += "\n```sh\n";
        for (const Example& example : command.examples) {
            page += example.call + "   # " + example.effect + '\n';
        }
        page += "```\n";
    }
    return page;
}

std::string bash_completion(const std::vector<Command>& commands) {
    std::vector<std::string> names{"--help", "--version"};
    std::string choices;
    std::string options;
    for (const Command& command : commands) {
        names.push_back(command.name);
        std::vector<std::string> words{"--help"};
        for (const Option& option : command.all_options()) {
            words.push_back(option.name);
            if (!option.choices.empty()) {
                choices += "        '" + command.name + ' ' + option.name + "'*) words='" +
                           detail::join(option.choices, " ") + "' ;;\n";
            }
        }
        options += "        '" + command.name + " '*' -'*) words='" + detail::join(words, " ") + "' ;;\n";
    }
    return "_omegaboard() {\n"
           "    local current=${COMP_WORDS[COMP_CWORD]} words=\n"
           "    if [ \"$COMP_CWORD\" = 1 ]; then\n"
           "        words='" +
           detail::join(names, " ") +
           "'\n"
           "    else\n"
           "        case \"${COMP_WORDS[1]} ${COMP_WORDS[COMP_CWORD - 1]} $current\" in\n" +
           choices + options +
           "        esac\n"
           "    fi\n"
           "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$current\")\n"
           "}\n"
           "complete -o default -F _omegaboard omegaboard\n";
}

} // namespace

std::string help_of(const Command& command) {
    constexpr std::size_t column = 30;
    std::string help = command.summary + ".\n" + (command.details.empty() ? "" : command.details + '\n') +
                       "\nUsage: " + usage(command) + "\n\n";
    for (auto [typed, meaning] : arguments_of(command)) {
        typed.resize(std::max(typed.size() + 1, column), ' ');
        help.append("  ").append(typed).append(meaning) += '\n';
    }
    help += "\nExamples:\n";
    for (const Example& example : command.examples) {
        help += "  " + example.call + "\n      " + example.effect + '\n';
    }
    return help;
}

std::string write_manual(const std::vector<Command>& commands, const std::string& form) {
    if (form == "man") {
        return man_page(commands);
    }
    if (form == "markdown") {
        return markdown_page(commands);
    }
    if (form == "bash") {
        return bash_completion(commands);
    }
    throw InputError("--manual takes man, markdown, or bash for shell completion");
}

} // namespace omegaboard::app
