import Draughts.Meaning.FiniteMoves
import Draughts.Values.Definition1
/-! The paper's Figure 5 has value 2. On a finite board, whether Red wins within n moves is settled by a
search of all lines of play. The search finds a win in two moves, and none in one. -/
namespace Draughts
open Ordinal

/-- Red, who is to move, wins within this many moves. -/
def Pieces.winsWithin (rules : Rules) : Nat → Pieces → Bool
  | 0, _ => false
  | n + 1, pieces =>
    (moves rules .red pieces).any fun m => (moves rules .black m.2).all fun r => winsWithin rules n r.2

theorem Pieces.winsWithin_iff {rules : Rules} {n : Nat} {pieces : Pieces} :
    pieces.winsWithin rules n ↔ RedWins rules .red pieces.board (.ofNat n) := by
  induction n generalizing pieces with
  | zero => exact ⟨nofun, fun | .red _ lt _ => absurd (zero_le _) lt⟩
  | succ n ih =>
    simp only [winsWithin, List.any_eq_true, List.all_eq_true, ih]
    constructor
    · refine fun ⟨m, mem, wins⟩ => .red (move_iff.mpr ⟨m, mem, rfl⟩) (lt_succ_iff.mpr (le_refl _)) ?_
      refine .black fun _ reply => ?_
      obtain ⟨r, mem, rfl⟩ := move_iff.mp reply
      exact wins r mem
    · rintro (_ | ⟨move, lt, wins⟩)
      obtain ⟨m, mem, rfl⟩ := move_iff.mp move
      have .black wins := wins.mono (lt_succ_iff.mp lt)
      exact ⟨m, mem, fun r mem => wins _ (move_iff.mpr ⟨r, mem, rfl⟩)⟩

theorem figure5_value : Figure5HasValue2 := by
  let pawn : Piece := ⟨.red, false⟩
  let pieces : Pieces := [(⟨0, 0⟩, ⟨.black, true⟩), (⟨1, 1⟩, pawn), (⟨3, 0⟩, pawn), (⟨4, 0⟩, pawn)]
  have same : figure5 = pieces.board := by
    funext s
    simp only [pieces, Pieces.board_cons]
    grind [figure5, Board.set, Pieces.board]
  have two : pieces.winsWithin .standard 2 := by decide +kernel
  have one : ¬ pieces.winsWithin .standard 1 := by decide +kernel
  rw [Pieces.winsWithin_iff, ← same] at one two
  exact ⟨two, fun β wins => succ_le_iff.mpr fun le => one (wins.mono le)⟩

end Draughts
