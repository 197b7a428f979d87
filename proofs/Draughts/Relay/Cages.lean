import Draughts.Placing.Gadgets
/-! A black pawn is *caged* if it cannot move, and cannot be taken. That depends on six squares, its *walls*:
its four neighbours, and the two squares that it could jump to. -/
namespace Draughts
open Growth (up)

def walls (c : Square) : List Square :=
  [Direction.northEast, .northWest].flatMap fun d => [c.step d, (c.step d).step d, c.step d.opposite]

/-- Along this diagonal nothing can happen to the pawn. -/
def Shut (board : Board) (c : Square) (d : Direction) : Prop := board (c.step d) = blackPawn ∨
  board (c.step d) = redPawn ∧ board ((c.step d).step d) ≠ none ∧ board (c.step d.opposite) ≠ none
deriving Decidable

def Caged (board : Board) (c : Square) : Prop :=
  board c = blackPawn ∧ Shut board c .northEast ∧ Shut board c .northWest
deriving Decidable

def AllCaged (board : Board) : Prop := ∀ c, Colour.black.Owns (board c) → Caged board c

/-- Black has lost: Red has a move that leaves him none. -/
def Lost (rules : Rules) (board : Board) : Prop :=
  ∃ after, Move rules .red board after ∧ BlackIsStuck rules after

variable {rules : Rules} {board after : Board} {f g : Flight} {piece : Piece} {c : Square}

/-- A cage may be moved to another place, on another board. -/
theorem Caged.map (h : Caged board c) (place : Square → Square)
    (steps : ∀ x d, (place x).step d = place (x.step d)) (here : after (place c) = board c)
    (same : ∀ w ∈ walls c, after (place w) = board w) : Caged after (place c) := by
  simp [walls] at same
  simpa [Caged, Shut, steps, same, here] using h

theorem Caged.congr (h : Caged board c) (here : after c = board c) (same : ∀ w ∈ walls c, after w = board w) :
    Caged after c := h.map id (fun _ _ => rfl) here same

theorem Caged.shut (h : Caged board c) {d} (stands : board c = some piece) (may : piece.MayGo d) :
    piece = blackPawn ∧ Shut board c d := by
  obtain rfl : piece = blackPawn := by simpa [h.1, eq_comm] using stands
  cases d <;> simp [Piece.MayGo, h.2] at may ⊢

theorem Caged.no_jump (h : Caged board c) (stands : board c = some piece) :
    ¬ Jump piece ⟨board.set c none, c⟩ g := by
  rintro ⟨d, enemy, may, over, other, free, _⟩
  simp at over free
  obtain ⟨rfl, shut⟩ := h.shut stands may
  simp [Shut, over, free] at shut
  simp [shut] at other

/-- Opposite an empty neighbour there is a black one. -/
theorem Caged.safe (h : Caged board c) {d} (free : board (c.step d) = none) :
    board (c.step d.opposite) = blackPawn := by
  obtain ⟨_, one, other⟩ := h
  cases d <;> simp [Shut, free] at one other <;> assumption

theorem AllCaged.stuck (h : AllCaged board) : BlackIsStuck rules board := by
  rintro ⟨_, ⟨⟨s, stands, black, jump⟩, _⟩ | ⟨stands, black, may, free⟩⟩
  · exact (h s (by rwa [stands])).no_jump stands jump
  · simpa [Shut, free] using ((h _ (by rwa [stands])).shut stands may).2

theorem AllCaged.put (h : AllCaged board) {s} (empty : board s = none) : AllCaged (board.set s redPawn) := by
  intro c black
  have keeps {y} (stands : board y ≠ none) : board.set s redPawn y = board y :=
    if_neg fun is : y = s => stands (is ▸ empty)
  have shut {d} (h : Shut board c d) : Shut (board.set s redPawn) c d :=
    h.imp (fun h => by rwa [keeps (by simp [h])])
      fun h => by rwa [keeps (by simp [h.1]), keeps h.2.1, keeps h.2.2]
  have other : c ≠ s := fun is => by simp [is] at black
  have caged := h c (by simpa [other] using black)
  exact ⟨(if_neg other).trans caged.1, caged.2.imp shut shut⟩

/-- Red jumps no caged pawn. So if all but Black's runner are caged, it is the runner that she jumps. -/
theorem AllCaged.red_jump (h : AllCaged f.board) (empty : f.board f.square = none)
    (first : FirstJump .red (f.stop blackPawn) piece g) : ∃ d, f.board (f.square.step d) = some piece ∧
      f.board (f.square.step d.opposite) = none ∧
      g = ⟨f.board.set (f.square.step d) none, f.square.step d.opposite⟩ := by
  obtain ⟨s, d, ⟨_ | _, _⟩, stands, red, _, over, other, free, rfl⟩ := first.over
  · by_cases e : s.step d = f.square
    · obtain rfl : s = f.square.step d.opposite := by simp [← e]
      rw [e] at free
      refine ⟨d.opposite, by simpa using stands, by simpa using free, ?_⟩
      simp only [Flight.over, e, Direction.opposite_opposite, Flight.mk.injEq, and_true]
      funext y; by_cases e : y = f.square <;> simp [e, empty]
    · have wall := (h (s.step d) (by simp [e] at over; simp [over])).safe (d := d)
      simp only [Flight.stop, Board.set_apply, Square.step_opposite] at free stands wall
      grind
  · simp at other

theorem AllCaged.no_red_jump (h : AllCaged board) : ¬ ∃ piece g, FirstJump .red board piece g := by
  rintro ⟨_, _, first⟩
  obtain ⟨s, d, ⟨_ | _, _⟩, stands, red, _, over, other, free, _⟩ := first.over
  · have wall := (h (s.step d) (by simp [over])).safe free
    simp [stands] at wall
    simp [wall] at red
  · simp at other

/-- A red piece that lands on a square that was empty can jump no caged neighbour, so its move is over. -/
theorem AllCaged.red_stops (h : AllCaged board) {s t} (empty : board t = none) (red : piece.colour = .red)
    (stands : board s = some piece) : ¬ ∃ g, Jump piece ⟨board.set s none, t⟩ g := by
  rintro ⟨_, d, ⟨_ | _, _⟩, _, over, other, free, _⟩
  · simp at over free
    have wall := (h (t.step d) (by simp [over])).safe (d := d.opposite) (by simpa)
    rw [Direction.opposite_opposite] at wall
    grind
  · simp [red] at other

/-- The red pawn ahead of the runner takes it. -/
theorem AllCaged.capture (h : AllCaged f.board) (empty : f.board f.square = none) (axis)
    (stands : f.board (f.square.step (up.ahead axis)) = redPawn)
    (free : f.board (f.square.step (up.ahead axis).opposite) = none) :
    Move rules .red (f.stop blackPawn)
      ((f.board.set (f.square.step (up.ahead axis)) none).set
        (f.square.step (up.ahead axis).opposite) redPawn) :=
  .jump (f.taken _ empty stands rfl (by cases axis <;> simp [Piece.MayGo, Growth.ahead]) free)
    (.stop fun _ => h.red_stops free rfl stands)

/-- If that opens no cage, Black has lost. -/
theorem AllCaged.stop_loses (h : AllCaged f.board) (empty : f.board f.square = none) (axis)
    (stands : f.board (f.square.step (up.ahead axis)) = redPawn)
    (free : f.board (f.square.step (up.ahead axis).opposite) = none)
    (still : AllCaged (f.over (up.ahead axis)).board) : Lost rules (f.stop blackPawn) :=
  ⟨_, h.capture empty axis stands free, (still.put (by simp [Flight.over, free])).stuck⟩

/-! ## Cages in a gadget, on a board in the gadget's own coordinates -/

def Gadget.Covers (gadget : Gadget) (x : Square) : Prop := ∃ cell ∈ gadget.cells, cell.a = x.a ∧ cell.b = x.b
deriving Decidable

/-- Each black pawn of the zone, unless it is among the `free`, is caged by walls in the zone. -/
def Gadget.Quiet (gadget : Gadget) (board : Board) (free : List Square) : Prop :=
  ∀ cell ∈ gadget.cells, Colour.black.Owns (board ⟨cell.a, cell.b⟩) → ⟨cell.a, cell.b⟩ ∉ free →
    Caged board ⟨cell.a, cell.b⟩ ∧ ∀ w ∈ walls ⟨cell.a, cell.b⟩, gadget.Covers w
deriving Decidable

theorem Gadget.laid_quiet (kind) : let gadget := Kit.relay.gadget kind
    (∀ cell ∈ gadget.cells, gadget.board ⟨cell.a, cell.b⟩ = cell.content) ∧ gadget.Quiet gadget.board [] := by
  rcases kind with (_ | _) | _ | _ | _ | ⟨_ | _, _ | _⟩ <;> decide +kernel

end Draughts
