import Draughts.Fan.Positions
import Draughts.Meaning.Figure4
import Draughts.Meaning.Figure5
import Draughts.Meaning.Jumps
import Draughts.Meaning.PassedPawns
import Draughts.Values.Countable
import Draughts.Values.Written
/-! Every claim of `Statement.lean` and `GameStatement.lean`, by way of the boards that
`omegaboard generate --layout fan` lays. That the boards defined here are those is not a theorem:
tests/proofs/ compares them. -/
namespace Draughts

theorem relay_standard : Realizes .standard Construction.relay.board := Construction.realizes (by decide)
theorem relay_free_stop : Realizes .freeStop Construction.relay.board := Construction.realizes (by decide)

theorem comb_standard (n) : HasValue .standard .black (Comb.board n) (Cantor.omegaPlus n).tree.rank :=
  Comb.value n rfl
theorem comb_free_stop (n) : HasValue .freeStop .black (Comb.board n) (Cantor.omegaPlus n).tree.rank :=
  Comb.value n rfl

theorem king_guarded_unforced : Realizes .unforced (Construction.king true).board :=
  Construction.realizes (by decide)
theorem king_guarded_free_stop : Realizes .freeStop (Construction.king true).board :=
  Construction.realizes (by decide)
theorem king_fork_free_stop : Realizes .freeStop (Construction.king false).board :=
  Construction.realizes (by decide)

theorem games_standard : RealizesGames .standard Construction.relay.gameBoard :=
  Construction.realizesGames rfl
theorem games_free_stop : RealizesGames .freeStop Construction.relay.gameBoard :=
  Construction.realizesGames rfl

theorem Realizes.countable {rules boardOf} (h : Realizes rules boardOf) {α : Ordinal}
    (countable : α.Countable) : ∃ tree, HasValue rules .black (boardOf tree) α :=
  ((ranks_countable α).mp countable).imp fun tree rank => (h tree).congr rank

theorem theorem2 : Theorem2 := fun _ h => let ⟨_, value⟩ := relay_standard.countable h; ⟨_, value⟩
theorem theorem3 : Theorem3 := fun _ h => let ⟨_, value⟩ := relay_free_stop.countable h; ⟨_, value⟩
theorem theorem4 : Theorem4 := fun _ h =>
  let ⟨tree, value⟩ := king_guarded_unforced.countable h; ⟨_, Construction.loneKing true tree, value⟩

theorem all_claims : Definition1 ∧ RanksAreTheCountableOrdinals ∧ Theorem2 ∧ Theorem3 ∧ Theorem4 ∧
    AreCantorTrees Cantor.tree ∧ ValuesAreUnique ∧ Figure5HasValue2 ∧ PassedPawnsHaveNoValue ∧
    Figure4WinsForBlack :=
  ⟨definition1, ranks_countable, theorem2, theorem3, theorem4,
    cantor_trees, values_unique, figure5_value, passed_pawns, figure4_wins⟩

theorem game_claims : GameValuesAreMinMax ∧ ForeverHasNoValue ∧ TreesHaveTheirRanks ∧ BlackWinsFigure4 :=
  ⟨Game.minMax, Game.forever, Game.tree_value,
    .black ((figure4_wins.1 _).mpr rfl) (.red fun _ move => (figure4_wins.2 ⟨_, move⟩).elim)⟩

end Draughts
