import Draughts.Placing.Gadgets
/-! A lone king, where a jump may be stopped: how it moves, and how it loses at once. -/
namespace Draughts
open Growth (down)

def NoBlack (board : Board) : Prop := ∀ y, ¬ Colour.black.Owns (board y)

variable {rules : Rules} {board after : Board} {f g : Flight} {α β : Ordinal}

theorem NoBlack.set (h : NoBlack board) {y content} (other : ¬ Colour.black.Owns content := by simp) :
    NoBlack (board.set y content) := fun z => by
  rw [Board.set_apply]; split
  · exact other
  · exact h z

theorem NoBlack.stuck (h : NoBlack board) : BlackIsStuck rules board := by
  rintro ⟨_, ⟨⟨s, stands, black, _⟩⟩ | ⟨stands, black⟩⟩ <;> exact h _ (by rwa [stands])

theorem jump_king {p i j} :
    Jump blackKing ⟨board, down.go p i j⟩ g ↔ ∃ d, Colour.red.Owns (board ((down.go p i j).step d)) ∧
    board (((down.go p i j).step d).step d) = none ∧ g = Flight.over ⟨board, down.go p i j⟩ d := by
  simp only [jump_black, Piece.MayGo, true_or, true_and]

/-- A king that stops next to a red king, with an empty square behind it, is taken. -/
theorem NoBlack.stop_loses (h : NoBlack f.board) (free_stop : ¬ rules.mustGoOn) (less : β < α) (d)
    (squares : f.board f.square = none ∧ f.board (f.square.step d) = redKing ∧
      f.board (f.square.step d.opposite) = none) :
    RedWins rules .red (f.stop blackKing) α :=
  (h.set.set (content := redKing)).stuck.wins
    (.jump (f.taken d squares.1 squares.2.1 rfl (.inl rfl) squares.2.2) (.stop (absurd · free_stop))) less

/-- Red's only jumps are over the king. -/
theorem NoBlack.red_jump (h : NoBlack f.board) {piece} (first : FirstJump .red (f.stop blackKing) piece g) :
    ∃ d, f.board (f.square.step d) = some piece ∧ piece.MayGo d.opposite := by
  obtain ⟨s, d, ⟨_ | _, _⟩, stands, _, may, over, other, _⟩ := first.over
  · have e : s.step d = f.square :=
      Classical.byContradiction fun e => h (s.step d) (by simp [e] at over; simp [over])
    obtain rfl : s = f.square.step d.opposite := by simp [← e]
    exact ⟨d.opposite, by simpa using stands, by cases d <;> exact may⟩
  · simp at other

theorem NoBlack.first_jump (h : NoBlack f.board) (empty : f.board f.square = none) {piece} :
    FirstJump .black (f.stop blackKing) piece g ↔ piece = blackKing ∧ Jump blackKing f g := by
  constructor
  · rintro ⟨s, stands, black, jump⟩
    obtain rfl : s = f.square := Classical.byContradiction fun e => h s (by simp [e] at stands; rwa [stands])
    obtain rfl : blackKing = piece := by simpa using stands
    exact ⟨rfl, by rwa [f.lift empty] at jump⟩
  · rintro ⟨rfl, jump⟩
    exact ⟨f.square, by simp, rfl, by rwa [f.lift empty]⟩

/-- An upper bound on the king's turn, from one on its jumps and, where they are legal, on its steps. -/
theorem NoBlack.turn (h : NoBlack f.board) (empty : f.board f.square = none) (can : ∃ g, Jump blackKing f g)
    (jumps : ∀ g, Jump blackKing f g → Within rules blackKing g α)
    (steps : ¬ rules.mustJump → ∀ d, f.board (f.square.step d) = none →
      RedWins rules .red (Flight.stop ⟨f.board, f.square.step d⟩ blackKing) α) :
    RedWins rules .black (f.stop blackKing) α := by
  refine .black ?_
  rintro after (⟨first, ends⟩ | @⟨s, piece, d, stands, black, _, free, no_jump⟩)
  · obtain ⟨rfl, jump⟩ := (h.first_jump empty).mp first
    exact jumps _ jump after ends
  · obtain rfl : s = f.square := Classical.byContradiction fun e => h s (by simp [e] at stands; rwa [stands])
    obtain rfl : blackKing = piece := by simpa using stands
    rw [f.lift empty]
    exact steps (fun forced =>
      no_jump forced ⟨_, can.imp fun g jump => (h.first_jump empty).mpr ⟨rfl, jump⟩⟩) d
      (by simpa using free)

/-- Some red king has a step, and is an even number of rows from the jumper, which so cannot take it. -/
def Flight.HasSpare (f : Flight) : Prop := ∃ w d, f.board w = redKing ∧ f.board (w.step d) = none ∧
  (w.a + w.b) % 2 = (f.square.a + f.square.b) % 2

theorem Jump.spares {piece w p} (jump : Jump piece f g)
    (h : f.board w = some p ∧ (w.a + w.b) % 2 = (f.square.a + f.square.b) % 2) :
    g.board w = some p ∧ (w.a + w.b) % 2 = (g.square.a + g.square.b) % 2 := by
  obtain ⟨d, _, _, _, _, _, rfl⟩ := jump
  cases d <;> simp [Square.step, Square.ext_iff, h.1] <;> omega

theorem Flight.HasSpare.jump {piece} (h : f.HasSpare) (jump : Jump piece f g) : g.HasSpare := by
  obtain ⟨w, d, stands, free, even⟩ := h
  obtain ⟨stands, even⟩ := jump.spares ⟨stands, even⟩
  exact ⟨w, d, stands, Option.eq_none_iff_forall_ne_some.mpr fun p is => by simp [jump.was is] at free, even⟩

/-- So a king that jumps for ever loses at once. -/
theorem Flight.HasSpare.endless_loses (h : f.HasSpare) (alone : NoBlack f.board)
    (endless : Endless blackKing f after)
    (less : β < α) : RedWins rules .red after α := by
  obtain ⟨w, d, stands, free, even⟩ := h
  have spare := endless.keeps (fun g => g.board w = redKing ∧ (w.a + w.b) % 2 = (g.square.a + g.square.b) % 2)
    ⟨stands, even⟩ (fun _ _ h jump _ => jump.spares h) fun _ h => h.1
  have gone : NoBlack after := fun y black => by
    obtain ⟨p, stands, colour⟩ := Colour.owns_iff.mp black
    exact alone y (by rwa [endless.was stands])
  refine (gone.set.set (content := redKing)).stuck.wins
    (.step spare rfl (.inl rfl) (endless.empty free) ?_) less
  rintro _ ⟨_, _, first⟩
  obtain ⟨s, d, ⟨_ | _, _⟩, _, _, _, over, other, _⟩ := first.over
  · exact gone (s.step d) (by simp [over])
  · simp at other

end Draughts
