import Draughts.Placing.Gadgets
import Draughts.Values.Trees
/-!
What the proofs about play assume of a layout. A *site* is a gadget in its place. Each site *holds* some
children of one node of the tree: those that Black can still choose from there. Its *room* is a set of
squares that contains its zone and the rooms of the sites beyond its exits, and these do not overlap.
-/
namespace Draughts

/-- How sites are joined. Only those that are `valid` occur in the layout. -/
structure Chart (kit : Kit) (Site : Type) where
  valid : Site → Prop
  kind : Site → Kind
  /-- The site beyond the exit of this axis. -/
  next : Site → Axis → Site
  holds : Site → Tree → Prop

namespace Chart
variable {kit : Kit} {Site : Type} (chart : Chart kit Site)

def gadget (s : Site) : Gadget := kit.gadget (chart.kind s)

/-- Ladders and forks lead from the site to the resting place or leaf of this child. -/
inductive Leads (child : Tree) : Site → Prop
  | here {s} : ¬ (chart.kind s).IsLadder → chart.holds s child → Leads child s
  | on {s} (e : Exit) : (chart.kind s).IsLadder → e ∈ (chart.gadget s).exits →
      Leads child (chart.next s e.axis) → Leads child s

/-- The sites are joined as the tree says. -/
structure FollowsTree : Prop where
  valid_next {s} : chart.valid s → ∀ e ∈ (chart.gadget s).exits, chart.valid (chart.next s e.axis)
  holds_some {s} : chart.valid s → ∃ child, chart.holds s child
  leads {s child} : chart.valid s → chart.holds s child → chart.Leads child s
  ladder {s child} : chart.valid s → (chart.kind s).IsLadder →
    ∀ e ∈ (chart.gadget s).exits, chart.holds (chart.next s e.axis) child → chart.holds s child
  leaf {s child} : chart.valid s → chart.kind s = .leaf → chart.holds s child → child.count = some 0
  rest {s child} : chart.valid s → chart.kind s = .rest → chart.holds s child →
    ∀ e ∈ kit.rest.exits, ∀ c, chart.holds (chart.next s e.axis) c ↔ c.IsChild child

/-- Every child that the site holds has a rank below `α`. -/
def Below (s : Site) (α : Ordinal) : Prop := ∀ child, chart.holds s child → child.rank < α

variable {chart} {s : Site} {child : Tree}

/-- Beyond a resting place are the children of its child. -/
theorem FollowsTree.below_iff (h : chart.FollowsTree) (valid : chart.valid s) (is : chart.kind s = .rest)
    (holds : chart.holds s child) (e) (exit : e ∈ kit.rest.exits) {α} :
    chart.Below (chart.next s e.axis) α ↔ child.rank ≤ α := by
  simp only [Below, h.rest valid is holds e exit, Tree.rank_le_iff]

end Chart

structure Placing (kit : Kit) (Site : Type) extends Chart kit Site where
  follows : toChart.FollowsTree
  entry : Site → Square
  room : Site → Square → Prop
  /-- The pieces that are laid in the room. -/
  pieces : Site → Board
  entry_next {s} : valid s → ∀ e ∈ (toChart.gadget s).exits,
    entry (next s e.axis) = kit.growth.go (entry s) e.a e.b
  zone {s} : valid s → ∀ cell ∈ (toChart.gadget s).cells,
    room s (kit.growth.go (entry s) cell.a cell.b) ∧
    pieces s (kit.growth.go (entry s) cell.a cell.b) = cell.content ∧
    ∀ e ∈ (toChart.gadget s).exits, ¬ room (next s e.axis) (kit.growth.go (entry s) cell.a cell.b)
  nested {s y} : valid s → ∀ e ∈ (toChart.gadget s).exits, room (next s e.axis) y →
    room s y ∧ pieces (next s e.axis) y = pieces s y
  apart {s y} : valid s → ∀ e ∈ (toChart.gadget s).exits, ∀ e' ∈ (toChart.gadget s).exits,
    room (next s e.axis) y → room (next s e'.axis) y → e.axis = e'.axis
  /-- Every piece belongs to the site or to one that is finitely many exits on. -/
  source {s y} : valid s → room s y → pieces s y ≠ none →
    (∃ cell ∈ (toChart.gadget s).cells, y = kit.growth.go (entry s) cell.a cell.b) ∨
    ∃ e ∈ (toChart.gadget s).exits, room (next s e.axis) y
  distance : Site → Square → Nat
  closer {s y} : valid s → ∀ e ∈ (toChart.gadget s).exits, room (next s e.axis) y →
    distance (next s e.axis) y < distance s y

end Draughts
