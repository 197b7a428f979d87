import Draughts.Placing.Start
import Draughts.Relay.Cages
/-! Play in a leaf, a relay and a choice, as finite conditions on the gadget alone, which Lean's kernel
checks. Boards here are in the gadget's own coordinates, and count only on its zone. -/
namespace Draughts
open Growth (up)

/-- So many jumps along an axis. -/
def Flight.hops (f : Flight) (axis : Axis) : Nat → Flight
  | 0 => f
  | n + 1 => (f.hops axis n).over (up.ahead axis)

/-- The red pawn that is ahead of the runner along this axis has taken it. -/
def Flight.takenAlong (f : Flight) (axis : Axis) : Board :=
  (f.board.set (f.square.step (up.ahead axis)) none).set (f.square.step (up.ahead axis).opposite) redPawn

/-- Red takes the runner along one axis. If the gadget has an exit along `way`, this frees the `captive`,
whose `first` jump, and so many `more` along that way, lead there. -/
structure Answer where (taker way : Axis) (captive : Square) (first : Axis) (more : Nat)

/-- The jumps from the entry to the square on which the runner rests. -/
def Kind.approach : Kind → Nat
  | .choice .. => 2
  | _ => 1

def Kind.answers : Kind → List Answer
  | .choice .. => [⟨.a, .b, ⟨1, 2⟩, .b, 2⟩, ⟨.b, .a, ⟨-2, 5⟩, .a, 2⟩]
  | _ => [⟨.b, .b, ⟨-2, 3⟩, .a, 1⟩]

namespace Gadget
variable (gadget : Gadget)

def Shows (board : Board) (x : Square) (content : Option Piece) : Prop := gadget.Covers x ∧ board x = content
deriving Decidable

/-- The square is empty, or it is the entry or the square behind that. -/
def Vacant (board : Board) (x : Square) : Prop :=
  gadget.Shows board x none ∨ ¬ gadget.Covers x ∧ (x = origin ∨ x = ⟨0, -1⟩)
deriving Decidable

def Blocked (f : Flight) (d : Direction) : Prop := gadget.Covers (f.square.step d) ∧
  (¬ Colour.red.Owns (f.board (f.square.step d)) ∨
    gadget.Covers ((f.square.step d).step d) ∧ f.board ((f.square.step d).step d) ≠ none)
deriving Decidable

/-- The pawn has just one jump, along this axis. -/
def Goes (f : Flight) (axis : Axis) : Prop :=
  gadget.Shows f.board (f.square.step (up.ahead axis)) redPawn ∧
  gadget.Shows f.board (f.over (up.ahead axis)).square none ∧
  ∀ other, other ≠ axis → gadget.Blocked f (up.ahead other)
deriving Decidable

/-- It has just one at each of so many squares. If it stops on one of them, Red takes it and opens no cage. -/
def Runs (f : Flight) (axis : Axis) (n : Nat) : Prop := ∀ k ∈ List.range n,
  let g := f.hops axis k
  gadget.Goes g axis ∧ gadget.Vacant g.board g.square ∧
  gadget.Vacant g.board (g.square.step (up.ahead axis).opposite) ∧
  gadget.Quiet g.board [] ∧ gadget.Quiet (g.over (up.ahead axis)).board []
deriving Decidable

/-- Only the captive is free. It runs to the exit, and the other pawns stay caged. -/
def Frees (board : Board) (answer : Answer) (e : Exit) : Prop :=
  let lifted : Flight := ⟨board.set answer.captive none, answer.captive⟩
  let freed := lifted.over (up.ahead answer.first)
  let last := freed.hops e.axis answer.more
  gadget.Shows board answer.captive blackPawn ∧ gadget.Quiet board [answer.captive] ∧
  gadget.Goes lifted answer.first ∧ gadget.Runs freed e.axis answer.more ∧
  last.square = ⟨e.a, e.b⟩ ∧ gadget.Quiet last.board [] ∧ gadget.Shows last.board ⟨e.a, e.b⟩ none ∧
  gadget.Shows last.board ⟨e.a - 1, e.b⟩ none ∧ gadget.Shows last.board ⟨e.a, e.b - 1⟩ none
deriving Decidable

/-- The runner has no jump, and its only neighbours are the pawns that the answers name. -/
def Rests (f : Flight) (answers : List Answer) : Prop :=
  gadget.Shows f.board f.square none ∧ gadget.Quiet f.board [] ∧ ∀ axis,
    gadget.Blocked f (up.ahead axis) ∧ gadget.Shows f.board (f.square.step (up.ahead axis).opposite) none ∧
    gadget.Shows f.board (f.square.step (up.ahead axis))
      (if ∃ answer ∈ answers, answer.taker = axis then redPawn else none)
deriving Decidable

def centre (kind : Kind) : Flight := Flight.hops ⟨gadget.board, origin⟩ .b kind.approach

def Plays (kind : Kind) : Prop :=
  gadget.Runs ⟨gadget.board, origin⟩ .b kind.approach ∧ gadget.Rests (gadget.centre kind) kind.answers ∧
  ∀ answer ∈ kind.answers,
    ((∀ e ∈ gadget.exits, e.axis ≠ answer.way) →
      gadget.Quiet ((gadget.centre kind).takenAlong answer.taker) []) ∧
    ∀ e ∈ gadget.exits, e.axis = answer.way →
      gadget.Frees ((gadget.centre kind).takenAlong answer.taker) answer e
deriving Decidable

theorem plays {kind : Kind} (gadget : ¬ kind.IsLadder) : (Kit.relay.gadget kind).Plays kind := by
  rcases kind with _ | _ | _ | _ | ⟨_ | _, _ | _⟩ <;> first | exact (gadget trivial).elim | decide +kernel

end Draughts.Gadget
