import Draughts.Fan.Frame
import Draughts.Fan.Stages
/-! The definition of the layout `fan`: what is laid in the frame for each stage. `trees/fan/cells.cpp` is
the same definition, and docs/mathematics.md explains it. -/
namespace Draughts.Fan

inductive Step
  /-- At the foot of the column to the cell, the ladder turns up. A gadget may stand at `leafAt`. -/
  | turn (leafAt : Int)
  /-- There, if the column has no length, it runs straight on. -/
  | straight
  /-- A relay or a leaf on that column. -/
  | gadget
  /-- At the top of that column, the ladder turns into the cell. -/
  | corner
  /-- At the foot of the cell's left column, it forks. -/
  | fork
  /-- Or it turns up there, to a twin fork. -/
  | toTwin
  | twin
  /-- Or to a choice, whose first exit is on that column. -/
  | toChoice
  | choice

/-- The entry is on row `b`. -/
structure Job (G : Game) where (step : Step) (cell : Cell) (b : Int) (stage : Stage G)

variable {G : Game}

/-- Whether the stage is the offshoot of a leaf, of another node of Black's, or of one of Red's. -/
def _root_.Draughts.Stage.Ends : Stage G → Bool
  | .offshoot (.black node) => G.count node = some 0
  | _ => false

def _root_.Draughts.Stage.Rests : Stage G → Bool
  | .offshoot (.black node) => G.count node ≠ some 0
  | _ => false

def _root_.Draughts.Stage.Chooses : Stage G → Bool
  | .offshoot (.red ..) => true
  | _ => false

/-- Whether this option of an offshoot is a leaf. -/
def _root_.Draughts.Stage.EndsAt (axis : Axis) : Stage G → Bool
  | .offshoot child => G.count (child.option axis) = some 0
  | _ => true

/-- The stage beyond an exit of an offshoot's gadget. -/
def _root_.Draughts.Stage.beyond (axis : Axis) : Stage G → Stage G
  | .offshoot child => .ofMain (child.option axis) 0
  | stage => stage

/-- How far a leaf is above the row that its column rises from, and how far at least below the next. -/
@[simp] def _root_.Draughts.Construction.leafAbove : Construction → Int | .relay => 4 | .king _ => 8
@[simp] def _root_.Draughts.Construction.leafBelow : Construction → Int | .relay => 7 | .king _ => 10

variable (F : Fan)

/-- Up the column to a cell: a leaf or a relay where there is room, or else on to the first landing square at
or above the cell's row. A relay may stand at `b`. -/
def climb (c : Cell) (b leafAt : Int) (stage : Stage G) : Job G :=
  if stage.Ends ∧ leafAt + F.construction.leafBelow ≤ F.row c then ⟨.gadget, c, leafAt, stage⟩
  else if stage.Rests ∧ F.construction = .relay ∧ b + 8 ≤ F.row c then ⟨.gadget, c, b, stage⟩
  else ⟨.corner, c, F.row c + (b - F.row c) % 2, stage⟩

/-- Along row `b` into a cell. A twin fork takes the first cell that is not on the lowest row, and a
choice the first that is on neither of the lowest two. -/
def enter (c : Cell) (b : Int) (stage : Stage G) : Job G :=
  if stage.Chooses ∧ 2 ≤ c.q then ⟨.toChoice, c, b, stage⟩
  else if stage.Rests ∧ F.construction ≠ .relay ∧ 0 < c.q then ⟨.toTwin, c, b, stage⟩
  else if stage.split.2.isSome then ⟨.fork, c, b, stage⟩
  else ⟨.turn (b + F.construction.leafAbove), c.left, b, stage.split.1⟩

def next : Job G → Axis → Job G
  | ⟨.turn leafAt, c, _, stage⟩, _ => F.climb c leafAt leafAt stage
  | ⟨.straight, c, b, stage⟩, _ | ⟨.corner, c, b, stage⟩, _ => F.enter c b stage
  | ⟨.gadget, c, b, stage⟩, axis => F.climb c (b + 5) (b + 7) (stage.beyond axis)
  | ⟨.fork, c, b, stage⟩, .b => F.climb c.left (b + 4) (b + F.construction.leafAbove) stage.split.1
  | ⟨.fork, c, b, stage⟩, .a =>
    ⟨if c.q = 0 then .straight else .turn (b + F.construction.leafAbove),
      c.right, b, stage.split.2.getD stage⟩
  | ⟨.toTwin, c, b, stage⟩, _ => ⟨.twin, c, b + 4, stage⟩
  | ⟨.twin, c, b, stage⟩, .b => F.climb c.left (b + 6) (b + 12) (stage.beyond .b)
  | ⟨.twin, c, b, stage⟩, .a => ⟨.turn (b + 12), c.right, b + 2, stage.beyond .a⟩
  | ⟨.toChoice, c, b, stage⟩, _ => ⟨.choice, c, b + 2, stage⟩
  | ⟨.choice, c, b, stage⟩, .b => F.climb c.aside (b + 10) (b + 10) (stage.beyond .b)
  | ⟨.choice, c, b, stage⟩, .a => ⟨.turn (b + 11), c.right, b + 5, stage.beyond .a⟩

@[simp] def Job.kind (job : Job G) : Kind := match job.step with
  | .turn _ | .toTwin | .toChoice => .jump .b
  | .straight | .corner => .jump .a
  | .fork => .fork
  | .gadget => if job.stage.Ends then .leaf else .rest
  | .twin => .rest
  | .choice => .choice (job.stage.EndsAt .b) (job.stage.EndsAt .a)

@[simp] def Step.axis : Step → Axis
  | .turn _ | .straight | .fork | .toTwin | .toChoice => .a
  | .gadget | .corner | .twin | .choice => .b

@[simp] def entry (job : Job G) : Square := match job.step with
  | .turn _ | .straight | .gadget | .corner => ⟨F.column job.cell, job.b⟩
  | .fork | .toTwin | .twin => ⟨F.column job.cell.left, job.b⟩
  | .toChoice | .choice => ⟨F.column job.cell.aside - 1, job.b⟩

/-- A relay is five steps long, so a ladder may run one step above its row. -/
abbrev OnRow (c : Cell) (b : Int) : Prop := F.row c ≤ b ∧ b ≤ F.row c + 1

/-- What holds of each job that is laid. -/
@[simp] def Fits : Job G → Prop
  | ⟨.turn leafAt, c, b, _⟩ => leafAt ≤ F.row c ∧ b + 4 ≤ leafAt ∧ (leafAt - b) % 2 = 0
  | ⟨.straight, c, b, _⟩ | ⟨.corner, c, b, _⟩ => F.OnRow c b
  | ⟨.gadget, c, b, stage⟩ => b + 7 ≤ F.row c ∧ (stage.Ends ∨ stage.Rests ∧ F.construction = .relay)
  | ⟨.fork, c, b, stage⟩ => F.OnRow c b ∧ stage.split.2.isSome
  | ⟨.toTwin, c, b, stage⟩ => F.OnRow c b ∧ stage.Rests ∧ F.construction ≠ .relay ∧ 0 < c.q
  | ⟨.twin, c, b, stage⟩ => F.OnRow c (b - 4) ∧ stage.Rests ∧ F.construction ≠ .relay ∧ 0 < c.q
  | ⟨.toChoice, c, b, stage⟩ => F.OnRow c b ∧ stage.Chooses ∧ 2 ≤ c.q
  | ⟨.choice, c, b, stage⟩ => F.OnRow c (b - 2) ∧ stage.Chooses ∧ 2 ≤ c.q

def layout : Layout F.construction.kit G (Job G) (Nat × Int) where
  valid job := job.cell.Valid ∧ job.stage.Valid ∧ F.Fits job
  kind := Job.kind
  next := F.next
  holds job := job.stage.Holds
  entry := F.entry
  axis job := job.step.axis
  address := F.address
  lane job x address := F.LaneAt job.cell x address

end Draughts.Fan
