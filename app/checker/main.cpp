// omegaboard-check. Read the text below and verdict, and then what your kind of certificate needs:
//   finitely many pieces   rules, proof, and replay for a value or defence for none
//   rows                   polynomial, arithmetic, rows, bounds, state, induction
//   a construction         rules, proof, replay, construction, ordinal; and game for a game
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

  --position        Print the verified pieces or rows as a position file, to compare
                    with your own. The verdict then goes to standard error.
  --require-proof   Exit with 3 if anything is taken on trust.

THE GAME. Squares are x,y with x + y even. Pawns b move up and r down, kings B and
R both ways; nothing is crowned. A captured piece leaves at once. Under 'standard'
and 'free-stop' a player who can jump must. Under 'standard' and 'must-finish' a
piece that can jump again must. One that jumps for ever leaves the board.
With Black to move, the value for Red is the supremum over Black's moves, so 0 if
there are none. With Red to move it is the least value that Red can move to, plus 1.

THE FILE. Words on lines; # starts a comment. {...} is any number of lines.

  omegaboard-certificate 1|2              2 where it has 'none', 'rows' or 'game'
  rules standard|free-stop|unforced|must-finish
  value ORDINAL|none
  position red|black, and a PROOF         for finitely many pieces, or for 'none' a
                                          DEFENCE; or
  position red|black rows, and ROWS; or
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

GAMES. A construction with gadgets of the role 'choice' has four, with 2, 1, 1 and 0
exits, and 'game' lines in place of 'rank' lines. Its value may be none. A choice has
only pieces and exits, and all its lines are played. With 2 exits, exactly one stop of
Black's does not lose at once; Red must jump there; after each jump Black can reach
exactly one exit, or loses at once; and both exits occur. With fewer, Black has a move,
and every move loses at once. A game line may name any line. V is an ORDINAL or none.

  game N black C... = V      all children: the greatest value plus 1, or 0
  game N red C C = V         the lesser value of two nodes that are not red
  game N endless C = none    one of Black's children, which has no value
  game N chain LENGTH C = V | ordinal = ORDINAL | claimed C... = V    as for ranks

  DEFENCE: {b|B|r|R SQUARE...}
           {node N                                  numbered from 1, the position
              {move ... then N} | escape SQUARE heading DIRECTION}

A node is about the position in which an earlier node's move first reaches it. Any
other move to it must give a shift of that. Red's nodes list every legal move, and
Black's at least one. In an escape, reflect so that the piece heads 1,1 from 0,0, or
from 1,1 if Red is to move. No black piece stands ahead of it. The lag of x,y is
max(-x,-y). Red has n pieces. Black has m others, not counting any that is two rows
above all Red's, if those are pawns. Let f be 1 if jumps are compulsory, else 0. A
red piece is exposed if f = 1 and one of the m is an odd number of rows and at most
2n - 3 squares from it, a pawn only with the piece in its forward cone. With e other
pieces exposed, each red piece must have lag >= e + 1 + f, and either lag > e + 2m or
each of the m has lag >= e + 2 + 2f(n - 1). If the escape climbs, these pawns are
exempt: x - y >= 2 + 2f; y <= -2f; and y = -1 if m = 0 and the piece cannot jump.

  ROWS:     {PIECE SQUARE | ray PIECE SQUARE step DX,DY [count P]
             | for LETTER from P {, more rows, and } }
            loose SQUARE...           all black pieces that can move or be taken
            {block P...}              hints: indices, from 0, of blocks to look in
            proof POSITION
  POSITION: open | again | escape DIRECTION COUNT | moves {MOVE}
            | repeat COUNT from SQUARE shift DX,DY gain N [still SQUARE]...
                changes PIECE DX,DY ... {[last POSITION] each POSITION}
  MOVE:     step SQUARE DIRECTION POSITION | lift SQUARE LANDING
            | elsewhere DIRECTION COUNT
  LANDING:  open | landing {WAY}
  WAY:      stop POSITION | jump DIRECTION LANDING
            | ladder DIRECTION COUNT {STRETCH} LANDING, or POSITION if it is endless
  STRETCH:  LANDING | rounds COUNT at P {STRETCH}

From POSITION on, braces are written, with one part on each line between them. PIECE
may be 'clear', P is a polynomial such as 4n^2-nm+1, COUNT is P or 'endless', and a
square is P,P. A later row overrides an earlier one. Each 'rounds' and 'each' opens the
next of the indices i, j, k, l, which runs from 0 to COUNT - 1. Every test must come
out the same for all their values, or the proof is rejected. The file claims no
bounds: they are worked out from the leaves, and both must be the value. A move that
is left out or 'open' may have any value or none.

  escape      At least COUNT, as for ESCAPE; the four neighbours are empty, and pawns
              below a piece that climbs do not count.
  elsewhere   The same after each step of Red's from more than 2 squares away: the box
              is also clear when 1 wider, but for pieces 2 squares away. Without it,
              or without all their steps, Red's steps give the lower bound 0, unless
              Red has no piece.
  ladder      COUNT straight jumps of Black's, with no black piece 1 or 2 steps beside
              a rung. The stretches take the landing squares between, in order and
              without the way straight on. A round begins P steps along.
  repeat      Round t makes the changes, counted from SQUARE + t * shift, and then
              comes to 'again', with the same side to move and the loose pieces
              shifted, but for those marked 'still'. If 'last' bounds the position
              after all rounds by A, 'again' may assume A + N * (rounds left). If
              'each' then gives N more, the bound is A + N * COUNT. With endless
              rounds A is 'none'.

LIMITS. 256 MB, 16 MB a line, 18 digits a number (37 in a polynomial), ordinals nested
2,100 deep, braces 2,000 deep, and a fixed amount of work on DEFENCE and ROWS.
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
