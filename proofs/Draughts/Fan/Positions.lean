import Draughts.Fan.Comb
import Draughts.Values.Definition1
/-! The positions that can be named in a few words: those of the ordinals below ε₀, and of finite trees.
`omegaboard verify --lean` writes one of these theorems for a given position. -/
namespace Draughts

/-- The n for which the form is ω + n, if there is one. -/
def Cantor.beyondOmega (α : Cantor) : Option Nat :=
  let n := match α with
    | term _ _ (term _ n _) => n
    | _ => 0
  if α = omegaPlus n then n else none

/-- The board that `omegaboard generate --layout fan` lays for an ordinal. -/
def Construction.ordinalBoard (c : Construction) (α : Cantor) : Board :=
  match c, α.beyondOmega with
  | relay, some n => Comb.board n
  | _, _ => c.board α.tree

theorem Construction.ordinal_value {c : Construction} {rules} (suits : c.Suits rules) (α : Cantor) :
    HasValue rules .black (c.ordinalBoard α) α.tree.rank := by
  unfold ordinalBoard; split
  next n is =>
    obtain rfl : α = .omegaPlus n := by unfold Cantor.beyondOmega at is; grind
    exact Comb.value n suits
  next => exact realizes suits _

/-- A tree whose rank is known to be a number. -/
structure FiniteTree where
  tree : Tree
  rank : Nat
  rank_eq : tree.rank ≈ .ofNat rank

def FiniteTree.node (children : List FiniteTree) : FiniteTree where
  tree := .finite children.length fun i => children[i].tree
  rank := children.foldr (fun child => max (child.rank + 1)) 0
  rank_eq := by
    suffices ∀ α, (Tree.finite children.length fun i => children[i].tree).rank ≤ α ↔
        .ofNat (children.foldr (fun child => max (child.rank + 1)) 0) ≤ α from
      ⟨(this _).mpr (Ordinal.le_refl _), (this _).mp (Ordinal.le_refl _)⟩
    intro α
    have one (child : FiniteTree) : child.tree.rank < α ↔ .ofNat (child.rank + 1) ≤ α := Iff.trans
      ⟨Ordinal.lt_of_le_of_lt child.rank_eq.2,
        Ordinal.lt_of_le_of_lt child.rank_eq.1⟩ Ordinal.succ_le_iff.symm
    refine Ordinal.above_le_iff.trans (.trans (b := ∀ child ∈ children, child.tree.rank < α) ?_ ?_)
    · exact ⟨fun h => List.forall_mem_iff_forall_getElem.mpr fun i less => h ⟨i, less⟩,
        fun h i => h _ (by simp)⟩
    induction children with
    | nil => simp [Ordinal.zero_le]
    | cons child rest ih =>
      rw [List.forall_mem_cons, ih, one, List.foldr_cons]
      exact ⟨fun h => by rw [Nat.max_def]; split <;> simp only [h],
        fun h => ⟨Ordinal.ofNat_le_of_le (by omega) h, Ordinal.ofNat_le_of_le (by omega) h⟩⟩

theorem Construction.finite_value {c : Construction} {rules} (suits : c.Suits rules) (t : FiniteTree) {n}
    (rank : t.rank = n) : HasValue rules .black (c.board t.tree) (.ofNat n) :=
  (realizes suits t.tree).congr (rank ▸ t.rank_eq)

end Draughts
