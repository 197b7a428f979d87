#include <omegaboard/app/command_line.hpp>

#include <omegaboard/app/console.hpp>
#include <omegaboard/app/file_guard.hpp>
#include <omegaboard/app/manual.hpp>
#include <omegaboard/app/planned_files.hpp>
#include <omegaboard/app/suggestion.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/ordinals/error.hpp>

#include <algorithm>
#include <cctype>

namespace omegaboard::app {
namespace {

using Words = std::vector<std::string>;

std::string overview(const std::vector<Command>& commands) {
    constexpr std::size_t name_width = 12;
    std::string text = "Infinite draughts and its ordinal game values.\n\n"
                       "Usage: omegaboard COMMAND [OPTIONS]\n\nCommands:\n";
    for (const Command& command : commands) {
        std::string name = command.name + ' ';
        name.resize(std::max(name.size(), name_width), ' ');
        text += "  " + name + command.summary + '\n';
    }
    return text + "\n'omegaboard COMMAND --help' gives options and examples; --version gives the version.\n"
                  "'omegaboard --manual FORM' writes all help as man or markdown, or completion for bash.\n"
                  "Exit status: 0 done or holds, 1 refuted, 2 bad input, 3 undecided within the limits.\n";
}

const Command& find_command(const std::vector<Command>& commands, const std::string& name) {
    Words names;
    for (const Command& command : commands) {
        if (command.name == name) {
            return command;
        }
        names.push_back(command.name);
    }
    names.insert(names.end(), {"--help", "--version"});
    throw InputError("unknown command '" + name + "'" + did_you_mean(name, names) +
                     "\n'omegaboard --help' lists the commands.");
}

struct SortedWords {
    /// Of the options and flags, under their long names.
    Arguments::Values values;
    Words positionals;
};

/// An argument may look like an option, as -w, -{1|0} and [[]] do, and general parsers misread those. Here
/// only a declared short name, or two dashes and a letter, begins an option, and the word after one that
/// takes a value is that value, unchanged.
SortedWords sort_words(const Command& command, const Words& words) {
    const Option help{.name = "--help", .is_flag = true};
    std::map<std::string, Option> options{{"--help", help}, {"-h", help}};
    for (const Option& option : command.all_options()) {
        options[option.name] = options[option.short_name.empty() ? option.name : option.short_name] = option;
    }
    SortedWords sorted;
    for (auto word = words.begin(); word != words.end(); ++word) {
        if (*word == "--") {
            sorted.positionals.insert(sorted.positionals.end(), word + 1, words.end());
            break;
        }
        const std::string name = word->substr(0, word->find('='));
        const bool joined = name != *word;
        if (const auto found = options.find(name); found != options.end()) {
            const Option& option = found->second;
            if (option.is_flag ? joined : !joined && word + 1 == words.end()) {
                throw InputError(name + (option.is_flag ? " takes no value" : " needs a value"));
            }
            sorted.values[option.name].push_back(
                option.is_flag ? "true" : (joined ? word->substr(name.size() + 1) : *++word));
        } else if (name.starts_with("--") && std::isalpha(static_cast<unsigned char>(name[2])) != 0) {
            const Words names = detail::mapped(options, [](const auto& known) { return known.first; });
            throw InputError("unknown option " + name + did_you_mean(name, names));
        } else {
            sorted.positionals.push_back(*word);
        }
    }
    return sorted;
}

void bind_positionals(const Command& command, const Words& words, Arguments::Values& values) {
    auto word = words.begin();
    auto owed = std::ranges::count_if(command.positionals,
                                      [](const Positional& positional) { return positional.required; });
    for (const Positional& positional : command.positionals) {
        if (word == words.end() && positional.required) {
            throw InputError(positional.name + " is missing");
        }
        // An optional one leaves enough words for those that are required after it.
        const bool is_left_out = !positional.required && words.end() - word <= owed;
        owed -= positional.required ? 1 : 0;
        const auto end = is_left_out ? word : (positional.repeatable ? words.end() : word + 1);
        values[positional.name].assign(word, end);
        word = end;
    }
    if (word != words.end()) {
        throw InputError("unexpected argument '" + *word +
                         "'; put an expression in single quotes, so that the shell leaves it whole");
    }
}

void check_option(const Option& option, const Words& given) {
    if (given.size() > 1 && !option.repeatable && !option.is_flag) {
        throw InputError(option.name + " is given more than once");
    }
    const Words& choices = option.choices;
    for (const std::string& value : given) {
        if (!choices.empty() && !detail::is_among(value, choices)) {
            throw InputError(option.name + " takes one of " + detail::join(choices, ", ") + ", not '" +
                             value + "'" + did_you_mean(value, choices));
        }
    }
}

/// Nothing, if the user asked for help and it has been printed.
std::optional<Arguments> parse(const Command& command, const Words& words) {
    auto [values, positionals] = sort_words(command, words);
    if (values.contains("--help")) {
        print(help_of(command));
        return std::nullopt;
    }
    for (const Option& option : command.options) {
        if (option.required && !values.contains(option.name)) {
            throw InputError(option.name + " is required");
        }
    }
    bind_positionals(command, positionals, values);
    for (const Option& option : command.all_options()) {
        check_option(option, values[option.name]);
    }
    return Arguments(std::move(values));
}

} // namespace

int run_command_line(const std::vector<Command>& commands, const Words& words) {
    if (words.empty()) {
        note(overview(commands));
        return exit_status::bad_input;
    }
    if (words[0] == "--version") {
        print_line("omegaboard " OMEGABOARD_VERSION);
        return exit_status::done;
    }
    if (words[0] == "--manual") {
        print(write_manual(commands, words.size() == 2 ? words[1] : ""));
        return exit_status::done;
    }
    const bool help = words[0] == "--help" || words[0] == "-h" || words[0] == "help";
    if (help && words.size() == 1) {
        print(overview(commands));
        return exit_status::done;
    }
    const Command& command = find_command(commands, words[help ? 1 : 0]);
    std::optional<Arguments> arguments;
    try {
        arguments = parse(command, help ? Words{"--help"} : Words(words.begin() + 1, words.end()));
    } catch (const InputError& error) {
        throw InputError(error.cause() + "\n'omegaboard " + command.name + " --help' shows how to call it.");
    }
    if (!arguments) {
        return exit_status::done;
    }
    const FileGuard guard;
    plan_files(command, *arguments);
    const Progress progress;
    return command.run(*arguments);
}

} // namespace omegaboard::app
