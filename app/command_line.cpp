#include <omegaboard/app/command_line.hpp>

#include <omegaboard/app/console.hpp>
#include <omegaboard/app/file_guard.hpp>
#include <omegaboard/app/manual.hpp>
#include <omegaboard/app/planned_files.hpp>
#include <omegaboard/app/suggestion.hpp>
#include <omegaboard/ordinals/error.hpp>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <algorithm>
#include <cctype>
#include <utility>

namespace omegaboard::app {
namespace {

using Words = std::vector<std::string>;

std::string listed(const Words& words) {
    std::string text;
    for (const std::string& word : words) {
        text += (text.empty() ? "" : ", ") + word;
    }
    return text;
}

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

std::string help_of(const Command& command) {
    CLI::App parser;
    constexpr std::size_t help_column = 32;
    parser.name("omegaboard " + command.name);
    parser.get_formatter()->column_width(help_column);
    parser.get_formatter()->label("REQUIRED", "(required)");
    for (const Positional& positional : command.positionals) {
        parser.add_option(positional.name)
            ->description(positional.help + (positional.required ? "" : " (optional)"))
            ->required(positional.required);
    }
    for (const Option& option : command.options) {
        const std::string names = (option.short_name.empty() ? "" : option.short_name + ",") + option.name;
        std::string help = option.help;
        if (!option.choices.empty()) {
            help += " (" + listed(option.choices) + ")";
        }
        parser.add_option(names)
            ->description(help + (option.repeatable ? " (may be repeated)" : ""))
            ->type_name(option.value_name)
            ->required(option.required)
            ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    }
    for (const Flag& flag : command.flags) {
        parser.add_flag(flag.name)->description(flag.help);
    }
    // Newer versions of CLI11 would reflow the details and the examples, so they do not go through it.
    std::string help = command.summary + ".\n" + (command.details.empty() ? "" : command.details + '\n');
    const std::string listing = parser.help();
    const std::size_t start = listing.find_first_not_of('\n');
    help += '\n' + listing.substr(start, listing.find_last_not_of('\n') + 1 - start) + '\n';
    help += command.examples.empty() ? "" : "\nExamples:\n";
    for (const Example& example : command.examples) {
        help += "  " + example.call + "\n      " + example.effect + '\n';
    }
    return help;
}

struct SortedWords {
    /// Of the options and flags, under their long names.
    Arguments::Values values;
    Words positionals;
};

/// CLI11 only lays out the help. As a parser it would take -w or -{1|0} for an option, and in some versions
/// it takes the brackets off a value such as [[]]. Here only a declared short name, or two dashes and a
/// letter, begins an option, and the word after one that takes a value is that value, unchanged.
SortedWords sort_words(const Command& command, const Words& words) {
    Words flags = {"--help", "-h"};
    Words options;
    std::map<std::string, std::string> long_names{{"-h", "--help"}};
    for (const Flag& flag : command.flags) {
        flags.push_back(flag.name);
    }
    for (const Option& option : command.options) {
        options.push_back(option.name);
        options.push_back(option.short_name.empty() ? option.name : option.short_name);
        long_names[options.back()] = option.name;
    }
    const auto among = [](const Words& names, const std::string& name) {
        return std::find(names.begin(), names.end(), name) != names.end();
    };
    SortedWords sorted;
    for (auto word = words.begin(); word != words.end(); ++word) {
        if (*word == "--") {
            sorted.positionals.insert(sorted.positionals.end(), word + 1, words.end());
            break;
        }
        const std::string name = word->substr(0, word->find('='));
        const bool joined = name != *word;
        const std::string long_name = long_names.contains(name) ? long_names[name] : name;
        if (among(options, name)) {
            if (!joined && word + 1 == words.end()) {
                throw InputError(name + " needs a value");
            }
            sorted.values[long_name].push_back(joined ? word->substr(name.size() + 1) : *++word);
        } else if (among(flags, name)) {
            if (joined) {
                throw InputError(name + " takes no value");
            }
            sorted.values[long_name].emplace_back("true");
        } else if (name.starts_with("--") && std::isalpha(static_cast<unsigned char>(name[2])) != 0) {
            options.insert(options.end(), flags.begin(), flags.end());
            throw InputError("unknown option " + name + did_you_mean(name, options));
        } else {
            sorted.positionals.push_back(*word);
        }
    }
    return sorted;
}

void bind_positionals(const Command& command, const Words& words, Arguments::Values& values) {
    auto word = words.begin();
    auto owed = std::count_if(command.positionals.begin(), command.positionals.end(),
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
    if (given.size() > 1 && !option.repeatable) {
        throw InputError(option.name + " is given more than once");
    }
    const Words& choices = option.choices;
    for (const std::string& value : given) {
        if (!choices.empty() && std::find(choices.begin(), choices.end(), value) == choices.end()) {
            throw InputError(option.name + " takes one of " + listed(choices) + ", not '" + value + "'" +
                             did_you_mean(value, choices));
        }
    }
}

/// Nothing, if the user asked for help and it has been printed.
std::optional<Arguments> parse(Command command, const Words& words) {
    for (const Option& option : std::exchange(command.options, {})) {
        if (option.is_flag) {
            command.flags.push_back({option.name, option.help});
        } else {
            command.options.push_back(option);
        }
    }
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
    for (const Option& option : command.options) {
        check_option(option, values[option.name]);
    }
    for (const Flag& flag : command.flags) {
        values.try_emplace(flag.name);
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
