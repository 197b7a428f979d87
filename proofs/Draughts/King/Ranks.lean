import Draughts.Placing.Arrival
/-! A lone king is laid only for well-founded trees. There no site is a choice, and every child has a rank. -/
namespace Draughts

def Child.rank (child : Child Tree) : Ordinal := (child.option .b).rank

namespace Chart
variable {kit : Kit} {Site : Type} {chart : Chart kit .trees Site} {s : Site} {child : Child Tree}
  {α : Ordinal}

/-- Every child that the site holds has a rank below `α`. -/
def Below (chart : Chart kit .trees Site) (s : Site) (α : Ordinal) : Prop :=
  ∀ child, chart.holds s child → child.rank < α

theorem Opens.below_iff {tree : Tree} (h : chart.Opens s tree) : chart.Below s α ↔ tree.rank ≤ α := by
  unfold Opens at h
  cases tree <;> simp [Below, h, Tree.rank, Child.rank, Ordinal.above_le_iff, Game.isChild_finite,
    Game.isChild_infinite]

variable (h : chart.FollowsTree) (valid : chart.valid s)
include h valid

theorem FollowsTree.no_choice {first second} : chart.kind s ≠ .choice first second := fun is => by
  obtain ⟨child, holds⟩ := h.holds_some valid
  obtain ⟨_, _, rfl⟩ := h.occurs valid holds
  have kind := (h.gadget valid (by simp [is]) holds).1
  simp only [Game.kindOf, is] at kind
  split at kind <;> cases kind

theorem FollowsTree.leaf_rank (is : chart.kind s = .leaf) (holds : chart.holds s child) : child.rank ≤ α := by
  obtain ⟨_, _, rfl⟩ := h.occurs valid holds
  have kind := (h.gadget valid (by simp [is]) holds).1
  exact Game.redWins_tree.mp (Game.redWins_leaf (by simpa [Game.kindOf, is] using kind) α)

/-- Beyond a resting place are the children of its child. -/
theorem FollowsTree.below_iff (is : chart.kind s = .rest) (holds : chart.holds s child) (e)
    (exit : e ∈ kit.rest.exits) : chart.Below (chart.next s e.axis) α ↔ child.rank ≤ α := by
  obtain ⟨_, _, rfl⟩ := h.occurs valid holds
  exact ((h.gadget valid (by simp [is]) holds).2 e (by rwa [Chart.gadget, is])).below_iff

end Draughts.Chart
