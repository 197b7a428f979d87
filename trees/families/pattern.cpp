#include <omegaboard/draughts/moves/jumper.hpp>
#include <omegaboard/draughts/moves/loose_pieces.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/trees/families/pattern.hpp>

#include <algorithm>

namespace omegaboard::detail {

Piece Pattern::at(const Square& square) const {
    Piece found = Piece::none;
    for_each({square, square}, [&](const Square&, Piece piece) { found = piece; });
    return found;
}

void Pattern::for_each(const Window& window, const PieceVisitor& visit) const {
    const Region wanted = Region::of(window);
    if (!may_meet(wanted)) {
        return;
    }
    if (window.contains({})) {
        visit({}, Piece::black_king);
    }
    for_each_row(window, [&](const Progression& row) {
        for (const Integer& index : wanted.members(row)) {
            visit(row[index], Piece::red_pawn);
        }
    });
}

void Pattern::for_each_site(const Window& window, const SiteVisitor& visit) const {
    for_each_row(*Region::of(window).grown(2).window(), [&](const Progression& row) {
        // A row is a main ladder if it leads on for ever, and an offshoot if it leaves one that does.
        const Direction own = row.step.x.sign() > 0 ? Direction::north_east : Direction::north_west;
        const auto goes_on = [&](Direction way) { return leads_on(row.first - offset(own), way); };
        if (is_ladder(row) && std::ranges::any_of(all_directions, goes_on)) {
            visit(ladder(row, window, !goes_on(own)));
        }
    });
}

Board pattern_board(std::string_view name) {
    using Named = std::pair<std::string_view, std::shared_ptr<const Background>>;
    const std::array patterns{Named{"bait-columns", bait_columns()}, Named{"binary-tree", binary_tree()}};
    Board board = Board::over(find_named(patterns, &Named::first, name, "pattern").second);
    settle(board);
    return board;
}

const Pattern* pattern_of(const Board& board) {
    return dynamic_cast<const Pattern*>(board.background().get());
}

bool enters_untouched(const Board& board, const Square& from, Direction direction) {
    const Pattern* pattern = pattern_of(board);
    const Region above{{}, {from.y + 1, endless}};
    return (pattern != nullptr ? pattern->leads_on(from, direction)
                               : direction == Direction::north_east && board.background()->trail(from)) &&
           !any_layer(board, above, [](const Layer&) { return true; });
}

bool has_uncountably_many_jumps(const Position& position) {
    constexpr int max_legs = 10'000;
    if (pattern_of(position.board) != binary_tree().get() || position.turn != Colour::black) {
        return false;
    }
    std::vector<Jumper> waiting;
    for (const Progression& family : pieces_that_can_jump(position.board, Colour::black).groups) {
        waiting.emplace_back(position, family.first);
    }
    for (int legs = 0; legs < max_legs && !waiting.empty(); ++legs) {
        const Jumper jumper = std::move(waiting.back());
        waiting.pop_back();
        for (const Direction direction : jumper.options()) {
            if (enters_untouched(jumper.board(), jumper.square(), direction)) {
                return true;
            }
            waiting.push_back(jumper.after({direction, jumper.leg(direction).value_or(1)}));
        }
    }
    return false;
}

} // namespace omegaboard::detail
