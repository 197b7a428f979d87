import Draughts.Placing.Arrival
/-! A whole board: the start, with Black's piece on the origin, and the placing beyond its first jump. -/
namespace Draughts

abbrev origin : Square := ⟨0, 0⟩

/-- The squares round the origin, of which one jump along `a` leads to the first site. -/
def Gadget.start (piece rung : Piece) (others : List Cell) : Gadget where
  cells := [⟨0, 0, piece⟩, ⟨1, 0, rung⟩, ⟨2, 0, none⟩, ⟨2, -1, none⟩, ⟨0, 1, none⟩, ⟨-1, 0, none⟩,
    ⟨0, -1, none⟩] ++ others
  exits := [⟨.a, 2, 0⟩]

def Gadget.relayStart : Gadget := .start blackPawn redPawn []

/-- Two guardians take a king that steps away. Without them, a spare king gives Red a move. -/
def Gadget.kingStart : (guarded : Bool) → Gadget
  | true => .start blackKing redKing [⟨1, 1, redKing⟩, ⟨-1, -1, redKing⟩, ⟨-1, 1, none⟩, ⟨1, -1, none⟩]
  | false => .start blackKing redKing [⟨-2, 2, redKing⟩, ⟨-2, 1, none⟩]

namespace Placing
variable {kit : Kit} {G : Game} {Site : Type} (P : Placing kit G Site)

structure Starts (start : Gadget) (s : Site) (board : Board) : Prop where
  valid : P.valid s
  entry : P.entry s = kit.growth.go origin 2 0
  untouched : P.Untouched board s
  shows : ∀ cell ∈ start.cells, board (kit.growth.go origin cell.a cell.b) = cell.content
  outside : ∀ cell ∈ start.cells, ¬ P.room s (kit.growth.go origin cell.a cell.b)
  black : ∀ y, ¬ P.room s y → Colour.black.Owns (board y) → y = kit.growth.go origin 0 0

/-- Black's piece after its first jump. -/
def _root_.Draughts.firstFlight (g : Growth) (board : Board) : Flight :=
  ⟨(board.set (g.go origin 0 0) none).set (g.go origin 1 0) none, g.go origin 2 0⟩

variable {P}

theorem Starts.arrived {piece rung others s board} (h : P.Starts (.start piece rung others) s board) :
    P.Arrived (firstFlight kit.growth board) s := by
  have shows := h.shows
  have outside := h.outside
  simp [Gadget.start] at shows outside
  refine ⟨h.valid, by simp [firstFlight, h.entry], fun y room => ?_, by simp [firstFlight, h.entry, shows]⟩
  rw [← h.untouched y room]
  refine (if_neg ?_).trans (if_neg ?_) <;> rintro rfl <;> simp [outside] at room

end Draughts.Placing
