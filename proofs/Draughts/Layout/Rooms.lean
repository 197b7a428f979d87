import Draughts.Layout.Sites
/-! A sound layout is a placing. Along one ladder the rooms are parted by height, and at a fork by lanes. -/
namespace Draughts
open Layout
variable {kit : Kit} {G : Game} {Job Address : Type} {L : Layout kit G Job Address} {start x : Square}
  {job : Job} {e : Exit}

theorem Gadget.mem_of_board {gadget : Gadget} (h : gadget.board x ≠ none) :
    ∃ cell ∈ gadget.cells, cell.a = x.a ∧ cell.b = x.b := by
  cases found : gadget.cells.find? fun cell => cell.a = x.a ∧ cell.b = x.b with
  | none => exact (h (by rw [Gadget.board, found]; rfl)).elim
  | some cell => exact ⟨cell, List.mem_of_find?_eq_some found, by simpa using List.find?_some found⟩

namespace Layout

/-- How a site's zone and the rooms beyond it share out its room. -/
structure Shared (L : Layout kit G Job Address) (s : Square × Job) : Prop where
  entry : ∀ e ∈ (L.sites.gadget s).exits, (L.sites.next s e.axis).1 = s.1.plus e.a e.b
  zone : ∀ cell ∈ (L.sites.gadget s).cells, L.Room s.1 s.2 (s.1.plus cell.a cell.b) ∧
    ∀ e ∈ (L.sites.gadget s).exits,
      ¬ L.Room (L.sites.next s e.axis).1 (L.sites.next s e.axis).2 (s.1.plus cell.a cell.b)
  nested : ∀ x, ∀ e ∈ (L.sites.gadget s).exits, L.Room (L.sites.next s e.axis).1 (L.sites.next s e.axis).2 x →
    L.Room s.1 s.2 x ∧ L.look x (L.address x) (L.sites.next s e.axis).2 = L.look x (L.address x) s.2
  apart : ∀ x, ∀ e ∈ (L.sites.gadget s).exits, ∀ e' ∈ (L.sites.gadget s).exits,
    L.Room (L.sites.next s e.axis).1 (L.sites.next s e.axis).2 x →
    L.Room (L.sites.next s e'.axis).1 (L.sites.next s e'.axis).2 x → e.axis = e'.axis
  own : ∀ x, L.Room s.1 s.2 x →
    (∀ e ∈ (L.sites.gadget s).exits, ¬ L.Room (L.sites.next s e.axis).1 (L.sites.next s e.axis).2 x) →
    L.look x (L.address x) s.2 = (L.sites.gadget s).board ⟨x.a - s.1.a, x.b - s.1.b⟩

theorem jump_board (rung : Piece) (axis : Axis) (x : Square) :
    (Gadget.jump rung axis).board x =
      if axis.aside x origin = 0 ∧ axis.before origin x = 1 then some rung else none := by
  cases axis <;> simp only [Gadget.jump, Gadget.board, List.find?, Axis.aside, Axis.before] <;>
    grind (splits := 30)

theorem shared_on_way (joined : L.Joined start job) (early : start ≠ L.entry job) :
    L.Shared (start, job) := by
  obtain ⟨e, exits⟩ : ∃ e, (Gadget.jump kit.rung (L.axis job)).exits = [e] := by
    cases L.axis job <;> exact ⟨_, rfl⟩
  obtain ⟨next, joined'⟩ := next_on_way (e := e) joined early (by simp [exits])
  have step : L.axis job = .a ∧ e.a = 2 ∧ e.b = 0 ∨ L.axis job = .b ∧ e.a = 0 ∧ e.b = 2 := by
    cases axis : L.axis job <;> simp [axis, Gadget.jump] at exits <;> simp [← exits]
  constructor <;>
    simp only [gadget_on_way early, exits, List.mem_singleton, forall_eq, next, and_true, implies_true]
  case zone =>
    rcases step with ⟨axis, _⟩ | ⟨axis, _⟩ <;> simp [Joined, axis] at joined' <;>
      simp only [Gadget.jump, axis, List.forall_mem_cons, Room, RoomAt, OnWay, Square.height] <;> simp <;>
        grind (splits := 60)
  case nested => exact fun x room => ⟨by have := room.1; simp only [Square.height] at *; omega, room.2⟩
  case own =>
    intro x room beyond
    have low : ¬ (start.plus e.a e.b).height < x.height := fun high => beyond ⟨high, room.2⟩
    have high := room.1
    rw [look, jump_board]
    rcases step with ⟨axis, _⟩ | ⟨axis, _⟩ <;> simp [Joined, axis, Square.height] at joined' low high ⊢ <;>
      grind

theorem Sound.apart (h : L.Sound) (valid : L.valid job) {e'} (exit : e ∈ (L.gadget job).exits)
    (exit' : e' ∈ (L.gadget job).exits) (room : L.Room (L.exit job e) (L.next job e.axis) x)
    (room' : L.Room (L.exit job e') (L.next job e'.axis) x) : e.axis = e'.axis := by
  have two := (h.tidy (L.kind job)).2.2.2
  cases axis : e.axis <;> cases axis' : e'.axis <;> rw [axis] at room <;> rw [axis'] at room'
  · exact (((h.spaced job valid).parted _ _ _ _ (two e exit e' exit' axis axis') x room).1 room').elim
  · exact (((h.spaced job valid).parted _ _ _ _ (two e' exit' e exit axis' axis) x room').1 room).elim

theorem Sound.shared_at_entry (h : L.Sound) (valid : L.valid job) : L.Shared (L.entry job, job) := by
  have spaced := h.spaced job valid
  obtain ⟨cells, exits, high, _⟩ := h.tidy (L.kind job)
  have next := @h.next_at_entry _ _ _ _ _ job
  constructor <;> simp +contextual only [gadget_at_entry, next]
  case entry => exact fun _ _ => rfl
  case apart => exact fun x e exit e' exit' => h.apart valid exit exit'
  case zone =>
    intro cell mem
    have := (cells cell mem).2
    refine ⟨⟨by simp [Square.height]; omega, .inr ⟨by simp; omega, by simp; omega, spaced.zone cell mem⟩⟩,
      fun e exit room => ?_⟩
    obtain ⟨axis, e', _, two⟩ :=
      high e exit cell mem (by have := room.1; simp [Square.height, Layout.exit] at this; omega)
    exact (spaced.parted _ _ _ _ two _ (axis ▸ room)).2 cell mem rfl
  case own =>
    intro x room beyond
    rw [look, dif_pos room.1, List.find?_eq_none.mpr (by simpa using beyond)]
  case nested =>
    intro x e exit room
    have joined := spaced.joined e exit
    obtain ⟨_, _, _, _⟩ := exits e exit
    have : (L.entry job).height < x.height ∧ (L.entry job).height < (L.entry (L.next job e.axis)).height ∧
        (L.entry job).a - 3 ≤ x.a ∧ (L.entry job).b - 1 ≤ x.b := by
      have near := room.imp_right (Or.imp_right (And.imp_right And.left))
      cases axis : L.axis (L.next job e.axis) <;>
        simp [Joined, OnWay, Square.height, Layout.exit, axis] at joined near ⊢ <;> omega
    refine ⟨⟨this.1, .inr ⟨this.2.2.1, this.2.2.2, spaced.nested e exit x room⟩⟩, ?_⟩
    rw [look.eq_1 L x _ job, dif_pos this.1]
    split
    next e' found =>
      rw [← h.apart valid exit (List.mem_of_find?_eq_some found) room (by simpa using List.find?_some found),
        dif_pos this.2.1]
    next missing => exact absurd room (by simpa using List.find?_eq_none.mp missing e exit)

theorem Sound.shared (h : L.Sound) {s} (valid : L.sites.valid s) : L.Shared s := by
  obtain ⟨start, job⟩ := s
  by_cases early : start = L.entry job
  · exact early ▸ h.shared_at_entry valid.1
  · exact shared_on_way valid.2 early

def Sound.placing (h : L.Sound) : Placing kit G (Square × Job) where
  toChart := L.sites
  follows := h.sites_follow
  entry s := kit.growth.flip s.1
  room s y := L.Room s.1 s.2 (kit.growth.flip y)
  pieces s y := L.look (kit.growth.flip y) (L.address (kit.growth.flip y)) s.2
  entry_next valid e exit := by rw [(h.shared valid).entry e exit, Growth.go_flip]
  zone {s} valid cell mem := by
    obtain ⟨room, beyond⟩ := (h.shared valid).zone cell mem
    simp only [Growth.go_flip, Growth.flip_flip]
    refine ⟨room, ((h.shared valid).own _ room beyond).trans (.trans ?_ ((h.tidy _).1 cell mem).1), beyond⟩
    congr 2 <;> simp <;> omega
  nested valid := (h.shared valid).nested _
  apart valid := (h.shared valid).apart _
  source {s y} valid room piece := by
    refine Classical.or_iff_not_imp_right.mpr fun beyond => ?_
    rw [(h.shared valid).own _ room (by simpa using beyond)] at piece
    obtain ⟨cell, mem, a, b⟩ := Gadget.mem_of_board piece
    refine ⟨cell, mem, ?_⟩
    rw [Growth.go_flip, ← kit.growth.flip_flip y]
    exact congrArg _ (by simp [Square.ext_iff] at a b ⊢; omega)
  distance s y := ((kit.growth.flip y).height - s.1.height).toNat
  closer {s y} valid e exit room := by
    obtain ⟨_, _, _, _⟩ := (h.tidy _).2.1 e exit
    have high := room.1
    simp only [(h.shared valid).entry e exit, Square.height] at high ⊢
    omega

/-- Whether a start can stand before a ladder along row 0 that runs to 6,0 at least. -/
def _root_.Draughts.Gadget.IsStart (start : Gadget) : Prop := ∀ cell ∈ start.cells,
  start.board ⟨cell.a, cell.b⟩ = cell.content ∧ (2 * cell.a + 3 * cell.b ≤ 4 ∨ cell.a = 1 ∧ cell.b = 1) ∧
    (cell.content.map (·.colour) = some .black → cell.a = 0 ∧ cell.b = 0)

instance {start : Gadget} : Decidable start.IsStart := by unfold Gadget.IsStart; infer_instance

theorem Sound.starts (h : L.Sound) {start : Gadget} (shape : start.IsStart) (valid : L.valid job)
    (joined : L.Joined ⟨2, 0⟩ job) (first : L.axis job = .a ∧ 6 ≤ (L.entry job).a) :
    h.placing.Starts start (⟨2, 0⟩, job) (L.board start job) := by
  have flipped i j : kit.growth.go origin i j = kit.growth.flip ⟨i, j⟩ := by simp [Growth.go]
  have outside cell (mem : cell ∈ start.cells) : ¬ L.Room ⟨2, 0⟩ job ⟨cell.a, cell.b⟩ := by
    have := (shape cell mem).2.1
    simp [Joined, first.1] at joined
    simp only [Room, RoomAt, OnWay, first.1, Square.height, Axis.before, Axis.aside]
    omega
  refine ⟨⟨valid, joined⟩, (flipped _ _).symm, fun y room => if_pos room, fun cell mem => ?_,
    fun cell mem => by simpa [flipped, placing] using outside cell mem, fun y out black => ?_⟩
  · simp [flipped, board, outside cell mem, (shape cell mem).1]
  · rw [show L.board start job y = start.board (kit.growth.flip y) from if_neg out] at black
    obtain ⟨p, stands, black⟩ := Colour.owns_iff.mp black
    obtain ⟨cell, mem, a, b⟩ := Gadget.mem_of_board (stands ▸ Option.some_ne_none p)
    obtain ⟨content, _, at_origin⟩ := shape cell mem
    obtain ⟨a0, b0⟩ := at_origin (by simp [← content, a, b, stands, black])
    rw [flipped, ← kit.growth.flip_flip y]
    exact congrArg _ (by simp [Square.ext_iff]; omega)

end Draughts.Layout
