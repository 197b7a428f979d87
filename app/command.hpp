#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace omegaboard::app {

namespace exit_status {
constexpr int done = 0; // or the claim holds
constexpr int refuted = 1;
constexpr int bad_input = 2; // or an output that cannot be written
constexpr int undecided = 3;
constexpr int internal_error = 70;
constexpr int closed_pipe = 141; // what a shell reports for SIGPIPE
} // namespace exit_status

/// What the user gave, under the names that the Command declares: "FILE", "--window". Asking for a
/// name that it does not declare throws std::logic_error.
class Arguments {
public:
    using Values = std::map<std::string, std::vector<std::string>>;
    explicit Arguments(Values values) : values_(std::move(values)) {}

    [[nodiscard]] bool declares(const std::string& name) const { return values_.contains(name); }
    [[nodiscard]] bool has(const std::string& name) const { return !all(name).empty(); }
    [[nodiscard]] std::optional<std::string> find(const std::string& name) const;
    [[nodiscard]] std::string text(const std::string& name, const std::string& fallback = {}) const;
    /// Every value of a repeatable option or positional, in the order given.
    [[nodiscard]] const std::vector<std::string>& all(const std::string& name) const;
    /// Throws InputError unless the value is a whole number from `least` to `most`.
    [[nodiscard]] std::int64_t number(const std::string& name, std::int64_t fallback, std::int64_t least,
                                      std::int64_t most) const;
    /// The same, for a size or a count.
    [[nodiscard]] std::size_t count(const std::string& name, std::size_t fallback, std::size_t least,
                                    std::size_t most) const;
    /// The seed of random choices, which is 1 unless given.
    [[nodiscard]] std::int64_t seed(const std::string& name = "--seed") const {
        return number(name, 1, 0, INT64_MAX);
    }
    /// Throws InputError if more than one of these was given.
    void allow_one_of(const std::vector<std::string>& names) const;

private:
    Values values_;
};

struct Positional {
    std::string name; // "FILE"
    std::string help;
    bool required = true;
    bool repeatable = false; // only the last one
};

struct Option {
    std::string name;       // "--output"
    std::string value_name; // "FILE"
    std::string help;
    std::string short_name;           // "-o", or empty
    std::vector<std::string> choices; // empty: any text
    bool required = false;
    bool repeatable = false;
    bool is_flag = false;
};

inline Option output_option(std::string help = "Where to write (standard output)") {
    return {.name = "--output", .value_name = "FILE", .help = std::move(help), .short_name = "-o"};
}

struct Flag {
    std::string name; // "--json"
    std::string help;
};

struct Example {
    std::string call; // a whole line for the shell
    std::string effect;
};

/// A subcommand. To add one, define `Command NAME_command()` in commands/NAME.cpp and name it in
/// commands/list.def.
struct Command {
    std::string name;
    std::string summary; // one line
    std::string details; // further lines for its own --help
    std::vector<Example> examples;
    std::vector<Positional> positionals;
    std::vector<Option> options;
    std::vector<Flag> flags;
    /// Returns the exit status. An InputError is reported, and gives status 2.
    int (*run)(const Arguments&) = nullptr;

    /// The options, and then the flags as options that take no value.
    [[nodiscard]] std::vector<Option> all_options() const;
};

} // namespace omegaboard::app
