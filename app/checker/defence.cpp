// No value, for finitely many pieces: Black can keep the game among the positions of a graph, up to a shift,
// until Red has no move or a black piece escapes. So Black always has a move, and Red never wins.
#include "induction.hpp"
#include "proof.hpp"

#include <algorithm>
#include <cstdlib>

namespace checker {
namespace {

constexpr std::size_t work_of_a_piece = 40;

/// docs/certificates.md has the proof. The runner steps whenever Black need not jump, and the other black
/// pieces, the bystanders, move only then.
void check_head_start(const Board& board, Side turn, Square runner, Square way) {
    demand(belongs_to(board.at(runner), Side::black) && may_head(board.at(runner), way),
           "no black piece there may go that way");
    const bool is_forced = board.rules().must_jump;
    const auto seen = [&](Square square) {
        const Square apart = square - runner + way * (turn == Side::red ? 1 : 0);
        return Square{apart.x * way.x, apart.y * way.y};
    };
    const auto lag = [&](Square square) { return -std::min(seen(square).x, seen(square).y); };
    Pieces red = board.pieces();
    std::erase_if(red, [](const auto& placed) { return !belongs_to(placed.second, Side::red); });
    spend(red.size() * board.black().size() * 4);
    const Number range = is_forced ? 2 * (std::ssize(red) - 1) : 0;
    Number bystanders = 0;
    Number least_lag = INT64_MAX;
    Squares exposed;
    for (const Square black : board.black()) {
        demand(black == runner || seen(black).x != seen(black).y || seen(black).x <= 0,
               "a black piece stands in the way of escape");
        const auto has_passed = [&](const auto& one) {
            return one.second == 'r' && one.first.y <= black.y - 2;
        };
        if (black == runner || std::ranges::all_of(red, has_passed)) {
            continue;
        }
        ++bystanders;
        least_lag = std::min(least_lag, lag(black));
        for (const auto& [square, piece] : red) {
            const auto [x, y] = square - black;
            if (y % 2 != 0 && std::max(std::abs(x), std::abs(y)) < range &&
                (board.at(black) == 'B' || std::abs(x) <= y)) {
                exposed.insert(square);
            }
        }
    }
    const bool is_never_held = bystanders == 0 && !board.can_jump(runner);
    for (const auto& [square, piece] : red) {
        const auto [x, y] = seen(square);
        const bool is_past = is_forced ? y <= (is_never_held ? -1 : -2) || x - y >= 4 : y <= 0 || x - y >= 2;
        const Number delays = std::ssize(exposed) - (exposed.contains(square) ? 1 : 0);
        const Number lead = lag(square) - delays;
        const bool is_behind =
            lead >= (is_forced ? 2 : 1) && (lead > 2 * bystanders || least_lag >= delays + 2 + range);
        const bool is_harmless = piece == 'r' && way.y > 0 && is_past;
        if (!is_behind && !is_harmless) {
            throw Rejection("the piece on " + to_string(square) + " may catch up with the one that escapes");
        }
    }
}

bool is_shift_of(const Pieces& a, const Pieces& b) {
    return std::ranges::equal(a, b, [&](const auto& one, const auto& other) {
        return one.second == other.second && one.first - a.begin()->first == other.first - b.begin()->first;
    });
}

} // namespace

void check_defence(Reader& reader, Rules rules, Side turn, const Pieces& pieces, Findings& findings) {
    // A node is about the position in which play first reaches it.
    std::map<Number, std::pair<Side, Pieces>> reached{{1, {turn, pieces}}};
    std::size_t escapes = 0;
    for (Number number = 1; number <= reached.rbegin()->first; ++number) {
        const Number line = reader.line();
        reader.expect("node");
        reader.expect(std::to_string(number));
        demand(reached.contains(number), "no earlier move leads to this node");
        const Side side = reached.at(number).first;
        Board board(reached.at(number).second, rules);
        reader.next_line();
        if (reader.accept("escape")) {
            const Square runner = read_square(reader);
            reader.expect("heading");
            check_head_start(board, side, runner, read_direction(reader));
            reader.next_line();
            ++escapes;
            continue;
        }
        std::set<Move> listed;
        for (; reader.accept("move"); reader.next_line()) {
            spend(work_of_a_piece * board.pieces().size());
            const Move move = read_move(reader, {});
            listed.insert(move);
            board.play(side, move);
            reader.expect("then");
            const Number next = reader.number("a node", 1, INT64_MAX);
            const auto& known = reached.try_emplace(next, opponent(side), board.pieces()).first->second;
            demand(known.first != side && is_shift_of(known.second, board.pieces()),
                   "the node that this leads to is about another position");
            board.undo(0);
        }
        const auto demand_listed = [&](const Move& move) {
            if (!listed.contains(move)) {
                throw Rejection("Red's move " + quoted(to_string(move)) + " is left out", line);
            }
        };
        if (side == Side::black && listed.empty()) {
            throw Rejection("Black needs a move here, or an escape", line);
        }
        if (side == Side::red) {
            for (const Square from : board.pieces_that_can_jump(side)) {
                board.for_each_jump(from, demand_listed);
            }
            std::ranges::for_each(board.may_step(side) ? board.steps(side) : std::vector<Move>{},
                                  demand_listed);
        }
    }
    findings.established.push_back("Black has an answer to every move of Red's, among " +
                                   counted(reached.size(), "position") + " up to a shift");
    if (escapes > 0) {
        findings.established.push_back("in " + std::to_string(escapes) +
                                       " of them a black piece has a head start, and walks away for ever");
    }
}

} // namespace checker
