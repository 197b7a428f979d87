import Draughts.Relay.Play
/-! Theorems 2 and 3, and the theorem on open games, for any placing of relays. -/
namespace Draughts.Placing
open Growth (up)
variable {G : Game} {Site : Type} {P : Placing .relay G Site} {s : Site} {board : Board}

theorem Starts.running (h : P.Starts .relayStart s board) : P.Running (firstFlight up board) s := by
  refine ⟨h.arrived, fun c black out => ?_⟩
  simp only [firstFlight, Board.set_apply] at black
  repeat (split at black; cases black)
  exact absurd (h.black c out black) ‹_›

theorem Starts.first_jump (h : P.Starts .relayStart s board) (piece g) :
    FirstJump .black board piece g ↔ piece = blackPawn ∧ g = firstFlight up board := by
  have shows := h.shows
  simp [Gadget.relayStart, Gadget.start] at shows
  have only g : Jump blackPawn ⟨board.set (up.go origin 0 0) none, up.go origin 0 0⟩ g ↔
      g = firstFlight up board := by
    simp [jump_black, Piece.MayGo, Flight.over, firstFlight, shows]
  constructor
  · rintro ⟨c, stands, black, jump⟩
    have owns : Colour.black.Owns (board c) := by rwa [stands]
    obtain rfl := h.black c (fun room => (h.untouched.caged h.valid room owns).no_jump stands jump) owns
    obtain rfl : blackPawn = piece := by simpa [shows] using stands
    exact ⟨rfl, (only g).mp jump⟩
  · rintro ⟨rfl, is⟩
    exact ⟨up.go origin 0 0, by simp [shows], rfl, (only g).mpr is⟩

/-- If the first site holds the children of the root, the board stands for the root. -/
theorem Starts.standsFor (h : P.Starts .relayStart s board) {root} (opens : P.Opens s root) (rules) :
    P.StandsFor rules board root := .inr ⟨_, _, _, h.first_jump, .refl, h.running, opens⟩

theorem StandsFor.hasValue_iff {rules : Rules} {node α} (h : P.StandsFor rules board node)
    (forced : rules.mustJump) : HasValue rules .black board α ↔ G.HasValue node α := by
  simp only [HasValue, Game.HasValue, h.redWins_iff forced]

theorem Starts.relay_value {P : Placing .relay .trees Site} (h : P.Starts .relayStart s board) {tree : Tree}
    (root : P.Opens s tree) {rules : Rules} (forced : rules.mustJump) :
    HasValue rules .black board tree.rank :=
  ((h.standsFor root rules).hasValue_iff forced).mpr (Game.tree_value tree)

end Draughts.Placing
