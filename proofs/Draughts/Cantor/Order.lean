import Draughts.Statement
/-! Cantor normal forms are well-ordered. If there is no endless descent below ω^e, there is none from
ω^e·c + rest, by induction on c and then on the rest. An induction on e then frees this of its hypothesis. -/
namespace Draughts.Cantor

instance decidableLess : (α β : Cantor) → Decidable (α.Less β)
  | zero, zero | term .., zero => isFalse id
  | zero, term .. => isTrue trivial
  | term e _ r, term e' _ r' =>
    have := decidableLess e e'
    have := decidableLess r r'
    inferInstanceAs (Decidable (_ ∨ _))

instance decidableNormal : (α : Cantor) → Decidable α.Normal
  | zero => isTrue trivial
  | term e _ rest =>
    have := decidableNormal e
    have := decidableNormal rest
    inferInstanceAs (Decidable (_ ∧ _))

theorem not_less_zero (α : Cantor) : ¬ α.Less zero := by cases α <;> exact id

theorem Less.trans {α β γ : Cantor} (h : α.Less β) (k : β.Less γ) : α.Less γ := by
  induction α generalizing β γ <;> cases β <;> cases γ <;> simp only [Less] at * <;> grind

theorem less_trichotomy (α β : Cantor) : α.Less β ∨ α = β ∨ β.Less α := by
  induction α generalizing β with
  | zero => cases β <;> simp [Less]
  | term e c r ihe ihr =>
    cases β with
    | zero => simp [Less]
    | term e' c' r' => have := ihe e'; have := ihr r'; simp only [Less]; grind

/-- A normal form is less than ω^e just when its leading exponent is less than e. -/
theorem less_power_iff {e' c r e} (h : (term e' c r).Normal) :
    (term e' c r).Less (term e 1 zero) ↔ e'.Less e := by
  grind [Less, Normal, not_less_zero]

/-- The first form is normal, and less than the second. -/
def Below (β α : Cantor) : Prop := β.Normal ∧ β.Less α

private theorem acc_zero : Acc Below zero := ⟨_, fun β h => absurd h.2 (not_less_zero β)⟩

private theorem acc_term {e : Cantor} (small : ∀ β, Below β (term e 1 zero) → Acc Below β) (c : Nat)
    {rest : Cantor} (h : Acc Below rest) : Acc Below (term e c rest) := by
  induction c using Nat.strongRecOn generalizing rest with | _ c ihc =>
  induction h with | intro rest _ ihr =>
  refine ⟨_, fun | zero, _ => acc_zero | term e' c' r', ⟨normal, less⟩ => ?_⟩
  rcases less with less | ⟨rfl, less | ⟨rfl, less⟩⟩
  · exact small _ ⟨normal, .inl less⟩
  · exact ihc c' less (small r' normal.2.2)
  · exact ihr r' ⟨normal.2.2.1, less⟩

private theorem acc_of_below_power {e : Cantor} (h : Acc Below e) :
    ∀ β, Below β (term e 1 zero) → Acc Below β := by
  induction h with | intro e _ ih =>
  refine fun | zero, _ => acc_zero | term e' c r, ⟨normal, less⟩ => ?_
  have small := ih e' ⟨normal.1, (less_power_iff normal).mp less⟩
  exact acc_term small c (small r normal.2.2)

theorem below_wellFounded : WellFounded Below := by
  refine ⟨fun α => ?_⟩
  induction α with
  | zero => exact acc_zero
  | term e c rest ihe ihr => exact acc_term (acc_of_below_power ihe) c ihr

end Draughts.Cantor
