/-!
# Transfinite game values in infinite draughts: the statement

The rules and Definition 1 are those of Hamkins and Leonessi (arXiv:2111.02053). This file needs no other.
Each definition that is marked as a claim is proved in `Theorems.lean`. -/
namespace Draughts

/-! ## Boards -/

/-- The dark square that is `a` steps north-east and `b` steps north-west of the origin. -/
structure Square where (a b : Int) deriving DecidableEq

inductive Direction | northEast | northWest | southWest | southEast deriving DecidableEq

def Square.step (s : Square) : Direction → Square
  | .northEast => ⟨s.a + 1, s.b⟩ | .northWest => ⟨s.a, s.b + 1⟩
  | .southWest => ⟨s.a - 1, s.b⟩ | .southEast => ⟨s.a, s.b - 1⟩

inductive Colour | black | red deriving DecidableEq
structure Piece where (colour : Colour) (isKing : Bool) deriving DecidableEq

/-- Kings go every way, black pawns up and red pawns down. No pawn is promoted. -/
def Piece.MayGo (piece : Piece) (d : Direction) : Prop :=
  piece.isKing ∨ (piece.colour = .black ↔ d = .northEast ∨ d = .northWest)

/-- What stands on each square, or `none` if it is empty. There may be infinitely many pieces. -/
abbrev Board := Square → Option Piece

def Board.set (board : Board) (s : Square) (content : Option Piece) : Board :=
  fun t => if t = s then content else board t

/-! ## Moves -/

/-- Whether the forced-jump rule holds, and whether the forced-iterated-jump rule does. -/
structure Rules where (mustJump mustGoOn : Bool)

def Rules.standard : Rules := ⟨true, true⟩
def Rules.freeStop : Rules := ⟨true, false⟩
def Rules.unforced : Rules := ⟨false, false⟩

/-- The middle of a move: the board without the piece that moves, and the square it has reached. -/
structure Flight where (board : Board) (square : Square)

/-- One jump, over an enemy piece onto the empty square beyond. The captured piece leaves at once. -/
def Jump (piece : Piece) (f g : Flight) : Prop :=
  ∃ d enemy, piece.MayGo d ∧ f.board (f.square.step d) = some enemy ∧ enemy.colour ≠ piece.colour ∧
    f.board ((f.square.step d).step d) = none ∧
    g = ⟨f.board.set (f.square.step d) none, (f.square.step d).step d⟩

/-- The boards that a piece may leave behind when it has begun to jump. It stops, or jumps once more, or
jumps for ever. In the last case all that it jumps is gone, and so is the piece. -/
inductive Ends (rules : Rules) (piece : Piece) : Flight → Board → Prop
  | stop {f} : (rules.mustGoOn → ¬ ∃ g, Jump piece f g) → Ends rules piece f (f.board.set f.square piece)
  | more {f g after} : Jump piece f g → Ends rules piece g after → Ends rules piece f after
  | forever {after} (path : Nat → Flight) : (∀ n, Jump piece (path n) (path (n + 1))) →
      (∀ s p, after s = some p ↔ ∀ n, (path n).board s = some p) → Ends rules piece (path 0) after

/-- A piece of this colour is lifted from the board, and makes its first jump. -/
def FirstJump (colour : Colour) (board : Board) (piece : Piece) (g : Flight) : Prop :=
  ∃ s, board s = some piece ∧ piece.colour = colour ∧ Jump piece ⟨board.set s none, s⟩ g

/-- A legal move of this colour, from one board to another. -/
inductive Move (rules : Rules) (colour : Colour) (board : Board) : Board → Prop
  | jump {piece g after} : FirstJump colour board piece g → Ends rules piece g after →
      Move rules colour board after
  | step {s piece d} : board s = some piece → piece.colour = colour → piece.MayGo d →
      board (s.step d) = none → (rules.mustJump → ¬ ∃ p g, FirstJump colour board p g) →
      Move rules colour board ((board.set s none).set (s.step d) piece)

/-! ## Ordinals -/

/-- `above ι f` stands for the least ordinal that is greater than every `f i`. All ordinals arise so,
the uncountable ones too. -/
inductive Ordinal : Type 1 | above (ι : Type) (f : ι → Ordinal)

/-- Each `f i` is at most some `g j`. -/
def Ordinal.le : Ordinal → Ordinal → Prop
  | above _ f, above _ g => ∀ i, ∃ j, le (f i) (g j)

instance : LE Ordinal := ⟨Ordinal.le⟩
instance : LT Ordinal := ⟨fun α β => ¬ β ≤ α⟩
/-- `α ≈ β` says that the two stand for the same ordinal. -/
instance : HasEquiv Ordinal := ⟨fun α β => α ≤ β ∧ β ≤ α⟩

def Ordinal.succ (α : Ordinal) : Ordinal := above Unit fun _ => α

def Ordinal.ofNat : Nat → Ordinal
  | 0 => above Empty Empty.elim
  | n + 1 => (ofNat n).succ

def Ordinal.Countable (α : Ordinal) : Prop := ∃ f : Nat → Ordinal, ∀ β < α, ∃ n, f n ≈ β

/-! ## Game values -/

/-- Red wins from this board, with this player to move, while an ordinal is counted down: each move of Red's
must lower it. Black loses when he has no move, and Red does not win if she has none. This is the least such
relation, so endless play, a draw, is no win. -/
inductive RedWins (rules : Rules) : Colour → Board → Ordinal → Prop
  | black {board α} : (∀ after, Move rules .black board after → RedWins rules .red after α) →
      RedWins rules .black board α
  | red {board after α β} : Move rules .red board after → β < α → RedWins rules .black after β →
      RedWins rules .red board α

/-- The game value for Red is the least such ordinal. -/
def HasValue (rules : Rules) (turn : Colour) (board : Board) (α : Ordinal) : Prop :=
  RedWins rules turn board α ∧ ∀ β, RedWins rules turn board β → α ≤ β

/-- Claim: `HasValue` obeys the paper's Definition 1. With Red to move, the value is one more than the least
that she can move to. With Black to move, it is the supremum over his moves, all of which must have a value;
so it is 0 if he has lost. -/
def Definition1 : Prop := ∀ rules board α,
  (HasValue rules .red board α ↔ ∃ after β, Move rules .red board after ∧ HasValue rules .black after β ∧
    α ≈ β.succ ∧ ∀ other γ, Move rules .red board other → HasValue rules .black other γ → β ≤ γ) ∧
  (HasValue rules .black board α ↔
    (∀ after, Move rules .black board after → ∃ β, HasValue rules .red after β) ∧
    ∀ γ, α ≤ γ ↔ ∀ after β, Move rules .black board after → HasValue rules .red after β → β ≤ γ)

/-! ## The theorems -/

/-- A countable well-founded tree, given by the children of its root. A leaf has none. -/
inductive Tree
  | finite (n : Nat) (child : Fin n → Tree)
  | infinite (child : Nat → Tree)

def Tree.rank : Tree → Ordinal
  | finite n child => .above (Fin n) fun i => (child i).rank
  | infinite child => .above Nat fun i => (child i).rank

/-- Claim: the ranks of these trees are just the countable ordinals. -/
def RanksAreTheCountableOrdinals : Prop := ∀ α : Ordinal, α.Countable ↔ ∃ tree : Tree, tree.rank ≈ α

/-- The board of each tree, with Black to move, has the tree's rank as its value. `Theorems.lean` proves this
of the boards that omegaboard lays. -/
def Realizes (rules : Rules) (boardOf : Tree → Board) : Prop :=
  ∀ tree, HasValue rules .black (boardOf tree) tree.rank

/-- Black's only piece is a king on the origin. -/
def LoneKing (board : Board) : Prop :=
  board ⟨0, 0⟩ = some ⟨.black, true⟩ ∧ ∀ s piece, board s = some piece → piece.colour = .black → s = ⟨0, 0⟩

/-- Claims: every countable ordinal is a game value. The lone king is in the paper's proof of Theorem 4. -/
def Theorem2 := ∀ α : Ordinal, α.Countable → ∃ board, HasValue .standard .black board α
def Theorem3 := ∀ α : Ordinal, α.Countable → ∃ board, HasValue .freeStop .black board α
def Theorem4 := ∀ α : Ordinal, α.Countable → ∃ board, LoneKing board ∧ HasValue .unforced .black board α

/-! ## Names for the ordinals below ε₀ -/

/-- Where it is `Normal`, `term e c rest` names ω^e·c + rest. -/
inductive Cantor | zero | term (e : Cantor) (c : Nat) (rest : Cantor) deriving DecidableEq

def Cantor.Less : Cantor → Cantor → Prop
  | _, zero => False
  | zero, term .. => True
  | term e c r, term e' c' r' => Less e e' ∨ e = e' ∧ (c < c' ∨ c = c' ∧ Less r r')

def Cantor.Normal : Cantor → Prop
  | zero => True
  | term e c rest => Normal e ∧ 0 < c ∧ Normal rest ∧ Less rest (term e 1 zero)

def Cantor.isSuccessor : Cantor → Bool
  | zero => false
  | term e _ rest => if rest = zero then e = zero else isSuccessor rest

/-- The predecessor of a successor, and element `n` of the fundamental sequence of a limit. -/
def Cantor.child (n : Nat) : Cantor → Cantor
  | zero => zero
  | term e c rest =>
    let times e c rest := if c = 0 then rest else term e c rest
    if rest ≠ zero then term e c (child n rest)
    else times e (c - 1) (if e = zero then zero else times (child n e) (if e.isSuccessor then n else 1) zero)

/-- Claim, of `Cantor.tree`: it gives each normal form its tree, which is thus well-founded. The ranks of
these trees are ordered as the forms are, and leave no gap. So the rank is the ordinal that the form names. -/
def AreCantorTrees (treeOf : Cantor → Tree) : Prop := ∀ α : Cantor, α.Normal →
  treeOf α = (if α = .zero then .finite 0 Fin.elim0
    else if α.isSuccessor then .finite 1 fun _ => treeOf (α.child 0)
    else .infinite fun n => treeOf (α.child n)) ∧
  (∀ β : Cantor, β.Normal → (β.Less α ↔ (treeOf β).rank < (treeOf α).rank)) ∧
  ∀ ξ < (treeOf α).rank, ∃ β : Cantor, β.Normal ∧ (treeOf β).rank ≈ ξ

/-! ## Claims that test the definitions. The figures are reconstructed from the paper's text. -/

def ValuesAreUnique : Prop := ∀ rules turn board α β,
  HasValue rules turn board α → HasValue rules turn board β → α ≈ β

/-- A black king, and three red pawns. -/
def figure5 : Board := fun s => if s = ⟨0, 0⟩ then some ⟨.black, true⟩
  else if s ∈ [⟨1, 1⟩, ⟨3, 0⟩, ⟨4, 0⟩] then some ⟨.red, false⟩ else none
def Figure5HasValue2 : Prop := HasValue .standard .red figure5 (.ofNat 2)

/-- Two pawns that have passed each other walk on for ever. -/
def passedPawns : Board := fun s => if s = ⟨1, 1⟩ then some ⟨.black, false⟩
  else if s = ⟨0, 0⟩ then some ⟨.red, false⟩ else none
def PassedPawnsHaveNoValue : Prop := ∀ rules turn α, ¬ HasValue rules turn passedPawns α

/-- A black pawn before an endless ladder. Its one move empties the board, and then Red has none. -/
def figure4 : Board := fun s => if s = ⟨0, 0⟩ then some ⟨.black, false⟩
  else if s.b = 0 ∧ 0 < s.a ∧ s.a % 2 = 1 then some ⟨.red, false⟩ else none
def Figure4WinsForBlack : Prop := (∀ after, Move .standard .black figure4 after ↔ after = fun _ => none) ∧
  ¬ ∃ after, Move .standard .red (fun _ => none) after
