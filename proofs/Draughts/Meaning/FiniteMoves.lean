import Draughts.Meaning.Jumps
/-! A program that lists the moves on a finite board, and the proof that these are just the moves of the
statement. Each jump shortens the list of pieces, so the length of that list bounds the search, and there is
no infinite jump. -/
namespace Draughts

/-- A finite board. If a square is listed twice, the first entry counts. -/
abbrev Pieces := List (Square × Piece)

namespace Pieces

def board (pieces : Pieces) : Board := fun s => pieces.lookup s

def remove (pieces : Pieces) (s : Square) : Pieces := pieces.filter (·.1 ≠ s)

/-- The directions in which a piece may go. -/
def directions (piece : Piece) : List Direction :=
  match piece with
  | ⟨_, true⟩ => [.northEast, .northWest, .southWest, .southEast]
  | ⟨.black, false⟩ => [.northEast, .northWest]
  | ⟨.red, false⟩ => [.southWest, .southEast]

/-- The pieces of one colour, each once. -/
def own (pieces : Pieces) (colour : Colour) : Pieces :=
  pieces.eraseDups.filter fun (s, piece) => pieces.board s = some piece ∧ piece.colour = colour

/-- The single jumps of a lifted piece from `s`: where it lands, and what is left. -/
def hops (pieces : Pieces) (piece : Piece) (s : Square) : List (Square × Pieces) :=
  (directions piece).filterMap fun d =>
    if (pieces.board (s.step d)).any (·.colour ≠ piece.colour) ∧ pieces.board ((s.step d).step d) = none
    then some ((s.step d).step d, pieces.remove (s.step d)) else none

/-- The ways to finish for a piece that has jumped to `s`: its path from there, and the board it leaves.
The fuel must exceed the number of pieces. -/
def endings (rules : Rules) (piece : Piece) : (fuel : Nat) → Pieces → Square → List (List Square × Pieces)
  | 0, _, _ => []
  | fuel + 1, pieces, s =>
    let next := pieces.hops piece s
    (if rules.mustGoOn → next = [] then [([s], (s, piece) :: pieces)] else []) ++
      next.flatMap fun (t, left) => (endings rules piece fuel left t).map fun m => (s :: m.1, m.2)

def jumps (pieces : Pieces) (rules : Rules) (colour : Colour) : List (List Square × Pieces) :=
  (pieces.own colour).flatMap fun (s, piece) =>
    ((pieces.remove s).hops piece s).flatMap fun (t, left) =>
      (endings rules piece (left.length + 1) left t).map fun m => (s :: m.1, m.2)

def steps (pieces : Pieces) (colour : Colour) : List (List Square × Pieces) :=
  (pieces.own colour).flatMap fun (s, piece) =>
    ((directions piece).filter fun d => pieces.board (s.step d) = none).map fun d =>
      ([s, s.step d], (s.step d, piece) :: pieces.remove s)

def canJump (pieces : Pieces) (colour : Colour) : Bool :=
  (pieces.own colour).any fun (s, piece) => !((pieces.remove s).hops piece s).isEmpty

end Pieces

/-- Every legal move, once for each path: the squares on which the piece stands, and the board it leaves. -/
def moves (rules : Rules) (colour : Colour) (pieces : Pieces) : List (List Square × Pieces) :=
  pieces.jumps rules colour ++ if rules.mustJump → !pieces.canJump colour then pieces.steps colour else []

variable {rules : Rules} {colour : Colour} {pieces : Pieces} {piece : Piece} {s : Square} {after : Board}

namespace Pieces

theorem board_cons : board ((s, piece) :: pieces) = pieces.board.set s piece := by
  funext t
  grind [board, Board.set]

theorem board_remove : (pieces.remove s).board = pieces.board.set s none := by
  funext t
  induction pieces <;> grind [board, remove, Board.set]

theorem mem_of_board (h : pieces.board s = some piece) : (s, piece) ∈ pieces := by
  grind [board, List.lookup_eq_some_iff]

theorem mem_directions {d} : d ∈ directions piece ↔ piece.MayGo d := by
  rcases piece with ⟨_ | _, _ | _⟩ <;> cases d <;> simp [directions, Piece.MayGo]

theorem mem_own : (s, piece) ∈ pieces.own colour ↔ pieces.board s = some piece ∧ piece.colour = colour := by
  simpa [own] using fun h _ => mem_of_board h

theorem jump_iff {g} :
    Jump piece ⟨pieces.board, s⟩ g ↔ ∃ hop ∈ pieces.hops piece s, g = ⟨hop.2.board, hop.1⟩ := by
  simp only [Jump, hops, List.mem_filterMap, mem_directions, Option.ite_none_right_eq_some,
    Option.any_eq_true, decide_eq_true_eq, Option.some.injEq, ← board_remove]
  constructor
  · rintro ⟨d, enemy, may, stands, hostile, free, rfl⟩
    exact ⟨_, ⟨d, may, ⟨⟨enemy, stands, hostile⟩, free⟩, rfl⟩, rfl⟩
  · rintro ⟨_, ⟨d, may, ⟨⟨enemy, stands, hostile⟩, free⟩, rfl⟩, rfl⟩
    exact ⟨d, enemy, may, stands, hostile, free, rfl⟩

theorem hops_eq_nil : pieces.hops piece s = [] ↔ ¬ ∃ g, Jump piece ⟨pieces.board, s⟩ g := by
  simp only [jump_iff, List.eq_nil_iff_forall_not_mem]
  exact ⟨fun h ⟨_, hop, mem, _⟩ => h hop mem, fun h hop mem => h ⟨_, hop, mem, rfl⟩⟩

theorem length_hop {hop} (h : hop ∈ pieces.hops piece s) : hop.2.length < pieces.length := by
  simp only [hops, List.mem_filterMap, Option.ite_none_right_eq_some, Option.any_eq_true] at h
  obtain ⟨d, _, ⟨⟨enemy, stands, _⟩, _⟩, ⟨⟩⟩ := h
  exact List.length_filter_lt_length_iff_exists.mpr ⟨_, mem_of_board stands, by simp⟩

theorem ends_iff {fuel} (enough : pieces.length < fuel) : Ends rules piece ⟨pieces.board, s⟩ after ↔
    ∃ m ∈ endings rules piece fuel pieces s, after = m.2.board := by
  induction fuel generalizing pieces s with
  | zero => omega
  | succ fuel ih =>
    have ih {hop} (h : hop ∈ pieces.hops piece s) := @ih hop.2 hop.1 (by have := length_hop h; omega)
    rw [ends_iff_stop_or_jump, ← hops_eq_nil, ← board_cons]
    simp only [endings, jump_iff, List.mem_append, or_and_right, exists_or, List.mem_flatMap, List.mem_map]
    refine or_congr (by simp only [List.mem_ite_nil_right]; simp [and_assoc]) ⟨?_, ?_⟩
    · rintro ⟨_, ⟨hop, mem, rfl⟩, ends⟩
      obtain ⟨m, listed, same⟩ := (ih mem).mp ends
      exact ⟨_, ⟨hop, mem, m, listed, rfl⟩, same⟩
    · rintro ⟨_, ⟨hop, mem, m, listed, rfl⟩, same⟩
      exact ⟨_, ⟨hop, mem, rfl⟩, (ih mem).mpr ⟨m, listed, same⟩⟩

theorem firstJump_iff {g} : FirstJump colour pieces.board piece g ↔ ∃ s,
    (s, piece) ∈ pieces.own colour ∧ ∃ hop ∈ (pieces.remove s).hops piece s, g = ⟨hop.2.board, hop.1⟩ := by
  simp only [FirstJump, ← board_remove, jump_iff, mem_own, and_assoc]

theorem canJump_iff : pieces.canJump colour ↔ ∃ piece g, FirstJump colour pieces.board piece g := by
  simp only [canJump, firstJump_iff, List.any_eq_true, Bool.not_eq_true',
    List.isEmpty_eq_false_iff_exists_mem]
  exact ⟨fun ⟨(s, piece), own, hop, mem⟩ => ⟨piece, _, s, own, hop, mem, rfl⟩,
    fun ⟨_, _, _, own, hop, mem, _⟩ => ⟨_, own, hop, mem⟩⟩

end Pieces

open Pieces in
theorem move_iff : Move rules colour pieces.board after ↔
    ∃ m ∈ moves rules colour pieces, after = m.2.board := by
  simp only [moves, jumps, steps, List.mem_append, List.mem_ite_nil_right, List.mem_flatMap, List.mem_map,
    List.mem_filter, mem_directions, decide_eq_true_eq, Bool.not_eq_true', ← Bool.not_eq_true, canJump_iff]
  constructor
  · rintro (⟨first, ends⟩ | ⟨stands, own, may, free, allowed⟩)
    · obtain ⟨s, own, hop, mem, rfl⟩ := firstJump_iff.mp first
      obtain ⟨m, listed, same⟩ := (ends_iff (Nat.lt_succ_self _)).mp ends
      exact ⟨_, .inl ⟨_, own, hop, mem, m, listed, rfl⟩, same⟩
    · refine ⟨_, .inr ⟨allowed, _, mem_own.mpr ⟨stands, own⟩, _, ⟨may, free⟩, rfl⟩, ?_⟩
      rw [board_cons, board_remove]
  · rintro ⟨_, ⟨⟨s, piece⟩, own, hop, mem, m, listed, rfl⟩ |
      ⟨allowed, ⟨s, piece⟩, own, d, ⟨may, free⟩, rfl⟩, rfl⟩
    · exact .jump (firstJump_iff.mpr ⟨s, own, hop, mem, rfl⟩)
        ((ends_iff (Nat.lt_succ_self _)).mpr ⟨m, listed, rfl⟩)
    · rw [board_cons, board_remove]
      exact .step (mem_own.mp own).1 (mem_own.mp own).2 may free allowed

end Draughts
