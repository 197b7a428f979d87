import Draughts.Placing.Gadgets
/-! A black pawn is *caged* by six red pawns: its four neighbours, and the two squares that it could jump
to. It cannot move, and it cannot be taken. -/
namespace Draughts
open Growth (up)

def Wall (c w : Square) : Prop :=
  w ∈ [up.go c 1 0, up.go c 0 1, up.go c (-1) 0, up.go c 0 (-1), up.go c 2 0, up.go c 0 2]

def Caged (board : Board) (c : Square) : Prop := board c = blackPawn ∧ ∀ w, Wall c w → board w = redPawn

def AllCaged (board : Board) : Prop := ∀ c, Colour.black.Owns (board c) → Caged board c

variable {rules : Rules} {board after : Board} {f g : Flight} {piece : Piece} {c : Square}

theorem Caged.beside (h : Caged board c) (d) : board (c.step d) = redPawn :=
  h.2 _ (by rw [← up.go_zero c]; cases d <;> simp [Wall])

theorem Caged.no_jump (h : Caged board c) {d} (stands : board c = some piece) (may : piece.MayGo d) :
    board ((c.step d).step d) ≠ none := by
  obtain rfl : piece = blackPawn := by simpa [h.1, eq_comm] using stands
  rw [h.2 ((c.step d).step d) (by rw [← up.go_zero c]; cases d <;> simp [Wall, Piece.MayGo] at may ⊢)]
  simp

theorem AllCaged.stuck (h : AllCaged board) : BlackIsStuck rules board := by
  rintro ⟨_, ⟨first⟩ | ⟨stands, black, _, free⟩⟩
  · obtain ⟨s, d, _, stands, black, may, _, _, free, _⟩ := first.over
    exact (h s (by simpa [stands])).no_jump stands may free
  · rw [(h _ (by rwa [stands])).beside] at free; cases free

theorem AllCaged.put (h : AllCaged board) (s) : AllCaged (board.set s redPawn) := by
  intro c black
  by_cases e : c = s
  · simp [e] at black
  · have caged := h c (by simpa [e] using black)
    exact ⟨by simpa [e] using caged.1, fun w wall => by simp [caged.2 w wall]⟩

/-- Red jumps no caged pawn. So if all but Black's runner are caged, it is the runner that she jumps. -/
theorem AllCaged.red_jump (h : AllCaged f.board) (empty : f.board f.square = none)
    (first : FirstJump .red (f.stop blackPawn) piece g) : ∃ d, f.board (f.square.step d) = some piece ∧
      f.board (f.square.step d.opposite) = none ∧
      g = ⟨f.board.set (f.square.step d) none, f.square.step d.opposite⟩ := by
  obtain ⟨s, d, ⟨_ | _, _⟩, stands, red, _, over, other, free, rfl⟩ := first.over
  · by_cases e : s.step d = f.square
    · obtain rfl : s = f.square.step d.opposite := by simp [← e]
      have twice : d.opposite.opposite = d := by cases d <;> rfl
      rw [e] at free
      refine ⟨d.opposite, by simpa using stands, by simpa [twice] using free, ?_⟩
      simp only [Flight.over, e, twice, Flight.mk.injEq, and_true]
      funext y; by_cases e : y = f.square <;> simp [e, empty]
    · have wall := (h (s.step d) (by simp [e] at over; simp [over])).beside d
      rw [Flight.stop, Board.set_apply] at free
      split at free <;> simp [wall] at free
  · simp at other

theorem AllCaged.no_red_jump (h : AllCaged board) : ¬ ∃ piece g, FirstJump .red board piece g := by
  rintro ⟨_, _, first⟩
  obtain ⟨s, d, ⟨_ | _, _⟩, _, _, _, over, other, free, _⟩ := first.over
  · simp [(h (s.step d) (by simp [over])).beside d] at free
  · simp at other

/-- A red piece that lands on a square that was empty has no caged neighbour, so its move is over. -/
theorem AllCaged.red_stops (h : AllCaged board) {s t} (empty : board t = none) (red : piece.colour = .red) :
    ¬ ∃ g, Jump piece ⟨board.set s none, t⟩ g := by
  rintro ⟨_, d, ⟨_ | _, _⟩, _, over, other, _⟩
  · simp at over
    have wall := (h (t.step d) (by simp [over])).beside d.opposite
    simp [empty] at wall
  · simp [red] at other

/-- The red pawn ahead of the runner takes it. -/
theorem AllCaged.capture (h : AllCaged f.board) (empty : f.board f.square = none) (axis)
    (stands : f.board (f.square.step (up.ahead axis)) = redPawn)
    (free : f.board (f.square.step (up.ahead axis).opposite) = none) :
    Move rules .red (f.stop blackPawn)
      ((f.board.set (f.square.step (up.ahead axis)) none).set
        (f.square.step (up.ahead axis).opposite) redPawn) :=
  .jump (f.taken _ empty stands rfl (by cases axis <;> simp [Piece.MayGo, Growth.ahead]) free)
    (.stop fun _ => h.red_stops free rfl)

/-- If that opens no cage, Black has lost. -/
theorem AllCaged.stop_loses (h : AllCaged f.board) (empty : f.board f.square = none) (axis)
    (stands : f.board (f.square.step (up.ahead axis)) = redPawn)
    (free : f.board (f.square.step (up.ahead axis).opposite) = none)
    (still : AllCaged (f.over (up.ahead axis)).board) {α β : Ordinal} (less : β < α) :
    RedWins rules .red (f.stop blackPawn) α :=
  (still.put _).stuck.wins (h.capture empty axis stands free) less

end Draughts
