import Draughts.Cantor.Sequences
import Draughts.Values.Order
/-! The tree of a Cantor normal form, defined by recursion along the order of the forms. A child is computed
only when it is asked for. The children of a form reach every smaller form, so by induction the ranks are
ordered as the forms are, and leave out no ordinal. -/
namespace Draughts
open Ordinal
namespace Cantor

instance : WellFoundedRelation Cantor := ⟨Below, below_wellFounded⟩

/-- The tree of a normal form. Any other form is given a leaf. -/
def tree (α : Cantor) : Tree :=
  if _h : α.Normal ∧ α ≠ zero then
    if α.isSuccessor then .finite 1 fun _ => tree (α.child 0) else .infinite fun n => tree (α.child n)
  else .finite 0 Fin.elim0
termination_by α
decreasing_by all_goals exact child_below _h.1 _h.2 _

variable {α β : Cantor} {ξ : Ordinal}

theorem tree_eq (normal : α.Normal) : α.tree =
    if α = zero then .finite 0 Fin.elim0
    else if α.isSuccessor then .finite 1 fun _ => (α.child 0).tree
    else .infinite fun n => (α.child n).tree := by
  rw [tree]
  by_cases h : α = zero <;> simp [h, normal]

theorem lt_rank_iff (normal : α.Normal) : ξ < α.tree.rank ↔ α ≠ zero ∧ ∃ n, ξ ≤ (α.child n).tree.rank := by
  rw [tree_eq normal]
  split
  · simp [Tree.rank, lt_above_iff, *]
  split
  next successor =>
    have (n : Nat) : (ξ ≤ (α.child n).tree.rank) = (ξ ≤ (α.child 0).tree.rank) := by
      rw [child_of_isSuccessor successor]
    simp only [Tree.rank, lt_above_iff]
    exact ⟨fun ⟨_, le⟩ => ⟨‹_›, 0, le⟩, fun ⟨_, n, le⟩ => ⟨0, this n ▸ le⟩⟩
  · simp [Tree.rank, lt_above_iff, *]

theorem rank_lt_rank (normal : α.Normal) (h : Below β α) : β.tree.rank < α.tree.rank := by
  induction α using below_wellFounded.induction with | _ α ih =>
  have positive : α ≠ zero := fun e => not_less_zero β (e ▸ h.2)
  obtain ⟨n, reached⟩ := reaches_of_below normal h
  have below := child_below normal positive n
  refine (lt_rank_iff normal).mpr ⟨positive, n, ?_⟩
  rcases reached with less | ⟨_, rfl⟩
  · exact le_of_lt (ih _ below below.1 ⟨h.1, less⟩)
  · exact le_refl _

theorem less_iff_rank_lt (hα : α.Normal) (hβ : β.Normal) : β.Less α ↔ β.tree.rank < α.tree.rank := by
  refine ⟨fun less => rank_lt_rank hα ⟨hβ, less⟩, fun lt => ?_⟩
  rcases less_trichotomy β α with less | rfl | more
  · exact less
  · exact absurd (le_refl _) lt
  · exact absurd (le_of_lt (rank_lt_rank hβ ⟨hα, more⟩)) lt

theorem exists_form (normal : α.Normal) (le : ξ ≤ α.tree.rank) :
    ∃ β : Cantor, β.Normal ∧ β.tree.rank ≈ ξ := by
  induction α using below_wellFounded.induction with | _ α ih =>
  refine (Classical.em _).elim (fun ge => ⟨α, normal, ge, le⟩) fun lt => ?_
  obtain ⟨positive, n, le⟩ := (lt_rank_iff normal).mp lt
  have below := child_below normal positive n
  exact ih _ below below.1 le

end Cantor

theorem cantor_trees : AreCantorTrees Cantor.tree := fun _ normal =>
  ⟨Cantor.tree_eq normal, fun _ => Cantor.less_iff_rank_lt normal,
    fun _ lt => Cantor.exists_form normal (le_of_lt lt)⟩

end Draughts
