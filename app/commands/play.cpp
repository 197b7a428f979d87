#include <omegaboard/app/console.hpp>
#include <omegaboard/app/dialogue.hpp>
#include <omegaboard/app/files.hpp>
#include <omegaboard/app/position_options.hpp>
#include <omegaboard/app/strategy_options.hpp>
#include <omegaboard/app/value_options.hpp>
#include <omegaboard/formats/text/numbers.hpp>
#include <omegaboard/ordinals/base/counted.hpp>
#include <omegaboard/trees/embedding.hpp>

#include <utility>

namespace omegaboard::app {
namespace {

using detail::AutomaticBlack;
using detail::counted;
using detail::Scanner;

constexpr std::size_t max_game_moves = 1'000'000;
constexpr std::size_t usual_game_moves = 10'000;

/// Commas and blanks part the choices, so here they cannot group a number's digits.
Integer read_choice(Scanner& in, bool& has_warned) {
    const std::string_view word = Scanner(in).word();
    const std::string_view text = word.substr(0, word.find(','));
    if (text.size() == 3 && text.starts_with('0') && !std::exchange(has_warned, true)) {
        warn("in --offshoots each comma or blank starts a new choice, so '" + std::string(text) +
             "' is one; write a million as 1000000 or 10^6");
    }
    const std::string padded = in.blanks_to(in.mark()) + std::string(text);
    in.skip(text.size());
    Scanner own(padded);
    return detail::read_large_number(own);
}

std::vector<Count> read_choices(const std::string& text) {
    std::vector<Count> choices;
    Scanner in(text);
    bool has_warned = false;
    try {
        do {
            choices.push_back(in.accept("ever") || in.accept("forever") ? endless
                                                                        : Count(read_choice(in, has_warned)));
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
    black.random.seed(static_cast<std::uint64_t>(arguments.seed()));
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
    if (!arguments.has("--max-moves") && layout_of(start) == LayoutKind::fan) {
        options.longest_chain = usual_game_moves;
    }
    if (arguments.has("--effort")) {
        options.later_effort = options.limits.effort;
    }
    if (arguments.has("--strategy")) {
        options.strategy = load_strategy(arguments, start);
    }
    return options;
}

/// After a finished game, says why Black did not last as asked, if it did not. Gives the exit status.
int explain_length(const Match& match, const Position& start, const Value& value) {
    const AutomaticBlack& black = match.black();
    const bool has_lost = match.position().turn == Colour::black;
    if (black.made >= black.moves || !has_lost || match.is_person(Colour::black)) {
        return exit_status::done;
    }
    const std::string asked = counted(black.moves, "move");
    if (value.at_most && *value.at_most < detail::value_to_last(start, black.moves)) {
        note("Black cannot last " + asked + ": the value is only " + to_string(value) + ".");
        return exit_status::done;
    }
    note("Black did not last " + asked + ": no such line was found within the limits of the search, though " +
         (value.is_known() ? "the value allows one." : "there may be one."));
    return exit_status::undecided;
}

int run_play(const Arguments& arguments) {
    const int radius = static_cast<int>(arguments.number("--radius", 7, 0, 100));
    const RecordSource source = load_source(arguments);
    const Position& start = source.record.position;
    MatchOptions options = chosen_match(arguments, start);
    if ((options.person_is_black || options.person_is_red) && arguments.text("FILE") != "-") {
        guard_input("-");
    }
    GameSaver saver(source, arguments.find("--record"));
    options.on_change = [&](const std::vector<Move>& moves, const std::string& last) {
        saver.follow(moves, last);
    };
    Match match(source.record, std::move(options));
    const Value first_value = match.value();
    print_line(std::string(name(start.turn)) + " to move, under the " + std::string(name(start.rules)) +
               " rules. The value for Red is " + match.value_text() + ".");
    try {
        match.play_on();
        if (match.has_person()) {
            hold_dialogue(match, saver, {radius, arguments.has("--radius")});
        }
    } catch (...) {
        saver.save();
        throw;
    }
    saver.finish();
    if (!match.is_over()) {
        print_line("The game stands unfinished after " + counted(match.moves_of(Colour::black), "move") +
                   " of Black's. The value for Red is " + match.value_text() + ".");
        return match.is_person(match.position().turn) ? exit_status::done : exit_status::undecided;
    }
    if (const AutomaticBlack& black = match.black();
        black.chosen < black.offshoots.size() && !match.is_person(Colour::black)) {
        warn("--offshoots lists " + counted(black.offshoots.size(), "choice") + ", but Black had " +
             (black.chosen == 0 ? "none" : "only " + std::to_string(black.chosen)) +
             " to make among numbered offshoots");
    }
    return explain_length(match, start, first_value);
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
         .help = "Automatic Black takes these in turn, as in 3,10^100,ever"},
        {.name = "--last", .value_name = "N", .help = "Automatic Black makes at least N moves, if it can"},
        {.name = "--seed", .value_name = "N", .help = "The seed for --random (1)"},
        {.name = "--strategy", .value_name = "FILE", .help = "The computer plays that file's side by it"},
        {.name = "--record", .value_name = "OUT", .help = "Save the game as a record, once a move is made"},
        {.name = "--max-moves",
         .value_name = "N",
         .help = "Stop automatic play after N moves each (10000 more than --last)"},
        {.name = "--radius",
         .value_name = "N",
         .help = "Draw N squares round the action at each turn (7 on a terminal)"}};
    return {
        .name = "play",
        .summary = "Play a game in the terminal, and watch the value count down",
        .details = std::string(play_instructions.substr(0, play_instructions.size() - 1)),
        .examples = {{"omegaboard play p.pos", "you are Black"},
                     {"omegaboard play p.pos --last 1000 --record game.pos", "a game of at least 1000 moves"},
                     {"echo offshoot 12 | omegaboard play p.pos", "moves from a script"}},
        .positionals = {file_positional()},
        .options = with_position_options(with_limit_options(options)),
        .flags = {{"--random", "Automatic Black chooses at random"},
                  {"--unicode", "Print ω²·3 + ω"},
                  {"--latex", "Print LaTeX"}},
        .run = run_play};
}

} // namespace omegaboard::app
