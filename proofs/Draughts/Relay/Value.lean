import Draughts.Placing.Start
import Draughts.Relay.Bounds
/-! Theorems 2 and 3 for any placing of relays. -/
namespace Draughts.Placing
open Growth (up)
variable {Site : Type} {P : Placing .relay Site} {s : Site} {board : Board}

theorem Starts.running (h : P.Starts .relayStart s board) : P.Running (firstFlight up board) s := by
  refine ⟨h.arrived, fun c black out => ?_⟩
  simp only [firstFlight, Board.set_apply] at black
  repeat (split at black; cases black)
  exact absurd (h.black c out black) ‹_›

theorem Starts.first_jump (h : P.Starts .relayStart s board) (piece g) :
    FirstJump .black board piece g ↔ piece = blackPawn ∧ g = firstFlight up board := by
  have shows := h.shows
  simp [Gadget.relayStart, Gadget.start] at shows
  constructor
  · intro first
    obtain ⟨c, d, _, stands, black, may, over, _, free, rfl⟩ := first.over
    have owns : Colour.black.Owns (board c) := by rwa [stands]
    obtain rfl := (h.black c · owns) fun room => by
      obtain ⟨caged, walls⟩ := laid_caged h.valid room (h.untouched c room ▸ owns)
      exact Caged.no_jump ⟨h.untouched c room ▸ caged.1,
        fun w wall => h.untouched w (walls w wall) ▸ caged.2 w wall⟩
        stands may free
    obtain rfl : blackPawn = piece := by simpa [shows] using stands
    cases d <;> simp [shows] at over
    simp [Flight.over, firstFlight]
  · rintro ⟨rfl, rfl⟩
    refine ⟨up.go origin 0 0, ?_, rfl, ?_⟩ <;> simp [jump_pawn, firstFlight, shows]

/-- If the first site holds the children of the root, the value is the rank of the tree. -/
theorem Starts.relay_value (h : P.Starts .relayStart s board) {tree : Tree}
    (root : ∀ child, P.holds s child ↔ child.IsChild tree) {rules : Rules} (forced : rules.mustJump) :
    HasValue rules .black board tree.rank := by
  have first := (h.first_jump _ _).mpr ⟨rfl, rfl⟩
  have below α : P.Below s α ↔ tree.rank ≤ α := by simp only [Chart.Below, root, Tree.rank_le_iff]
  refine ⟨.black ?_, fun β wins => (below β).mp (h.running.at_least forced (wins.within first))⟩
  rintro after (⟨first, ends⟩ | ⟨_, _, _, _, no_jump⟩)
  · obtain ⟨rfl, rfl⟩ := (h.first_jump _ _).mp first
    exact h.running.at_most forced ((below _).mpr (Ordinal.le_refl _)) after ends
  · exact (no_jump forced ⟨_, _, first⟩).elim

end Draughts.Placing
