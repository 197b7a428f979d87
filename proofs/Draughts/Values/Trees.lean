import Draughts.Values.Order
/-! The children of a tree, counted from 0, and what they say of its rank. -/
namespace Draughts.Tree

def leaf : Tree := finite 0 Fin.elim0

/-- The number of children, if that is finite. -/
def count : Tree → Option Nat
  | finite n _ => some n
  | infinite _ => none

def HasChild (tree : Tree) (n : Nat) : Prop := ∀ count, tree.count = some count → n < count

def child : Tree → Nat → Tree
  | finite count child, n => if h : n < count then child ⟨n, h⟩ else leaf
  | infinite child, n => child n

def IsChild (child tree : Tree) : Prop := ∃ n, tree.HasChild n ∧ tree.child n = child

theorem isChild_finite {c count f} : IsChild c (finite count f) ↔ ∃ i, f i = c := by
  simp only [IsChild, HasChild, Tree.count, child, Option.some.injEq, forall_eq']
  exact ⟨fun ⟨n, h, e⟩ => ⟨⟨n, h⟩, by simpa [h] using e⟩, fun ⟨i, e⟩ => ⟨i, i.isLt, by simpa using e⟩⟩

theorem isChild_infinite {c f} : IsChild c (infinite f) ↔ ∃ i, f i = c := by
  simp [IsChild, HasChild, count, child]

theorem rank_le_iff {tree : Tree} {α} : tree.rank ≤ α ↔ ∀ child, IsChild child tree → child.rank < α := by
  cases tree <;> simp [rank, Ordinal.above_le_iff, isChild_finite, isChild_infinite]

theorem rank_le_of_leaf {tree : Tree} (h : tree.count = some 0) (α) : tree.rank ≤ α :=
  rank_le_iff.mpr fun _ ⟨_, has, _⟩ => absurd (has 0 h) (Nat.not_lt_zero _)

end Draughts.Tree
