#include <omegaboard/app/explorer/rules_text.hpp>

namespace omegaboard::app::explorer {

std::string jumping_rule(Rules rules) {
    if (must_jump(rules)) {
        return must_go_on(rules) ? "If you can jump you must, and you must go on jumping while you can."
                                 : "If you can jump you must, but you may stop after any jump.";
    }
    return must_go_on(rules) ? "You need not jump, but if you do you must go on jumping while you can."
                             : "You need not jump, and you may stop after any jump.";
}

std::string all_rules_text(Rules rules, bool has_edges) {
    return "Pieces move diagonally: black pawns up, red pawns down, and kings, which have a white ring, both "
           "ways. A move is one step to an empty square, or a chain of jumps by one piece, each over an "
           "adjacent enemy to the empty square beyond. A piece that is jumped is removed at once. " +
           jumping_rule(rules) + " Where there are several ways, you choose. " +
           (has_edges
                ? "A pawn that reaches the far row becomes a king, which ends the move. "
                : "The board has no edge, and no pawn becomes a king. An infinite chain of jumps is one "
                  "move: it captures all that it jumps, and the jumping piece leaves the board too. ") +
           "If it is your turn and you cannot move, you lose. Play that never ends is a draw.";
}

std::string value_definition() {
    return "With Black to move, the value is the supremum of the values after Black's moves (0 if there are "
           "none), provided that all of them have one. With Red to move, it is the least value that Red can "
           "move to, plus 1.";
}

} // namespace omegaboard::app::explorer
