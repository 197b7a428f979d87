#include <omegaboard/app/console.hpp>
#include <omegaboard/app/position_options.hpp>
#include <omegaboard/app/report.hpp>
#include <omegaboard/trees/families/pattern.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>

namespace omegaboard::app {
namespace {

constexpr std::int64_t max_limit = 1'000'000;

/// Takes the binary tree's infinite jumps out of the list, and says what they are instead.
std::string describe_branches(MoveList& list) {
    const auto is_branch = [](const Move& move) { return move.tail == Move::Tail::ladder; };
    const auto first = std::ranges::find_if(list.moves, is_branch);
    std::string text =
        "Black has uncountably many infinite jumps, one along each open branch of the binary tree.";
    if (first != list.moves.end()) {
        text += " '" + to_string(*first) + "' is the one that goes straight on at every later fork.";
    }
    std::erase_if(list.moves, is_branch);
    return text;
}

int run_moves(const Arguments& arguments) {
    const Position position = load_record(arguments).position;
    const std::int64_t usual = position.board.pieces() ? 100'000 : 50;
    const auto limit = arguments.count("--limit", usual, 0, max_limit);
    MoveList list = legal_moves(position, limit);
    const std::string unlisted = detail::has_uncountably_many_jumps(position) ? describe_branches(list) : "";
    const std::vector<std::string> moves =
        detail::mapped(list.moves, [&](const Move& move) { return move_text(position, move); });
    const std::string player(name(position.turn));
    if (arguments.has("--json")) {
        Json answer = Json::object({{"turn", player}, {"moves", moves}, {"complete", list.complete}});
        if (layout_of(position) == LayoutKind::fan) {
            answer["squares"] = texts_of(list.moves);
        }
        if (!unlisted.empty()) {
            answer["unlisted"] = unlisted;
        }
        print_json(answer);
    } else {
        for (const std::string& move : moves) {
            print_line(move);
        }
        if (!unlisted.empty()) {
            print_line("# " + unlisted);
        }
    }
    if (!unlisted.empty()) {
        if (!moves.empty()) {
            note("These are the first " + std::to_string(moves.size()) +
                 " of the other moves; --limit lists more.");
        }
        return exit_status::done;
    }
    if (list.complete) {
        if (moves.empty()) {
            note(player + " has no legal move, and has lost.");
        }
        return exit_status::done;
    }
    if (moves.size() < limit) {
        note("There may be more moves than these " + std::to_string(moves.size()) +
             ": the engine looks no further, and lists at most about 30 MB.");
        return exit_status::undecided;
    }
    note("These are the first " + std::to_string(limit) + " moves; --limit lists more.");
    return exit_status::done;
}

} // namespace

Command moves_command() {
    return {
        .name = "moves",
        .summary = "List the legal moves, one to a line",
        .details =
            "A step reads '0,2 to 1,1', and a jump names its turns: '0,0 x 4,4 x 2,6'. An infinite jump\n"
            "ends in '...', 'repeat' or 'onward'. Each can follow the word 'move' in a position file.\n"
            "In the layout fan a jump to an offshoot reads 'offshoot 3', and --json gives its squares too.",
        .examples = {{"omegaboard moves p.pos --limit 5", "Black's first five moves"}},
        .positionals = {file_positional()},
        .options = with_position_options({{.name = "--limit",
                                           .value_name = "N",
                                           .help = "List at most N (50 on an infinite board, else 100000)"}}),
        .flags = {{"--json", "Print one JSON object"}},
        .run = run_moves};
}

} // namespace omegaboard::app
