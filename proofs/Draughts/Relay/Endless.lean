import Draughts.Relay.Gadgets
/-! A runner that jumps for ever loses at once. It stays on the ladders, so it opens no cage; and it passes
a fork, where the pawn that it did not take gives Red a move. -/
namespace Draughts.Placing
open Growth (up)
variable {Site : Type} {P : Placing .relay Site} {f g : Flight} {s : Site} {rules : Rules} {after : Board}

theorem Running.ladder_of_two_jumps (h : P.Running f s) (jump : Jump blackPawn f g)
    (more : ∃ g', Jump blackPawn g g') : (P.kind s).IsLadder :=
  Classical.byContradiction fun gadget => (h.centre gadget).2.1 (((h.centre gadget).1 g).mp jump ▸ more)

theorem Running.endless_caged (h : P.Running f s) (endless : Endless blackPawn f after) : AllCaged after := by
  intro c black
  obtain ⟨p, stands, colour⟩ := Colour.owns_iff.mp black
  have was := (h.allCaged c (by rwa [endless.was stands])).1
  refine ⟨stands.trans ((endless.was stands).symm.trans was), fun w wall => ?_⟩
  refine endless.keeps (fun g => (∃ t, P.Running g t) ∧ g.board c = blackPawn) ⟨⟨s, h⟩, was⟩ ?_ ?_
  · rintro g g' ⟨⟨t, running⟩, there⟩ jump more
    have ladder := running.ladder_of_two_jumps jump more
    obtain ⟨e, exit, rfl⟩ := running.jump_ladder ladder jump
    refine ⟨⟨_, (running.over ladder e exit).2⟩, (if_neg ?_).trans there⟩
    rintro rfl
    simp [(running.exit ladder e exit).1] at there
  · rintro g ⟨⟨t, running⟩, there⟩
    exact (running.allCaged c (by simp [there])).2 w wall

/-- A pawn never comes back to a square that it has passed. -/
theorem _root_.Draughts.Endless.passed (endless : Endless blackPawn f after) {w p}
    (stands : f.board w = some p)
    (behind : w.a < f.square.a ∨ w.b < f.square.b) : after w = some p := by
  refine endless.keeps (fun g => g.board w = some p ∧ (w.a < g.square.a ∨ w.b < g.square.b))
    ⟨stands, behind⟩ ?_ fun _ h => h.1
  rintro g _ ⟨stands, behind⟩ ⟨d, _, may, _, _, _, rfl⟩ _
  cases d <;> simp [Piece.MayGo, Square.step, Square.ext_iff, stands] at may ⊢ <;> omega

theorem Running.endless_loses (h : P.Running f s) (endless : Endless blackPawn f after) {α β : Ordinal}
    (less : β < α) : RedWins rules .red after α := by
  obtain ⟨child, holds⟩ := P.follows.holds_some h.valid
  have leads := P.follows.leads h.valid holds
  clear holds
  induction leads generalizing f with
  | here gadget =>
    obtain ⟨g, jump, rest⟩ := endless_iff.mp endless
    exact (gadget (h.ladder_of_two_jumps jump ((endless_iff.mp rest).imp fun _ h => h.1))).elim
  | @on s e ladder exit _ ih =>
    obtain ⟨_, jump, rest⟩ := endless_iff.mp endless
    obtain ⟨e', exit', rfl⟩ := h.jump_ladder ladder jump
    by_cases same : e'.axis = e.axis
    · exact ih (h.over ladder e exit).2 (same ▸ rest)
    -- The runner has gone the other way at a fork.
    obtain ⟨rung, _, inside, _⟩ := h.exit ladder e exit
    have spare : after (f.square.step (up.ahead e.axis)) = redPawn := by
      refine rest.passed ((if_neg ?_).trans rung) ?_ <;> revert same <;> cases e.axis <;> cases e'.axis <;>
        simp [Flight.over, Growth.ahead, Square.step] <;> omega
    have caged := h.endless_caged endless
    have step := Move.step (rules := rules) (d := (up.ahead e.axis).opposite) spare rfl
      (by cases e.axis <;> simp [Piece.MayGo, Growth.ahead])
      (endless.empty (by rw [Square.step_opposite, h.square]; exact h.behind.1)) fun _ => caged.no_red_jump
    refine (AllCaged.put (fun c black => ?_) _).stuck.wins step less
    have other : c ≠ f.square.step (up.ahead e.axis) := fun is => by simp [is] at black
    have caged := caged c (by simpa [other] using black)
    have was : Colour.black.Owns (f.board c) := by simp [endless.was caged.1]
    have walls := (h.outside was fun zone => h.ladder_has_no_black ladder zone was).2
    exact ⟨(if_neg other).trans caged.1,
      fun w wall => (if_neg fun is : w = _ => (walls w wall).1 (is ▸ inside)).trans (caged.2 w wall)⟩

end Draughts.Placing
