#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/render/diagram.hpp>
#include <omegaboard/trees/embedding.hpp>
#include <omegaboard/values/value.hpp>

#include <fstream>
#include <iostream>

int main() try {
    using namespace omegaboard;
    const Tree tree = Tree::of(parse_ordinal("w^2"));
    Record game = Record::of(embed(tree, Construction::relay(), Rules::standard, LayoutKind::fan));
    for (const int offshoot : {3, 10}) {
        game.add(offshoot_move(game.position, offshoot));
        game.add(evaluate(game.position).best_move.value());
        std::cout << to_string(evaluate(game.position)) << '\n'; // w*3, then w*2 + 10
    }
    std::ofstream("game.svg") << draw_diagram(game).bytes;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
