import Draughts.Values.Order
/-! Moves on any board: how a jump goes on, how it ends, and when Red wins at once. -/
namespace Draughts

abbrev blackPawn : Piece := ⟨.black, false⟩
abbrev blackKing : Piece := ⟨.black, true⟩
abbrev redPawn : Piece := ⟨.red, false⟩
abbrev redKing : Piece := ⟨.red, true⟩

/-- Whether what stands on a square is a piece of this colour. -/
@[simp] def Colour.Owns (colour : Colour) : Option Piece → Prop
  | some piece => piece.colour = colour
  | none => False

instance {colour : Colour} {content} : Decidable (colour.Owns content) := by
  cases content <;> unfold Colour.Owns <;> infer_instance

theorem Colour.owns_iff {colour : Colour} {content} :
    colour.Owns content ↔ ∃ p, content = some p ∧ p.colour = colour := by
  cases content <;> simp

def Direction.opposite : Direction → Direction
  | .northEast => .southWest | .northWest => .southEast
  | .southWest => .northEast | .southEast => .northWest

attribute [simp] Direction.opposite.eq_1 Direction.opposite.eq_2
  Direction.opposite.eq_3 Direction.opposite.eq_4

theorem Direction.forall {P : Direction → Prop} :
    (∀ d, P d) ↔ P .northEast ∧ P .northWest ∧ P .southWest ∧ P .southEast :=
  ⟨fun h => ⟨h _, h _, h _, h _⟩, fun h d => by cases d <;> simp [h]⟩

theorem Direction.exists {P : Direction → Prop} :
    (∃ d, P d) ↔ P .northEast ∨ P .northWest ∨ P .southWest ∨ P .southEast :=
  ⟨fun ⟨d, h⟩ => by cases d <;> simp [h], by rintro (h | h | h | h) <;> exact ⟨_, h⟩⟩

theorem Square.ext_iff {s t : Square} : s = t ↔ s.a = t.a ∧ s.b = t.b := by
  cases s; cases t; simp

@[simp] theorem Square.step_opposite (s : Square) (d : Direction) : (s.step d).step d.opposite = s := by
  cases d <;> simp [step]

@[simp] theorem Square.step_ne (s : Square) (d : Direction) : s.step d ≠ s := by
  cases d <;> simp [step, Square.ext_iff] <;> omega

@[simp] theorem Square.step_step_ne (s : Square) (d : Direction) : (s.step d).step d ≠ s := by
  cases d <;> simp [step, Square.ext_iff] <;> omega

@[simp] theorem Direction.opposite_opposite (d : Direction) : d.opposite.opposite = d := by cases d <;> rfl

@[simp] theorem Board.set_apply (board : Board) (s t content) :
    board.set s content t = if t = s then content else board t := rfl

/-- The flight after one jump in this direction. -/
def Flight.over (f : Flight) (d : Direction) : Flight :=
  ⟨f.board.set (f.square.step d) none, (f.square.step d).step d⟩

/-- The board when the piece stops where it is. -/
abbrev Flight.stop (f : Flight) (piece : Piece) : Board := f.board.set f.square piece

variable {rules : Rules} {piece : Piece} {f g : Flight} {board after : Board} {α β : Ordinal}

theorem Flight.lift (empty : f.board f.square = none) : (f.stop piece).set f.square none = f.board := by
  funext s; by_cases e : s = f.square <;> simp [e, empty]

theorem jump_black {isKing} : Jump ⟨.black, isKing⟩ f g ↔ ∃ d, Piece.MayGo ⟨.black, isKing⟩ d ∧
    Colour.red.Owns (f.board (f.square.step d)) ∧ f.board ((f.square.step d).step d) = none ∧
      g = f.over d := by
  refine exists_congr fun d => ?_
  rcases f.board (f.square.step d) with _ | ⟨_ | _, _⟩ <;> simp [Flight.over]

/-- A jump only removes a piece. -/
theorem Jump.was (h : Jump piece f g) {s p} (is : g.board s = some p) : f.board s = some p := by
  obtain ⟨d, _, _, _, _, _, rfl⟩ := h
  simp at is; exact is.2

theorem FirstJump.over {colour} (h : FirstJump colour board piece g) : ∃ s d enemy,
    board s = some piece ∧ piece.colour = colour ∧ piece.MayGo d ∧ board (s.step d) = some enemy ∧
    enemy.colour ≠ colour ∧ board ((s.step d).step d) = none ∧ g = Flight.over ⟨board.set s none, s⟩ d := by
  obtain ⟨s, stands, rfl, d, enemy, may, over, other, free, rfl⟩ := h
  exact ⟨s, d, enemy, stands, rfl, may, by simpa using over, other, by simpa using free, rfl⟩

/-! ## Infinite jumps -/

/-- From `f` the piece jumps for ever, which leaves the board `after`. -/
def Endless (piece : Piece) (f : Flight) (after : Board) : Prop :=
  ∃ path : Nat → Flight, path 0 = f ∧ (∀ n, Jump piece (path n) (path (n + 1))) ∧
    ∀ s p, after s = some p ↔ ∀ n, (path n).board s = some p

theorem endless_iff : Endless piece f after ↔ ∃ g, Jump piece f g ∧ Endless piece g after := by
  constructor
  · rintro ⟨path, rfl, jumps, limit⟩
    refine ⟨path 1, jumps 0, fun n => path (n + 1), rfl, fun n => jumps _, fun s p => ?_⟩
    exact (limit s p).trans ⟨fun h n => h _, fun h n => (jumps n).was (h n)⟩
  · rintro ⟨_, jump, path, rfl, jumps, limit⟩
    refine ⟨fun | 0 => f | n + 1 => path n, rfl, fun | 0 => jump | n + 1 => jumps n, fun s p => ?_⟩
    exact (limit s p).trans ⟨fun h => fun | 0 => jump.was (h 0) | n + 1 => h n, fun h n => h (n + 1)⟩

theorem Endless.was (h : Endless piece f after) {s p} (is : after s = some p) : f.board s = some p := by
  obtain ⟨path, rfl, _, limit⟩ := h
  exact (limit s p).mp is 0

theorem Endless.empty (h : Endless piece f after) {s} (empty : f.board s = none) : after s = none :=
  Option.eq_none_iff_forall_ne_some.mpr fun p is => by simp [h.was is] at empty

/-- A piece survives an infinite jump if some invariant of the flight keeps it on the board. -/
theorem Endless.keeps (h : Endless piece f after) {s p} (I : Flight → Prop) (start : I f)
    (step : ∀ g g', I g → Jump piece g g' → Endless piece g after → I g')
    (has : ∀ g, I g → g.board s = some p) : after s = some p := by
  obtain ⟨path, rfl, jumps, limit⟩ := h
  have tail n : ∀ s p, after s = some p ↔ ∀ k, (path (n + k)).board s = some p := by
    induction n with
    | zero => simpa using limit
    | succ n ih =>
      simp only [ih, Nat.add_right_comm n 1]
      exact fun s p => ⟨fun h k => h (k + 1), fun h k => (jumps _).was (h k)⟩
  refine (limit s p).mpr fun n => has _ ?_
  induction n with
  | zero => exact start
  | succ n ih => exact step _ _ ih (jumps n) ⟨fun k => path (n + k), rfl, fun _ => jumps _, tail n⟩

/-! ## Bounds on the rest of a move of Black's -/

/-- However Black ends the move from here, Red wins within `α`. -/
def Within (rules : Rules) (piece : Piece) (f : Flight) (α : Ordinal) : Prop :=
  ∀ after, Ends rules piece f after → RedWins rules .red after α

theorem Within.jump (h : Within rules piece f α) (jump : Jump piece f g) : Within rules piece g α :=
  fun _ ends => h _ (.more jump ends)

/-- The piece stops, or jumps once more. -/
theorem Ends.next (h : Ends rules piece f after) :
    after = f.stop piece ∨ ∃ g, Jump piece f g ∧ Ends rules piece g after := by
  cases h with
  | stop => exact .inl rfl
  | more jump ends => exact .inr ⟨_, jump, ends⟩
  | forever path jumps limit =>
    obtain ⟨_, jump, rest, rfl, jumps, limit⟩ := endless_iff.mp ⟨path, rfl, jumps, limit⟩
    exact .inr ⟨_, jump, .forever rest jumps limit⟩

/-- After finitely many jumps the piece is stuck or in `P`, and Red wins within `α` if it stops before. -/
inductive Until (rules : Rules) (piece : Piece) (α : Ordinal) (P : Flight → Prop) : Flight → Prop
  | here {f : Flight} : P f → Until rules piece α P f
  | jump {f : Flight} : RedWins rules .red (f.stop piece) α →
    (∀ g, Jump piece f g → Until rules piece α P g) →
      Until rules piece α P f

/-- An upper bound follows from an invariant `P` to which the jumps keep returning. -/
theorem Until.within {P} (h : Until rules piece α P f)
    (returns : ∀ f, P f → RedWins rules .red (f.stop piece) α ∧ ∀ g, Jump piece f g → Until rules piece α P g)
    (forever : ∀ after, Endless piece f after → RedWins rules .red after α) : Within rules piece f α := by
  have unfold {f} (h : Until rules piece α P f) := by
    show RedWins rules .red (f.stop piece) α ∧ ∀ g, Jump piece f g → Until rules piece α P g
    cases h with
    | here h => exact returns _ h
    | jump stop on => exact ⟨stop, on⟩
  intro after ends
  induction ends with
  | stop => exact (unfold h).1
  | more jump _ ih => exact ih ((unfold h).2 _ jump) fun _ e => forever _ (endless_iff.mpr ⟨_, jump, e⟩)
  | forever path jumps limit => exact forever _ ⟨path, rfl, jumps, limit⟩

theorem Ends.of_stuck (stuck : ¬ ∃ g, Jump piece f g) (h : Ends rules piece f after) :
    after = f.stop piece :=
  h.next.resolve_right fun ⟨g, jump, _⟩ => stuck ⟨g, jump⟩

theorem RedWins.within (h : RedWins rules .black board α) (first : FirstJump .black board piece g) :
    Within rules piece g α := by
  cases h with | black all => exact fun _ ends => all _ (.jump first ends)

theorem RedWins.pos (h : RedWins rules .red board α) : Ordinal.ofNat 0 < α := by
  cases h with | red _ less => exact Ordinal.lt_of_le_of_lt (Ordinal.zero_le _) less

/-! ## Wins at once -/

def BlackIsStuck (rules : Rules) (board : Board) : Prop := ¬ ∃ after, Move rules .black board after

theorem BlackIsStuck.redWins (h : BlackIsStuck rules board) (α) : RedWins rules .black board α :=
  .black fun after move => (h ⟨after, move⟩).elim

theorem BlackIsStuck.wins (h : BlackIsStuck rules after) (move : Move rules .red board after) (less : β < α) :
    RedWins rules .red board α := .red move less (h.redWins β)

/-- A red piece next to Black's piece takes it, if the square beyond is empty. -/
theorem Flight.taken (f : Flight) (d : Direction) {isKing taker} (empty : f.board f.square = none)
    (stands : f.board (f.square.step d) = some taker) (red : taker.colour = .red)
    (may : taker.MayGo d.opposite)
    (free : f.board (f.square.step d.opposite) = none) :
    FirstJump .red (f.stop ⟨.black, isKing⟩) taker
      ⟨f.board.set (f.square.step d) none, f.square.step d.opposite⟩ := by
  have ne := f.square.step_ne
  refine ⟨f.square.step d, by simp [stands], red, d.opposite, ⟨.black, isKing⟩, may, ?_⟩
  simp only [Square.step_opposite, Board.set_apply, (ne d).symm, ne, red, free]
  refine ⟨by simp, by simp, by simp, ?_⟩
  congr 1; funext s
  by_cases e : s = f.square <;> simp [e, empty]

end Draughts
