import Draughts.Statement
/-! Two pawns that have passed each other give no game value. Black keeps a pawn, and all his pawns stay
at least two rows above all of Red's. Then nothing can be jumped and Black always has a step, so no count
of Red's can come to an end. -/
namespace Draughts

/-- There is one black pawn, above row 1, and all else is red pawns below row 1. -/
private def Passed (board : Board) : Prop := ∃ top : Square, board top = some ⟨.black, false⟩ ∧
  1 < top.a + top.b ∧ ∀ s p, board s = some p → s = top ∨ p = ⟨.red, false⟩ ∧ s.a + s.b < 1

variable {rules : Rules} {colour : Colour} {board after : Board}

private theorem Passed.no_jump (h : Passed board) : ¬ ∃ piece g, FirstJump colour board piece g := by
  obtain ⟨top, _, _, others⟩ := h
  rintro ⟨piece, _, s, stands, _, d, enemy, _, target, _⟩
  have := others s piece stands
  have := others (s.step d) enemy (by grind [Board.set])
  cases d <;> grind [Square.step]

private theorem Passed.move (h : Passed board) (move : Move rules colour board after) : Passed after := by
  cases move with
  | jump first => exact absurd ⟨_, _, first⟩ h.no_jump
  | @step s piece d stands _ may free =>
    obtain ⟨top, _, _, others⟩ := h
    have row : (s.step d).a + (s.step d).b = s.a + s.b + if piece.colour = .black then 1 else -1 := by
      cases d <;> grind [Square.step, Piece.MayGo]
    exact ⟨if s = top then s.step d else top, by grind [Board.set]⟩

private theorem Passed.black_moves (h : Passed board) : ∃ after, Move rules .black board after := by
  have ⟨top, stands, _, others⟩ := h
  refine ⟨_, .step (d := .northEast) stands rfl (by simp [Piece.MayGo]) ?_ fun _ => h.no_jump⟩
  refine Option.eq_none_iff_forall_ne_some.mpr fun p there => ?_
  have := others _ p there
  cases top
  grind [Square.step]

private theorem not_passed {α} (wins : RedWins rules colour board α) : ¬ Passed board := by
  induction wins with
  | black _ ih => exact fun h => h.black_moves.elim fun after move => ih after move (h.move move)
  | red move _ _ ih => exact fun h => ih (h.move move)

theorem passed_pawns : PassedPawnsHaveNoValue := fun _ _ _ value =>
  not_passed value.1 ⟨⟨1, 1⟩, by grind [passedPawns]⟩

end Draughts
