#pragma once

// Carries positions and moves between the library and the naive engine.

#include <omegaboard/draughts/position.hpp>
#include <omegaboard/tests/support/naive_engine.hpp>

#include <random>

namespace naive {

inline char side_of(omegaboard::Colour colour) { return colour == omegaboard::Colour::black ? 'b' : 'r'; }

inline Point point_of(const omegaboard::Square& square) {
    return {square.x.to_int64().value(), square.y.to_int64().value()};
}

/// The position's turn, rules and edges, with these pieces.
inline State state_of(const omegaboard::Position& position, Pieces pieces) {
    State state{std::move(pieces), side_of(position.turn), std::string(name(position.rules)), {}};
    if (const omegaboard::Window* edges = position.board.edges()) {
        state.edges = Box{point_of(edges->low), point_of(edges->high)};
    }
    return state;
}

/// A position of finitely many pieces.
inline State state_of(const omegaboard::Position& position) {
    Pieces pieces;
    const auto placements = position.board.pieces();
    for (const auto& [square, piece] : placements.value()) {
        pieces[point_of(square)] = letter(piece);
    }
    return state_of(position, std::move(pieces));
}

/// The pieces in a window alone, read square by square. Their coordinates count from `origin`.
inline State window_of(const omegaboard::Position& position, const omegaboard::Window& window,
                       const omegaboard::Square& origin = {}) {
    const auto letter_at = [&](long x, long y) {
        return letter(position.board.at(origin + omegaboard::Square{x, y}));
    };
    return state_of(position,
                    read(letter_at, {point_of(window.low - origin), point_of(window.high - origin)}));
}

inline omegaboard::Position position_of(const State& state) {
    using namespace omegaboard;
    const auto square_of = [](const Point& point) { return Square{point.first, point.second}; };
    Board board = state.edges ? Board({square_of(state.edges->low), square_of(state.edges->high)}) : Board();
    std::vector<Placement> placements;
    for (const auto& [point, piece] : state.pieces) {
        placements.push_back({square_of(point), static_cast<Piece>(piece)});
    }
    board.put(std::move(placements));
    return {board, state.turn == 'b' ? Colour::black : Colour::red, parse_rules(state.rules)};
}

/// The squares of a finite move, counted from `origin`.
inline Path path_of(const omegaboard::Move& move, const omegaboard::Square& origin = {}) {
    omegaboard::Square square = move.from - origin;
    Path path{point_of(square)};
    if (move.step) {
        path.push_back(point_of(move.to() - origin));
    }
    for (const omegaboard::Run& run : move.runs) {
        for (omegaboard::Integer jump = 0; jump < run.jumps; ++jump) {
            square = square + offset(run.direction, 2);
            path.push_back(point_of(square));
        }
    }
    return path;
}

/// Drops so many black and red pieces on the squares 0,0 to size - 1,size - 1, where a later one may
/// replace an earlier. The turn is random too, and so are the rules, among the first `rule_sets`.
inline State scatter(std::mt19937& random, int black, int red, unsigned size, bool has_edges = false,
                     std::size_t rule_sets = omegaboard::all_rules.size()) {
    const long last = static_cast<long>(size) - 1;
    State state;
    state.turn = random() % 2 == 0 ? 'b' : 'r';
    state.rules = name(omegaboard::all_rules[random() % rule_sets]);
    if (has_edges) {
        state.edges = Box{{0, 0}, {last, last}};
    }
    for (int left = black + red; left > 0;) {
        const Point point{random() % size, random() % size};
        if ((point.first + point.second) % 2 == 0) {
            const bool is_black = --left < black;
            const bool is_king = random() % 2 == 0 || (has_edges && point.second == (is_black ? last : 0));
            state.pieces[point] = (is_black ? "bB" : "rR")[is_king ? 1 : 0];
        }
    }
    return state;
}

} // namespace naive
