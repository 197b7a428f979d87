import Draughts.King.AtLeast
import Draughts.King.AtMost
import Draughts.Placing.Start
/-! Theorem 4 for any placing of twin forks, and Theorem 3 for one without the guardians. -/
namespace Draughts.Placing
open Growth (down)
variable {guarded : Bool} {Site : Type} {P : Placing (.king guarded) .trees Site} {s : Site}
  {board : Board}

theorem laid_red {y} (valid : P.valid s) (room : P.room s y) : ¬ Colour.black.Owns (P.pieces s y) := by
  induction depth : P.distance s y using Nat.strongRecOn generalizing s with | _ n ih =>
  intro black
  rcases P.source valid room (fun e => by simp [e] at black) with ⟨cell, mem, rfl⟩ | ⟨e, exit, inner⟩
  · rw [(P.zone valid cell mem).2.1] at black
    suffices ∀ cell ∈ (P.gadget s).cells, ¬ Colour.black.Owns cell.content from this cell mem black
    rw [Chart.gadget]
    rcases is : P.kind s with (_ | _) | _ | _ | _ | _
    case choice => exact (P.follows.no_choice valid is).elim
    all_goals cases guarded <;> decide
  · exact ih _ (depth ▸ P.closer valid e exit inner) (P.follows.valid_next valid e exit) inner rfl
      ((P.nested valid e exit inner).2 ▸ black)

theorem Starts.loneKing (h : P.Starts (.kingStart guarded) s board) : LoneKing board := by
  refine ⟨h.shows ⟨0, 0, blackKing⟩ (by cases guarded <;> decide), fun y piece stands black => ?_⟩
  have owns : Colour.black.Owns (board y) := by rwa [stands]
  exact h.black y (fun room => laid_red h.valid room (h.untouched y room ▸ owns)) owns

/-- If the first site holds the children of the root, the value is the rank of the tree. -/
theorem Starts.king_value (h : P.Starts (.kingStart guarded) s board) {tree : Tree}
    (root : P.Opens s tree) {rules : Rules} (free_stop : ¬ rules.mustGoOn)
    (suits : rules.mustJump ∨ guarded) : HasValue rules .black board tree.rank := by
  let f : Flight := ⟨board.set (down.go origin 0 0) none, down.go origin 0 0⟩
  have alone : NoBlack f.board := fun y black => by
    obtain ⟨p, stands, black⟩ := Colour.owns_iff.mp black
    simp [f] at stands
    exact stands.1 (h.loneKing.2 y p stands.2 black)
  have stands : board = f.stop blackKing := by
    funext y; by_cases e : y = down.go origin 0 0
    · exact e ▸ h.loneKing.1
    · simp [f, e]
  have arrived : P.Arrived (firstFlight down board) s := by cases guarded <;> exact h.arrived
  have shows := h.shows
  have jumps g : Jump blackKing f g ↔ g = firstFlight down board := by
    cases guarded <;> simp [Gadget.kingStart, Gadget.start] at shows <;>
      simp [f, jump_king, Direction.exists, Flight.over, firstFlight, shows]
  have first := (jumps _).mpr rfl
  have below α : P.Below s α ↔ tree.rank ≤ α := root.below_iff
  obtain ⟨child, holds⟩ := P.follows.holds_some h.valid
  have less := (below _).mpr (Ordinal.le_refl _) child holds
  have spare : f.HasSpare := by
    cases guarded <;> simp [Gadget.kingStart, Gadget.start] at shows
    · exact ⟨down.go origin (-2) 2, .northEast, by simp [f, shows], by simp [f, shows], rfl⟩
    · exact ⟨down.go origin (-1) (-1), .southWest, by simp [f, shows], by simp [f, shows], rfl⟩
  rw [stands]
  refine ⟨alone.turn (by simp [f]) ⟨_, first⟩ (fun g jump => ?_) fun unforced d free => ?_, fun β wins => ?_⟩
  · obtain rfl := (jumps g).mp jump
    exact king_at_most free_stop suits (spare.jump jump) alone.set less
      (.here ⟨alone.set, s, arrived, (below _).mpr (Ordinal.le_refl _)⟩)
  · -- A guardian takes a king that steps away.
    obtain rfl := suits.resolve_left unforced
    simp [Gadget.kingStart, Gadget.start] at shows
    cases d <;> simp [f, shows] at free
    · exact NoBlack.stop_loses alone free_stop less .northWest (by simp [f, shows])
    · exact NoBlack.stop_loses alone free_stop less .northEast (by simp [f, shows])
    · exact NoBlack.stop_loses alone free_stop less .southEast (by simp [f, shows])
  · exact (below β).mp (Free.at_least free_stop ⟨h.valid, arrived.square, alone.set,
      fun y room _ => arrived.untouched y room⟩
      (wins.within ((alone.first_jump (by simp [f])).mpr ⟨rfl, first⟩)))

end Draughts.Placing
