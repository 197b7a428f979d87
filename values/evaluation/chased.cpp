#include <omegaboard/draughts/moves/loose_pieces.hpp>
#include <omegaboard/draughts/search/contact.hpp>
#include <omegaboard/ordinals/base/counted.hpp>
#include <omegaboard/values/evaluation/chased.hpp>

#include <cmath>

namespace omegaboard::detail {
namespace {

const std::shared_ptr<const Ground>& chase_ground() {
    static const auto ground = std::make_shared<const Ground>(
        Ground{"a chase of the loose pawns",
               {{Evidence::Kind::exhaustive, "chase: Red has an answer to every move of the loose pawns"}}});
    return ground;
}

const std::shared_ptr<const Ground>& sum_ground() {
    static const auto ground = std::make_shared<const Ground>(Ground{
        "a bound for two games that are played apart",
        {{Evidence::Kind::argument, "two games: the chase and the play in the tree share no square, and "
                                    "Red answers each move in the game in which it was made"}}});
    return ground;
}

const std::shared_ptr<const Ground>& contact_ground() {
    static const auto ground = std::make_shared<const Ground>(Ground{
        "a count of the moves to the first contact",
        {{Evidence::Kind::argument,
          "first contact: no piece can come next to the loose pawn sooner, whatever cages Red opens"}}});
    return ground;
}

/// A lower bound on the values after all of Red's moves. It is looked for only if it could meet the upper
/// one.
Value before_contact(const Position& position, const PieceGroups& loose, const Theory& theory,
                     std::size_t at_most) {
    const Square pawn = loose.groups.front().first;
    auto others = loose.groups.size() == 1 && at_most <= contact_horizon && !has_jump(position)
                      ? theory.pawns_below(position.board, contact_apex(pawn))
                      : std::nullopt;
    if (others) {
        std::erase(*others, pawn);
    }
    const int moves = others ? moves_to_catch(position.board, pawn, *others) : 1;
    if (moves == 1) {
        return theory.obstacle(0, "Red's other moves were not tried");
    }
    return derived(at_least(moves - 1),
                   {Step::Kind::lemma,
                    "after any move of Red's, the pawn on " + to_string(pawn) + " cannot be caught sooner",
                    {contact_ground()}});
}

} // namespace

std::size_t work_of_a_chase(std::size_t effort) {
    constexpr double at_the_least_effort = 16'000'000;
    return static_cast<std::size_t>(at_the_least_effort * std::sqrt(std::sqrt(static_cast<double>(effort))));
}

std::optional<Value> chased(const Position& position, const PieceGroups& loose, const Theory& theory,
                            Chase& chase) {
    const auto win = chase.win(position, loose);
    if (!win) {
        return std::nullopt;
    }
    Moves moves(Colour::red);
    moves.add(
        derived({.at_most = Ordinal(win->moves - 1)},
                {Step::Kind::lemma, "Red hunts down the loose pawns, whatever they do", {chase_ground()}}),
        win->first.value());
    moves.bound_below(before_contact(position, loose, theory, win->moves));
    return moves.conclude();
}

Theory::Outlook with_chase(const Theory::Alone& ahead, const Jumper& jumper, Chase& chase) {
    const auto win = chase.win_beside({jumper.board(), Colour::black, jumper.rules()}, ahead.holds);
    if (!win || !win->is_apart) {
        return {};
    }
    Value bounds = ahead.value;
    const Ordinal rank = *bounds.at_most;
    // The moves that are played last stand on the left of a sum. Only by a jump can Black play any sooner.
    const bool comes_last = pieces_that_can_jump(jumper.board(), Colour::black).surely_none();
    bounds.at_most = comes_last || rank.is_limit() ? Ordinal(win->moves) + rank : rank + win->moves;
    Step step = *bounds.derivation;
    step.text += ", and away from it Red hunts down the loose pawns within " + counted(win->moves, "move");
    step.grounds.insert(step.grounds.end(), {chase_ground(), sum_ground()});
    return {.value = derived(std::move(bounds), std::move(step))};
}

} // namespace omegaboard::detail
