import Draughts.Statement
/-! The ordinals of the statement are well-ordered. -/
namespace Draughts.Ordinal

theorem le_def {ι κ f g} : above ι f ≤ above κ g ↔ ∀ i, ∃ j, f i ≤ g j := Iff.rfl

theorem not_lt {α β : Ordinal} : ¬ α < β ↔ β ≤ α := Classical.not_not

theorem le_refl (α : Ordinal) : α ≤ α := by
  induction α with | above ι f ih => exact fun i => ⟨i, ih i⟩

theorem le_trans {α β γ : Ordinal} (h : α ≤ β) (k : β ≤ γ) : α ≤ γ := by
  induction α generalizing β γ with | above ι f ih =>
  cases β; cases γ
  intro i
  obtain ⟨j, hj⟩ := h i
  obtain ⟨l, hl⟩ := k j
  exact ⟨l, ih i hj hl⟩

theorem lt_of_lt_of_le {α β γ : Ordinal} (h : α < β) (k : β ≤ γ) : α < γ := fun l => h (le_trans k l)

theorem lt_of_le_of_lt {α β γ : Ordinal} (h : α ≤ β) (k : β < γ) : α < γ := fun l => k (le_trans l h)

theorem le_total (α β : Ordinal) : α ≤ β ∨ β ≤ α := by
  induction α generalizing β with | above ι f ih =>
  cases β with | above κ g =>
  refine Classical.or_iff_not_imp_left.mpr fun h j => ?_
  obtain ⟨i, hi⟩ := Classical.not_forall.mp h
  exact ⟨i, (ih i (g j)).resolve_left fun k => hi ⟨j, k⟩⟩

theorem le_of_lt {α β : Ordinal} (h : α < β) : α ≤ β := (le_total α β).resolve_right h

theorem lt_above {ι} (f : ι → Ordinal) (i : ι) : f i < above ι f := by
  suffices ∀ α ι f i, α ≤ f i → α < above ι f from this _ ι f i (le_refl _)
  intro α
  induction α with | above κ g ih =>
  intro ι f i h k
  obtain ⟨j, hj⟩ := k i
  exact ih j κ g j (le_refl _) (le_trans h hj)

theorem above_le_iff {ι f} {α : Ordinal} : above ι f ≤ α ↔ ∀ i, f i < α := by
  refine ⟨fun h i => lt_of_lt_of_le (lt_above f i) h, fun h => ?_⟩
  suffices ∀ β α : Ordinal, β < α → ∀ κ g, α = above κ g → ∃ j, β ≤ g j by
    cases α; exact fun i => this _ _ (h i) _ _ rfl
  intro β
  induction β with | above ι f ih =>
  rintro _ h κ g rfl
  obtain ⟨j, hj⟩ := Classical.not_forall.mp h
  refine ⟨j, ?_⟩
  cases e : g j
  exact fun i => ih i _ (fun k => hj ⟨i, k⟩) _ _ e

theorem lt_above_iff {ι f} {α : Ordinal} : α < above ι f ↔ ∃ i, α ≤ f i := by
  show ¬ _ ↔ _
  simp only [above_le_iff, Classical.not_forall, not_lt]

theorem lt_wellFounded : WellFounded fun α β : Ordinal => α < β := by
  suffices ∀ α β : Ordinal, β ≤ α → Acc (· < ·) β from ⟨fun α => this α α (le_refl α)⟩
  intro α
  induction α with | above ι f ih =>
  refine fun β h => ⟨_, fun γ k => ?_⟩
  obtain ⟨i, hi⟩ := lt_above_iff.mp (lt_of_lt_of_le k h)
  exact ih i γ hi

theorem exists_least {P : Ordinal → Prop} {α} (h : P α) : ∃ β, P β ∧ ∀ γ, P γ → β ≤ γ := by
  induction α using lt_wellFounded.induction with | _ α ih =>
  by_cases lower : ∃ β < α, P β
  · obtain ⟨β, lt, holds⟩ := lower
    exact ih β lt holds
  · exact ⟨α, h, fun β holds => not_lt.mp fun lt => lower ⟨β, lt, holds⟩⟩

theorem zero_le (α : Ordinal) : ofNat 0 ≤ α := above_le_iff.mpr fun i => i.elim

theorem succ_le_iff {α β : Ordinal} : α.succ ≤ β ↔ α < β := above_le_iff.trans ⟨(· ()), fun h _ => h⟩

theorem lt_succ_iff {α β : Ordinal} : α < β.succ ↔ α ≤ β := lt_above_iff.trans ⟨(·.choose_spec), (⟨(), ·⟩)⟩

theorem ofNat_le_of_le {α} {m n : Nat} (less : m ≤ n) (h : ofNat n ≤ α) : ofNat m ≤ α := by
  induction less with
  | refl => exact h
  | step _ ih => exact ih (le_of_lt (succ_le_iff.mp h))

end Draughts.Ordinal
