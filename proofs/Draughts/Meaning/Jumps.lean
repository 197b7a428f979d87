import Draughts.Statement
/-! A jump that has begun can always be finished. The piece jumps while it can: either it comes to a halt, or
its path is infinite. So the forced rules never leave a player without a move for want of a way to finish. -/
namespace Draughts

variable {rules : Rules} {piece : Piece} {f g : Flight} {after : Board}

/-- A jump puts nothing on the board. -/
private theorem stood_before (h : Jump piece f g) {s p} (stands : g.board s = some p) :
    f.board s = some p := by
  obtain ⟨d, _, _, _, _, _, rfl⟩ := h
  grind [Board.set]

/-- An infinite jump, too, is one jump and then the rest. -/
theorem ends_iff_stop_or_jump : Ends rules piece f after ↔
    (rules.mustGoOn → ¬ ∃ g, Jump piece f g) ∧ after = f.board.set f.square piece ∨
      ∃ g, Jump piece f g ∧ Ends rules piece g after := by
  refine ⟨fun | .stop h => .inl ⟨h, rfl⟩ | .more j h => .inr ⟨_, j, h⟩ | .forever path jumps left => ?_,
    fun | .inl ⟨h, e⟩ => e ▸ .stop h | .inr ⟨_, j, h⟩ => .more j h⟩
  refine .inr ⟨_, jumps 0, .forever (fun n => path (n + 1)) (fun n => jumps (n + 1)) fun s p => ?_⟩
  exact (left s p).trans ⟨fun h n => h (n + 1), fun h n => stood_before (jumps n) (h n)⟩

theorem exists_ends (rules : Rules) (piece : Piece) (f : Flight) : ∃ after, Ends rules piece f after := by
  classical
  let Stuck := {f // ¬ ∃ after, Ends rules piece f after}
  have onward (f : Stuck) : ∃ g : Stuck, Jump piece f.1 g.1 := by
    obtain ⟨g, jump⟩ : ∃ g, Jump piece f.1 g := Classical.byContradiction fun h => f.2 ⟨_, .stop fun _ => h⟩
    exact ⟨⟨g, fun ⟨after, h⟩ => f.2 ⟨after, .more jump h⟩⟩, jump⟩
  obtain ⟨next, jumps⟩ := Classical.axiomOfChoice onward
  refine Classical.byContradiction fun stuck => ?_
  let path (n : Nat) : Flight := (n.repeat next ⟨f, stuck⟩).1
  let after : Board := fun s => if ∀ n, (path n).board s = (path 0).board s then (path 0).board s else none
  refine stuck ⟨after, .forever path (fun n => jumps _) fun s p => ?_⟩
  simp only [after, Option.ite_none_right_eq_some]
  exact ⟨fun h n => (h.1 n).trans h.2, fun h => ⟨fun n => (h n).trans (h 0).symm, h 0⟩⟩

theorem FirstJump.exists_move {colour board} (h : FirstJump colour board piece g) :
    ∃ after, Move rules colour board after :=
  (exists_ends rules piece g).imp fun _ => .jump h

end Draughts
