#pragma once

// What the person types during a match, and the answers.

#include <omegaboard/app/game_saver.hpp>
#include <omegaboard/app/match.hpp>

namespace omegaboard::app {

inline constexpr std::string_view play_instructions = R"(A move is one of:
  0,0 x 4,4 x 2,6   3,3 to 2,2   a jump or a step, by its squares
  here 3,-3 to 2,-2              the same, counting from the square in brackets
  11-15   15x22   c3-d4          a move of checkers, as in PDN
  offshoot 12   offshoot 10^100  Black's jump to that offshoot, counted from 0
  option 0   option 1            Red's captures at a choice of a game
  jump for ever                  the infinite jump
  forced                         the only move
  3                              that entry of the list 'moves'
Commands:
  moves    list some moves       hint       name a good move
  skip     play the forced moves, up to your next real choice
  auto [N] let N moves be made   undo       take back your last move
  board    draw the board        save FILE  write the game as a record
  help     show this             quit       end
)";

struct DialogueOptions {
    /// How far round the action the board is drawn.
    int radius = 0;
    /// Whether it is drawn at each turn although the input is a script.
    bool always_draws = false;
};

/// Obeys standard input until it ends or says 'quit'. A mistake in a script throws InputError, since its
/// later lines would mean something else. The game is saved before each wait for a person at a terminal.
void hold_dialogue(Match& match, GameSaver& saver, const DialogueOptions& options);

} // namespace omegaboard::app
