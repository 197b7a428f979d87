#include <omegaboard/draughts/moves/loose_pieces.hpp>
#include <omegaboard/values/evaluation/evaluator.hpp>
#include <omegaboard/values/evaluation/resting.hpp>

namespace omegaboard::detail {
namespace {

/// Further squares are listed without their values.
constexpr std::size_t max_evaluated = 2'000;

/// The position after a black piece has jumped straight from a gadget's entry to its centre.
std::optional<Position> brought_to(const Layout& layout, Position position, const Entrance& gadget) {
    const Direction heading = layout.direction(gadget.site->entry.heading);
    const Square entry = layout.square(gadget.point());
    const Square centre = layout.square(gadget.point() + gadget.site->gadget->centre);
    if (position.board.at(entry) != Piece::none) {
        return std::nullopt;
    }
    position.turn = Colour::black;
    position.board.put({{entry - offset(heading), Piece::none}, {entry, layout.blueprint().runner()}});
    Jumper jumper(position, entry);
    while (jumper.square() != centre && can_jump(jumper.board(), jumper.square(), jumper.piece(), heading)) {
        jumper.advance({heading, 1});
    }
    return jumper.square() == centre && jumper.may_stop() ? std::optional(jumper.landed()) : std::nullopt;
}

} // namespace

std::vector<RestingSquare> resting_squares(const Position& position, const Window& window) {
    std::vector<RestingSquare> found;
    const Layout* layout = layout_of(position.board);
    if (layout == nullptr) {
        return found;
    }
    const Blueprint& blueprint = layout->blueprint();
    const PieceGroups loose = loose_pieces(position.board);
    const std::optional<Square> runner =
        loose.groups.size() == 1 ? std::optional(loose.groups[0].first) : std::nullopt;
    Position lifted = position;
    if (runner) {
        lifted.board.put(*runner, Piece::none);
        settle(lifted.board);
    }
    const Gadget* place = blueprint.rests_on_forks() ? &blueprint.fork : &*blueprint.rest;
    for (const Site& site : layout->sites_in(window)) {
        if (site->gadget != place && site->gadget != &blueprint.end) {
            continue;
        }
        const Progression centres{layout->square(site->entry.point + site->gadget->centre),
                                  layout->square(site->stride()), site->count};
        const Span copies = Region::of(window).members(centres);
        for (Integer copy = *copies.low; copy <= *copies.high; ++copy) {
            const bool is_there = runner == centres[copy] && position.turn == Colour::red;
            const auto resting = is_there ? position : brought_to(*layout, lifted, {site, copy});
            if (resting && found.size() < max_evaluated) {
                found.push_back(
                    {centres[copy], site, Evaluator(*resting, {.effort = 2}).value(*resting, {}).exact()});
            } else if (resting) {
                found.push_back({centres[copy], site, std::nullopt});
            }
        }
    }
    return found;
}

} // namespace omegaboard::detail
