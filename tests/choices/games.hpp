#pragma once

#include <omegaboard/formats/record.hpp>
#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/trees/embedding.hpp>
#include <omegaboard/trees/language.hpp>

#include <random>

namespace omegaboard::testing {

inline Position game_of(const std::string& program, Rules rules = Rules::standard) {
    return embed(read_tree_program(program).tree, Construction::relay(), rules);
}

inline Position after(Position position, const std::vector<std::string>& moves) {
    for (const std::string& move : moves) {
        position = play(position, parse_move(position, move));
    }
    return position;
}

/// A finite game as a program, and its value by plain min and max.
struct RandomGame {
    std::string program;
    int value = 0;
};

inline RandomGame random_game(std::mt19937& random, int depth, bool is_root = true) {
    RandomGame game{"["};
    for (auto left = depth == 0 ? 0 : is_root ? 1 + random() % 2 : (random() % 6 + 2) / 3; left > 0; --left) {
        RandomGame child = random_game(random, depth - 1, false);
        if (is_root || random() % 2 == 0) {
            const RandomGame other = random_game(random, depth - 1, false);
            child = {"red(" + child.program + ", " + other.program + ")", std::min(child.value, other.value)};
        }
        game.program += child.program + (left > 1 ? ", " : "");
        game.value = std::max(game.value, child.value + 1);
    }
    game.program += "]";
    return game;
}

} // namespace omegaboard::testing
