#include <omegaboard/app/child_process.hpp>
#include <omegaboard/app/console.hpp>
#include <omegaboard/app/files.hpp>
#include <omegaboard/app/report.hpp>
#include <omegaboard/app/signals.hpp>
#include <omegaboard/app/strategy_options.hpp>
#include <omegaboard/draughts/moves/scanner.hpp>
#include <omegaboard/formats/record.hpp>
#include <omegaboard/formats/strategy_file.hpp>
#include <omegaboard/values/strategies/book.hpp>
#include <omegaboard/values/strategies/rule_moves.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>

namespace omegaboard::app {
namespace {

constexpr std::int64_t usual_timeout = 10;
constexpr std::int64_t longest_timeout = 86'400;
constexpr std::size_t moves_offered = 20;
constexpr std::size_t members_offered = 20;
constexpr int radius_offered = 6;
constexpr std::size_t max_quoted_answer = 60;

/// What a program is told about a position (docs/strategies.md).
Json question(const std::string& start, const Position& position, const std::vector<Move>& moves) {
    Json black = Json::array();
    const detail::PieceList in_play =
        detail::list_pieces(detail::loose_pieces(position.board), members_offered);
    for (const Square& square : in_play.squares) {
        Json near = Json::object();
        for (const auto& [other, piece] : position.board.pieces(Window::around(square, radius_offered))) {
            near[to_string(other - square)] = std::string(1, letter(piece));
        }
        const auto is_at = [&](StrategyRule::Place place) {
            return detail::is_place(position.board, square, place);
        };
        black.push_back(Json::object({{"square", to_string(square)},
                                      {"at_fork", is_at(StrategyRule::Place::fork)},
                                      {"at_rest", is_at(StrategyRule::Place::rest)},
                                      {"near", std::move(near)}}));
    }
    const MoveList legal = legal_moves(position, moves_offered);
    return Json::object({{"version", 1},
                         {"turn", detail::lower_case(name(position.turn))},
                         {"rules", std::string(name(position.rules))},
                         {"start", start},
                         {"moves", texts_of(moves)},
                         {"black", std::move(black)},
                         {"black_is_all", in_play.complete},
                         {"legal", texts_of(legal.moves)},
                         {"legal_is_all", legal.complete}});
}

std::optional<Move> read_answer(const Position& position, const std::string& answer) {
    if (detail::lower_case(detail::Scanner(answer).rest()) == "resign") {
        return std::nullopt;
    }
    try {
        return parse_move(position, answer);
    } catch (const InputError& error) {
        std::string shown = answer.substr(0, max_quoted_answer);
        std::ranges::replace_if(
            shown, [](char c) { return c < ' ' || c > '~'; }, '?');
        throw StrategyFault("the program answered '" + shown + (shown.size() < answer.size() ? "..." : "") +
                            "', which is not a move: " + error.cause());
    }
}

StrategyVerification check_program(const Arguments& arguments, const Position& position,
                                   const VerifyOptions& options) {
    const std::chrono::seconds timeout{arguments.number("--timeout", usual_timeout, 1, longest_timeout)};
    const std::string start = to_string(Record::of(position));
    Strategy strategy{.player = arguments.text("--player", "red") == "red" ? Colour::red : Colour::black};
    const bool is_to_win =
        arguments.text("--goal", strategy.player == Colour::red ? "win" : "avoid") == "win";
    strategy.goal = is_to_win ? Strategy::Goal::win : Strategy::Goal::avoid;
    ChildProcess child(arguments.text("--program"));
    strategy.function = [&](const Position& now, const std::vector<Move>& moves) {
        return read_answer(now, child.ask(json_text(question(start, now, moves)), timeout));
    };
    return verify_strategy(position, strategy, options);
}

std::string answer_word(const Finding& finding) {
    if (!finding.holds) {
        return "undecided";
    }
    return *finding.holds ? "yes" : "no";
}

Json finding_json(const Finding& finding) {
    return Json::object({{"answer", answer_word(finding)},
                         {"reason", finding.reason},
                         {"line", finding.line ? to_json(*finding.line, finding.values) : Json()}});
}

void print_result(const StrategyVerification& result) {
    const bool is_to_win = result.goal == Strategy::Goal::win;
    print_line(std::string(name(result.verdict)) + ": " + result.statement);
    print_line((is_to_win ? "Reduces the value: " : "Avoids a value: ") + answer_word(result.value) + " (" +
               result.value.reason + ")");
    print_line((is_to_win ? "Wins: " : "Survives: ") + answer_word(result.outcome) + " (" +
               result.outcome.reason + ")");
    print_evidence(result.verdict, result.evidence);
    if (result.value.line) {
        print_moves("The shortest failing line found", *result.value.line, result.value.values);
    }
    if (result.outcome.line && result.outcome.line->moves != result.value.line->moves) {
        print_moves(is_to_win ? "A line that is not won" : "A line that is lost", *result.outcome.line,
                    result.outcome.values);
    }
    if (result.fault) {
        print_moves("The program was asked after", *result.fault, {});
    }
}

} // namespace

void add_strategy_options(std::vector<Option>& options) {
    options.push_back(
        {.name = "--strategy", .value_name = "FILE", .help = "Check the strategy in this file"});
    options.push_back({.name = "--program",
                       .value_name = "COMMAND",
                       .help = "Check the strategy that this shell command plays (docs/strategies.md)"});
    options.push_back({.name = "--player",
                       .value_name = "SIDE",
                       .help = "... for this side (red)",
                       .choices = {"red", "black"}});
    options.push_back({.name = "--goal",
                       .value_name = "GOAL",
                       .help = "... to win, or to avoid losing (Red wins, Black avoids)",
                       .choices = {"win", "avoid"}});
    options.push_back(
        {.name = "--timeout", .value_name = "SECONDS", .help = "... with so long for each answer (10)"});
}

bool has_strategy(const Arguments& arguments) {
    for (const std::string option : {"--player", "--goal", "--timeout"}) {
        if (arguments.has(option) && !arguments.has("--program")) {
            throw InputError(option + " goes with --program");
        }
    }
    for (const std::string option : {"--claim", "--certificate", "--lean"}) {
        arguments.allow_one_of({"--strategy", "--program", option});
    }
    return arguments.has("--strategy") || arguments.has("--program");
}

Strategy load_strategy(const Arguments& arguments, const Position& start) {
    const std::string path = arguments.text("--strategy");
    if (path == "-" && arguments.text("FILE") == "-") {
        throw InputError("the position and the strategy cannot both come from standard input");
    }
    return parse_strategy(read_file(path), start, input_name(path));
}

int run_strategy_check(const Arguments& arguments, const Position& position, const VerifyOptions& options) {
    Stoppable stoppable;
    const StrategyVerification result =
        arguments.has("--program") ? check_program(arguments, position, options)
                                   : verify_strategy(position, load_strategy(arguments, position), options);
    stoppable.finish();
    const auto& line = result.value.line ? result.value.line : result.fault;
    if (line && arguments.has("--record")) {
        write_file(arguments.text("--record"), record_text(*line));
    }
    const bool is_to_win = result.goal == Strategy::Goal::win;
    if (arguments.has("--json")) {
        print_json({{"verdict", std::string(name(result.verdict))},
                    {"statement", result.statement},
                    {is_to_win ? "reduces" : "avoids", finding_json(result.value)},
                    {is_to_win ? "wins" : "survives", finding_json(result.outcome)},
                    {"evidence", to_json(result.evidence)},
                    {"fault", result.fault ? to_json(*result.fault) : Json()}});
    } else {
        print_result(result);
    }
    if (result.fault) {
        report_error(result.fault->reason);
    }
    return result.fault && !result.value.line
               ? exit_status::bad_input
               : exit_status_of(result.verdict, arguments.has("--require-proof"));
}

} // namespace omegaboard::app
