import Draughts.Relay.Running
/-! Play in a leaf and in a relay. Every move there is forced, but for the stops of `free-stop`. -/
namespace Draughts.Placing
open Growth (up)
variable {Site : Type} {P : Placing .relay Site} {f : Flight} {s : Site} {rules : Rules}

theorem jump_pawn {board p i j g} : Jump blackPawn ⟨board, up.go p i j⟩ g ↔
    Colour.red.Owns (board (up.go p (i + 1) j)) ∧ board (up.go p (i + 1 + 1) j) = none ∧
      g = ⟨board.set (up.go p (i + 1) j) none, up.go p (i + 1 + 1) j⟩ ∨
    Colour.red.Owns (board (up.go p i (j + 1))) ∧ board (up.go p i (j + 1 + 1)) = none ∧
      g = ⟨board.set (up.go p i (j + 1)) none, up.go p i (j + 1 + 1)⟩ := by
  simp [jump_black, Piece.MayGo, Flight.over]

/-- The runner has made the first jump of a leaf or a relay. -/
def atCentre (P : Placing .relay Site) (f : Flight) (s : Site) : Flight :=
  ⟨f.board.set (up.go (P.entry s) 0 1) none, up.go (P.entry s) 0 2⟩

/-- The red pawn in front has taken it. -/
def taken (P : Placing .relay Site) (f : Flight) (s : Site) : Board :=
  ((P.atCentre f s).board.set (up.go (P.entry s) 0 3) none).set (up.go (P.entry s) 0 1) redPawn

/-- In a relay, the caged pawn has made its first jump. -/
def freed (P : Placing .relay Site) (f : Flight) (s : Site) : Flight :=
  ⟨((P.taken f s).set (up.go (P.entry s) (-2) 3) none).set (up.go (P.entry s) (-1) 3) none,
    up.go (P.entry s) 0 3⟩

/-- In a leaf or a relay the runner has one jump, and then none. -/
theorem Running.centre (h : P.Running f s) (gadget : ¬ (P.kind s).IsLadder) :
    (∀ g, Jump blackPawn f g ↔ g = P.atCentre f s) ∧ (¬ ∃ g, Jump blackPawn (P.atCentre f s) g) ∧
    AllCaged (P.atCentre f s).board := by
  rcases is : P.kind s with _ | _ | _ | _ <;> simp [is] at gadget <;>
  · have shows := h.untouched.shows h.valid is
    simp [Kit.gadget, Gadget.leaf, Gadget.relay] at shows
    refine ⟨fun g => ?_, by simp [atCentre, jump_pawn, shows], ?_⟩
    · conv => lhs; rw [h.eta]
      simp [atCentre, jump_pawn, shows]
    · refine h.allCaged_of (SameOutside.refl.set (inZone_of is (by decide))) is ?_
      simp [Kit.gadget, Gadget.leaf, Gadget.relay, atCentre, Caged, Wall, shows]

/-- Red has one move then, which is to take the runner. -/
theorem Running.must_take (h : P.Running f s) (gadget : ¬ (P.kind s).IsLadder) (forced : rules.mustJump)
    (after) :
    Move rules .red ((P.atCentre f s).stop blackPawn) after ↔ after = P.taken f s := by
  have caged := (h.centre gadget).2.2
  have shows : f.board (up.go (P.entry s) 0 2) = none ∧ f.board (up.go (P.entry s) 0 3) = redPawn ∧
      f.board (up.go (P.entry s) 1 2) = none ∧ f.board (up.go (P.entry s) (-1) 2) = none := by
    rcases is : P.kind s with _ | _ | _ | _ <;> simp [is] at gadget <;>
    · have shows := h.untouched.shows h.valid is
      simp [Kit.gadget, Gadget.leaf, Gadget.relay] at shows
      simp [shows]
  have empty : (P.atCentre f s).board (P.atCentre f s).square = none := by simp [atCentre, shows]
  have stands : (P.atCentre f s).board ((P.atCentre f s).square.step (up.ahead .b)) = redPawn := by
    simp [atCentre, Growth.ahead, shows]
  have free : (P.atCentre f s).board ((P.atCentre f s).square.step (up.ahead .b).opposite) = none := by
    simp [atCentre, Growth.ahead]
  constructor
  · rintro (@⟨piece, _, _, first, ends⟩ | ⟨_, _, _, _, no_jump⟩)
    · obtain ⟨d, there, landing, rfl⟩ := caged.red_jump empty first
      rw [ends.of_stuck (caged.red_stops landing first.choose_spec.2.1)]
      cases d <;> simp [atCentre, shows] at there
      simp [← there, taken, atCentre]
    · exact (no_jump forced ⟨_, _,
        Flight.taken _ _ empty stands rfl (by simp [Piece.MayGo, Growth.ahead]) free⟩).elim
  · rintro rfl
    simpa [taken, atCentre, Growth.ahead] using caged.capture (rules := rules) empty .b stands free

/-- In a leaf, that opens no cage. -/
theorem Running.leaf (h : P.Running f s) (is : P.kind s = .leaf) : AllCaged (P.taken f s) := by
  have shows := h.untouched.shows h.valid is
  simp [Kit.gadget, Gadget.leaf] at shows
  refine h.allCaged_of ?_ is (by simp [Kit.gadget, Gadget.leaf, taken, atCentre, shows])
  repeat first | exact .refl | refine .set ?_ (inZone_of is (by decide))

/-- In a relay it opens one, and Black has to jump with that pawn. -/
theorem Running.must_leave (h : P.Running f s) (is : P.kind s = .rest) (piece g) :
    FirstJump .black (P.taken f s) piece g ↔ piece = blackPawn ∧ g = P.freed f s := by
  have shows := h.untouched.shows h.valid is
  simp [Kit.gadget, Gadget.relay] at shows
  constructor
  · intro first
    have same : P.SameOutside s f.board (P.taken f s) := by
      repeat first | exact .refl | refine .set ?_ (inZone_of is (by decide))
    obtain ⟨c, d, _, stands, black, may, _, _, free, rfl⟩ := first.over
    have owns : Colour.black.Owns (P.taken f s c) := by rwa [stands]
    obtain ⟨cell, mem, rfl⟩ : P.InZone s c :=
      Classical.byContradiction fun out => (h.still_caged same owns out).no_jump stands may free
    have only : ∀ cell ∈ Gadget.relay.cells,
        Colour.black.Owns (P.taken f s (up.go (P.entry s) cell.a cell.b)) →
        cell = ⟨-2, 3, blackPawn⟩ := by simp [Gadget.relay, taken, atCentre, shows]
    obtain rfl := only cell (by rwa [Chart.gadget, is] at mem) owns
    obtain rfl : blackPawn = piece := by simpa [taken, atCentre, shows] using stands
    cases d <;> simp [Piece.MayGo, taken, atCentre, shows] at may free
    simp [Flight.over, freed]
  · rintro ⟨rfl, rfl⟩
    refine ⟨up.go (P.entry s) (-2) 3, ?_, rfl, ?_⟩ <;> simp [jump_pawn, freed, taken, atCentre, shows]

/-- The freed pawn is the new runner. It goes on to the exit, or is taken if it stops. -/
theorem Running.freed (h : P.Running f s) (is : P.kind s = .rest) :
    (∃ g, (∀ g', Jump blackPawn (P.freed f s) g' ↔ g' = g) ∧ P.Running g (P.next s .b)) ∧
    ∀ α β : Ordinal, β < α → RedWins rules .red ((P.freed f s).stop blackPawn) α := by
  have shows := h.untouched.shows h.valid is
  simp [Kit.gadget, Gadget.relay] at shows
  have same : P.SameOutside s f.board (P.freed f s).board := by
    repeat first | exact .refl | refine .set ?_ (inZone_of is (by decide))
  have same' := same.set (content := none) (inZone_of is (i := 0) (j := 4) (by decide))
  have exit : ⟨.b, 0, 5⟩ ∈ (P.gadget s).exits := by simp [Chart.gadget, is, Kit.gadget, Gadget.relay]
  have running :=
    h.next _ exit (h.leave _ exit same' (by simp [Placing.freed, taken, atCentre, shows])) same' (by
    simp only [InZone, Chart.gadget, is, forall_exists_index, and_imp]
    rintro _ cell mem rfl; revert cell
    simp [Kit.gadget, Gadget.relay, Placing.freed, taken, atCentre, shows])
  refine ⟨⟨_, by simp [jump_pawn, Placing.freed, taken, atCentre, shows], running⟩, fun α β less => ?_⟩
  refine AllCaged.stop_loses (h.allCaged_of same is ?_) ?_ .b ?_ ?_ ?_ less
  rotate_right
  · simpa [Flight.over, Growth.ahead, Placing.freed] using running.allCaged
  all_goals simp [Kit.gadget, Gadget.relay, Growth.ahead, Placing.freed, taken, atCentre, shows]

end Draughts.Placing
