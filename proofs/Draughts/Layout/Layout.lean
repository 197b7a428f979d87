import Draughts.Placing.Start
/-!
A layout as a program. A *job* is a gadget in its place, with the straight ladder that comes to it. The
layout says which job follows each exit, and gives each job a *lane*: a set of squares that is easy to
test, and holds all that follows. The piece on a square is found by following the lanes that contain it.

Coordinates here are the layout's own, which increase the way that the tree grows.
-/
namespace Draughts

/-- This measure of progress increases along every ladder. Its weights put a zone above its entry, and
the zone of a gadget with one exit no higher than that exit. -/
def Square.height (x : Square) : Int := 2 * x.a + 3 * x.b

abbrev Square.plus (x : Square) (i j : Int) : Square := ⟨x.a + i, x.b + j⟩

/-- How many steps `x` is before `target` along the axis, and how many to one side. -/
@[simp] def Axis.before : Axis → (x target : Square) → Int | .a, x, t => t.a - x.a | .b, x, t => t.b - x.b
@[simp] def Axis.aside : Axis → (x target : Square) → Int | .a, x, t => x.b - t.b | .b, x, t => x.a - t.a

structure Layout (kit : Kit) (G : Game) (Job Address : Type) extends Chart kit G Job where
  /-- The entry of the gadget, and the way that the ladder runs to it. -/
  entry : Job → Square
  axis : Job → Axis
  /-- What the lanes need to know of a square. It is worked out once. -/
  address : Square → Address
  lane : Job → Square → Address → Bool

namespace Layout
variable {kit : Kit} {G : Game} {Job Address : Type} (L : Layout kit G Job Address)

def exit (job : Job) (e : Exit) : Square := (L.entry job).plus e.a e.b

/-- A straight ladder leads from `start` to the job's entry. -/
def Joined (start : Square) (job : Job) : Prop :=
  (L.axis job).aside start (L.entry job) = 0 ∧ 0 ≤ (L.axis job).before start (L.entry job) ∧
    (L.axis job).before start (L.entry job) % 2 = 0

/-- The line of the ladder that comes to a job, and the neighbours of its landing squares. -/
def OnWay (job : Job) (x : Square) : Prop :=
  0 ≤ (L.axis job).before x (L.entry job) ∧ ((L.axis job).aside x (L.entry job) = 0 ∨
    ((L.axis job).aside x (L.entry job) = 1 ∨ (L.axis job).aside x (L.entry job) = -1) ∧
      (L.axis job).before x (L.entry job) % 2 = 0)

/-- The room of a job whose ladder begins on `start`. No zone reaches further left than 3, or down than 1. -/
def RoomAt (start : Square) (job : Job) (x : Square) (address : Address) : Prop :=
  start.height < x.height ∧
    (L.OnWay job x ∨ (L.entry job).a - 3 ≤ x.a ∧ (L.entry job).b - 1 ≤ x.b ∧ L.lane job x address)

instance {start job x address} : Decidable (L.RoomAt start job x address) := by
  unfold RoomAt OnWay; infer_instance

abbrev Room (start : Square) (job : Job) (x : Square) : Prop := L.RoomAt start job x (L.address x)

/-- The piece on a square of a job's room. -/
def look (x : Square) (address : Address) (job : Job) : Option Piece :=
  if _above : (L.entry job).height < x.height then
    match (L.gadget job).exits.find? fun e => L.RoomAt (L.exit job e) (L.next job e.axis) x address with
    | some e =>
      if _rises : (L.entry job).height < (L.entry (L.next job e.axis)).height then
        look x address (L.next job e.axis)
      else none
    | none => (L.gadget job).board ⟨x.a - (L.entry job).a, x.b - (L.entry job).b⟩
  else if (L.axis job).aside x (L.entry job) = 0 ∧ (L.axis job).before x (L.entry job) % 2 = 1 then kit.rung
  else none
termination_by (x.height - (L.entry job).height).toNat
decreasing_by omega

/-- The whole board: the start, whose jump ends on 2,0, and all that follows from the first job. -/
def board (start : Gadget) (first : Job) : Board := fun y =>
  let x := kit.growth.flip y
  let address := L.address x
  if L.RoomAt ⟨2, 0⟩ first x address then L.look x address first else start.board x

abbrev InLane (job : Job) (x : Square) : Prop := L.lane job x (L.address x)

/-- What is to be shown of the lanes at one job. -/
structure Spaced (job : Job) : Prop where
  joined : ∀ e ∈ (L.gadget job).exits, L.Joined (L.exit job e) (L.next job e.axis)
  zone : ∀ cell ∈ (L.gadget job).cells, L.InLane job ((L.entry job).plus cell.a cell.b)
  nested : ∀ e ∈ (L.gadget job).exits, ∀ x, L.Room (L.exit job e) (L.next job e.axis) x → L.InLane job x
  /-- At a gadget with two exits, the rooms beyond them keep off the zone, and off each other. -/
  parted : ∀ i j k l, (L.gadget job).exits = [⟨.a, i, j⟩, ⟨.b, k, l⟩] → ∀ x,
    L.Room ((L.entry job).plus i j) (L.next job .a) x →
      ¬ L.Room ((L.entry job).plus k l) (L.next job .b) x ∧
      ∀ cell ∈ (L.gadget job).cells, x ≠ (L.entry job).plus cell.a cell.b

variable {L} {job : Job}

theorem Spaced.of_one_exit {e} (one : (L.gadget job).exits = [e])
    (zone : ∀ cell ∈ (L.gadget job).cells, L.InLane job ((L.entry job).plus cell.a cell.b))
    (joined : L.Joined (L.exit job e) (L.next job e.axis))
    (nested : ∀ x, L.Room (L.exit job e) (L.next job e.axis) x → L.InLane job x) : L.Spaced job :=
  ⟨by simpa [one], zone, by simpa [one], by simp [one]⟩

theorem Spaced.of_two_exits {i j k l} (two : (L.gadget job).exits = [⟨.a, i, j⟩, ⟨.b, k, l⟩])
    (zone : ∀ cell ∈ (L.gadget job).cells, L.InLane job ((L.entry job).plus cell.a cell.b))
    (joined : L.Joined ((L.entry job).plus k l) (L.next job .b) ∧
      L.Joined ((L.entry job).plus i j) (L.next job .a))
    (up : ∀ x, L.Room ((L.entry job).plus k l) (L.next job .b) x → L.InLane job x)
    (right : ∀ x, L.Room ((L.entry job).plus i j) (L.next job .a) x → L.InLane job x ∧
      ¬ L.Room ((L.entry job).plus k l) (L.next job .b) x ∧
      ∀ cell ∈ (L.gadget job).cells, x ≠ (L.entry job).plus cell.a cell.b) : L.Spaced job where
  joined := by simpa [two, exit] using joined.symm
  zone := zone
  nested := by simpa [two, exit] using ⟨fun x room => (right x room).1, up⟩
  parted _ _ _ _ is x room := by cases two.symm.trans is; exact (right x room).2

end Layout

/-- The shape that a gadget must have to be laid. -/
def Gadget.IsTidy (gadget : Gadget) : Prop :=
  (∀ cell ∈ gadget.cells, gadget.board ⟨cell.a, cell.b⟩ = cell.content ∧ 0 < 2 * cell.a + 3 * cell.b ∧
    -3 ≤ cell.a ∧ -1 ≤ cell.b) ∧
  (∀ e ∈ gadget.exits, 0 ≤ e.a ∧ 0 ≤ e.b ∧ 0 < e.a + e.b ∧ gadget.exits.find? (·.axis = e.axis) = e) ∧
  (∀ e ∈ gadget.exits, ∀ cell ∈ gadget.cells, 2 * e.a + 3 * e.b < 2 * cell.a + 3 * cell.b →
    e.axis = .a ∧ ∃ e' ∈ gadget.exits, gadget.exits = [⟨.a, e.a, e.b⟩, ⟨.b, e'.a, e'.b⟩]) ∧
  ∀ e ∈ gadget.exits, ∀ e' ∈ gadget.exits, e.axis = .a → e'.axis = .b →
    gadget.exits = [⟨.a, e.a, e.b⟩, ⟨.b, e'.a, e'.b⟩]

instance {gadget : Gadget} : Decidable gadget.IsTidy := by unfold Gadget.IsTidy; infer_instance

structure Layout.Sound {kit G Job Address} (L : Layout kit G Job Address) : Prop where
  tidy : ∀ kind, (kit.gadget kind).IsTidy
  follows : L.FollowsTree
  spaced : ∀ job, L.valid job → L.Spaced job

end Draughts
