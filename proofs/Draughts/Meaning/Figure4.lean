import Draughts.Meaning.Jumps
/-! The paper's Figure 4 is won by an infinite jump. On each rung of the ladder the pawn has just one jump, to
the next rung, and it may not stop. Every red pawn is taken in time, so the move leaves an empty board. -/
namespace Draughts

private def pawn : Piece := ⟨.black, false⟩

/-- The flight of the pawn after n jumps. -/
private def rung (n : Nat) : Flight :=
  ⟨fun s => if s.b = 0 ∧ 2 * n < s.a ∧ s.a % 2 = 1 then some ⟨.red, false⟩ else none, ⟨2 * n, 0⟩⟩

private theorem jump_rung {n g} : Jump pawn (rung n) g ↔ g = rung (n + 1) := by
  have next : rung (n + 1) = ⟨(rung n).board.set ((rung n).square.step .northEast) none,
      ((rung n).square.step .northEast).step .northEast⟩ := by
    simp only [rung, Square.step, Flight.mk.injEq]
    exact ⟨funext fun ⟨a, b⟩ => by grind [Board.set], by grind⟩
  rw [next]
  constructor
  · rintro ⟨d, enemy, _, stands, _, _, rfl⟩
    obtain rfl : d = .northEast := by cases d <;> grind [rung, Square.step]
    rfl
  · refine fun h => ⟨.northEast, ⟨.red, false⟩, by simp [Piece.MayGo, pawn], ?_, nofun, ?_, h⟩ <;>
      grind [rung, Square.step]

private theorem firstJump_figure4 {piece g} :
    FirstJump .black figure4 piece g ↔ piece = pawn ∧ g = rung 1 := by
  have lifted : ⟨figure4.set ⟨0, 0⟩ none, ⟨0, 0⟩⟩ = rung 0 :=
    congrArg (Flight.mk · _) (funext fun s => by grind [figure4, Board.set])
  constructor
  · rintro ⟨s, stands, black, jump⟩
    obtain ⟨rfl, rfl⟩ : s = ⟨0, 0⟩ ∧ piece = pawn := by grind [figure4, pawn]
    exact ⟨rfl, jump_rung.mp (lifted ▸ jump)⟩
  · rintro ⟨rfl, rfl⟩
    exact ⟨⟨0, 0⟩, rfl, rfl, lifted ▸ jump_rung.mpr rfl⟩

private theorem ends_rung {f after} (ends : Ends .standard pawn f after) (n : Nat) (start : f = rung n) :
    after = fun _ => none := by
  induction ends generalizing n with
  | stop stuck => exact absurd ⟨_, start ▸ jump_rung.mpr rfl⟩ (stuck rfl)
  | more jump _ ih => exact ih (n + 1) (jump_rung.mp (start ▸ jump))
  | forever path jumps left =>
    have along (k : Nat) : path k = rung (n + k) := by
      induction k with
      | zero => exact start
      | succ k ih => exact jump_rung.mp (ih ▸ jumps k)
    refine funext fun s => Option.eq_none_iff_forall_ne_some.mpr fun p stands => ?_
    have := along s.a.toNat ▸ (left s p).mp stands s.a.toNat
    grind [rung]

theorem figure4_wins : Figure4WinsForBlack := by
  have first : FirstJump .black figure4 pawn (rung 1) := firstJump_figure4.mpr ⟨rfl, rfl⟩
  have only {after} (move : Move .standard .black figure4 after) : after = fun _ => none := by
    cases move with
    | jump first ends =>
      obtain ⟨rfl, start⟩ := firstJump_figure4.mp first
      exact ends_rung ends 1 start
    | step _ _ _ _ allowed => exact absurd ⟨_, _, first⟩ (allowed rfl)
  obtain ⟨_, move⟩ := first.exists_move (rules := .standard)
  refine ⟨fun after => ⟨only, fun h => h ▸ only move ▸ move⟩, ?_⟩
  rintro ⟨_, ⟨⟨_, ⟨⟩, _⟩, _⟩ | ⟨⟨⟩⟩⟩

end Draughts
