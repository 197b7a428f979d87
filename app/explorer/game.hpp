#pragma once

#include <omegaboard/app/console.hpp>
#include <omegaboard/formats/record.hpp>
#include <omegaboard/values/value.hpp>

namespace omegaboard::app::explorer {

constexpr std::size_t max_game_moves = 10'000;

/// A record with each of its positions, and its moves as the page names them. "offshoot 1000" is a few
/// bytes, where the squares of that move take a megabyte.
struct Game {
    /// A position file. Moves in it lead to the first position, and are no part of this game.
    std::string start;
    std::vector<std::string> names;
    std::vector<Move> moves;
    /// One more than there are moves.
    std::vector<Position> positions;
    /// The file's `draw` lines, and the warnings about its spelling.
    decltype(Record::drawing) drawing;
    std::vector<std::string> warnings;

    [[nodiscard]] const Position& position() const { return positions.back(); }
    [[nodiscard]] std::optional<Move> last_move() const;
    /// Throws InputError if the move is illegal.
    void add(const std::string& name, const Move& move);
    void keep_moves(std::size_t count);
    /// The whole game as a file.
    [[nodiscard]] std::string text() const;
    /// Its last position as a file, with the comments and `draw` lines of `start`.
    [[nodiscard]] std::string position_text() const;
};

/// The page sends its whole game with each request, so the last few are kept and only new moves are played.
Game replay(const std::string& start, const std::vector<std::string>& names);

struct Choice {
    Move move;
    /// What parse_move reads as this move.
    std::string name;
    std::optional<Integer> offshoot;
};

Choice named(const Position& position, const Move& move);

struct Choices {
    std::vector<Choice> list;
    bool complete = false;
};

/// The moves to Black's first offshoots, then some others, of which an infinite jump is the first.
Choices choices_of(const Position& position, std::size_t offshoots, std::size_t others);

/// A legal move that ends on `to`. Throws InputError if none is found.
Move move_to(const Position& position, const std::optional<Square>& from, const Square& to);

/// Coordinates are strings, since JSON's readers round large numbers.
Json to_json(const Square& square);
Json to_json(const Window& window);

/// Whose turn it is, the last move, the choices, where to look, and the way down the tree.
Json describe(const Game& game, const Choices& choices);
Json describe(const Value& value);

} // namespace omegaboard::app::explorer
