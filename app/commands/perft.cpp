#include <omegaboard/app/console.hpp>
#include <omegaboard/app/position_options.hpp>
#include <omegaboard/draughts/perft.hpp>

#include <nlohmann/json.hpp>

namespace omegaboard::app {
namespace {

int run_perft(const Arguments& arguments) {
    const auto depth = arguments.count("DEPTH", 0, 0, max_perft_depth);
    const Position position = load_record(arguments).position;
    const Generator generator = arguments.has("--lazy") ? Generator::lazy : Generator::fastest;
    const bool divides = arguments.has("--divide") && depth > 0;
    std::uint64_t total = divides ? 0 : perft(position, depth, generator);
    std::string text;
    Json moves = Json::object();
    for (const auto& [move, count] : perft_by_move(position, divides ? depth : 0, generator)) {
        total += count;
        text += to_string(move) + ": " + std::to_string(count) + '\n';
        moves[to_string(move)] = std::to_string(count);
    }
    Json answer = Json::object({{"depth", depth}, {"count", std::to_string(total)}});
    if (divides) {
        answer["moves"] = std::move(moves);
    }
    print_line(arguments.has("--json") ? json_text(answer) : text + std::to_string(total));
    return exit_status::done;
}

} // namespace

Command perft_command() {
    return {.name = "perft",
            .summary = "Count the lines of play of a given length",
            .details =
                "Each player's move counts as one, and two capture paths with the same result count twice.\n"
                "A board of 8 x 8 uses the bitboard generator, and any other the lazy one.",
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
