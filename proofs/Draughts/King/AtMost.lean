import Draughts.King.Alone
import Draughts.King.Ranks
/-! The upper bound for a lone king. It is taken wherever it stops but on a twin fork. There Red shuts one
arm, by drawing its king back from 0,5 to 0,4, and Black must take the other or lose at once. -/
namespace Draughts.Placing
open Growth (down)
variable {guarded : Bool} {Site : Type} {P : Placing (.king guarded) .trees Site} {f : Flight} {s : Site}
  {rules : Rules}
  {α β : Ordinal} {board : Board}

/-- The invariant: the king is on an untouched site, all of whose children have ranks below `α`. -/
def Walking (P : Placing (.king guarded) .trees Site) (α : Ordinal) (f : Flight) : Prop :=
  NoBlack f.board ∧ ∃ s, P.Arrived f s ∧ P.Below s α

theorem Arrived.king_stops (h : P.Arrived f s) (alone : NoBlack f.board) (free_stop : ¬ rules.mustGoOn)
    (less : β < α) :
    RedWins rules .red (f.stop blackKing) α := by
  have behind := h.behind
  obtain ⟨axis, rung⟩ := h.rung_ahead (by simp [Gadget.twinFork])
  exact alone.stop_loses free_stop less _ ⟨h.square ▸ behind.1, rung,
    by cases axis <;> simp [h.square, Growth.ahead, behind]⟩

/-- A king that jumps the pawn of an untouched arm is taken there, or goes on to the exit. -/
theorem Arrived.through_arm (h : P.Arrived f s) (is : P.kind s = .rest) (free_stop : ¬ rules.mustGoOn) (axis)
    (same : P.SameOutside s f.board board) (alone : NoBlack board) (below : P.Below (P.next s axis) α)
    (shows : ∀ cell ∈ Gadget.arm axis, board (down.go (P.entry s) cell.a cell.b) = cell.content) :
    Until rules blackKing α (P.Walking α)
      (Flight.over ⟨board, down.go (P.entry s) 0 2⟩ (down.ahead axis)) := by
  have exits : (P.gadget s).exits = [⟨.a, 4, 2⟩, ⟨.b, 0, 6⟩] := by rw [Chart.gadget, is]; rfl
  obtain ⟨e, exit, rfl⟩ : ∃ e ∈ (P.gadget s).exits, e.axis = axis := by cases axis <;> simp [exits]
  obtain ⟨child, holds⟩ := P.follows.holds_some (P.follows.valid_next h.valid e exit)
  have leave := fun board => h.leave (board := board) e exit
  have zone := @inZone_of _ _ _ P s _ is
  simp only [exits, List.mem_cons, List.not_mem_nil, or_false] at exit
  refine .jump (NoBlack.stop_loses alone.set free_stop (below child holds) (down.ahead e.axis) ?_)
    fun g jump => ?_ <;>
    rcases exit with rfl | rfl <;> simp [Gadget.arm] at shows
  any_goals simp [Flight.over, Growth.ahead, shows]; done
  all_goals
    simp [Flight.over, Growth.ahead, jump_king, Direction.exists, shows] at jump
    subst jump
    refine .here ⟨alone.set.set, _, leave _ ((same.set (zone ?_)).set (zone ?_)) (by simp [shows]), below⟩ <;>
      cases guarded <;> decide

/-- A rest on a twin fork is worth one more than the child, if the bound holds for the child. -/
theorem Arrived.king_rests (h : P.Arrived f s) (is : P.kind s = .rest) (alone : NoBlack f.board)
    (free_stop : ¬ rules.mustGoOn) (suits : rules.mustJump ∨ guarded) (below : P.Below (P.next s .a) β)
    (less : β < α)
    (ih : ∀ g, g.HasSpare → NoBlack g.board → Until rules blackKing β (P.Walking β) g →
      Within rules blackKing g β) :
    RedWins rules .red
      (Flight.stop ⟨f.board.set (down.go (P.entry s) 0 1) none, down.go (P.entry s) 0 2⟩ blackKing) α := by
  have shows := h.untouched.shows h.valid is
  simp [Kit.gadget, Gadget.twinFork, Gadget.arm] at shows
  let shut : Flight := ⟨((f.board.set (down.go (P.entry s) 0 1) none).set (down.go (P.entry s) 0 5) none).set
    (down.go (P.entry s) 0 4) redKing, down.go (P.entry s) 0 2⟩
  have still : NoBlack shut.board := alone.set.set.set
  have jumps g : Jump blackKing shut g ↔ g = shut.over (down.ahead .a) := by
    simp [shut, Growth.ahead, jump_king, Direction.exists, shows]
  refine .red (after := shut.stop blackKing) ?_ less
    (still.turn (by simp [shut, shows]) ⟨_, (jumps _).mpr rfl⟩ ?_ ?_)
  · refine cast (congrArg _ ?_) (Move.step (s := down.go (P.entry s) 0 5) (d := .northEast) (piece := redKing)
      (by simp [shows]) rfl (.inl rfl) (by simp [shows]) ?_)
    · funext y; by_cases e : y = down.go (P.entry s) 0 2 <;> simp [shut, e]
    · rintro _ ⟨piece, _, first⟩
      obtain ⟨d, stands, may⟩ := NoBlack.red_jump alone.set first
      cases d <;> simp [shows] at stands <;> simp [← stands, Piece.MayGo] at may
  · intro g jump
    have spare : shut.HasSpare := ⟨down.go (P.entry s) 0 4, .southWest, by simp [shut], by simp [shut],
      by simp [shut, Growth.go, Growth.flip]; omega⟩
    refine ih g (spare.jump jump) ((jumps g).mp jump ▸ still.set) ((jumps g).mp jump ▸ ?_)
    refine h.through_arm is free_stop .a ?_ still below (by simp [Gadget.arm, shows])
    repeat first | exact .refl | refine .set ?_ (inZone_of is (by cases guarded <;> decide))
  · intro unforced d free
    obtain rfl := suits.resolve_left unforced
    obtain ⟨child, holds⟩ := P.follows.holds_some
      (P.follows.valid_next h.valid ⟨.a, 4, 2⟩ (by simp [Chart.gadget, is, Kit.gadget, Gadget.twinFork]))
    -- The guardian takes a king that steps back.
    cases d <;> simp [shut, shows] at free
    · exact NoBlack.stop_loses still free_stop (below child holds) .northWest (by simp [shut, shows])
    · exact NoBlack.stop_loses still free_stop (below child holds) .northEast (by simp [shut, shows])

theorem king_at_most (free_stop : ¬ rules.mustGoOn) (suits : rules.mustJump ∨ guarded) (spare : f.HasSpare)
    (alone : NoBlack f.board) (positive : β < α) (h : Until rules blackKing α (P.Walking α) f) :
    Within rules blackKing f α := by
  induction α using Ordinal.lt_wellFounded.induction generalizing f β with | _ α ih =>
  refine h.within ?_ fun _ endless => spare.endless_loses alone endless positive
  rintro f ⟨alone, s, h, below⟩
  refine ⟨h.king_stops alone free_stop positive, fun g jump => ?_⟩
  by_cases ladder : (P.kind s).IsLadder
  · obtain ⟨e, exit, rfl⟩ := h.jump_ladder ladder jump
    exact .here ⟨alone.set, _, (h.exit ladder e exit).2.2.2,
      fun c held => below c (P.follows.ladder h.valid ladder e exit held)⟩
  have behind := h.behind
  rw [h.eta] at jump
  rcases is : P.kind s with _ | _ | _ | _ | _ <;>
    first | exact (P.follows.no_choice h.valid is).elim | simp [is] at ladder
  all_goals
    have shows := h.untouched.shows h.valid is <;>
    simp [Kit.gadget, Gadget.leaf, Gadget.twinFork, Gadget.arm] at shows <;>
    simp [Flight.over, jump_king, Direction.exists, shows, behind] at jump <;> subst jump
  case leaf =>
    exact .jump (NoBlack.stop_loses alone.set free_stop positive .southWest (by simp [shows]))
      (by simp [jump_king, Direction.exists, shows])
  obtain ⟨child, holds⟩ := P.follows.holds_some h.valid
  have next axis : P.Below (P.next s axis) child.rank := by
    obtain ⟨e, exit, rfl⟩ : ∃ e ∈ (Gadget.twinFork guarded).exits, e.axis = axis := by
      cases axis <;> simp [Gadget.twinFork]
    exact (P.follows.below_iff h.valid is holds e exit).mpr (Ordinal.le_refl _)
  obtain ⟨c, held⟩ := P.follows.holds_some
    (P.follows.valid_next h.valid ⟨.a, 4, 2⟩ (by simp [Chart.gadget, is, Kit.gadget, Gadget.twinFork]))
  refine .jump (h.king_rests is alone free_stop suits (next .a) (below child holds)
    fun g spare alone => ih _ (below child holds) spare alone (next .a c held)) fun g jump => ?_
  -- A king that passes through gains nothing.
  obtain ⟨axis, rfl⟩ : ∃ axis,
      g = Flight.over ⟨f.board.set (down.go (P.entry s) 0 1) none, down.go (P.entry s) 0 2⟩
      (down.ahead axis) := by
    simp [jump_king, Direction.exists, shows] at jump
    exact jump.elim (⟨.b, ·⟩) (⟨.a, ·⟩)
  exact h.through_arm is free_stop axis
    (SameOutside.refl.set (inZone_of is (by cases guarded <;> decide))) alone.set
    (fun c held => Ordinal.lt_of_lt_of_le (next axis c held) (Ordinal.le_of_lt (below child holds)))
    (by cases axis <;> simp [Gadget.arm, shows])

end Draughts.Placing
