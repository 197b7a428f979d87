#include <omegaboard/draughts/moves/loose_pieces.hpp>
#include <omegaboard/ordinals/base/counted.hpp>
#include <omegaboard/values/evaluation/chased.hpp>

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

} // namespace

Value after_first_move(const Chase::Win& win) {
    return derived({.at_least = win.moves > 1 ? 1 : 0, .at_most = Ordinal(win.moves - 1)},
                   {Step::Kind::lemma, "Red hunts down the loose pawns, whatever they do", {chase_ground()}});
}

Theory::Outlook with_chase(const Theory::Alone& ahead, const Jumper& jumper, Chase& chase) {
    const auto win = chase.win_beside({jumper.board(), Colour::black, jumper.rules()}, ahead.holds);
    if (win && !win->is_apart) {
        return {};
    }
    Value bounds = ahead.value;
    Step step = *bounds.derivation;
    const Ordinal rank = *std::exchange(bounds.at_most, std::nullopt);
    if (win) {
        // The moves that are played last stand on the left of a sum. Only by a jump can Black play any
        // sooner.
        const bool comes_last = pieces_that_can_jump(jumper.board(), Colour::black).surely_none();
        bounds.at_most = comes_last || rank.is_limit() ? Ordinal(win->moves) + rank : rank + win->moves;
        step.text +=
            ", and away from it Red hunts down the loose pawns within " + counted(win->moves, "move");
        step.grounds.insert(step.grounds.end(), {chase_ground(), sum_ground()});
    }
    return {.value = derived(std::move(bounds), std::move(step))};
}

} // namespace omegaboard::detail
