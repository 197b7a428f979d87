import Draughts.Placing.Arrival
import Draughts.Relay.Cages
/-! The one invariant of the relay: the board ahead of the runner is untouched, and every black pawn that
it has left behind is caged by walls that are behind it too. -/
namespace Draughts.Placing
open Growth (up)
variable {Site : Type} (P : Placing .relay Site)

structure Running (f : Flight) (s : Site) : Prop extends P.Arrived f s where
  left : ∀ c, Colour.black.Owns (f.board c) → ¬ P.room s c → Caged f.board c ∧ ∀ w, Wall c w → ¬ P.room s w

variable {P} {f : Flight} {s : Site} {board : Board} {c : Square}

/-- Only the relay has a black pawn, and the walls of that are in its zone. -/
theorem gadget_black {kind} : ∀ cell ∈ (Kit.relay.gadget kind).cells, Colour.black.Owns cell.content →
    kind = .rest ∧ cell = ⟨-2, 3, blackPawn⟩ := by
  rcases kind with (_ | _) | _ | _ | _ <;>
    simp [Kit.gadget, Gadget.jump, Gadget.fork, Gadget.leaf, Gadget.relay]

/-- As it is laid, every black pawn of a room is caged within that room. -/
theorem laid_caged (valid : P.valid s) (room : P.room s c) (black : Colour.black.Owns (P.pieces s c)) :
    Caged (P.pieces s) c ∧ ∀ w, Wall c w → P.room s w := by
  induction depth : P.distance s c using Nat.strongRecOn generalizing s with | _ n ih =>
  rcases P.source valid room (fun e => by simp [e] at black) with ⟨cell, mem, rfl⟩ | ⟨e, exit, inner⟩
  · have zone := fun cell mem => And.intro (P.zone valid cell mem).1 (P.zone valid cell mem).2.1
    obtain ⟨is, rfl⟩ := gadget_black cell mem ((zone cell mem).2 ▸ black)
    simp [Chart.gadget, is, Kit.gadget, Gadget.relay] at zone
    simp [Caged, Wall, zone]
  · have nested := fun y => P.nested (y := y) valid e exit
    obtain ⟨caged, walls⟩ :=
      ih _ (depth ▸ P.closer valid e exit inner) (P.follows.valid_next valid e exit) inner
      ((nested c inner).2 ▸ black) rfl
    exact ⟨⟨(nested c inner).2 ▸ caged.1, fun w wall => (nested w (walls w wall)).2 ▸ caged.2 w wall⟩,
      fun w wall => (nested w (walls w wall)).1⟩

/-- A cage whose pawn is outside the zone has no wall in it, nor in a room that the pawn is not in. -/
theorem Running.outside (h : P.Running f s) (black : Colour.black.Owns (f.board c)) (out : ¬ P.InZone s c) :
    Caged f.board c ∧ ∀ w, Wall c w → ¬ P.InZone s w ∧
      ∀ e ∈ (P.gadget s).exits, P.room (P.next s e.axis) w → P.room (P.next s e.axis) c := by
  by_cases room : P.room s c
  · rw [h.untouched c room] at black
    obtain ⟨e, exit, inner⟩ := (P.source h.valid room fun e => by simp [e] at black).resolve_left out
    have nested := fun y => P.nested (y := y) h.valid e exit
    have same y (inner : P.room (P.next s e.axis) y) : f.board y = P.pieces (P.next s e.axis) y := by
      rw [(nested y inner).2, h.untouched y (nested y inner).1]
    obtain ⟨caged, walls⟩ :=
      laid_caged (P.follows.valid_next h.valid e exit) inner ((nested c inner).2 ▸ black)
    refine ⟨⟨same c inner ▸ caged.1, fun w wall => same w (walls w wall) ▸ caged.2 w wall⟩,
      fun w wall => ⟨?_, ?_⟩⟩
    · rintro ⟨cell, mem, rfl⟩; exact (P.zone h.valid cell mem).2.2 e exit (walls _ wall)
    · exact fun e' exit' there => P.apart h.valid e exit e' exit' (walls w wall) there ▸ inner
  · obtain ⟨caged, walls⟩ := h.left c black room
    refine ⟨caged,
      fun w wall => ⟨?_, fun e exit there => (walls w wall (P.nested h.valid e exit there).1).elim⟩⟩
    rintro ⟨cell, mem, rfl⟩; exact walls _ wall (P.zone h.valid cell mem).1

/-- Play in the zone opens no cage outside it. -/
theorem Running.still_caged (h : P.Running f s) (same : P.SameOutside s f.board board)
    (black : Colour.black.Owns (board c)) (out : ¬ P.InZone s c) : Caged board c := by
  obtain ⟨caged, walls⟩ := h.outside (same c out ▸ black) out
  exact ⟨same c out ▸ caged.1, fun w wall => same w (walls w wall).1 ▸ caged.2 w wall⟩

theorem Running.allCaged_of (h : P.Running f s) (same : P.SameOutside s f.board board) {kind}
    (is : P.kind s = kind)
    (own : ∀ cell ∈ (Kit.relay.gadget kind).cells,
      Colour.black.Owns (board (up.go (P.entry s) cell.a cell.b)) →
      Caged board (up.go (P.entry s) cell.a cell.b)) : AllCaged board := by
  intro c black
  by_cases inside : P.InZone s c
  · obtain ⟨cell, mem, rfl⟩ := inside; exact own cell (is ▸ mem) black
  · exact h.still_caged same black inside

theorem Running.allCaged (h : P.Running f s) : AllCaged f.board := by
  intro c black
  by_cases room : P.room s c
  · obtain ⟨caged, walls⟩ := laid_caged h.valid room (h.untouched c room ▸ black)
    exact ⟨h.untouched c room ▸ caged.1, fun w wall => h.untouched w (walls w wall) ▸ caged.2 w wall⟩
  · exact (h.left c black room).1

/-- The invariant holds again beyond an exit, if no black pawn is left in the zone. -/
theorem Running.next (h : P.Running f s) {g : Flight} (e : Exit) (exit : e ∈ (P.gadget s).exits)
    (arrived : P.Arrived g (P.next s e.axis)) (same : P.SameOutside s f.board g.board)
    (none_left : ∀ c, P.InZone s c → ¬ Colour.black.Owns (g.board c)) : P.Running g (P.next s e.axis) := by
  refine ⟨arrived, fun c black behind => ?_⟩
  have out := fun inside => none_left c inside black
  exact ⟨h.still_caged same black out,
    fun w wall there => behind (((h.outside (same c out ▸ black) out).2 w wall).2 e exit there)⟩

theorem Running.ladder_has_no_black (h : P.Running f s) (ladder : (P.kind s).IsLadder)
    (inside : P.InZone s c) :
    ¬ Colour.black.Owns (f.board c) := by
  obtain ⟨cell, mem, rfl⟩ := inside
  rw [h.untouched.shows h.valid rfl cell mem]
  exact fun black => by simp [(gadget_black cell mem black).1] at ladder

theorem Running.over (h : P.Running f s) (ladder : (P.kind s).IsLadder) (e : Exit)
    (exit : e ∈ (P.gadget s).exits) :
    Jump blackPawn f (f.over (up.ahead e.axis)) ∧ P.Running (f.over (up.ahead e.axis)) (P.next s e.axis) := by
  obtain ⟨rung, free, inside, arrived⟩ := h.exit ladder e exit
  refine ⟨⟨_, _, by cases e.axis <;> simp [Piece.MayGo, Growth.ahead], rung, by simp, free, rfl⟩, ?_⟩
  refine h.next e exit arrived (SameOutside.refl.set inside) fun c zone black => ?_
  simp only [Flight.over, Board.set_apply] at black
  split at black
  · exact black
  · exact h.ladder_has_no_black ladder zone black

end Draughts.Placing
