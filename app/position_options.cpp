#include <omegaboard/app/console.hpp>
#include <omegaboard/app/files.hpp>
#include <omegaboard/app/position_options.hpp>
#include <omegaboard/draughts/detail/scanner.hpp>
#include <omegaboard/formats/examples.hpp>
#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/trees/embedding.hpp>

#include <algorithm>
#include <limits>

namespace omegaboard::app {

Positional file_positional() {
    return {.name = "FILE",
            .help = "A position file or game record, an example such as paper:7, or - for standard input"};
}

std::vector<std::string> rules_choices() {
    std::vector<std::string> names;
    names.reserve(all_rules.size());
    for (const Rules rules : all_rules) {
        names.emplace_back(name(rules));
    }
    return names;
}

std::vector<Option> with_position_options(std::vector<Option> own) {
    own.push_back({.name = "--rules",
                   .value_name = "R",
                   .help = "Use these rules in place of the file's",
                   .choices = rules_choices()});
    own.push_back({.name = "--at-move",
                   .value_name = "N",
                   .help = "Take a record after its first N moves, not at its end"});
    return own;
}

void warn_of_foreign_rules(const Position& position) {
    const auto construction = construction_of(position);
    if (construction && !construction->is_meant_for(position.rules)) {
        warn(construction->name() + " is not proved for the " + std::string(name(position.rules)) +
             " rules, so the value need not be the tree's rank; 'value' and 'verify' show what happens");
    }
}

Record load_record(const Arguments& arguments) {
    const std::string path = arguments.text("FILE");
    Record record = is_example_name(path) ? parse_record(example_file(path).text, path)
                                          : parse_record(read_file(path), input_name(path));
    for (const std::string& warning : record.warnings) {
        warn(warning);
    }
    if (arguments.has("--at-move")) {
        const auto count =
            static_cast<std::size_t>(arguments.number("--at-move", 0, 0, std::numeric_limits<int>::max()));
        record.position = record.after(count);
        record.moves.resize(count);
    }
    if (const auto rules = arguments.find("--rules"); rules && parse_rules(*rules) != record.position.rules) {
        // The moves so far were legal under the file's rules, so the game starts afresh from where they led.
        record.position.rules = parse_rules(*rules);
        record.start = record.position;
        record.moves.clear();
    }
    warn_of_foreign_rules(record.position);
    return record;
}

Window parse_window(const std::string& text) {
    try {
        detail::Scanner in(text);
        const Square first = in.square();
        in.accept(",");
        const Square second = in.square();
        in.expect_end();
        return {{std::min(first.x, second.x), std::min(first.y, second.y)},
                {std::max(first.x, second.x), std::max(first.y, second.y)}};
    } catch (const InputError& error) {
        throw InputError(error.cause() + "; a window is X0,Y0,X1,Y1", {"--window", 0, error.place().column});
    }
}

} // namespace omegaboard::app
