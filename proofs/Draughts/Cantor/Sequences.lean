import Draughts.Cantor.Order
/-! The children of a normal form are smaller normal forms, and nothing smaller exceeds them all. Each proof
is an induction on the form. Only the last copy of the last term changes, so the work lies in the case ω^e. -/
namespace Draughts.Cantor

/-- ω^e·c + rest, where c may be 0. -/
private def times (e : Cantor) (c : Nat) (rest : Cantor) : Cantor := if c = 0 then rest else term e c rest

/-- Child `n` of ω^e. -/
private def powerChild (n : Nat) (e : Cantor) : Cantor :=
  if e = zero then zero else times (child n e) (if e.isSuccessor then n else 1) zero

private theorem child_term (n e c rest) : child n (term e c rest) =
    if rest = zero then times e (c - 1) (powerChild n e) else term e c (child n rest) := by
  by_cases h : rest = zero <;> simp [child, times, powerChild, h]

theorem child_of_isSuccessor {α : Cantor} (h : α.isSuccessor) (n : Nat) : α.child n = α.child 0 := by
  induction α <;> grind [isSuccessor, child_term, powerChild]

theorem child_below {α : Cantor} (normal : α.Normal) (positive : α ≠ zero) (n : Nat) :
    Below (α.child n) α := by
  induction α with
  | zero => contradiction
  | term e c rest ihe ihr =>
    obtain ⟨ne, hc, nr, small⟩ := normal
    rw [child_term]
    split
    · have power : Below (powerChild n e) (term e 1 zero) := by
        grind [powerChild, times, Below, Normal, Less]
      grind [times, Below, Normal, Less]
    · have ⟨nc, less⟩ := ihr nr ‹_›
      exact ⟨⟨ne, hc, nc, less.trans small⟩, .inr ⟨rfl, .inr ⟨rfl, less⟩⟩⟩

/-- Some child of `α` exceeds `β`, or else `β` is the predecessor of `α`. -/
def Reaches (α β : Cantor) : Prop := ∃ n, β.Less (α.child n) ∨ α.isSuccessor ∧ β = α.child n

private theorem power_reaches {e β : Cantor} (ih : ∀ γ, Below γ e → Reaches e γ)
    (h : Below β (term e 1 zero)) : ∃ n, β.Less (powerChild n e) ∨ e = zero ∧ β = zero := by
  cases β with
  | zero => exact ⟨1, by grind [powerChild, times, Less]⟩
  | term e' c r =>
    have less := (less_power_iff h.1).mp h.2
    have positive : e ≠ zero := fun h => not_less_zero e' (h ▸ less)
    obtain ⟨n, reached⟩ := ih e' ⟨h.1.1, less⟩
    by_cases successor : e.isSuccessor
    · rw [child_of_isSuccessor successor] at reached
      refine ⟨c + 1, ?_⟩
      have := child_of_isSuccessor successor (c + 1)
      grind [powerChild, times, Less]
    · exact ⟨n, by grind [powerChild, times, Less]⟩

theorem reaches_of_below {α β : Cantor} (normal : α.Normal) (h : Below β α) : Reaches α β := by
  induction α generalizing β with
  | zero => exact absurd h.2 (not_less_zero β)
  | term e c rest ihe ihr =>
    obtain ⟨ne, hc, nr, _⟩ := normal
    have power {γ} := power_reaches (β := γ) fun _ => ihe ne
    simp only [Reaches, child_term, isSuccessor]
    by_cases last : rest = zero
    · subst last
      by_cases small : β.Less (term e 1 zero)
      · refine (power ⟨h.1, small⟩).imp fun n _ => ?_
        cases β <;> grind [times, Less, powerChild, less_power_iff, Below]
      · cases β with
        | zero => exact absurd trivial small
        | term e' c' r =>
          obtain ⟨rfl, _⟩ : e' = e ∧ c' < c := by grind [Below, Less, not_less_zero]
          have := h.1.2.1
          exact (power h.1.2.2).imp fun n _ => by grind [times, Less, powerChild]
    · simp only [last, if_false]
      match β, h with
      | zero, _ => exact ⟨0, .inl trivial⟩
      | term .., ⟨_, .inl less⟩ => exact ⟨0, .inl (.inl less)⟩
      | term .., ⟨_, .inr ⟨same, .inl less⟩⟩ => exact ⟨0, .inl (.inr ⟨same, .inl less⟩)⟩
      | term .., ⟨normal, .inr ⟨_, .inr ⟨_, less⟩⟩⟩ =>
        exact (ihr nr ⟨normal.2.2.1, less⟩).imp fun n _ => by grind [Less]

end Draughts.Cantor
