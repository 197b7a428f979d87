#include <omegaboard/draughts/moves/jumper.hpp>
#include <omegaboard/draughts/moves/scanner.hpp>
#include <omegaboard/formats/record.hpp>
#include <omegaboard/formats/text/numbers.hpp>
#include <omegaboard/ordinals/base/counted.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/trees/embedding.hpp>
#include <omegaboard/trees/structure/structure.hpp>
#include <omegaboard/values/play/game_moves.hpp>
#include <omegaboard/values/play/players.hpp>
#include <omegaboard/values/play/skip.hpp>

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
        return offshoot_move(position, detail::read_large_number(in));
    }
    if (in.accept("option")) {
        const Integer option = in.integer();
        in.expect_end();
        return detail::option_move(position, option);
    }
    if (in.accept("skip")) {
        return detail::skip_move(position, in.at_end() ? std::max<Integer>(1, detail::chain_ahead(position))
                                                       : detail::read_large_number(in));
    }
    if (in.accept("here")) {
        const std::vector<Square> black = detail::black_pieces_in_play(position);
        if (black.size() != 1) {
            throw InputError("'here' counts from Black's piece in play, so there must be exactly one");
        }
        const std::string padding = in.blanks_to(in.mark());
        return detail::shifted(parse_move(padding + std::string(in.ahead())), black.front());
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

std::string move_text(const Position& position, const Move& move) {
    const auto number = detail::structure_of(position.board).number_of(position, move);
    if (number) {
        return "offshoot " + number->to_string();
    }
    if (const auto option = detail::option_of(position, move)) {
        return "option " + std::to_string(*option);
    }
    constexpr std::size_t readable_bits = 40;
    const bool is_far =
        layout_of(position) == LayoutKind::fan && !move.skip && move.from.y.bit_length() > readable_bits;
    const std::vector<Square> black = is_far ? detail::black_pieces_in_play(position) : std::vector<Square>{};
    return black.size() == 1 && detail::distance(move.from, black.front()).bit_length() < readable_bits / 2
               ? "here " + to_string(detail::shifted(move, Square{} - black.front()))
               : to_string(move);
}

std::vector<std::string> move_texts(const Position& start, const std::vector<Move>& moves) {
    Position position = start;
    return detail::mapped(moves, [&](const Move& move) {
        std::string text = move_text(position, move);
        // No other board needs to be followed.
        if (layout_of(start) == LayoutKind::fan && &move != &moves.back()) {
            position = detail::play_unchecked(position, move);
        }
        return text;
    });
}

} // namespace omegaboard
