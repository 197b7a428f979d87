#include <omegaboard/draughts/moves/jumper.hpp>
#include <omegaboard/draughts/moves/scanner.hpp>
#include <omegaboard/formats/record.hpp>
#include <omegaboard/ordinals/base/counted.hpp>
#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/trees/embedding.hpp>

namespace omegaboard {

void Record::add(const Move& move) {
    position = play(position, move);
    moves.push_back(move);
}

Position Record::after(std::size_t count) const {
    if (count > moves.size()) {
        throw InputError("the record has " + detail::counted(moves.size(), "move") + ", not " +
                         std::to_string(count));
    }
    Position reached = start;
    for (std::size_t index = 0; index < count; ++index) {
        reached = detail::play_unchecked(reached, moves[index]);
    }
    return reached;
}

Move parse_move(const Position& position, std::string_view text) {
    detail::Scanner in(text);
    if (in.accept("offshoot")) {
        const Integer number = in.integer();
        in.expect_end();
        return offshoot_move(position, number);
    }
    in.accept("jump");
    if (in.accept("forever") || (in.accept("for") && in.accept("ever"))) {
        in.expect_end();
        return endless_move(position);
    }
    if (in.accept("forced")) {
        in.expect_end();
        const MoveList list = legal_moves(position, 1);
        if (!list.complete || list.moves.empty()) {
            throw InputError(std::string(name(position.turn)) +
                             (list.moves.empty() ? " has no move" : " has more than one move") + " here");
        }
        return list.moves.front();
    }
    return parse_move(text);
}

} // namespace omegaboard
