// omegaboard-check. Read in this order: the text below, verdict, rules, proof, replay, construction, ordinal.
#include "verdict.hpp"

#include <filesystem>
#include <fstream>
#include <iostream>

namespace checker {
namespace {

constexpr const char* specification = R"(Usage: omegaboard-check [--position] [--require-proof] FILE

Replays a certificate from 'omegaboard verify --certificate'. FILE may be -.
It shares no code with omegaboard. The verdict is 'verified' (nothing is taken on
trust), 'verified on trust' (with the list), or 'rejected' (with line and reason).
It is about the pieces in the file: no NAME is checked or repeated. Where a rank is
only claimed, the first line says so, and gives no value.
Exit status: 0 verified, 1 rejected, 2 not a certificate, or beyond the LIMITS.

  --position        Print a verified finite position as a position file, to compare
                    with your own. The verdict then goes to standard error.
  --require-proof   Exit with 3 if anything is taken on trust.

THE GAME. Squares are x,y with x + y even. Pawns b move up and r down, kings B and
R both ways; nothing is crowned. A captured piece leaves at once. Under 'standard'
and 'free-stop' a player who can jump must. Under 'standard' and 'must-finish' a
piece that can jump again must.
With Black to move, the value for Red is the supremum over Black's moves, so 0 if
there are none. With Red to move it is the least value that Red can move to, plus 1.

THE FILE. Words on lines; # starts a comment. {...} is any number of lines.

  omegaboard-certificate 1
  rules standard|free-stop|unforced|must-finish
  value ORDINAL
  position red|black, and a PROOF         for finitely many pieces; or
  construction NAME {gadget ROLE NAME, and a PROOF} {rank ...} {note ...} root N
  end

  PROOF:  {b|B|r|R SQUARE...}
          {exit SQUARE heading DIRECTION}           in a gadget; numbered from 1
          {node N red|black at-most|at-least BOUND  numbered from 1
             {EDGE}}
          upper N
          lower N
  EDGE:   move 0,2 to 1,1 then N | move 0,0 x 4,4 x 2,6 then N
          move 0,0 x 4,4 exit K [then N] | pass then N | spoil K then N
          escape DIRECTION

A node claims a bound for the position in which play reaches it; 'at-least' allows
that there is no value. An edge is a legal move to an earlier node, whose bound
(plus 1 after Red's move) must give this node's. Both roots must claim the value.

  red at-most      One edge: Red's move.
  black at-most    Every move of Black's.
  black at-least   One edge: Black's move, or an escape. None is needed for 0.
  red at-least     Every jump, and unless a jump is compulsory, every step; or in
                   place of every step, a pass, and the steps that start or end in
                   the zone of the pass. None is needed for 0 or 1.

ESCAPE for n moves, n <= 500: Black has one piece, it may go that way, and no other
stands in the box from 1 step behind it to 2n - 1 steps ahead.

ZONE of an at-least node: what its check relied on. That is the zones after it; the
squares that its moves cross; an escape's box; around each black piece, the four
neighbours and the square beyond each red one that it may jump (at Red's node, before
Black's step, and after Black's jump); and the squares that decide which steps touch
the zone of a pass. It is the whole board for an at-most node, where all steps had to
be listed, and beyond 32 black pieces. A node may be used again wherever its zone and
Black's pieces are the same.

GADGETS. Black's piece is on 0,0, and except in 'start' is in the middle of a jump.
An exit's mouth is its square and the two ahead, with those on either side; it holds
one red rung, straight ahead. A jump that arrives with the mouth untouched is cut off
there; no black piece that it leaves behind may be able to move or be taken. With
several exits, an at-most 'then' must give Red a spare move, off the exits, that wins
should Black jump for ever. No node with edges is used twice.

  start, ladder (1 exit), fork (2), dead-end (0): at most 1. Black has a move, can
      reach each exit, and may leave only from a node of bound 1. No 'lower'.
  rest (1 to 64 exits): at most 2, leaving at bound 1 or 2; and at least 2.
  resting-fork (2): the same, but Black can reach both exits at once, and may take
      exit 2 only at bound 2.

In a gadget every at-least line must end at an unspoiled exit, from a bound of 0 or 1.
Where Red may step, it needs a pass, and a 'spoil' of each exit that the pass uses,
and the steps that touch their zones. Then no gadget may hold a second black piece,
and no step may touch two mouths. A construction has one start, ladders, a dead-end,
and either a fork and a rest, or a resting-fork.

RANKS. Each line is a node of the tree, numbered from 1, and names earlier ones.

  rank N children C... = ORDINAL     all children: the greatest rank plus 1, or 0
  rank N chain LENGTH C = ORDINAL    so many only children: C's rank plus LENGTH
  rank N ordinal C... = ORDINAL      that ordinal's tree: C... must have the ranks
                                     that start its fundamental sequence
  rank N claimed C... = ORDINAL      some children, of lower rank; the rest on trust

An ORDINAL is a falling sum of terms n, w, w^A, e_A or phi(A,B), each perhaps times
a number, as in e_0 + w^(w+1)*3 + 5. The root's rank must be the value. For a
construction the layout and the induction are always taken on trust.

LIMITS. 256 MB, 16 MB a line, 18 digits a number, ordinals nested 2,100 deep.
)";

int check_file(const std::string& path, bool prints_position, bool requires_proof) {
    std::ifstream file;
    if (path != "-") {
        file.open(path, std::ios::binary);
        if (!file || std::filesystem::is_directory(path)) {
            throw Unreadable("it is no file that can be opened");
        }
    }
    const auto basis = judge(path == "-" ? std::cin : file, prints_position ? std::cerr : std::cout,
                             prints_position ? &std::cout : nullptr);
    if (!basis) {
        return 1;
    }
    return requires_proof && basis == Basis::trust ? 3 : 0;
}

} // namespace
} // namespace checker

int main(int count, char** words) {
    std::string path;
    try {
        std::vector<std::string> arguments(words + 1, words + count);
        if (std::erase(arguments, "--help") + std::erase(arguments, "-h") > 0) {
            std::cout << checker::specification;
            return 0;
        }
        const bool prints_position = std::erase(arguments, "--position") > 0;
        const bool requires_proof = std::erase(arguments, "--require-proof") > 0;
        if (arguments.size() != 1 || arguments[0].starts_with("--")) {
            std::cerr << "Usage: omegaboard-check [--position] [--require-proof] FILE\n--help gives the "
                         "format and what is "
                         "checked.\n";
            return 2;
        }
        path = arguments[0];
        const int status = checker::check_file(path, prints_position, requires_proof);
        if (!std::cout.flush()) {
            throw checker::Unreadable("the verdict cannot be written");
        }
        return status;
    } catch (const std::exception& error) {
        std::cerr << "omegaboard-check: cannot check " << path << ": " << error.what() << '\n';
        return 2;
    }
}
