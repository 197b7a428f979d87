import Draughts.Values.Moves
/-!
A *gadget* is a small pattern of pieces and empty squares, its *zone*. Black's piece comes in on 0,0 in
the middle of a jump, and leaves by an exit. Gadgets are written in coordinates `a`, `b` that increase
the way that the tree grows, which for a lone king is downward.
-/
namespace Draughts

inductive Axis | a | b deriving DecidableEq

theorem Axis.forall {P : Axis → Prop} : (∀ axis, P axis) ↔ P .a ∧ P .b :=
  ⟨fun h => ⟨h _, h _⟩, fun h axis => by cases axis <;> simp [h]⟩

instance {P : Axis → Prop} [DecidablePred P] : Decidable (∀ axis, P axis) :=
  decidable_of_iff _ Axis.forall.symm

inductive Growth | up | down deriving DecidableEq

namespace Growth

/-- From a layout's coordinates to the board's, and back. -/
def flip : Growth → Square → Square
  | up, s => s
  | down, s => ⟨-s.b, -s.a⟩

/-- The square that is `i` steps along `a` and `j` along `b` from `s`. -/
def go (g : Growth) (s : Square) (i j : Int) : Square := ⟨s.a + (g.flip ⟨i, j⟩).a, s.b + (g.flip ⟨i, j⟩).b⟩

def ahead : Growth → Axis → Direction
  | up, .a => .northEast | up, .b => .northWest
  | down, .a => .southEast | down, .b => .southWest

variable (g : Growth) (s : Square) (i j k l : Int)

@[simp] theorem flip_flip : g.flip (g.flip s) = s := by cases g <;> simp [flip]

theorem go_flip : g.go (g.flip s) i j = g.flip ⟨s.a + i, s.b + j⟩ := by
  cases g <;> simp [go, flip] <;> omega

theorem go_zero : g.go s 0 0 = s := by cases g <;> simp [go, flip]

@[simp] theorem go_go : g.go (g.go s i j) k l = g.go s (i + k) (j + l) := by
  cases g <;> simp [go, flip] <;> omega

@[simp] theorem go_inj : g.go s i j = g.go s k l ↔ i = k ∧ j = l := by
  cases g <;> simp [go, flip] <;> omega

@[simp] theorem step_up (d) : (up.go s i j).step d = match d with
    | .northEast => up.go s (i + 1) j | .northWest => up.go s i (j + 1)
    | .southWest => up.go s (i - 1) j | .southEast => up.go s i (j - 1) := by
  cases d <;> simp [go, flip, Square.step] <;> omega

@[simp] theorem step_down (d) : (down.go s i j).step d = match d with
    | .southEast => down.go s (i + 1) j | .southWest => down.go s i (j + 1)
    | .northWest => down.go s (i - 1) j | .northEast => down.go s i (j - 1) := by
  cases d <;> simp [go, flip, Square.step] <;> omega

end Growth

/-- One square of a zone, and what stands on it. -/
structure Cell where (a b : Int) (content : Option Piece) deriving DecidableEq

/-- A square on which Black's piece lands as it leaves, and the way that it is going. -/
structure Exit where (axis : Axis) (a b : Int) deriving DecidableEq

structure Gadget where (cells : List Cell) (exits : List Exit)

namespace Gadget

def board (gadget : Gadget) : Board := fun s =>
  (gadget.cells.find? fun cell => cell.a = s.a ∧ cell.b = s.b).bind (·.content)

/-- One jump of a ladder. The landing square has no other neighbour behind it. -/
def jump (rung : Piece) : Axis → Gadget
  | .a => ⟨[⟨1, 0, rung⟩, ⟨0, 1, none⟩, ⟨2, 0, none⟩, ⟨2, -1, none⟩], [⟨.a, 2, 0⟩]⟩
  | .b => ⟨[⟨0, 1, rung⟩, ⟨1, 0, none⟩, ⟨0, 2, none⟩, ⟨-1, 2, none⟩], [⟨.b, 0, 2⟩]⟩

def fork (rung : Piece) : Gadget where
  cells := [⟨1, 0, rung⟩, ⟨2, 0, none⟩, ⟨2, -1, none⟩, ⟨0, 1, rung⟩, ⟨0, 2, none⟩, ⟨-1, 2, none⟩]
  exits := [⟨.a, 2, 0⟩, ⟨.b, 0, 2⟩]

/-- Black has to stop on 0,2, and is taken there. -/
def leaf (rung : Piece) : Gadget where
  cells := [⟨0, 1, rung⟩, ⟨1, 0, none⟩, ⟨0, 2, none⟩, ⟨-1, 2, none⟩, ⟨1, 2, none⟩, ⟨0, 3, rung⟩, ⟨0, 4, rung⟩]
  exits := []

/--
Red's choice. The runner stops on 0,4. If the pawn on 1,4 takes it, the caged pawn on 1,2 runs to the exit
1,8, which leads to the first option. If the pawn on 0,5 does, that on -2,5 runs to the exit 4,5. Where an
option is a leaf, its pawn and its exit are left out.
```
. . x . . . . . x . . . .
. . . r . . . r . . . . .
. . r . . . . . r . . . r
. . . r . r . r . r . r .
r . . . r . r . r . b . .
. r . r . o . r . b . r .
. . b . . . r . b . r . .
. r . r . . . . . r . . .
. . . . . . . . r . . . .
. . . . . . . . . > . . .
```
-/
def choice (rung : Piece) (firstIsLeaf secondIsLeaf : Bool) : Gadget where
  cells := [⟨0, 1, rung⟩, ⟨1, 0, none⟩, ⟨0, 2, none⟩, ⟨0, 3, redPawn⟩, ⟨0, 4, none⟩, ⟨-1, 4, none⟩,
    ⟨1, 2, if firstIsLeaf then none else blackPawn⟩, ⟨2, 2, blackPawn⟩, ⟨3, 2, blackPawn⟩,
    ⟨1, 1, redPawn⟩, ⟨2, 1, redPawn⟩, ⟨3, 1, redPawn⟩, ⟨4, 2, redPawn⟩, ⟨5, 2, redPawn⟩,
    ⟨1, 3, redPawn⟩, ⟨2, 3, redPawn⟩, ⟨3, 3, redPawn⟩, ⟨1, 4, redPawn⟩, ⟨2, 4, redPawn⟩, ⟨3, 4, redPawn⟩,
    ⟨-2, 5, if secondIsLeaf then none else blackPawn⟩, ⟨-3, 5, redPawn⟩, ⟨-1, 5, redPawn⟩, ⟨0, 5, redPawn⟩,
    ⟨-2, 4, redPawn⟩, ⟨-2, 6, redPawn⟩, ⟨-2, 7, redPawn⟩, ⟨0, 6, redPawn⟩, ⟨0, 7, redPawn⟩,
    ⟨1, 5, redPawn⟩, ⟨1, 6, none⟩, ⟨1, 7, redPawn⟩, ⟨2, 5, none⟩, ⟨2, 6, none⟩, ⟨3, 5, redPawn⟩,
    ⟨4, 5, none⟩, ⟨4, 4, none⟩] ++ if firstIsLeaf then [] else [⟨1, 8, none⟩, ⟨0, 8, none⟩]
  exits := (if secondIsLeaf then [] else [⟨.a, 4, 5⟩]) ++ if firstIsLeaf then [] else [⟨.b, 1, 8⟩]

end Gadget

inductive Kind | jump (axis : Axis) | fork | rest | leaf | choice (firstIsLeaf secondIsLeaf : Bool)
  deriving DecidableEq

/-- Whether Black only passes through. -/
@[simp] def Kind.IsLadder : Kind → Prop
  | .jump _ | .fork => True
  | .rest | .leaf | .choice .. => False

/-- The gadgets of one construction. -/
structure Kit where
  growth : Growth
  /-- Whether ladders are made of red kings, and not of pawns. -/
  kings : Bool
  /-- The resting place, which costs Red one move. -/
  rest : Gadget

abbrev Kit.rung (kit : Kit) : Piece := ⟨.red, kit.kings⟩

def Kit.gadget (kit : Kit) : Kind → Gadget
  | .jump axis => .jump kit.rung axis
  | .fork => .fork kit.rung
  | .rest => kit.rest
  | .leaf => .leaf kit.rung
  | .choice first second => .choice kit.rung first second

/--
The runner stops on 0,2. The pawn on 0,3 must take it, which lets the caged pawn jump to 0,3 and on.
```
. . x . . . . .
. . . r . . . .
r . . . r . . .
. r . r . o . .
. . b . . . r .
. r . r . . . >
```
-/
def Gadget.relay : Gadget where
  cells := [⟨0, 1, redPawn⟩, ⟨1, 0, none⟩, ⟨0, 2, none⟩, ⟨-1, 2, none⟩, ⟨1, 2, none⟩, ⟨0, 3, redPawn⟩,
    ⟨1, 3, none⟩, ⟨0, 4, redPawn⟩, ⟨0, 5, none⟩, ⟨-1, 5, none⟩,
    ⟨-2, 3, blackPawn⟩, ⟨-1, 3, redPawn⟩, ⟨-2, 4, redPawn⟩, ⟨-2, 5, redPawn⟩,
    ⟨-3, 3, redPawn⟩, ⟨-2, 2, redPawn⟩]
  exits := [⟨.b, 0, 5⟩]

/-- The branch of the twin fork that leads to one exit, with all the neighbours of its landing squares
that are not beyond the exit. -/
def Gadget.arm : Axis → List Cell
  | .a => [⟨1, 2, redPawn⟩, ⟨2, 2, none⟩, ⟨2, 1, none⟩, ⟨2, 3, none⟩,
    ⟨3, 2, redKing⟩, ⟨4, 2, none⟩, ⟨4, 1, none⟩]
  | .b => [⟨0, 3, redPawn⟩, ⟨0, 4, none⟩, ⟨-1, 4, none⟩, ⟨1, 4, none⟩,
    ⟨0, 5, redKing⟩, ⟨0, 6, none⟩, ⟨-1, 6, none⟩]

/--
The paper's fork, with a copy of the child beyond each exit. The king rests on 0,2, above two pawns. The
guardian G takes it if it steps back.
```
. . . . G . > . .
. . . . . R . . .
. . . . o . . . .
. . . r . r . . .
. . . . . . . . .
. R . . . . . R .
x . . . . . . . x
```
-/
def Gadget.twinFork (guarded : Bool) : Gadget where
  cells := [⟨0, 1, redKing⟩, ⟨1, 0, none⟩, ⟨0, 2, none⟩, ⟨-1, 2, none⟩, ⟨-2, 2, none⟩, ⟨-1, 3, none⟩,
    ⟨1, 1, none⟩, ⟨-1, 1, if guarded then redKing else none⟩] ++ arm .a ++ arm .b
  exits := [⟨.a, 4, 2⟩, ⟨.b, 0, 6⟩]

abbrev Kit.relay : Kit := ⟨.up, false, .relay⟩

/-- `king-guarded`, or without the guardians `king-fork`. -/
abbrev Kit.king (guarded : Bool) : Kit := ⟨.down, true, .twinFork guarded⟩

end Draughts
