import Draughts.Cantor.Trees
/-! The forms n and ω + n, with their trees written out. The tree of n is a path, that of ω has a path of
every length, and each added 1 puts a new root below the old. -/
namespace Draughts.Cantor

def ofNat : Nat → Cantor
  | 0 => zero
  | n + 1 => term zero (n + 1) zero

/-- ω + n. -/
def omegaPlus (n : Nat) : Cantor := term (ofNat 1) 1 (ofNat n)

theorem ofNat_normal (n : Nat) : (ofNat n).Normal := by cases n <;> simp [ofNat, Normal, Less]

theorem omegaPlus_normal (n : Nat) : (omegaPlus n).Normal := by
  cases n <;> simp [omegaPlus, ofNat, Normal, Less]

theorem tree_zero : tree (ofNat 0) = .finite 0 Fin.elim0 := tree_eq (ofNat_normal 0)

theorem tree_succ (n : Nat) : tree (ofNat (n + 1)) = .finite 1 fun _ => tree (ofNat n) := by
  rw [tree_eq (ofNat_normal _)]
  cases n <;> rfl

theorem tree_omega : tree (omegaPlus 0) = .infinite fun n => tree (ofNat n) := by
  rw [tree_eq (omegaPlus_normal _)]
  exact congrArg Tree.infinite (funext fun n => by cases n <;> rfl)

theorem tree_omegaPlus_succ (n : Nat) : tree (omegaPlus (n + 1)) = .finite 1 fun _ => tree (omegaPlus n) := by
  rw [tree_eq (omegaPlus_normal _)]
  cases n <;> rfl

theorem rank_ofNat (n : Nat) : (tree (ofNat n)).rank ≈ .ofNat n := by
  induction n with
  | zero => rw [tree_zero]; exact ⟨(·.elim0), (·.elim)⟩
  | succ n ih => rw [tree_succ]; exact ⟨fun _ => ⟨(), ih.1⟩, fun _ => ⟨0, ih.2⟩⟩

end Draughts.Cantor
