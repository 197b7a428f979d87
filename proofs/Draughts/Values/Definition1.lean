import Draughts.Values.Order
/-! The game value of the statement, the least ordinal from which Red can count down, satisfies the recursion
of the paper's Definition 1. A count that suffices may be raised, and among those that suffice there is a
least. So Red can count down from `α` just when the position has a value of at most `α`. -/
namespace Draughts
open Ordinal

variable {rules : Rules} {turn : Colour} {board : Board} {α β : Ordinal}

theorem RedWins.mono (h : RedWins rules turn board α) (le : α ≤ β) : RedWins rules turn board β := by
  induction h with
  | black _ ih => exact .black fun after move => ih after move le
  | red move lt wins => exact .red move (lt_of_lt_of_le lt le) wins

theorem RedWins.exists_value (h : RedWins rules turn board α) : ∃ β, HasValue rules turn board β :=
  exists_least h

theorem values_unique : ValuesAreUnique := fun _ _ _ _ _ h k => ⟨h.2 _ k.1, k.2 _ h.1⟩

theorem HasValue.congr (h : HasValue rules turn board α) (same : α ≈ β) : HasValue rules turn board β :=
  ⟨h.1.mono same.1, fun γ wins => le_trans same.2 (h.2 γ wins)⟩

/-- A value is known by its upper bounds. -/
theorem hasValue_iff : HasValue rules turn board α ↔ ∀ γ, α ≤ γ ↔ RedWins rules turn board γ :=
  ⟨fun h γ => ⟨h.1.mono, h.2 γ⟩, fun h => ⟨(h α).mp (le_refl α), fun γ => (h γ).mpr⟩⟩

private theorem red_value : HasValue rules .red board α ↔
    ∃ after β, Move rules .red board after ∧ HasValue rules .black after β ∧ α ≈ β.succ ∧
      ∀ other γ, Move rules .red board other → HasValue rules .black other γ → β ≤ γ := by
  constructor
  · rintro ⟨_ | ⟨move, lt, wins⟩, least⟩
    obtain ⟨β, value⟩ := wins.exists_value
    have bound {other γ} (m : Move rules .red board other) (v : HasValue rules .black other γ) : α ≤ γ.succ :=
      least _ (.red m (lt_succ_iff.mpr (le_refl γ)) v.1)
    have below : β < α := lt_of_le_of_lt (value.2 _ wins) lt
    exact ⟨_, β, move, value, ⟨bound move value, succ_le_iff.mpr below⟩,
      fun _ _ m v => lt_succ_iff.mp (lt_of_lt_of_le below (bound m v))⟩
  · rintro ⟨after, β, move, value, same, least⟩
    refine ⟨.red move (succ_le_iff.mp same.2) value.1, ?_⟩
    rintro δ (_ | ⟨m, lt, wins⟩)
    obtain ⟨γ, v⟩ := wins.exists_value
    exact le_trans same.1 (succ_le_iff.mpr (lt_of_le_of_lt (le_trans (least _ γ m v) (v.2 _ wins)) lt))

private theorem black_value : HasValue rules .black board α ↔
    (∀ after, Move rules .black board after → ∃ β, HasValue rules .red after β) ∧
    ∀ γ, α ≤ γ ↔ ∀ after β, Move rules .black board after → HasValue rules .red after β → β ≤ γ := by
  have bounds (all : ∀ after, Move rules .black board after → ∃ β, HasValue rules .red after β) (γ) :
      RedWins rules .black board γ ↔
        ∀ after β, Move rules .black board after → HasValue rules .red after β → β ≤ γ :=
    ⟨fun | .black wins => fun after _ move value => value.2 γ (wins after move),
      fun h => .black fun after move => (all after move).elim fun β v => v.1.mono (h after β move v)⟩
  constructor
  · intro value
    have .black wins := value.1
    have all after move := (wins after move).exists_value
    exact ⟨all, fun γ => (hasValue_iff.mp value γ).trans (bounds all γ)⟩
  · exact fun ⟨all, sup⟩ => hasValue_iff.mpr fun γ => (sup γ).trans (bounds all γ).symm

theorem definition1 : Definition1 := fun _ _ _ => ⟨red_value, black_value⟩

end Draughts
