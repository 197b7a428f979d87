import Draughts.Fan.Positions
import Draughts.Meaning.Figure4
import Draughts.Meaning.Figure5
import Draughts.Meaning.Jumps
import Draughts.Meaning.PassedPawns
import Draughts.Values.Countable
/-! Every claim of `Statement.lean`, and the same theorems for the boards that omegaboard lays. -/
namespace Draughts

example : Definition1 := definition1
example : RanksAreTheCountableOrdinals := ranks_countable
example : AreCantorTrees Cantor.tree := cantor_trees
example : ValuesAreUnique := values_unique
example : Figure5HasValue2 := figure5_value
example : PassedPawnsHaveNoValue := passed_pawns
example : Figure4WinsForBlack := figure4_wins

theorem relay_standard : Realizes .standard Construction.relay.board := Construction.realizes (by decide)
theorem relay_free_stop : Realizes .freeStop Construction.relay.board := Construction.realizes (by decide)

theorem comb_standard (n) : HasValue .standard .black (Comb.board n) (Cantor.omegaPlus n).tree.rank := Comb.value n rfl
theorem comb_free_stop (n) : HasValue .freeStop .black (Comb.board n) (Cantor.omegaPlus n).tree.rank := Comb.value n rfl

theorem king_guarded_unforced : Realizes .unforced (Construction.king true).board := Construction.realizes (by decide)
theorem king_guarded_free_stop : Realizes .freeStop (Construction.king true).board := Construction.realizes (by decide)
theorem king_fork_free_stop : Realizes .freeStop (Construction.king false).board := Construction.realizes (by decide)

theorem theorem2 : Theorem2 := ⟨_, relay_standard⟩
theorem theorem3 : Theorem3 := ⟨_, relay_free_stop⟩
theorem theorem4 : Theorem4 := ⟨_, king_guarded_unforced, Construction.loneKing true⟩

end Draughts
