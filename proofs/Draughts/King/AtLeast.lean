import Draughts.King.Alone
import Draughts.King.Ranks
/-!
The lower bound for a lone king. While it rests on a twin fork, Red may step with any piece. That piece
comes from at most one of the fork's two *sides*, and Black takes the other. The piece may have stepped onto
the edge of that side, but not onto a landing square, since all the neighbours of those lie within it.
-/
namespace Draughts
open Growth (down)

/-- Within the set `X` the board is as planned, except that squares on the edge of `X` may have been
filled. -/
def Fit (board : Board) (X : Square → Prop) (plan : Board) : Prop :=
  ∀ y, X y → plan y ≠ none ∨ (∀ d, X (y.step d)) → board y = plan y

variable {board plan plan' : Board} {X Y : Square → Prop}

theorem Fit.mono (h : Fit board X plan) (sub : ∀ y, Y y → X y ∧ plan' y = plan y) : Fit board Y plan' := by
  intro y inside kept
  rw [(sub y inside).2] at kept ⊢
  exact h y (sub y inside).1 (kept.imp_right fun all d => (sub _ (all d)).1)

theorem Fit.remove (h : Fit board X plan) {u} (out : ¬ X u) : Fit (board.set u none) X plan :=
  fun y inside kept => (if_neg fun e : y = u => out (e ▸ inside)).trans (h y inside kept)

theorem Fit.step (h : Fit board X plan) {u : Square} {d content} (out : ¬ X u)
    (free : board (u.step d) = none) :
    Fit ((board.set u none).set (u.step d) content) X plan := by
  refine fun y inside kept => (if_neg ?_).trans (h.remove out y inside kept)
  rintro rfl
  rcases id kept with piece | all
  · exact piece (h _ inside kept ▸ free)
  · exact out (u.step_opposite d ▸ all d.opposite)

namespace Placing
variable {guarded : Bool} {Site : Type} (P : Placing (.king guarded) .trees Site)

/-- The king is on the entry of a site whose room is still fit for it. -/
structure Free (f : Flight) (s : Site) : Prop where
  valid : P.valid s
  square : f.square = down.go (P.entry s) 0 0
  alone : NoBlack f.board
  fit : Fit f.board (P.room s) (P.pieces s)

/-- One arm of a twin fork, and the room beyond it. -/
def Side (s : Site) (e : Exit) (y : Square) : Prop :=
  (∃ cell ∈ Gadget.arm e.axis, y = down.go (P.entry s) cell.a cell.b) ∨ P.room (P.next s e.axis) y

variable {P} {f : Flight} {s : Site} {rules : Rules} {α : Ordinal}

/-- The two squares ahead of an exit are in the room beyond it. -/
theorem room_ahead (valid : P.valid s) (e : Exit) (exit : e ∈ (P.gadget s).exits) :
    P.room (P.next s e.axis) (down.go (P.entry s) (e.a + 1) e.b) ∧
    P.room (P.next s e.axis) (down.go (P.entry s) e.a (e.b + 1)) := by
  have zone := fun cell mem => (P.zone (P.follows.valid_next valid e exit) cell mem).1
  rw [P.entry_next valid e exit] at zone
  rcases is : P.kind (P.next s e.axis) with (_ | _) | _ | _ | _ | _
  case choice => exact (P.follows.no_choice (P.follows.valid_next valid e exit) is).elim
  all_goals
    simp [Chart.gadget, is, Kit.gadget, Gadget.jump, Gadget.fork, Gadget.leaf, Gadget.twinFork] at zone
    simp [zone]

theorem Free.beyond (valid : P.valid s) (e : Exit) (exit : e ∈ (P.gadget s).exits) (alone : NoBlack board)
    (fit : Fit board (P.room (P.next s e.axis)) (P.pieces (P.next s e.axis))) :
    P.Free ⟨board, down.go (P.entry s) e.a e.b⟩ (P.next s e.axis) :=
  ⟨P.follows.valid_next valid e exit, by simp [P.entry_next valid e exit], alone, fit⟩

theorem Free.over (h : P.Free f s) (ladder : (P.kind s).IsLadder) (e : Exit) (exit : e ∈ (P.gadget s).exits) :
    ∃ g, Jump blackKing f g ∧ P.Free g (P.next s e.axis) := by
  have zone := fun cell mem => And.intro (P.zone h.valid cell mem).1
    (And.intro (P.zone h.valid cell mem).2.1 ((P.zone h.valid cell mem).2.2 e exit))
  have ahead :=
    (room_ahead h.valid e exit).imp (P.nested h.valid e exit · |>.1) (P.nested h.valid e exit · |>.1)
  have fit := h.fit.mono fun y => P.nested (y := y) h.valid e exit
  have beyond := fun u out => Free.beyond h.valid e exit h.alone.set (fit.remove (u := u) out)
  have shows := fun i j => h.fit (down.go (P.entry s) i j)
  rw [show f = ⟨f.board, down.go (P.entry s) 0 0⟩ by rw [← h.square]]
  simp only [jump_king]
  refine ⟨_, ⟨down.ahead e.axis, ?_, ?_, rfl⟩, ?_⟩ <;> rcases is : P.kind s with (_ | _) | _ | _ | _ | _ <;>
    simp [Chart.gadget, is, Kit.gadget, Gadget.jump, Gadget.fork] at ladder exit zone <;>
    (try rcases exit with exit | exit) <;> (try subst exit) <;> simp at ahead <;>
    simp only [Flight.over, Growth.ahead, Growth.step_down] <;>
    first | exact beyond _ (by simp [zone]) | (rw [shows] <;> simp [Direction.forall, zone, ahead])

section
variable (valid : P.valid s) (is : P.kind s = .rest) {e : Exit} (exit : e ∈ (Gadget.twinFork guarded).exits)
include valid is exit

omit valid in
theorem exit_of_rest : e ∈ (P.gadget s).exits := by rwa [Chart.gadget, is]

theorem arm_zone {axis} : ∀ cell ∈ Gadget.arm axis, P.room s (down.go (P.entry s) cell.a cell.b) ∧
    P.pieces s (down.go (P.entry s) cell.a cell.b) = cell.content ∧
    ¬ P.room (P.next s e.axis) (down.go (P.entry s) cell.a cell.b) := fun cell mem =>
  (P.zone valid cell (by cases axis <;> simp [Chart.gadget, is, Kit.gadget, Gadget.twinFork, mem])).imp_right
    (And.imp_right (· e (exit_of_rest is exit)))

/-- From its rest the king leaves by any side that is fit. -/
theorem leave_by_side (alone : NoBlack board) (fit : Fit board (P.Side s e) (P.pieces s)) :
    ∃ g g', Jump blackKing ⟨board, down.go (P.entry s) 0 2⟩ g ∧ Jump blackKing g g' ∧
      P.Free g' (P.next s e.axis) := by
  have exit' := exit_of_rest is exit
  have zone := arm_zone (axis := e.axis) valid is exit
  have ahead := room_ahead valid e exit'
  have inner := fit.mono fun y room => ⟨.inr room, (P.nested valid e exit' room).2⟩
  have beyond := fun u v out out' =>
    Free.beyond valid e exit' alone.set.set ((inner.remove (u := u) out).remove (u := v) out')
  have shows := fun i j => fit (down.go (P.entry s) i j)
  refine ⟨_, _, jump_black.mpr ⟨down.ahead e.axis, .inl rfl, ?_, ?_, rfl⟩,
    jump_black.mpr ⟨down.ahead e.axis, .inl rfl, ?_, ?_, rfl⟩, ?_⟩ <;>
    simp [Gadget.twinFork] at exit <;> rcases exit with rfl | rfl <;> simp [Gadget.arm] at zone ahead <;>
    simp [Flight.over, Growth.ahead] <;>
    first
    | exact beyond _ _ (by simp [zone]) (by simp [zone])
    | (rw [shows] <;> simp [Direction.forall, Side, Gadget.arm, zone, ahead])

end

/-- No square is on both sides. -/
theorem exists_other_side (valid : P.valid s) (is : P.kind s = .rest) (u : Square) :
    ∃ e ∈ (Gadget.twinFork guarded).exits, ¬ P.Side s e u := by
  have a : ⟨.a, 4, 2⟩ ∈ (Gadget.twinFork guarded).exits := by simp [Gadget.twinFork]
  have b : ⟨.b, 0, 6⟩ ∈ (Gadget.twinFork guarded).exits := by simp [Gadget.twinFork]
  refine (Classical.em (P.Side s ⟨.a, 4, 2⟩ u)).elim (fun side => ⟨_, b, ?_⟩) (⟨_, a, ·⟩)
  rintro (⟨cell', mem', rfl⟩ | room') <;> rcases side with ⟨cell, mem, eq⟩ | room
  · exact (by decide : ∀ c ∈ Gadget.arm .a, ∀ c' ∈ Gadget.arm .b, ¬ (c'.a = c.a ∧ c'.b = c.b)) _ mem _ mem'
      (by simpa using eq)
  · exact (arm_zone valid is a cell' mem').2.2 room
  · exact (arm_zone valid is b cell mem).2.2 (eq ▸ room')
  · cases P.apart valid _ (exit_of_rest is a) _ (exit_of_rest is b) room room'

/-- The king can rest on a twin fork, and after any move of Red's it can leave by an exit. -/
theorem Free.rests (h : P.Free f s) (is : P.kind s = .rest) : ∃ centre, Jump blackKing f centre ∧
    ∀ after, Move rules .red (centre.stop blackKing) after → ∃ e ∈ (Gadget.twinFork guarded).exits, ∃ g g',
      FirstJump .black after blackKing g ∧ Jump blackKing g g' ∧ P.Free g' (P.next s e.axis) := by
  have zone := fun cell mem => And.intro (P.zone h.valid cell mem).1 (P.zone h.valid cell mem).2.1
  simp [Chart.gadget, is, Kit.gadget, Gadget.twinFork, Gadget.arm] at zone
  have shows : f.board (down.go (P.entry s) 0 1) = redKing ∧ f.board (down.go (P.entry s) 0 2) = none ∧
      f.board (down.go (P.entry s) (-1) 2) = none ∧ f.board (down.go (P.entry s) 1 2) = redPawn ∧
      f.board (down.go (P.entry s) 0 3) = redPawn := by
    refine ⟨?_, ?_, ?_, ?_, ?_⟩ <;> rw [h.fit] <;> simp [Direction.forall, zone]
  refine ⟨⟨f.board.set (down.go (P.entry s) 0 1) none, down.go (P.entry s) 0 2⟩,
    jump_black.mpr ⟨.southWest, .inl rfl, by simp [Flight.over, h.square, shows]⟩, ?_⟩
  rintro after (⟨first⟩ | @⟨u, piece, d, stands, red, _, free⟩)
  · obtain ⟨d, stands, may⟩ := NoBlack.red_jump h.alone.set first
    cases d <;> simp [shows] at stands <;> simp [← stands, Piece.MayGo] at may
  obtain ⟨e, exit, out⟩ := exists_other_side h.valid is u
  have hu : down.go (P.entry s) 0 2 ≠ u := by rintro rfl; simp at stands; simp [← stands] at red
  have hv : down.go (P.entry s) 0 2 ≠ u.step d := fun e => by simp [← e] at free
  have jumped : ¬ P.Side s e (down.go (P.entry s) 0 1) := by
    rintro (arm | room)
    · revert arm; cases e.axis <;> simp [Gadget.arm]
    · exact (P.zone h.valid ⟨0, 1, redKing⟩ (by simp [Chart.gadget, is, Kit.gadget, Gadget.twinFork])).2.2 e
        (exit_of_rest is exit) room
  have fit : Fit f.board (P.Side s e) (P.pieces s) := h.fit.mono fun y side => ⟨side.elim
    (fun ⟨cell, mem, eq⟩ => eq ▸ (arm_zone h.valid is exit cell mem).1)
      (P.nested h.valid e (exit_of_rest is exit) · |>.1), rfl⟩
  have alone : NoBlack (((f.board.set (down.go (P.entry s) 0 1) none).set u none).set (u.step d) piece) :=
    h.alone.set.set.set (by simp [red])
  obtain ⟨g, g', jump, more⟩ := leave_by_side h.valid is exit alone
    ((fit.remove jumped).step out ((if_neg hv.symm).symm.trans free))
  have first :=
    (NoBlack.first_jump (f := ⟨Board.set _ _ _, _⟩) alone (by simp [hu, hv, shows])).mpr ⟨rfl, jump⟩
  refine ⟨e, exit, g, g', cast (congrArg (FirstJump _ · _ _) ?_) first, more⟩
  funext y; by_cases e : y = down.go (P.entry s) 0 2 <;> simp [e, hu, hv]

theorem Free.at_least (free_stop : ¬ rules.mustGoOn) (h : P.Free f s) (within : Within rules blackKing f α) :
    P.Below s α := by
  induction α using Ordinal.lt_wellFounded.induction generalizing f s with | _ α ih =>
  intro child holds
  have leads := P.follows.leads h.valid holds
  clear holds
  induction leads generalizing f with
  | on e ladder exit _ on =>
    obtain ⟨g, jump, free⟩ := h.over ladder e exit
    exact on free (within.jump jump)
  | @here s gadget holds =>
    rcases is : P.kind s with _ | _ | _ | _ | _ <;> simp [is] at gadget
    case choice => exact (P.follows.no_choice h.valid is).elim
    case leaf =>
      exact Ordinal.lt_of_le_of_lt (P.follows.leaf_rank h.valid is holds)
        (within _ (.stop (absurd · free_stop))).pos
    obtain ⟨centre, jump, answer⟩ := h.rests (rules := rules) is
    obtain _ | ⟨move, less, wins⟩ := within.jump jump _ (.stop (absurd · free_stop))
    obtain ⟨e, exit, g, g', first, jump, free⟩ := answer _ move
    exact Ordinal.lt_of_le_of_lt
      ((P.follows.below_iff h.valid is holds e exit).mp (ih _ less free ((wins.within first).jump jump))) less

end Draughts.Placing
