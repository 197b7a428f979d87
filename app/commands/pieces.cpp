#include <omegaboard/app/console.hpp>
#include <omegaboard/app/position_options.hpp>
#include <omegaboard/ordinals/error.hpp>

#include <nlohmann/json.hpp>

namespace omegaboard::app {
namespace {

constexpr int max_window_side = 1'000'000;

std::vector<Placement> wanted_pieces(const Board& board, const Arguments& arguments) {
    if (const auto text = arguments.find("--window")) {
        const Window window = parse_window(*text);
        if (window.high.x - window.low.x >= max_window_side ||
            window.high.y - window.low.y >= max_window_side) {
            throw LimitError("a window may be at most " + std::to_string(max_window_side) + " squares a side",
                             {"--window"});
        }
        return board.pieces(window);
    }
    if (auto all = board.pieces()) {
        return std::move(*all);
    }
    throw InputError("this position has infinitely many pieces, or more than " +
                     std::to_string(Board::max_listed_pieces) + ": choose some with --window X0,Y0,X1,Y1");
}

int run_pieces(const Arguments& arguments) {
    const std::vector<Placement> pieces = wanted_pieces(load_record(arguments).position.board, arguments);
    Json list = Json::array();
    for (const auto& [square, piece] : pieces) {
        const std::string kind(1, letter(piece));
        if (arguments.has("--json")) {
            list.push_back(
                Json::object({{"x", square.x.to_string()}, {"y", square.y.to_string()}, {"piece", kind}}));
        } else {
            print_line(square.x.to_string() + ' ' + square.y.to_string() + ' ' + kind);
        }
    }
    if (arguments.has("--json")) {
        print_json({{"pieces", list}});
    }
    return exit_status::done;
}

} // namespace

Command pieces_command() {
    return {.name = "pieces",
            .summary = "List the pieces, one 'x y letter' line for each",
            .details = "The letters are b and r for pawns, B and R for kings. Rows come from the bottom up.",
            .examples = {{"omegaboard pieces p.pos --window -10,0,30,40", "the pieces near the start"}},
            .positionals = {file_positional()},
            .options = with_position_options(
                {{.name = "--window",
                  .value_name = "X0,Y0,X1,Y1",
                  .help = "Only this rectangle, corners included; an infinite position needs one"}}),
            .flags = {{"--json", "Print one JSON object"}},
            .run = run_pieces};
}

} // namespace omegaboard::app
