#include <omegaboard/app/console.hpp>
#include <omegaboard/app/position_options.hpp>
#include <omegaboard/app/signals.hpp>
#include <omegaboard/draughts/perft.hpp>

#include <nlohmann/json.hpp>

namespace omegaboard::app {
namespace {

int run_perft(const Arguments& arguments) {
    const auto depth = arguments.count("DEPTH", 0, 0, max_perft_depth);
    const Position position = load_record(arguments).position;
    const Generator generator = arguments.has("--lazy") ? Generator::lazy : Generator::fastest;
    const bool divides = arguments.has("--divide") && depth > 0;
    const auto first_moves = perft_by_move(position, std::min<std::size_t>(depth, 1));
    std::uint64_t total = depth == 0 ? 1 : 0;
    std::string text;
    Json moves = Json::object();
    Stoppable stoppable;
    const bool is_whole = detail::until_stopped([&] {
        for (const auto& [move, one] : first_moves) {
            detail::Budget::announce(std::to_string(total) + " lines before those of " + to_string(move));
            const std::uint64_t count = perft(play(position, move), depth - 1, generator);
            total += count;
            text += divides ? to_string(move) + ": " + std::to_string(count) + '\n' : "";
            moves[to_string(move)] = std::to_string(count);
        }
    });
    stoppable.finish();
    Json answer = Json::object({{"depth", depth}, {is_whole ? "count" : "at_least", std::to_string(total)}});
    if (divides) {
        answer["moves"] = std::move(moves);
    }
    print_line(arguments.has("--json") ? json_text(answer)
                                       : text + (is_whole ? "" : "at least ") + std::to_string(total));
    return is_whole ? exit_status::done : exit_status::undecided;
}

} // namespace

Command perft_command() {
    return {.name = "perft",
            .summary = "Count the lines of play of a given length",
            .details =
                "Each player's move counts as one, and two capture paths with the same result count twice.\n"
                "A board of 8 x 8 uses the bitboard generator, and any other the lazy one.\n"
                "After Ctrl-C it gives the lines of the first moves that it has finished, as 'at least N'.",
            .examples = {{"omegaboard perft --fen B:W21-32:B1-12 10",
                          "18391564, as published for English checkers"},
                         {"omegaboard perft p.pos 4 --divide",
                          "the count after each first move, then the total"}},
            .positionals = {file_positional(), {.name = "DEPTH", .help = "The number of moves"}},
            .options = with_position_options({}),
            .flags = {{"--divide", "First print the count after each legal move"},
                      {"--lazy", "Use the lazy generator on a board of 8 x 8 too"},
                      {"--json", "Print one JSON object"}},
            .run = run_perft};
}

} // namespace omegaboard::app
