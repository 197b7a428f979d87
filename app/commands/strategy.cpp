#include <omegaboard/app/console.hpp>
#include <omegaboard/app/files.hpp>
#include <omegaboard/app/position_options.hpp>
#include <omegaboard/app/signals.hpp>
#include <omegaboard/app/value_options.hpp>
#include <omegaboard/formats/strategy_file.hpp>
#include <omegaboard/trees/structure/structure.hpp>
#include <omegaboard/values/play/game_moves.hpp>
#include <omegaboard/values/play/players.hpp>

namespace omegaboard::app {
namespace {

constexpr std::int64_t max_horizon = 1'000'000;

/// The first offshoots of Black's branch, for a reader, against a Red who takes the first option.
std::string start_of_branch(Position position, const Strategy& strategy) {
    constexpr std::size_t shown = 12;
    if (!strategy.lines.empty() || strategy.rules.empty() ||
        strategy.rules[0].kind != StrategyRule::Kind::branch) {
        return "";
    }
    std::string text;
    bool has_choice = false;
    for (std::size_t plies = 0; plies < 2 * shown; ++plies) {
        const auto choice = detail::open_choice(position);
        const auto move = position.turn == Colour::black ? detail::endless_offshoot(position)
                          : choice                       ? choice->captures.front()
                                                         : detail::only_move(position);
        if (!move) {
            return "";
        }
        if (position.turn == Colour::black) {
            text += detail::structure_of(position.board).offshoot_at(move->to())->to_string() + ", ";
        }
        has_choice = has_choice || choice;
        position = play(position, *move);
    }
    return std::string(has_choice ? "\nIf Red takes each first option, the" : "\nThe") +
           " branch goes by the offshoots " + text + "and on for ever.";
}

std::string description(const Strategy& strategy) {
    std::string text = std::string(name(strategy.player)) + "'s value-" +
                       (strategy.goal == Strategy::Goal::win ? "reducing" : "avoiding") + " strategy";
    if (strategy.horizon) {
        text += ", for its first " + std::to_string(*strategy.horizon) + " moves";
    }
    return text + ". 'omegaboard verify FILE --strategy' checks it.";
}

int run_strategy(const Arguments& arguments) {
    const Position position = load_record(arguments).position;
    const Colour player = arguments.text("--for", "red") == "red" ? Colour::red : Colour::black;
    std::optional<std::size_t> horizon;
    if (arguments.has("--moves")) {
        horizon = arguments.count("--moves", 0, 1, max_horizon);
    }
    const Stoppable stoppable;
    const Strategy strategy = find_strategy(position, player, chosen_limits(arguments), horizon);
    if (stoppable.interrupted()) {
        note("Interrupted; no strategy was written.");
        return exit_status::undecided;
    }
    if (horizon && strategy.goal == Strategy::Goal::win) {
        warn("--moves is ignored, since the position has a value");
    } else if (!horizon && strategy.horizon) {
        warn("no closed set of positions was found, so the strategy is for " +
             std::to_string(*strategy.horizon) + " moves only; a greater --effort looks further");
    }
    if (!strategy.rules.empty() && strategy.rules.back().kind == StrategyRule::Kind::search) {
        warn("the replies could not all be listed, so the strategy ends in the rule 'search', which asks "
             "omegaboard");
    }
    write_file(arguments.text("--output", "-"),
               to_string(strategy, position, description(strategy) + start_of_branch(position, strategy)));
    return exit_status::done;
}

} // namespace

Command strategy_command() {
    std::vector<Option> options{
        {.name = "--output", .value_name = "OUT", .help = "Write to this file", .short_name = "-o"},
        {.name = "--for", .value_name = "SIDE", .help = "Whose value (red)", .choices = {"red", "black"}},
        {.name = "--moves",
         .value_name = "N",
         .help = "Where there is no value, avoid one for N moves only"}};
    return {.name = "strategy",
            .summary = "Write the value-reducing strategy, or the value-avoiding one, as a file",
            .details =
                "Where Red has a value, this is Red's strategy to reduce it; where Red has none, Black's to\n"
                "avoid one. The exit status is 3 if that is not known.",
            .examples = {{"omegaboard strategy p.pos -o red.strategy", "writes it"},
                         {"omegaboard verify p.pos --strategy red.strategy", "checks it"}},
            .positionals = {file_positional()},
            .options = with_position_options(with_limit_options(options)),
            .run = run_strategy};
}

} // namespace omegaboard::app
