import Draughts.Placing.Arrival
import Draughts.Relay.Cages
/-! The one invariant of the relay: the board ahead of the runner is untouched, and every black pawn that
it has left behind is caged by walls that are behind it too. -/
namespace Draughts.Placing
open Growth (up)
variable {G : Game} {Site : Type} (P : Placing .relay G Site)

structure Running (f : Flight) (s : Site) : Prop extends P.Arrived f s where
  left : ∀ c, Colour.black.Owns (f.board c) → ¬ P.room s c → Caged f.board c ∧ ∀ w ∈ walls c, ¬ P.room s w

/-- The square of the board for one in the coordinates of the site's gadget. -/
def place (s : Site) (x : Square) : Square := up.go (P.entry s) x.a x.b

variable {P} {f : Flight} {s : Site} {board : Board} {c x : Square}

@[simp] theorem place_step (x d) : (P.place s x).step d = P.place s (x.step d) := by
  cases d <;> simp only [place, Growth.step_up] <;> rfl

@[simp] theorem place_inj {y} : P.place s x = P.place s y ↔ x = y := by
  rw [place, place, Growth.go_inj, Square.ext_iff]

theorem inZone_place (covers : (P.gadget s).Covers x) : P.InZone s (P.place s x) := inZone_of rfl covers

/-- A cage of the gadget is a cage of any board that shows the gadget. -/
theorem caged_of_quiet {own : Board} {free} (quiet : (P.gadget s).Quiet own free)
    (shows : ∀ x, (P.gadget s).Covers x → board (P.place s x) = own x) (inside : P.InZone s c)
    (black : Colour.black.Owns (board c)) (other : ∀ x ∈ free, c ≠ P.place s x) :
    Caged board c ∧ ∀ w ∈ walls c, P.InZone s w := by
  obtain ⟨cell, mem, is⟩ := inside
  obtain rfl : c = P.place s ⟨cell.a, cell.b⟩ := is
  have here := shows ⟨cell.a, cell.b⟩ ⟨cell, mem, rfl, rfl⟩
  obtain ⟨caged, sides⟩ := quiet cell mem (here ▸ black) fun mem => other _ mem rfl
  refine ⟨caged.map _ place_step here fun w wall => shows w (sides w wall), ?_⟩
  simp [walls] at sides
  simp [walls, inZone_place, sides]

theorem laid_shows (valid : P.valid s) (covers : (P.gadget s).Covers x) :
    P.room s (P.place s x) ∧ P.pieces s (P.place s x) = (P.gadget s).board x := by
  obtain ⟨cell, mem, a, b⟩ := covers
  obtain rfl : ⟨cell.a, cell.b⟩ = x := Square.ext_iff.mpr ⟨a, b⟩
  exact ⟨(P.zone valid cell mem).1, (P.zone valid cell mem).2.1.trans ((Gadget.laid_quiet _).1 cell mem).symm⟩

/-- As it is laid, every black pawn of a room is caged within that room. -/
theorem laid_caged (valid : P.valid s) (room : P.room s c) (black : Colour.black.Owns (P.pieces s c)) :
    Caged (P.pieces s) c ∧ ∀ w ∈ walls c, P.room s w := by
  induction depth : P.distance s c using Nat.strongRecOn generalizing s with | _ n ih =>
  rcases P.source valid room (fun e => by simp [e] at black) with inside | ⟨e, exit, inner⟩
  · refine (caged_of_quiet (Gadget.laid_quiet _).2 (fun _ covers => (laid_shows valid covers).2) inside black
      nofun).imp_right fun sides w wall => ?_
    obtain ⟨cell, mem, rfl⟩ := sides w wall
    exact (P.zone valid cell mem).1
  · have nested := fun y => P.nested (y := y) valid e exit
    obtain ⟨caged, sides⟩ :=
      ih _ (depth ▸ P.closer valid e exit inner) (P.follows.valid_next valid e exit) inner
      ((nested c inner).2 ▸ black) rfl
    exact ⟨caged.congr (nested c inner).2.symm fun w wall => (nested w (sides w wall)).2.symm,
      fun w wall => (nested w (sides w wall)).1⟩

/-- A cage whose pawn is outside the zone has no wall in it, nor in a room that the pawn is not in. -/
theorem Running.outside (h : P.Running f s) (black : Colour.black.Owns (f.board c)) (out : ¬ P.InZone s c) :
    Caged f.board c ∧ ∀ w ∈ walls c, ¬ P.InZone s w ∧
      ∀ e ∈ (P.gadget s).exits, P.room (P.next s e.axis) w → P.room (P.next s e.axis) c := by
  by_cases room : P.room s c
  · rw [h.untouched c room] at black
    obtain ⟨e, exit, inner⟩ := (P.source h.valid room fun e => by simp [e] at black).resolve_left out
    have nested := fun y => P.nested (y := y) h.valid e exit
    have same y (inner : P.room (P.next s e.axis) y) : f.board y = P.pieces (P.next s e.axis) y := by
      rw [(nested y inner).2, h.untouched y (nested y inner).1]
    obtain ⟨caged, sides⟩ :=
      laid_caged (P.follows.valid_next h.valid e exit) inner ((nested c inner).2 ▸ black)
    refine ⟨caged.congr (same c inner) fun w wall => same w (sides w wall), fun w wall => ⟨?_, ?_⟩⟩
    · rintro ⟨cell, mem, rfl⟩; exact (P.zone h.valid cell mem).2.2 e exit (sides _ wall)
    · exact fun e' exit' there => P.apart h.valid e exit e' exit' (sides w wall) there ▸ inner
  · obtain ⟨caged, sides⟩ := h.left c black room
    refine ⟨caged,
      fun w wall => ⟨?_, fun e exit there => (sides w wall (P.nested h.valid e exit there).1).elim⟩⟩
    rintro ⟨cell, mem, rfl⟩; exact sides _ wall (P.zone h.valid cell mem).1

/-- Play in the zone opens no cage outside it. -/
theorem Running.still_caged (h : P.Running f s) (same : P.SameOutside s f.board board)
    (black : Colour.black.Owns (board c)) (out : ¬ P.InZone s c) : Caged board c := by
  obtain ⟨caged, sides⟩ := h.outside (same c out ▸ black) out
  exact caged.congr (same c out) fun w wall => same w (sides w wall).1

theorem Untouched.caged (h : P.Untouched board s) (valid : P.valid s) (room : P.room s c)
    (black : Colour.black.Owns (board c)) : Caged board c :=
  let ⟨caged, sides⟩ := laid_caged valid room (h c room ▸ black)
  caged.congr (h c room) fun w wall => h w (sides w wall)

theorem Running.allCaged (h : P.Running f s) : AllCaged f.board := fun c black =>
  (Classical.em _).elim (h.untouched.caged h.valid · black) fun out => (h.left c black out).1

/-- The invariant holds again beyond an exit, if the black pawns that are left in the zone are caged there. -/
theorem Running.next (h : P.Running f s) {g : Flight} (e : Exit) (exit : e ∈ (P.gadget s).exits)
    (arrived : P.Arrived g (P.next s e.axis)) (same : P.SameOutside s f.board g.board)
    (left : ∀ c, P.InZone s c → Colour.black.Owns (g.board c) →
      Caged g.board c ∧ ∀ w ∈ walls c, P.InZone s w) :
    P.Running g (P.next s e.axis) := by
  refine ⟨arrived, fun c black behind => ?_⟩
  by_cases inside : P.InZone s c
  · refine (left c inside black).imp_right fun sides w wall => ?_
    obtain ⟨cell, mem, rfl⟩ := sides w wall
    exact (P.zone h.valid cell mem).2.2 e exit
  exact ⟨h.still_caged same black inside,
    fun w wall there => behind (((h.outside (same c inside ▸ black) inside).2 w wall).2 e exit there)⟩

theorem Running.ladder_has_no_black (h : P.Running f s) (ladder : (P.kind s).IsLadder)
    (inside : P.InZone s c) :
    ¬ Colour.black.Owns (f.board c) := by
  obtain ⟨cell, mem, rfl⟩ := inside
  rw [h.untouched.shows h.valid rfl cell mem]
  revert cell
  rcases is : P.kind s with (_ | _) | _ | _ | _ | _ <;> simp [is] at ladder <;>
    rw [Chart.gadget, is] <;> decide

theorem Running.over (h : P.Running f s) (ladder : (P.kind s).IsLadder) (e : Exit)
    (exit : e ∈ (P.gadget s).exits) :
    Jump blackPawn f (f.over (up.ahead e.axis)) ∧ P.Running (f.over (up.ahead e.axis)) (P.next s e.axis) := by
  obtain ⟨rung, free, inside, arrived⟩ := h.exit ladder e exit
  refine ⟨⟨_, _, by cases e.axis <;> simp [Piece.MayGo, Growth.ahead], rung, by simp, free, rfl⟩, ?_⟩
  refine h.next e exit arrived (SameOutside.refl.set inside) fun c zone black => False.elim ?_
  simp only [Flight.over, Board.set_apply] at black
  split at black
  · exact black
  · exact h.ladder_has_no_black ladder zone black

end Draughts.Placing
