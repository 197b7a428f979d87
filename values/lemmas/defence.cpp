#include <omegaboard/draughts/moves/choices.hpp>
#include <omegaboard/draughts/moves/loose_pieces.hpp>
#include <omegaboard/values/lemmas/defence.hpp>

#include <algorithm>
#include <deque>

namespace omegaboard::detail {
namespace {

constexpr std::size_t max_red_jumps = 64;
/// A defence looks at so many of Black's jumps in one position, and at so many positions in all.
constexpr int max_jumps = 200;
constexpr std::size_t max_positions = 20'000;

} // namespace

std::vector<Move> red_steps_touching(const Board& board, const std::set<Square>& squares,
                                     std::set<Square>& deciding) {
    std::vector<Move> steps;
    for (const Square& square : squares) {
        const Piece piece = board.at(square);
        for (const Direction direction : all_directions) {
            const Square next = square + offset(direction);
            if (belongs_to(piece, Colour::red) && may_head(piece, direction)) {
                deciding.insert(next);
                if (board.is_open(next)) {
                    steps.push_back({.from = square, .step = direction});
                }
            } else if (piece == Piece::none && !squares.contains(next)) {
                deciding.insert(next);
                const Piece neighbour = board.at(next);
                if (belongs_to(neighbour, Colour::red) && may_head(neighbour, opposite(direction))) {
                    steps.push_back({.from = next, .step = opposite(direction)});
                }
            }
        }
    }
    return steps;
}

void add_surroundings(const Board& board, const Square& square, Piece piece, std::set<Square>& squares) {
    squares.insert(square);
    for (const Direction direction : all_directions) {
        squares.insert(square + offset(direction));
        if (may_head(piece, direction) && belongs_to(board.at(square + offset(direction)), Colour::red)) {
            squares.insert(square + offset(direction, 2));
        }
    }
}

MoveList red_jumps(const Position& position) {
    return list_jumps({position.board, Colour::red, position.rules}, max_red_jumps);
}

void Defence::Support::add(const Support& other) {
    squares.insert(other.squares.begin(), other.squares.end());
    exits.insert(other.exits.begin(), other.exits.end());
}

std::optional<Defence::Support> Defence::find(const Position& position, int rests,
                                              const std::vector<std::size_t>& spoiled) {
    if (++positions_ > max_positions) {
        was_cut_ = true;
        return std::nullopt;
    }
    return position.turn == Colour::black ? black_to_move(position, rests, spoiled)
                                          : red_to_move(position, rests, spoiled);
}

std::optional<Defence::Support>
Defence::jump_out(const Jumper& start, const std::vector<std::size_t>& spoiled, std::vector<Stop>* stops) {
    std::deque<Stop> waiting{{start, {start.square()}}};
    for (int jumps = 0; !waiting.empty() && jumps < max_jumps; ++jumps) {
        const Stop here = std::move(waiting.front());
        waiting.pop_front();
        if (const auto exit = here.jumper.heading() ? exits_.reached(here.jumper) : std::nullopt) {
            const auto blocks = [&](std::size_t other) { return exits_.are_nested(*exit, other); };
            if (std::ranges::none_of(spoiled, blocks)) {
                return Support{{here.path.begin(), here.path.end()}, {*exit}};
            }
            continue;
        }
        if (stops != nullptr && here.jumper.may_stop()) {
            stops->push_back(here);
        }
        for (const Direction direction : here.jumper.options()) {
            Stop next{here.jumper.after({direction, 1}), here.path};
            next.path.insert(next.path.end(),
                             {here.jumper.square() + offset(direction), next.jumper.square()});
            waiting.push_back(std::move(next));
        }
    }
    was_cut_ = was_cut_ || !waiting.empty();
    return std::nullopt;
}

std::optional<Defence::Support> Defence::black_to_move(const Position& position, int rests,
                                                       const std::vector<std::size_t>& spoiled) {
    const PieceGroups pieces = loose_pieces(position.board);
    std::vector<Stop> stops;
    for (const Progression& piece : pieces.groups) {
        if (auto support = jump_out({position, piece.first}, spoiled, rests > 0 ? &stops : nullptr)) {
            return support;
        }
    }
    for (const Stop& stop : stops) {
        if (auto support = find(stop.jumper.landed(), rests - 1, spoiled)) {
            add_surroundings(stop.jumper.board(), stop.jumper.square(), stop.jumper.piece(),
                             support->squares);
            support->squares.insert(stop.path.begin(), stop.path.end());
            return support;
        }
    }
    if (rests == 0 || !black_is_alone_ || pieces.groups.empty() ||
        (must_jump(position.rules) && has_jump(position))) {
        return std::nullopt;
    }
    const Square& from = pieces.groups.front().first;
    const Piece piece = position.board.at(from);
    for (const Direction direction : all_directions) {
        if (can_step(position.board, from, piece, direction)) {
            if (auto support =
                    find(play_unchecked(position, {.from = from, .step = direction}), rests - 1, spoiled)) {
                add_surroundings(position.board, from, piece, support->squares);
                return support;
            }
        }
    }
    return std::nullopt;
}

std::optional<Defence::Support> Defence::red_to_move(const Position& position, int rests,
                                                     const std::vector<std::size_t>& spoiled) {
    const MoveList jumps = red_jumps(position);
    if (jumps.moves.empty() && jumps.complete) {
        return black_is_alone_ ? against_free_moves(position, rests, spoiled) : std::nullopt;
    }
    was_cut_ = was_cut_ || (!jumps.complete && must_jump(position.rules) && !black_is_alone_);
    if (!jumps.complete || !must_jump(position.rules) || black_is_alone_) {
        return std::nullopt;
    }
    Support support;
    for (const Move& jump : jumps.moves) {
        const auto answer = find(play_unchecked(position, jump), rests, spoiled);
        if (!answer) {
            return std::nullopt;
        }
        support.add(*answer);
    }
    return support;
}

std::optional<Defence::Support> Defence::against_free_moves(const Position& position, int rests,
                                                            const std::vector<std::size_t>& spoiled) {
    const Position passed{position.board, Colour::black, position.rules};
    const auto after_pass = find(passed, rests, spoiled);
    if (!after_pass) {
        return std::nullopt;
    }
    Support support = *after_pass;
    for (const std::size_t exit : after_pass->exits) {
        std::vector<std::size_t> more = spoiled;
        more.push_back(exit);
        const auto answer = find(passed, rests, more);
        if (!answer) {
            return std::nullopt;
        }
        support.add(*answer);
    }
    const std::set<Square> relied_on = support.squares;
    // Red has no jump as long as the piece's neighbours stay as they are.
    const Square piece = loose_pieces(position.board).groups.front().first;
    add_surroundings(position.board, piece, Piece::black_king, support.squares);
    for (const Move& step : red_steps_touching(position.board, relied_on, support.squares)) {
        const auto answer = find(play_unchecked(position, step), rests, spoiled);
        if (!answer) {
            return std::nullopt;
        }
        support.add(*answer);
    }
    return support;
}

} // namespace omegaboard::detail
