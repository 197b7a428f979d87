import Draughts.Relay.Gadgets
/-! A runner that jumps for ever loses at once. It stays on the ladders, so it opens no cage; and it passes
a fork, where the pawn that it did not take gives Red a move. -/
namespace Draughts.Placing
open Growth (up)
variable {G : Game} {Site : Type} {P : Placing .relay G Site} {f : Flight} {s : Site} {rules : Rules}
  {after : Board}

theorem Running.endless_ladder (h : P.Running f s) (endless : Endless blackPawn f after) :
    (P.kind s).IsLadder :=
  Classical.byContradiction fun gadget =>
    let ⟨runs, stuck⟩ := h.to_centre (rules := .standard) gadget
    stuck ((endless_iff.mp (runs.endless _ endless)).imp fun _ => And.left)

/-- Black's other pawns stay as they are, and so do their walls. -/
theorem Running.endless_caged (h : P.Running f s) (endless : Endless blackPawn f after) : AllCaged after := by
  intro c black
  obtain ⟨p, stands, colour⟩ := Colour.owns_iff.mp black
  have was : Colour.black.Owns (f.board c) := by rwa [endless.was stands]
  refine (h.allCaged c was).congr (stands.trans (endless.was stands).symm) fun w wall => ?_
  rcases there : f.board w with _ | piece
  · exact endless.empty there
  refine endless.keeps
    (fun g => (∃ t, P.Running g t) ∧ Colour.black.Owns (g.board c) ∧ g.board w = some piece)
    ⟨⟨s, h⟩, was, there⟩ ?_ fun _ h => h.2.2
  rintro g g' ⟨⟨t, running⟩, black, there⟩ jump more
  have ladder := running.endless_ladder more
  obtain ⟨e, exit, rfl⟩ := running.jump_ladder ladder jump
  have inside := (running.exit ladder e exit).2.2.1
  have out := (running.ladder_has_no_black ladder · black)
  have same := SameOutside.refl.set (board := g.board) (content := none) inside
  exact ⟨⟨_, (running.over ladder e exit).2⟩, cast (congrArg _ (same c out).symm) black,
    (same w ((running.outside black out).2 w wall).1).trans there⟩

/-- A pawn never comes back to a square that it has passed. -/
theorem _root_.Draughts.Endless.passed (endless : Endless blackPawn f after) {w p}
    (stands : f.board w = some p)
    (behind : w.a < f.square.a ∨ w.b < f.square.b) : after w = some p := by
  refine endless.keeps (fun g => g.board w = some p ∧ (w.a < g.square.a ∨ w.b < g.square.b))
    ⟨stands, behind⟩ ?_ fun _ h => h.1
  rintro g _ ⟨stands, behind⟩ ⟨d, _, may, _, _, _, rfl⟩ _
  cases d <;> simp [Piece.MayGo, Square.step, Square.ext_iff, stands] at may ⊢ <;> omega

theorem Running.endless_loses (h : P.Running f s) (endless : Endless blackPawn f after) :
    Lost rules after := by
  obtain ⟨child, holds⟩ := P.follows.holds_some h.valid
  have leads := P.follows.leads h.valid holds
  clear holds
  induction leads generalizing f with
  | here gadget => exact (gadget (h.endless_ladder endless)).elim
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
    have free : after ((f.square.step (up.ahead e.axis)).step (up.ahead e.axis).opposite) = none :=
      endless.empty (by rw [Square.step_opposite, h.square]; exact h.behind.1)
    have step := Move.step (rules := rules) spare rfl
      (by cases e.axis <;> simp [Piece.MayGo, Growth.ahead]) free fun _ => caged.no_red_jump
    refine ⟨_, step, (AllCaged.put (fun c black => ?_) (by simpa using fun _ => free)).stuck⟩
    have other : c ≠ f.square.step (up.ahead e.axis) := fun is => by simp [is] at black
    have caged := caged c (by simpa [other] using black)
    have was : Colour.black.Owns (f.board c) := by simp [endless.was caged.1]
    have sides := (h.outside was fun zone => h.ladder_has_no_black ladder zone was).2
    exact caged.congr (if_neg other) fun w wall => if_neg fun is : w = _ => (sides w wall).1 (is ▸ inside)

end Draughts.Placing
