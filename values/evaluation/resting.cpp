#include <omegaboard/draughts/moves/loose_pieces.hpp>
#include <omegaboard/trees/embedding.hpp>
#include <omegaboard/values/evaluation/evaluator.hpp>
#include <omegaboard/values/evaluation/resting.hpp>
#include <omegaboard/values/lemmas/zones.hpp>

namespace omegaboard::detail {

Value resting_value(const Position& resting) {
    return construction_of(resting) ? Evaluator(resting, {.effort = 2}).value(resting, {})
                                    : evaluate(resting, Colour::red, ValueLimits::quick());
}

Value value_beyond(Position lifted, const Entrance& entrance) {
    const Layout& layout = *structure_of(lifted.board).embedded_tree()->layout;
    const Square entry = layout.square(entrance.point());
    const Direction heading = layout.direction(entrance.site->entry.heading);
    const Piece runner = layout.blueprint().runner();
    if (!lifted.board.is_open(entry) || !can_jump(lifted.board, entry, runner, heading)) {
        return {};
    }
    lifted.turn = Colour::black;
    lifted.board.put(entry, runner);
    return Evaluator(lifted, {.effort = 2}).value_ahead(Jumper(lifted, entry).after({heading, 1}));
}

std::optional<Touch> touch_beyond(const Position& lifted, const Entrance& entrance) {
    const EmbeddedTree& embedded = *structure_of(lifted.board).embedded_tree();
    return Zones(*embedded.layout, *lemmas_of(embedded, lifted.rules)).first_touch(lifted.board, entrance);
}

} // namespace omegaboard::detail
