#include <omegaboard/draughts/moves/steps.hpp>
#include <omegaboard/ordinals/base/limit.hpp>
#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/values/lemmas/test_bed.hpp>

#include <algorithm>

namespace omegaboard::detail {

TestBed::TestBed(const Blueprint& blueprint, Gadget gadget, Rules rules)
    : gadget_(std::move(gadget)), growth_(blueprint.growth), position_{{}, Colour::black, rules} {
    std::vector<Placement> pieces{{{}, blueprint.runner()}};
    for (const auto& [place, piece] : gadget_.pieces) {
        pieces.push_back({square(place), piece});
    }
    for (const Port& exit : gadget_.exits) {
        pieces.push_back({square(exit.point + along(exit.heading, 1)), blueprint.rung});
    }
    position_.board.put(std::move(pieces));
    settle(position_.board);
}

Window TestBed::mouth(std::size_t exit) const {
    const auto& [port, heading] = gadget_.exits[exit];
    const Point side = along(other(heading), 1);
    return {port - side, port + side + along(heading, reach_of_a_jump)};
}

std::optional<std::size_t> TestBed::exit_reached(const Jumper& jumper) const {
    const Point reached = point(jumper.square());
    for (std::size_t exit = 0; exit < gadget_.exits.size(); ++exit) {
        const Port& port = gadget_.exits[exit];
        if (reached != port.point || jumper.heading() != to_direction(port.heading, growth_)) {
            continue;
        }
        const Window zone = mouth(exit);
        const Point rung = port.point + along(port.heading, 1);
        for (Integer a = zone.low.x; a <= zone.high.x; ++a) {
            for (Integer b = zone.low.y; b <= zone.high.y; ++b) {
                const Piece laid = Point{a, b} == rung ? position_.board.at(square(rung)) : Piece::none;
                if (jumper.board().at(square({a, b})) != laid) {
                    return std::nullopt;
                }
            }
        }
        return jumper.piece() == position_.board.at({}) ? std::optional(exit) : std::nullopt;
    }
    return std::nullopt;
}

void TestBed::explore(const Jumper& jumper, Choices& choices, std::set<Square>& read) const {
    if (choices.arrivals.size() + choices.departures.size() > max_gadget_moves) {
        throw LimitError("Black has more than " + std::to_string(max_gadget_moves) +
                         " moves in the gadget '" + gadget_.name + "'");
    }
    add_surroundings(jumper.board(), jumper.square(), jumper.piece(), read);
    if (jumper.may_stop()) {
        choices.arrivals.push_back({jumper.move(), jumper.landed()});
    }
    if (const auto exit = exit_reached(jumper)) {
        choices.departures.push_back({*exit, jumper});
        return;
    }
    for (const Direction direction : jumper.options()) {
        explore(jumper.after({direction, 1}), choices, read);
    }
}

TestBed::Choices TestBed::black_moves(const Position& position, bool is_passing,
                                      std::set<Square>& read) const {
    Choices choices;
    add_all_surroundings(position.board, read);
    const PieceGroups pieces =
        is_passing ? PieceGroups{{Progression{}}} : pieces_that_can_jump(position.board, Colour::black);
    for (const Progression& piece : pieces.groups) {
        explore({position, piece.first}, choices, read);
    }
    if (!is_passing && (pieces.groups.empty() || !must_jump(position.rules))) {
        for_each_step(position.board, Colour::black, [&](const Move& step) {
            choices.arrivals.push_back({step, play_unchecked(position, step)});
            return false;
        });
    }
    return choices;
}

std::vector<Move> TestBed::red_moves(const Position& position) {
    auto [moves, is_complete] = legal_moves(position, max_gadget_moves);
    if (!is_complete) {
        refuse_beyond(max_gadget_moves, "Red has more than {} moves in a gadget");
    }
    const PieceGroups black = loose_pieces(position.board);
    const Square target = black.groups.empty() ? Square{} : black.groups.front().first;
    // Of one piece's steps the one straight away from Black comes first: it is the paper's pawn advance.
    const auto rank = [&](const Move& move) {
        const auto spread = [&](const Square& square) {
            return abs(square.x - target.x) + abs(square.y - target.y);
        };
        return std::tuple(!move.is_jump(), distance(move.from, target), spread(move.from),
                          -spread(move.to()));
    };
    std::ranges::stable_sort(moves, [&](const Move& a, const Move& b) { return rank(a) < rank(b); });
    return std::move(moves);
}

void add_all_surroundings(const Board& board, std::set<Square>& squares) {
    const std::vector<Placement> pieces = *board.pieces();
    for (const auto& [square, piece] : pieces) {
        if (belongs_to(piece, Colour::black)) {
            add_surroundings(board, square, piece, squares);
        }
    }
}

} // namespace omegaboard::detail
