import Draughts.Statement
/-!
# Every open game on the draughts board: the statement

This goes on from `Statement.lean`, and is not in the paper. Each claim is proved in `Theorems.lean`. -/
namespace Draughts

/-! ## Open games -/

/-- What Black moves to: a node of his own, or a place where Red chooses between two of them. -/
inductive Child (Node : Type) | black (node : Node) | red (first second : Node)

/-- The nodes from which Red may have Black go on. -/
def Child.options {Node} : Child Node → List Node
  | .black node => [node]
  | .red first second => [first, second]

/-- Black's nodes, each with `count` children, or with infinitely many if that is `none`. The game from a node
is the tree that unfolds from it, which need not be well-founded. -/
structure Game where
  Node : Type
  count : Node → Option Nat
  child : Node → Nat → Child Node

def Game.HasChild (G : Game) (node : G.Node) (n : Nat) : Prop :=
  ∀ count, G.count node = some count → n < count

def Game.IsChild (G : Game) (child : Child G.Node) (node : G.Node) : Prop :=
  ∃ n, G.HasChild node n ∧ G.child node n = child

mutual
/-- As on the board, Red wins while an ordinal is counted down. She can answer each child, so she has won at a
leaf. -/
inductive Game.RedWins (G : Game) : G.Node → Ordinal → Prop
  | black {node α} : (∀ child, G.IsChild child node → G.RedAnswers child α) → G.RedWins node α

/-- Her answer is an option, and a smaller ordinal. -/
inductive Game.RedAnswers (G : Game) : Child G.Node → Ordinal → Prop
  | red {child node α β} : node ∈ child.options → β < α → G.RedWins node β → G.RedAnswers child α
end

def Game.HasValue (G : Game) (node : G.Node) (α : Ordinal) : Prop :=
  G.RedWins node α ∧ ∀ β, G.RedWins node β → α ≤ β

/-! ## The theorem -/

/-- Black can force, in finitely many moves, a board on which Red is to move and cannot. -/
inductive BlackWins (rules : Rules) : Colour → Board → Prop
  | black {board after} : Move rules .black board after → BlackWins rules .red after →
      BlackWins rules .black board
  | red {board} : (∀ after, Move rules .red board after → BlackWins rules .black after) →
      BlackWins rules .red board

def IsDraw (rules : Rules) (board : Board) : Prop :=
  (∀ α, ¬ HasValue rules .black board α) ∧ ¬ BlackWins rules .black board

/-- The board of each game, with Black to move, has a value for Red just when the game has, and the two are
equal. If there is none, it is a draw. `Theorems.lean` proves this of the boards that omegaboard lays. -/
def RealizesGames (rules : Rules) (boardOf : (G : Game) → G.Node → Board) : Prop := ∀ G root,
  (∀ α, HasValue rules .black (boardOf G root) α ↔ G.HasValue root α) ∧
  ((∀ α, ¬ G.HasValue root α) → IsDraw rules (boardOf G root))

/-! ## Claims that test the definitions -/

/-- The value of a child is the least of the values that its options have. -/
def Game.ChildHasValue (G : Game) (child : Child G.Node) (β : Ordinal) : Prop :=
  (∃ node ∈ child.options, G.HasValue node β) ∧ ∀ node ∈ child.options, ∀ γ, G.HasValue node γ → β ≤ γ

/-- Claim: the value of a node is the least ordinal above those of its children, which must all have one. -/
def GameValuesAreMinMax : Prop := ∀ (G : Game) node α, G.HasValue node α ↔
  (∀ child, G.IsChild child node → ∃ β, G.ChildHasValue child β) ∧
  ∀ γ, α ≤ γ ↔ ∀ child β, G.IsChild child node → G.ChildHasValue child β → β < γ

/-- Claim: a node that is its own child, as `forever` is, has no value. -/
def ForeverHasNoValue : Prop := ∀ (G : Game) node α, G.IsChild (.black node) node → ¬ G.HasValue node α

def Tree.count : Tree → Option Nat
  | finite n _ => some n
  | infinite _ => none

def Tree.child : Tree → Nat → Tree
  | finite count child, n => if h : n < count then child ⟨n, h⟩ else finite 0 Fin.elim0
  | infinite child, n => child n

/-- The well-founded trees, as games in which Red has no choice. -/
abbrev Game.trees : Game := ⟨Tree, Tree.count, fun tree n => .black (tree.child n)⟩
def TreesHaveTheirRanks : Prop := ∀ tree : Tree, Game.trees.HasValue tree tree.rank

def BlackWinsFigure4 : Prop := BlackWins .standard .black figure4

end Draughts
