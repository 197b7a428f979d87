import Draughts.Values.Order
/-! The ranks of trees are exactly the countable ordinals. Whatever lies below the rank of a tree is the rank
of one of its nodes, and the nodes can be numbered. Conversely, a countable ordinal is the rank of a tree
whose children are trees for the ordinals below it. -/
namespace Draughts
open Ordinal

/-- The descendant with this number. Its binary digits, from the lowest, say which way to go: 0 passes over a
child, and 1 enters it. The second argument counts the children passed over so far. -/
private def descendant (tree : Tree) (passed code : Nat) : Tree :=
  if code = 0 then tree
  else if code % 2 = 0 then descendant tree (passed + 1) (code / 2)
  else match tree with
    | .finite n child => if h : passed < n then descendant (child ⟨passed, h⟩) 0 (code / 2) else tree
    | .infinite child => descendant (child passed) 0 (code / 2)
termination_by code
decreasing_by all_goals omega

private theorem descendant_pass {tree : Tree} (P : Tree → Prop) (passed : Nat) {code : Nat} (more : code ≠ 0)
    (h : P (descendant tree passed code)) : ∃ code, P (descendant tree 0 code) := by
  induction passed generalizing code with
  | zero => exact ⟨code, h⟩
  | succ passed ih =>
    refine ih (code := 2 * code) (by omega) ?_
    rw [descendant.eq_def, if_neg (by omega)]
    simpa using h

private theorem exists_descendant (tree : Tree) (β : Ordinal) (le : β ≤ tree.rank) :
    ∃ code, (descendant tree 0 code).rank ≈ β := by
  have root {tree : Tree} (same : tree.rank ≈ β) : ∃ code, (descendant tree 0 code).rank ≈ β :=
    ⟨0, by rwa [descendant.eq_def]⟩
  have half (code : Nat) : (2 * code + 1) / 2 = code := by omega
  induction tree with | finite _ child ih | infinite child ih =>
  refine (Classical.em _).elim (fun ge => root ⟨ge, le⟩) fun lt => ?_
  obtain ⟨i, hi⟩ := lt_above_iff.mp lt
  obtain ⟨code, same⟩ := ih i hi
  apply descendant_pass (·.rank ≈ β) i (Nat.succ_ne_zero (2 * code))
  rw [descendant.eq_def]
  simpa [half] using same

private theorem exists_tree (f : Nat → Ordinal) (α : Ordinal) (listed : ∀ β < α, ∃ n, f n ≈ β) :
    ∃ tree : Tree, tree.rank ≈ α := by
  induction α using lt_wellFounded.induction with | _ α ih =>
  have leaf_le (β : Ordinal) : (Tree.finite 0 Fin.elim0).rank ≤ β := above_le_iff.mpr (·.elim0)
  by_cases zero : α ≤ (Tree.finite 0 Fin.elim0).rank
  · exact ⟨_, leaf_le α, zero⟩
  have children (n : Nat) : ∃ tree : Tree, tree.rank < α ∧ (f n < α → f n ≤ tree.rank) := by
    by_cases lt : f n < α
    · obtain ⟨tree, same⟩ := ih _ lt fun β h => listed β (lt_of_lt_of_le h (le_of_lt lt))
      exact ⟨tree, lt_of_le_of_lt same.1 lt, fun _ => same.2⟩
    · exact ⟨_, zero, fun h => absurd h lt⟩
  obtain ⟨child, h⟩ := Classical.axiomOfChoice children
  refine ⟨.infinite child, above_le_iff.mpr fun n => (h n).1, not_lt.mp fun lt => ?_⟩
  obtain ⟨n, same⟩ := listed _ lt
  exact lt_above (fun n => (child n).rank) n (le_trans same.2 ((h n).2 (lt_of_le_of_lt same.1 lt)))

theorem ranks_countable : RanksAreTheCountableOrdinals := fun α =>
  ⟨fun ⟨f, listed⟩ => exists_tree f α listed, fun ⟨tree, same⟩ =>
    ⟨_, fun β lt => exists_descendant tree β (le_trans (le_of_lt lt) same.2)⟩⟩

end Draughts
