import Draughts.Placing.Placing
/-! Black's piece on the ladders of a placing, while the board ahead of it is as it was laid. -/
namespace Draughts.Placing
variable {kit : Kit} {G : Game} {Site : Type} (P : Placing kit G Site)

def InZone (s : Site) (y : Square) : Prop :=
  ∃ cell ∈ (P.gadget s).cells, y = kit.growth.go (P.entry s) cell.a cell.b

def Untouched (board : Board) (s : Site) : Prop := ∀ y, P.room s y → board y = P.pieces s y

/-- Two boards differ only in the zone of the site. -/
def SameOutside (s : Site) (board board' : Board) : Prop := ∀ y, ¬ P.InZone s y → board' y = board y

/-- The piece has landed on the entry of an untouched site, and there is nothing behind it. -/
structure Arrived (f : Flight) (s : Site) : Prop where
  valid : P.valid s
  square : f.square = kit.growth.go (P.entry s) 0 0
  untouched : P.Untouched f.board s
  behind : f.board (kit.growth.go (P.entry s) 0 0) = none ∧
    f.board (kit.growth.go (P.entry s) (-1) 0) = none ∧
    f.board (kit.growth.go (P.entry s) 0 (-1)) = none

theorem exists_exit {s} (ladder : (P.kind s).IsLadder) : ∃ e, e ∈ (P.gadget s).exits := by
  rcases is : P.kind s with (_ | _) | _ | _ | _ | _ <;>
    simp [Chart.gadget, is, Kit.gadget, Gadget.jump, Gadget.fork] at ladder ⊢

variable {P} {f g : Flight} {s : Site} {board board' : Board}

theorem Untouched.shows (h : P.Untouched board s) (valid : P.valid s) {kind} (is : P.kind s = kind) :
    ∀ cell ∈ (kit.gadget kind).cells, board (kit.growth.go (P.entry s) cell.a cell.b) = cell.content := by
  subst is
  intro cell mem
  obtain ⟨room, laid, _⟩ := P.zone valid cell mem
  exact (h _ room).trans laid

theorem Arrived.eta (h : P.Arrived f s) : f = ⟨f.board, kit.growth.go (P.entry s) 0 0⟩ := by rw [← h.square]

theorem inZone_of {kind} (is : P.kind s = kind) {i j}
    (mem : ∃ cell ∈ (kit.gadget kind).cells, cell.a = i ∧ cell.b = j) :
    P.InZone s (kit.growth.go (P.entry s) i j) := by
  obtain ⟨cell, mem, rfl, rfl⟩ := mem
  exact ⟨cell, by rwa [Chart.gadget, is], rfl⟩

theorem SameOutside.refl : P.SameOutside s board board := fun _ _ => rfl

theorem SameOutside.set (h : P.SameOutside s board board') {y content} (inside : P.InZone s y) :
    P.SameOutside s board (board'.set y content) :=
  fun z outside => by rw [Board.set_apply, if_neg fun e : z = y => outside (e ▸ inside), h z outside]

/-- Play that keeps within the zone leaves the sites beyond the exits untouched. -/
theorem Arrived.leave (h : P.Arrived f s) (e : Exit) (exit : e ∈ (P.gadget s).exits)
    (same : P.SameOutside s f.board board)
    (behind : board (kit.growth.go (P.entry s) e.a e.b) = none ∧
      board (kit.growth.go (P.entry s) (e.a - 1) e.b) = none ∧
      board (kit.growth.go (P.entry s) e.a (e.b - 1)) = none) :
    P.Arrived ⟨board, kit.growth.go (P.entry s) e.a e.b⟩ (P.next s e.axis) where
  valid := P.follows.valid_next h.valid e exit
  square := by simp [P.entry_next h.valid e exit]
  behind := by simpa [P.entry_next h.valid e exit, Int.sub_eq_add_neg] using behind
  untouched y room := by
    obtain ⟨outer, laid⟩ := P.nested h.valid e exit room
    rw [laid, ← h.untouched y outer]
    exact same y fun ⟨cell, mem, is⟩ => (P.zone h.valid cell mem).2.2 e exit (is ▸ room)

/-- On a ladder or fork, each exit is one jump on. -/
theorem Arrived.exit (h : P.Arrived f s) (ladder : (P.kind s).IsLadder) (e : Exit)
    (exit : e ∈ (P.gadget s).exits) :
    let d := kit.growth.ahead e.axis
    f.board (f.square.step d) = kit.rung ∧ f.board ((f.square.step d).step d) = none ∧
    P.InZone s (f.square.step d) ∧ P.Arrived (f.over d) (P.next s e.axis) := by
  have shows := h.untouched.shows h.valid rfl
  have leave := fun board => h.leave (board := board) e exit
  have zone := @inZone_of _ _ _ P s _ rfl
  obtain ⟨_ | _, kings, rest⟩ := kit <;> rcases is : P.kind s with (_ | _) | _ | _ | _ | _ <;>
    simp [Chart.gadget, is, Kit.gadget, Gadget.jump, Gadget.fork] at ladder exit shows zone <;>
    (try rcases exit with exit | exit) <;> (try subst exit) <;>
    simp only [Flight.over, h.square, Growth.ahead, Growth.step_up, Growth.step_down] <;>
    exact ⟨by simp [shows], by simp [shows], zone (by simp),
      leave _ (SameOutside.refl.set (zone (by simp))) (by simp [shows])⟩

/-- Every gadget begins with a piece of the ladder. -/
theorem Arrived.rung_ahead (h : P.Arrived f s) (rest : ⟨0, 1, kit.rung⟩ ∈ kit.rest.cells) :
    ∃ axis, f.board (f.square.step (kit.growth.ahead axis)) = kit.rung := by
  by_cases ladder : (P.kind s).IsLadder
  · obtain ⟨e, exit⟩ := P.exists_exit ladder
    exact ⟨e.axis, (h.exit ladder e exit).1⟩
  have shows := h.untouched.shows h.valid rfl ⟨0, 1, kit.rung⟩ <| by
    rcases is : P.kind s with _ | _ | _ | _ | _ <;>
      simp [is, Kit.gadget, Gadget.leaf, Gadget.choice, rest] at ladder ⊢
  refine ⟨.b, ?_⟩
  rw [h.square]
  cases growth : kit.growth <;> simpa [growth, Growth.ahead] using shows

/-- There is no other jump, even for a king. -/
theorem Arrived.jump_ladder (h : P.Arrived f s) (ladder : (P.kind s).IsLadder) {piece}
    (jump : Jump piece f g) :
    ∃ e ∈ (P.gadget s).exits, g = f.over (kit.growth.ahead e.axis) := by
  obtain ⟨d, enemy, _, stands, _, _, rfl⟩ := jump
  suffices ∃ e ∈ (P.gadget s).exits, d = kit.growth.ahead e.axis from
    this.imp fun e ⟨exit, is⟩ => ⟨exit, is ▸ rfl⟩
  have shows := h.untouched.shows h.valid rfl
  have behind := h.behind
  rw [h.square] at stands
  obtain ⟨_ | _, kings, rest⟩ := kit <;> rcases is : P.kind s with (_ | _) | _ | _ | _ | _ <;>
    simp [Chart.gadget, is, Kit.gadget, Gadget.jump, Gadget.fork, Growth.ahead] at ladder shows behind ⊢ <;>
    cases d <;> simp [shows, behind] at stands ⊢

end Draughts.Placing
