// The engine checks the step of the column lemma on short columns, for each move of Red's and a pass. Reading
// a column from a board takes time in proportion to its size.
#include <omegaboard/draughts/board/census.hpp>
#include <omegaboard/draughts/search/escape.hpp>
#include <omegaboard/ordinals/base/counted.hpp>
#include <omegaboard/trees/families/pattern.hpp>
#include <omegaboard/values/lemmas/column_lemma.hpp>

#include <algorithm>

namespace omegaboard::detail {
namespace {

/// A longer column differs only in pawns beyond x = -6 and y = 6, which no step brings near the king or
/// into the quadrant of either escape.
constexpr std::size_t longest_checked = 5;
constexpr std::size_t all_moves = 1000;

std::vector<Placement> column_pieces(const Square& king, std::size_t size) {
    std::vector<Placement> pieces{{king, Piece::black_king}};
    for (const Progression& row : column_rows(king, size)) {
        for (Integer index = 0; index < *row.count; ++index) {
            pieces.push_back({row[index], Piece::red_pawn});
        }
    }
    return pieces;
}

/// Whether Red's move leaves Black no move, or only the jump to a column that is one shorter.
bool shortens(const Position& after, std::size_t size) {
    const std::vector<Move> replies = legal_moves(after, all_moves).moves;
    return size == 1 ? replies.empty()
                     : replies.size() == 1 && column_size(play(after, replies.front()).board) == size - 1;
}

/// Whether the king has a clear escape, at once or after taking the first bait on the other side.
bool lets_go(const Position& after) {
    if (has_jump(after)) {
        const std::vector<Move> replies = legal_moves(after, all_moves).moves;
        return replies.front().to() == Square{2, 2} &&
               clear_escape(play(after, replies.front()), Colour::red);
    }
    return clear_escape(after, Colour::red).has_value();
}

Evidence check_step(Rules rules) {
    const std::string title = "lemma, column of baits: ";
    std::size_t tries = 0;
    for (std::size_t size = 1; size <= longest_checked; ++size) {
        Position start{{}, Colour::red, rules};
        start.board.put(column_pieces({}, size));
        const auto failure = [&](const std::string& reason, const std::vector<Move>& line) {
            return Evidence{Evidence::Kind::exhaustive, title + reason, Refutation{reason, start, line}};
        };
        const Move reply = column_reply({}, size);
        if (!shortens(play(start, reply), size)) {
            return failure("Black need not take the bait", {reply});
        }
        // A value of 1 is the least there is with Red to move.
        if (size == 1) {
            continue;
        }
        if (!lets_go({start.board, Colour::black, rules})) {
            return failure("the king has no clear escape if Red moves elsewhere", {});
        }
        for (const Move& move : legal_moves(start, all_moves).moves) {
            if (move != reply && !lets_go(play(start, move))) {
                return failure("the king has no clear escape", {move});
            }
            ++tries;
        }
    }
    return {Evidence::Kind::exhaustive,
            title +
                "the bait forces the jump to a shorter column, and any other move leaves a clear escape (" +
                counted(tries, "move") + " of Red's, and passes)"};
}

} // namespace

std::optional<Square> lone_king(const Board& board) {
    const auto black = pieces_of(board, Colour::black, 1);
    return black && black->size() == 1 && is_king(black->front().piece) ? std::optional(black->front().square)
                                                                        : std::nullopt;
}

std::optional<std::size_t> column_size(const Board& board) {
    const auto king = lone_king(board);
    if (!king) {
        return std::nullopt;
    }
    const Progression baits = column_rows(*king, max_column).front();
    std::size_t size = 1;
    while (size < max_column && board.at(baits[size - 1]) == Piece::red_pawn) {
        ++size;
    }
    const std::vector<Placement> wanted = column_pieces(*king, size);
    const auto is_there = [&](const Placement& placed) { return board.at(placed.square) == placed.piece; };
    if (!std::ranges::all_of(wanted, is_there)) {
        return std::nullopt;
    }
    std::size_t present = 0;
    board.for_each(Window::around(*king, 2 * size), [&](const Square&, Piece) { ++present; });
    return present == wanted.size() ? std::optional(size) : std::nullopt;
}

Move column_reply(const Square& king, std::size_t size) {
    const auto [baits, last] = column_rows(king, size);
    return size == 1 ? Move{.from = last.first, .runs = {{Direction::south_east, 1}}}
                     : Move{.from = baits.first, .step = Direction::south_west};
}

const std::shared_ptr<const Ground>& column_ground(Rules rules) {
    const auto check = [](std::size_t index) {
        const Evidence induction{Evidence::Kind::argument,
                                 "induction on the column's size gives its value (docs/paper.md)"};
        return std::make_shared<const Ground>(
            Ground{"the column lemma", {check_step(all_rules.at(index)), induction}});
    };
    static const std::array checked{check(0), check(1), check(2), check(3)};
    return checked.at(static_cast<std::size_t>(rules));
}

} // namespace omegaboard::detail
