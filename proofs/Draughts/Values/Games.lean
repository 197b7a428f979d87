import Draughts.GameStatement
import Draughts.Values.Order
/-! The value of an open game obeys the min-max recursion, and that of a well-founded tree is its rank. -/
namespace Draughts.Game
open Ordinal
variable {G : Game} {node : G.Node} {child : Child G.Node} {α β : Ordinal}

theorem redWins_iff : G.RedWins node α ↔ ∀ child, G.IsChild child node → G.RedAnswers child α :=
  ⟨fun | .black all => all, .black⟩

theorem redAnswers_iff : G.RedAnswers child α ↔ ∃ node ∈ child.options, ∃ β < α, G.RedWins node β :=
  ⟨fun | .red option less wins => ⟨_, option, _, less, wins⟩,
    fun ⟨_, option, _, less, wins⟩ => .red option less wins⟩

theorem RedAnswers.mono (h : G.RedAnswers child α) (le : α ≤ β) : G.RedAnswers child β :=
  let .red option less wins := h; .red option (lt_of_lt_of_le less le) wins

theorem RedAnswers.pos (h : G.RedAnswers child α) : ofNat 0 < α :=
  let .red _ less _ := h; lt_of_le_of_lt (zero_le _) less

theorem RedWins.mono (h : G.RedWins node α) (le : α ≤ β) : G.RedWins node β :=
  .black fun child is => (redWins_iff.mp h child is).mono le

theorem not_isChild (leaf : G.count node = some 0) : ¬ G.IsChild child node :=
  fun ⟨_, has, _⟩ => Nat.not_lt_zero _ (has 0 leaf)

theorem redWins_leaf (leaf : G.count node = some 0) (α) : G.RedWins node α :=
  .black fun _ is => (not_isChild leaf is).elim

theorem hasValue_iff : G.HasValue node α ↔ ∀ γ, α ≤ γ ↔ G.RedWins node γ :=
  ⟨fun h γ => ⟨h.1.mono, h.2 γ⟩, fun h => ⟨(h α).mp (le_refl α), fun γ => (h γ).mpr⟩⟩

private theorem redAnswers_iff_value : G.RedAnswers child α ↔ ∃ β < α, G.ChildHasValue child β := by
  refine ⟨fun | .red option less wins => ?_, fun ⟨_, less, ⟨_, option, value⟩, _⟩ => .red option less value.1⟩
  obtain ⟨β, ⟨node, mem, won⟩, least⟩ :=
    exists_least (P := fun β => ∃ node ∈ child.options, G.RedWins node β) ⟨_, option, wins⟩
  exact ⟨β, lt_of_le_of_lt (least _ ⟨_, option, wins⟩) less,
    ⟨node, mem, won, fun γ wins => least γ ⟨node, mem, wins⟩⟩, fun node mem γ h => least γ ⟨node, mem, h.1⟩⟩

theorem minMax : GameValuesAreMinMax := by
  intro G node α
  have bounds (all : ∀ child, G.IsChild child node → ∃ β, G.ChildHasValue child β) (γ) :
      G.RedWins node γ ↔ ∀ child β, G.IsChild child node → G.ChildHasValue child β → β < γ := by
    simp only [redWins_iff (node := node), redAnswers_iff_value]
    refine ⟨fun h child β is value => ?_, fun h child is => (all child is).imp fun β v => ⟨h _ β is v, v⟩⟩
    obtain ⟨δ, less, ⟨option, mem, same⟩, _⟩ := h child is
    exact lt_of_le_of_lt (value.2 option mem δ same) less
  refine ⟨fun value => ?_, fun ⟨all, sup⟩ => hasValue_iff.mpr fun γ => (sup γ).trans (bounds all γ).symm⟩
  have all child is := (redAnswers_iff_value.mp (redWins_iff.mp value.1 child is)).imp fun _ => And.right
  exact ⟨all, fun γ => (hasValue_iff.mp value γ).trans (bounds all γ)⟩

theorem not_redWins (loop : G.IsChild (.black node) node) : ¬ G.RedWins node α := by
  induction α using lt_wellFounded.induction with | _ α ih =>
  intro wins
  obtain ⟨option, less, wins⟩ := redWins_iff.mp wins _ loop
  exact ih _ less (List.mem_singleton.mp option ▸ wins)

theorem forever : ForeverHasNoValue := fun _ _ _ loop value => not_redWins loop value.1

theorem isChild_finite {c count f} : trees.IsChild c (.finite count f) ↔ ∃ i, .black (f i) = c := by
  simp only [IsChild, HasChild, Tree.count, Tree.child, Option.some.injEq, forall_eq']
  exact ⟨fun ⟨n, h, e⟩ => ⟨⟨n, h⟩, by simpa [h] using e⟩, fun ⟨i, e⟩ => ⟨i, i.isLt, by simpa using e⟩⟩

theorem isChild_infinite {c f} : trees.IsChild c (.infinite f) ↔ ∃ i, .black (f i) = c := by
  simp [IsChild, HasChild, Tree.count, Tree.child]

theorem redWins_tree {tree : Tree} : trees.RedWins tree α ↔ tree.rank ≤ α := by
  have less {β α : Ordinal} : (∃ γ < α, β ≤ γ) ↔ β < α :=
    ⟨fun ⟨_, lt, le⟩ => lt_of_le_of_lt le lt, (⟨β, ·, le_refl β⟩)⟩
  induction tree generalizing α with | finite _ child ih | infinite child ih =>
  rw [redWins_iff]
  simp [Tree.rank, above_le_iff, isChild_finite, isChild_infinite, redAnswers_iff, Child.options, ih, less]

theorem tree_value : TreesHaveTheirRanks := fun _ => hasValue_iff.mpr fun _ => redWins_tree.symm

end Draughts.Game
