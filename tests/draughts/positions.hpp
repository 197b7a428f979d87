#pragma once

#include <omegaboard/draughts/position.hpp>

#include <cstdlib>

namespace omegaboard::test {

/// The environment variable OMEGABOARD_TEST_SCALE multiplies the number of random positions.
inline int rounds(int quick) {
    const char* scale = std::getenv("OMEGABOARD_TEST_SCALE");
    return scale != nullptr ? quick * std::stoi(scale) : quick;
}

/// Sets up a position in one expression.
struct Setup {
    explicit Setup(Rules rules = Rules::standard, Colour turn = Colour::black) : position{{}, turn, rules} {}

    Setup& put(char piece, const std::vector<Square>& squares) {
        for (const Square& square : squares) {
            position.board.put(square, static_cast<Piece>(piece));
        }
        return *this;
    }
    Setup& ray(char piece, const Square& first, const Square& step, const Count& count = endless) {
        position.board.fill({first, step, count}, static_cast<Piece>(piece));
        return *this;
    }
    operator Position() const { return position; }

    Position position;
};

/// The pattern of figures 5 and 6, with Red to move: Red feeds the king value - 1 pawns, then captures it.
inline Setup baits(int value, const Square& king = {}) {
    const Square last = king + Square{2 * value, 2 * value};
    return Setup(Rules::standard, Colour::red)
        .put('B', {king})
        .ray('r', king + Square{0, 2}, {2, 2}, value - 1)
        .put('r', {last - Square{1, 1}, last});
}

/// So many relays in a row, and then a leaf: value relays + 1. In each, Red captures
/// the runner and so lets a caged pawn out, which is the next runner.
inline Position relay_chain(int relays, Rules rules) {
    std::vector<Placement> pieces{{{2, -2}, Piece::black_pawn}, {{1, -1}, Piece::red_pawn}};
    const std::vector<Square> red{{-4, -2}, {-2, -2}, {-4, 0}, {-2, 0}, {-5, 1}, {-1, 1}, {-2, 2}, {-4, 4}};
    Square centre;
    for (int relay = 0; relay < relays; ++relay, centre = centre + Square{-5, 5}) {
        pieces.push_back({centre + Square{-3, -1}, Piece::black_pawn});
        for (const Square& square : red) {
            pieces.push_back({centre + square, Piece::red_pawn});
        }
    }
    pieces.push_back({centre + Square{-1, 1}, Piece::red_pawn});
    pieces.push_back({centre + Square{-2, 2}, Piece::red_pawn});
    Position position{{}, Colour::black, rules};
    position.board.put(std::move(pieces));
    return position;
}

} // namespace omegaboard::test
