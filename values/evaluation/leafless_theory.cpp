#include <omegaboard/draughts/board/census.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/trees/structure/structure.hpp>
#include <omegaboard/values/evaluation/leafless_theory.hpp>

namespace omegaboard::detail {
namespace {

/// A search that settles nothing has used its whole limit, so few are allowed.
constexpr std::size_t max_failed_searches = 2;
constexpr std::size_t legs_per_effort = 200;

bool has_lone_king_that_must_jump(const Position& position) {
    const auto black = pieces_of(position.board, Colour::black, 1);
    return must_jump(position.rules) && black && black->size() == 1 && is_king(black->front().piece);
}

} // namespace

std::shared_ptr<const Ground> LeaflessTheory::ground() const {
    static const auto ground = std::make_shared<const Ground>(Ground{
        "the lemma on trees of jumps without leaves",
        {{Evidence::Kind::argument,
          "a king in such a tree is captured if it stops, and otherwise vanishes (docs/paper.md)"},
         {Evidence::Kind::argument, "every level of this tree is laid by one rule, so it has no leaves"}}});
    return ground;
}

std::optional<Value> LeaflessTheory::value_at(const Position& position) {
    const bool is_forced = has_lone_king_that_must_jump(position) && has_jump(position);
    if (position.turn == Colour::black) {
        return is_forced ? std::nullopt : Theory::value_at(position);
    }
    if (const MoveList list = is_forced ? legal_moves(position, 1) : MoveList{}; !list.moves.empty()) {
        return seen({.at_least = 1, .at_most = 1, .best_move = list.moves.front()},
                    "the capture of Black's only piece");
    }
    if (failed_searches_ >= max_failed_searches) {
        return obstacle(1, "a jump ends where no lemma applies, and the search reached its limit");
    }
    Value value = *Theory::value_at(position);
    failed_searches_ += value.is_known() ? 0 : 1;
    return value;
}

Theory::Outlook LeaflessTheory::ahead_of(const Jumper& jumper) {
    const Board& board = jumper.board();
    const std::vector<Direction> ways = jumper.options();
    const auto is_leafless = [&](Direction way) {
        return structure_of(board).starts_leafless_tree(jumper.square(), way);
    };
    const Region above{{}, {jumper.square().y + 1, endless}};
    // A king that stopped here would be captured by the piece straight ahead.
    if (is_among(jumper.heading(), ways) && std::ranges::all_of(ways, is_leafless) &&
        !any_layer(board, above, [](const Layer&) { return true; })) {
        return {lemma(exactly(1),
                      "the tree ahead is untouched and has no leaves, so the king is captured if it stops, "
                      "and otherwise vanishes, leaving Red a move on a branch that it did not take")};
    }
    if (++legs_ > limits().effort * legs_per_effort) {
        return {obstacle(1, "Black's jumps were not all followed past the changes to the board")};
    }
    return {};
}

} // namespace omegaboard::detail
