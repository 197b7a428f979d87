import Draughts.Fan.Positions
import Draughts.Values.Written
/-!
A program that runs the definitions which the theorems are about, so that tests/proofs/ can compare them
with omegaboard. It answers each line of its input with one line. Squares are written x y, as in omegaboard.

    pieces CONSTRUCTION X0 Y0 X1 Y1 ordinal FORM     the pieces in that window
    pieces CONSTRUCTION X0 Y0 X1 Y1 tree TREE
    pieces CONSTRUCTION X0 Y0 X1 Y1 game GAME
    moves RULES COLOUR COUNT (X Y LETTER)...         each move's squares, and the pieces that it leaves

A FORM is `0`, or `term FORM COEFFICIENT FORM`. A TREE is `ordinal FORM`, or `node COUNT TREE...`.
A GAME is `ordinal FORM`, `node COUNT CHILD...`, `forever`, or `again` for the whole game once more. It may
also be `for CHILD`, which has that child for each n, or within that `chain`, which is chain(n). A CHILD is a
GAME, or `red GAME GAME`.
-/
open Draughts

abbrev Reader := StateT (List String) (Except String)

def word : Reader String := do
  let first :: rest ← get | throw "the line ends too soon"
  set rest
  return first

def oneOf {α} (names : List (String × α)) : Reader α := do
  let name ← word
  (names.lookup name).getDM (throw s!"unexpected '{name}'")

def integer : Reader Int := do
  let text ← word
  text.toInt?.getDM (throw s!"'{text}' is not a number")

def letters : List (String × Piece) := [("b", blackPawn), ("B", blackKing), ("r", redPawn), ("R", redKing)]

partial def form : Reader Cantor := do
  if ← oneOf [("0", true), ("term", false)] then return .zero
  let α := Cantor.term (← form) (← integer).toNat (← form)
  if α.Normal then return α else throw "that is not a normal form"

partial def tree : Reader Tree := do
  if ← oneOf [("ordinal", true), ("node", false)] then return (← form).tree
  let children ← (List.range (← integer).toNat).mapM fun _ => tree
  return .finite children.length (children[·])

def written : Tree → Written
  | .finite count child =>
    .node count fun n => .black (if h : n < count then written (child ⟨n, h⟩) else .forever)
  | .infinite child => .node none fun n => .black (written (child n))

/-- A part of a game may depend on the whole, and on n. -/
abbrev Part (α : Type) := (Unit → Written) → Nat → α

instance : Inhabited Written := ⟨.forever⟩

mutual
partial def part : Reader (Part Written) := do
  match ← word with
  | "ordinal" => let α ← form; return fun _ _ => written α.tree
  | "forever" => return fun _ _ => .forever
  | "again" => return fun whole _ => whole ()
  | "chain" => return fun _ n => written (Cantor.ofNat n).tree
  | "for" => let each ← child; return fun whole _ => .node none (each whole)
  | "node" =>
    let all ← (List.range (← integer).toNat).mapM fun _ => child
    return fun whole n => .node all.length fun i => (all[i]?.map (· whole n)).getD (.black .forever)
  | name => throw s!"unexpected '{name}'"

partial def child : Reader (Part (Child Written)) := do
  let "red" :: rest ← get | let node ← part; return fun whole n => .black (node whole n)
  set rest
  let (first, second) := (← part, ← part)
  return fun whole n => .red (first whole n) (second whole n)
end

partial def whole (game : Part Written) (_ : Unit) : Written := game (whole game) 0

def square (x y : Int) : Square := ⟨(x + y) / 2, (y - x) / 2⟩
def squareText (s : Square) : String := s!"{s.a - s.b} {s.a + s.b}"

def piecesText (pieces : Pieces) : String := ",".intercalate <| pieces.flatMap fun (s, piece) =>
  letters.filterMap fun (letter, p) => if p = piece then s!"{squareText s} {letter}" else none

def listPieces : Reader String := do
  let c ← oneOf [("relay", Construction.relay), ("king-guarded", .king true), ("king-fork", .king false)]
  let (x0, y0, x1, y1) := (← integer, ← integer, ← integer, ← integer)
  let board ← (← oneOf [("ordinal", c.ordinalBoard <$> form), ("tree", c.board <$> tree),
    ("game", (c.gameBoard .written <| whole · ()) <$> part)])
  let span (low high : Int) := (List.range (high - low + 1).toNat).map fun (i : Nat) => low + i
  return piecesText <| (span y0 y1).flatMap fun y => (span x0 x1).filterMap fun x =>
    if (x + y) % 2 = 0 then (board (square x y)).map (square x y, ·) else none

def listMoves : Reader String := do
  let rules ← oneOf [("standard", Rules.standard), ("free-stop", .freeStop), ("unforced", .unforced),
    ("must-finish", ⟨false, true⟩)]
  let colour ← oneOf [("black", Colour.black), ("red", .red)]
  let pieces ← (List.range (← integer).toNat).mapM
    fun _ => return (square (← integer) (← integer), ← oneOf letters)
  return ";".intercalate <| (moves rules colour pieces).map fun (path, after) =>
    ",".intercalate (path.map squareText) ++ ":" ++ piecesText after

def main : IO Unit := do
  for line in ← (← IO.getStdin).lines do
    let answer := do ← oneOf [("pieces", listPieces), ("moves", listMoves)]
    IO.println (← IO.ofExcept (answer.run' (line.splitOn " ")))
