import Draughts.Placing.Gadgets
import Draughts.Values.Games
/-!
What the proofs about play assume of a layout. A *site* is a gadget in its place. Each site *holds* some
children of one node of the game: those that Black can still choose from there. Its *room* is a set of
squares that contains its zone and the rooms of the sites beyond its exits, and these do not overlap.
-/
namespace Draughts

/-- The option that lies beyond the exit of this axis. -/
@[simp] def Child.option {Node} : Child Node → Axis → Node
  | .black node, _ => node
  | .red first _, .b => first
  | .red _ second, .a => second

/-- The gadget that a child has. -/
def Game.kindOf (G : Game) : Child G.Node → Kind
  | .black node => if G.count node = some 0 then .leaf else .rest
  | .red first second => .choice (G.count first = some 0) (G.count second = some 0)

/-- How sites are joined. Only those that are `valid` occur in the layout. -/
structure Chart (kit : Kit) (G : Game) (Site : Type) where
  valid : Site → Prop
  kind : Site → Kind
  /-- The site beyond the exit of this axis. -/
  next : Site → Axis → Site
  holds : Site → Child G.Node → Prop

namespace Chart
variable {kit : Kit} {G : Game} {Site : Type} (chart : Chart kit G Site)

def gadget (s : Site) : Gadget := kit.gadget (chart.kind s)

/-- Ladders and forks lead from the site to the gadget of this child. -/
inductive Leads (child : Child G.Node) : Site → Prop
  | here {s} : ¬ (chart.kind s).IsLadder → chart.holds s child → Leads child s
  | on {s} (e : Exit) : (chart.kind s).IsLadder → e ∈ (chart.gadget s).exits →
      Leads child (chart.next s e.axis) → Leads child s

/-- The site holds all the children of the node, and no others. -/
def Opens (s : Site) (node : G.Node) : Prop := ∀ child, chart.holds s child ↔ G.IsChild child node

/-- The sites are joined as the game's tree says. -/
structure FollowsTree : Prop where
  valid_next {s} : chart.valid s → ∀ e ∈ (chart.gadget s).exits, chart.valid (chart.next s e.axis)
  holds_some {s} : chart.valid s → ∃ child, chart.holds s child
  occurs {s child} : chart.valid s → chart.holds s child → ∃ node n, G.child node n = child
  leads {s child} : chart.valid s → chart.holds s child → chart.Leads child s
  ladder {s child} : chart.valid s → (chart.kind s).IsLadder →
    ∀ e ∈ (chart.gadget s).exits, chart.holds (chart.next s e.axis) child → chart.holds s child
  gadget {s child} : chart.valid s → ¬ (chart.kind s).IsLadder → chart.holds s child →
    G.kindOf child = chart.kind s ∧
    ∀ e ∈ (chart.gadget s).exits, chart.Opens (chart.next s e.axis) (child.option e.axis)

end Chart

structure Placing (kit : Kit) (G : Game) (Site : Type) extends Chart kit G Site where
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
