#include <omegaboard/app/console.hpp>
#include <omegaboard/app/dialogue.hpp>
#include <omegaboard/app/files.hpp>
#include <omegaboard/app/position_options.hpp>
#include <omegaboard/app/strategy_options.hpp>
#include <omegaboard/app/value_options.hpp>
#include <omegaboard/draughts/detail/scanner.hpp>
#include <omegaboard/values/detail/counted.hpp>

#include <limits>

namespace omegaboard::app {
namespace {

using detail::AutomaticBlack;
using detail::counted;
using detail::Scanner;

constexpr std::size_t max_game_moves = 1'000'000;
constexpr std::size_t usual_game_moves = 10'000;

std::vector<Count> read_choices(const std::string& text) {
    std::vector<Count> choices;
    Scanner in(text);
    try {
        do {
            choices.push_back(in.accept("ever") || in.accept("forever") ? endless : Count(in.integer()));
            in.accept(",");
        } while (!in.at_end());
    } catch (const InputError& error) {
        throw InputError(error.cause() + "; write offshoots such as 3,12,ever",
                         {"--offshoots", 0, error.place().column});
    }
    return choices;
}

AutomaticBlack chosen_black(const Arguments& arguments) {
    arguments.allow_one_of({"--offshoots", "--random", "--last"});
    AutomaticBlack black;
    black.random.seed(static_cast<std::uint64_t>(
        arguments.number("--seed", 1, 0, std::numeric_limits<std::int64_t>::max())));
    if (arguments.has("--offshoots")) {
        black.style = AutomaticBlack::Style::fixed;
        black.offshoots = read_choices(arguments.text("--offshoots"));
    } else if (arguments.has("--random")) {
        black.style = AutomaticBlack::Style::random;
    } else if (arguments.has("--last")) {
        black.style = AutomaticBlack::Style::lasting;
        black.moves = arguments.count("--last", 0, 1, max_game_moves);
    }
    return black;
}

MatchOptions chosen_match(const Arguments& arguments, const Position& start) {
    MatchOptions options{.black = chosen_black(arguments),
                         .limits = chosen_limits(arguments),
                         .notation = chosen_notation(arguments)};
    const std::string side =
        arguments.text("--as", options.black.style == AutomaticBlack::Style::best ? "black" : "neither");
    options.person_is_black = side == "black" || side == "both";
    options.person_is_red = side == "red" || side == "both";
    options.max_moves =
        arguments.count("--max-moves", usual_game_moves + options.black.moves, 1, 2 * max_game_moves);
    if (arguments.has("--effort")) {
        options.later_effort = options.limits.effort;
    }
    if (arguments.has("--strategy")) {
        options.strategy = load_strategy(arguments, start);
    }
    return options;
}

int run(const Arguments& arguments) {
    const int radius = static_cast<int>(arguments.number("--radius", 7, 0, 100));
    const Record record = load_record(arguments);
    Match match(record, chosen_match(arguments, record.position));
    const auto save = [&] {
        if (arguments.has("--record")) {
            write_file(arguments.text("--record"), to_string(match.record()));
        }
    };
    print_line(std::string(name(record.position.turn)) + " to move, under the " +
               std::string(name(record.position.rules)) + " rules. The value for Red is " +
               match.value_text() + ".");
    try {
        match.play_on();
        if (match.has_person()) {
            hold_dialogue(match, {radius, arguments.has("--radius"), save});
        }
    } catch (const std::exception&) {
        save();
        throw;
    }
    save();
    if (!has_move(match.position())) {
        return exit_status::done;
    }
    print_line("The game stands unfinished after " + counted(match.moves_of(Colour::black), "move") +
               " of Black's. The value for Red is " + match.value_text() + ".");
    return match.has_person() ? exit_status::done : exit_status::undecided;
}

} // namespace

Command play_command() {
    std::vector<Option> options{
        {.name = "--as",
         .value_name = "SIDE",
         .help = "The side that you play (black, or neither if Black is automatic)",
         .choices = {"black", "red", "both", "neither"}},
        {.name = "--offshoots",
         .value_name = "LIST",
         .help = "Automatic Black takes these in turn, as in 3,12,ever"},
        {.name = "--last", .value_name = "N", .help = "Automatic Black makes at least N moves, if it can"},
        {.name = "--seed", .value_name = "N", .help = "The seed for --random (1)"},
        {.name = "--strategy", .value_name = "FILE", .help = "The computer plays that file's side by it"},
        {.name = "--record", .value_name = "OUT", .help = "Save the game as a record"},
        {.name = "--max-moves",
         .value_name = "N",
         .help = "Stop automatic play after N moves each (10000 more than --last)"},
        {.name = "--radius",
         .value_name = "N",
         .help = "Draw N squares round the action at each turn (7 on a terminal)"}};
    for (const Option& option : limit_options()) {
        options.push_back(option);
    }
    return {
        .name = "play",
        .summary = "Play a game in the terminal, and watch the value count down",
        .details = std::string(play_instructions.substr(0, play_instructions.size() - 1)),
        .examples = {{"omegaboard play p.pos", "you are Black"},
                     {"omegaboard play p.pos --last 1000 --record game.pos", "a game of at least 1000 moves"},
                     {"echo offshoot 12 | omegaboard play p.pos", "moves from a script"}},
        .positionals = {file_positional()},
        .options = with_position_options(options),
        .flags = {{"--random", "Automatic Black chooses at random"},
                  {"--unicode", "Print ω²·3 + ω"},
                  {"--latex", "Print LaTeX"}},
        .run = run};
}

} // namespace omegaboard::app
