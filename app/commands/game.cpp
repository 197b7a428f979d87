#include <omegaboard/app/command.hpp>
#include <omegaboard/app/console.hpp>
#include <omegaboard/app/files.hpp>
#include <omegaboard/app/line_answers.hpp>
#include <omegaboard/games/calculator.hpp>
#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/render/game_pictures.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>

namespace omegaboard::app {
namespace {

/// The details follow the answer, each after the separator.
void show(const std::string& expression, const GameAnswer& answer, bool json, const char* separator) {
    warn_of_each(answer.warnings);
    std::string text = answer.text;
    for (const std::string& detail : answer.details) {
        text += separator + detail;
    }
    print_line(json ? json_text({{"input", expression},
                                 {"result", answer.text},
                                 {"details", answer.details},
                                 {"warnings", answer.warnings}})
                    : text);
}

std::string picture(const GameAnswer& answer, const std::string& path) {
    const DiagramFormat format = parse_diagram_format(path == "-" ? "svg" : path.substr(path.rfind('.') + 1));
    if (answer.stacks) {
        return draw_stacks(*answer.stacks, format);
    }
    if (answer.games) {
        return draw_hasse_diagram(GameOrder(*answer.games), format);
    }
    throw InputError("only stacks, such as 'BR + R', and sets, such as 'BornBy(2)', can be drawn");
}

std::string colour_name(Mover mover) { return mover == Mover::left ? "Blue" : "Red"; }

/// The position after the user's move, or nothing if the user stops.
std::optional<StackPosition> ask_for_move(const StackPosition& position, Mover mover, InputLines& lines) {
    print_line("Your move: a stack's number and how many checkers to leave in it (or hint, or quit)");
    while (const std::optional<std::string> line = lines.next()) {
        const std::size_t start = std::min(line->find_first_not_of(" \t"), line->size());
        const std::size_t gap = std::min(line->find_first_of(" \t", start), line->size());
        const std::string word = line->substr(start, gap - start);
        if (word == "quit") {
            break;
        }
        try {
            if (word == "hint") {
                const std::optional<StackMove> move = position.winning_move(mover);
                print_line(move ? std::to_string(move->stack + 1) + " " + to_string(move->place)
                                : "No move wins.");
            } else if (word.empty() || gap == line->size() ||
                       word.find_first_not_of("0123456789") != std::string::npos) {
                throw InputError("write a move as two numbers, such as: 1 0");
            } else {
                const auto number = static_cast<std::size_t>(Integer::parse(word).to_int64().value_or(0));
                return position.after(mover, {number - 1, parse_ordinal(line->substr(gap))});
            }
        } catch (const InputError& error) {
            report_error(error.cause());
        }
    }
    return {};
}

void play(StackPosition position, Mover user, Mover mover) {
    InputLines lines;
    while (true) {
        for (std::size_t index = 0; index < position.stacks.size(); ++index) {
            print_line("  " + std::to_string(index + 1) + ": " + position.stacks[index].to_string());
        }
        print_line("  value " + position.value().to_string());
        const Mover opponent = mover == Mover::left ? Mover::right : Mover::left;
        if (!position.can_move(mover)) {
            print_line(colour_name(mover) + " cannot move. " + colour_name(opponent) + " wins.");
            return;
        }
        if (mover != user) {
            const StackMove move = *position.choose_move(mover);
            print_line(colour_name(mover) + " plays " + std::to_string(move.stack + 1) + " " +
                       to_string(move.place));
            position = position.after(mover, move);
        } else if (std::optional<StackPosition> next = ask_for_move(position, mover, lines)) {
            position = std::move(*next);
        } else {
            print_line("Stopped.");
            return;
        }
        mover = opponent;
    }
}

int run_game(const Arguments& arguments) {
    arguments.allow_one_of({"--play", "--json"});
    arguments.allow_one_of({"--play", "--output"});
    if (arguments.has("--first") && !arguments.has("--play")) {
        throw InputError("--first needs --play");
    }
    const bool json = arguments.has("--json");
    const std::string expression = arguments.text("EXPR", "-");
    if (expression == "-") {
        if (arguments.has("--play") || arguments.has("--output")) {
            throw InputError("--play and --output need an EXPR");
        }
        return answer_each_line(json, [&](const std::string& line, const TextPlace& place) {
            show(line, evaluate_game_query(line, place), json, "; ");
        });
    }
    const GameAnswer answer = evaluate_game_query(expression);
    if (const std::optional<std::string> user = arguments.find("--play")) {
        if (!answer.stacks) {
            throw InputError("only stacks can be played, such as 'BR + BR + R'");
        }
        const auto mover = [](const std::string& colour) {
            return colour == "blue" ? Mover::left : Mover::right;
        };
        play(*answer.stacks, mover(*user), mover(arguments.text("--first", *user)));
        return exit_status::done;
    }
    if (const std::optional<std::string> path = arguments.find("--output")) {
        write_file(*path, picture(answer, *path));
        if (*path == "-") {
            return exit_status::done;
        }
    }
    show(expression, answer, json, "\n");
    return exit_status::done;
}

} // namespace

Command game_command() {
    return {.name = "game",
            .summary = "Print the value of a combinatorial game, in Conway's sense",
            .details =
                "Games are in CGSuite's notation: {0,*|0}, 3/8, *5, ^, +-1, Tiny(2). Sums and products are\n"
                "Conway's, so 1+w is w + 1. With no EXPR, it answers each line of standard input.\n\n"
                "Values: Outcome Compare Birthday Mean Temperature LeftStop RightStop LeftOptions\n"
                "        RightOptions ConwayProduct Simplest WinningMoves Tiny Miny\n"
                "Forms: Form Depth Steps DifferenceGame\n"
                "Contexts: Separator Separators EqualIn Separation\n"
                "Census: BornBy CountBornByDay Forms Sums Numbers Count ComparablePairs Antichains\n"
                "        Width WidestAntichain Hasse\n"
                "Impartial: Mex Nim Kayles Octal NimSum NimProduct NimExp IsNimField\n"
                "Stacks: Stacks Hackenstring ToStack Signs Ordinal NaturalSum NaturalProduct\n"
                "Boards: Domineering Clobber",
            .examples = {{"omegaboard game '{0|*} + ^ + *'", "prints ^^*"},
                         {"omegaboard game 'Stacks(B R*w)'", "prints w^(-1)"},
                         {"omegaboard game 'WinningMoves(Kayles(3, 4, 5))'", "lists the winning moves"},
                         {"omegaboard game 'BornBy(2)' -o order.svg", "draws the 22 values of day two"},
                         {"omegaboard game 'BR + BR + R' --play red --first blue", "plays Checker Stacks"}},
            .positionals = {{.name = "EXPR",
                             .help = "A game, a comparison or a function of games",
                             .required = false}},
            .options = {output_option(
                            "Draw the stacks, or the order of the set, as .svg, .png, .pdf, .tikz or .tex"),
                        {.name = "--play",
                         .value_name = "COLOUR",
                         .help = "Play the stacks against the program, with this colour",
                         .choices = {"blue", "red"}},
                        {.name = "--first",
                         .value_name = "COLOUR",
                         .help = "Who starts; by default, you",
                         .choices = {"blue", "red"}}},
            .flags = {{"--json", "Print a JSON object for each answer"}},
            .run = run_game};
}

} // namespace omegaboard::app
