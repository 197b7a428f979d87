// Black's move to a numbered offshoot. The engine finds the few jumps that take the piece from its rest onto
// a ladder. From there the layout gives the way, one site at a time, and the engine checks whatever a change
// to the board may have touched.
#include <omegaboard/draughts/moves/loose_pieces.hpp>
#include <omegaboard/ordinals/base/limit.hpp>
#include <omegaboard/trees/fan/fan.hpp>

#include <deque>

namespace omegaboard::detail {
namespace {

constexpr std::size_t max_number_bits = 4'096;
/// A piece that needs more legs than this to reach a ladder is not on its way to one.
constexpr int max_first_legs = 200;

} // namespace

Count Fan::open_jumps(const Square& from, Direction heading) const {
    if (measures_.has_crossing) {
        return repeating_jumps(from, heading);
    }
    const auto ahead = entrance(from, heading);
    return ahead && ahead->site->gadget == nullptr ? ahead->site->count - ahead->copy : 1;
}

Move Fan::way_from(Move move, const Entrance& entrance, const Integer& number) const {
    Port cursor{entrance.point(), entrance.site->entry.heading};
    const auto go_to = [&](const Port& port) {
        for (const Axis axis : {cursor.heading, other(cursor.heading)}) {
            if (const Integer steps = coordinate(port.point, axis) - coordinate(cursor.point, axis);
                !steps.is_zero()) {
                move.extend({direction(axis), steps >> 1});
            }
        }
        cursor = port;
    };
    Site site = entrance.site;
    while (site->gadget == nullptr || site->gadget == &blueprint().fork) {
        site = toward(site, number);
        go_to(site->entry);
    }
    go_to({cursor.point + site->gadget->centre, cursor.heading});
    return move;
}

bool Fan::is_open(const Position& position, const Jumper& jumper, const Move& move) const {
    if (measures_.has_crossing || jumper.piece() != blueprint().runner() || move.runs.size() < 4 ||
        is_edited_beyond(jumper)) {
        return is_legal(position, move);
    }
    // The ladders ahead are as they were laid, so only the end of the move is in doubt.
    return brought_to({jumper.board(), Colour::black, position.rules}, *centred_on(move.to())).has_value();
}

std::optional<Move> Fan::find_way(const Position& position, const Integer& number,
                                  const std::optional<Move>& known) const {
    std::deque<Jumper> waiting;
    for (const Progression& group : pieces_that_can_jump(position.board, Colour::black).groups) {
        waiting.emplace_back(position, group.first);
    }
    for (int legs = 0; !waiting.empty() && legs < max_first_legs; ++legs, waiting.pop_front()) {
        const Jumper& jumper = waiting.front();
        const auto reached = jumper.heading() ? entrance(jumper.square(), *jumper.heading()) : std::nullopt;
        if (!reached || reached->site->gadget == &blueprint().start) {
            for (const Direction way : jumper.options()) {
                waiting.push_back(jumper.after({way, 1}));
            }
            continue;
        }
        const Stage stage = reached->stage();
        if (stage.is_offshoot ? stage.index.is_zero() : !stage.end) {
            require_child(stage.is_offshoot ? 1 : stage.node.child_count(), number);
        }
        // Each binary digit costs a level on the main ladder, and another beyond it.
        if (!stage.is_offshoot && stage.index.is_zero() && !stage.node.child_count()) {
            require_level(in_block(reached->site).block->level + 1 +
                          static_cast<int>(2 * number.bit_length() / bits_));
        }
        if (stage.holds(number)) {
            if (Move move = way_from(jumper.move(), *reached, number);
                move == known || is_open(position, jumper, move)) {
                return move;
            }
        }
    }
    return std::nullopt;
}

Move Fan::offshoot_move(const Position& position, const Integer& number) const {
    check_limit(number.bit_length(), max_number_bits,
                "the number of an offshoot may have at most {} binary digits, which is more than 10^1233");
    const auto move = find_way(position, number, std::nullopt);
    if (!move) {
        refuse_offshoot(number);
    }
    return *move;
}

std::optional<Integer> Fan::number_of(const Position& position, const Move& move) const {
    const bool may_be = position.turn == Colour::black && move.is_jump() && !move.is_infinite() && !move.skip;
    const std::optional<Integer> number = may_be ? offshoot_at(move.to()) : std::nullopt;
    if (!number || number->bit_length() > max_number_bits) {
        return std::nullopt;
    }
    try {
        return find_way(position, *number, move) == move ? number : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt; // The move passes through a resting place, to an offshoot of a later node.
    }
}

} // namespace omegaboard::detail
