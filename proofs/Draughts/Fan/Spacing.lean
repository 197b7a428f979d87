import Draughts.Fan.Follows
/-! The fan is spaced: each zone lies in the lane of its cell, and so does all that follows it, and the
two branches of a fork do not meet. What is left after `Frame.lean` is linear arithmetic. -/
namespace Draughts.Fan
variable {F : Fan} {G : Game} {c : Cell} {b leafAt : Int} {stage : Stage G} {x start : Square} {job : Job G}

theorem room_iff : F.layout.Room start job x ↔ start.height < x.height ∧ (F.layout.OnWay job x ∨
    (F.entry job).a - 3 ≤ x.a ∧ (F.entry job).b - 1 ≤ x.b ∧ F.Lane job.cell x) := by
  simp only [Layout.Room, Layout.RoomAt, layout, decide_eq_true_eq]

/-- A ladder up the column to a cell, from `start`, keeps to that cell's lane. -/
theorem climb_spaced (cell : c.Valid)
    (on : start.a = F.column c ∧ start.b ≤ b ∧ b ≤ leafAt ∧ b ≤ F.row c + 1 ∧
    (b - start.b) % 2 = 0 ∧ (leafAt - b) % 2 = 0) : F.layout.Joined start (F.climb c b leafAt stage) ∧
    ∀ x, F.layout.Room start (F.climb c b leafAt stage) x →
      F.Lane c x ∧ F.column c - 3 ≤ x.a ∧ start.b - 1 ≤ x.b := by
  have := F.distances c
  have : 7 ≤ F.construction.leafBelow := by cases F.construction <;> simp
  simp only [room_iff]
  unfold climb
  repeat' split
  all_goals
    simp only [Layout.Joined, Layout.OnWay, layout, entry, Step.axis, Axis.aside, Axis.before, Square.height]
    refine ⟨by omega, ?_⟩
    rintro x ⟨high, way | ⟨_, _, lane⟩⟩
    · exact ⟨lane_of_near cell (by omega), by omega⟩
    · exact ⟨lane, by omega⟩

/-- So does the ladder that turns into the cell. -/
theorem enter_spaced (cell : c.Valid) (on : F.OnRow c b) :
    F.layout.Joined ⟨F.column c + 2, b⟩ (F.enter c b stage) ∧
    ∀ x, F.layout.Room ⟨F.column c + 2, b⟩ (F.enter c b stage) x → F.Lane c x := by
  have := F.distances c
  have := F.distances_aside c
  simp only [room_iff]
  unfold enter
  repeat' split
  all_goals
    simp only [Layout.Joined, Layout.OnWay, layout, entry, Step.axis, Axis.aside, Axis.before, Square.height]
    refine ⟨by omega, ?_⟩
    rintro x ⟨high, way | ⟨_, _, lane⟩⟩
    · exact lane_of_near cell (by omega)
    · first | exact lane | exact lane.parent cell (.inl (.inl rfl)) (by omega)

/-- A gadget at the foot of a cell's left column, with one exit up that column and one to the right column. -/
theorem branches_spaced (cell : c.Valid) {d : Cell} {step : Step} {up right : Square} {left : Stage G}
    (side : d = c.left ∨ d = c.aside) (is : step = .straight ∨ ∃ leafAt, step = .turn leafAt)
    (on : up.a = F.column d ∧ up.b ≤ b ∧ b ≤ leafAt ∧ b ≤ F.row c + 13 ∧
      (b - up.b) % 2 = 0 ∧ (leafAt - b) % 2 = 0)
    (exits : right.a + right.b = up.a + up.b ∧ up.a + 2 ≤ right.a ∧ right.a ≤ up.a + 4 ∧
      (right.a - F.column c.left) % 2 = 0 ∧ F.row c ≤ right.b ∧ right.b ≤ F.row c + 9) :
    (F.layout.Joined up (F.climb d b leafAt left) ∧
      F.layout.Joined right ⟨step, c.right, right.b, stage⟩) ∧
    (∀ x, F.layout.Room up (F.climb d b leafAt left) x → F.Lane c x) ∧
    ∀ x, F.layout.Room right ⟨step, c.right, right.b, stage⟩ x → F.Lane c x ∧
      ¬ F.layout.Room up (F.climb d b leafAt left) x ∧ (x.b ≤ right.b + 1 ∨ F.column c.left + 5 ≤ x.a) := by
  have := F.distances c
  have : F.row d = F.row c.left ∧ F.column c.left - 1 ≤ F.column d ∧ F.column d ≤ F.column c.left + 1 := by
    have := F.distances_aside c
    rcases side with rfl | rfl <;> omega
  obtain ⟨joined, lanes⟩ := climb_spaced (F := F) (c := d) (start := up) (b := b) (leafAt := leafAt)
    (stage := left) (by rcases side with rfl | rfl <;> exact cell.left) (by omega)
  have shape : F.entry ⟨step, c.right, right.b, stage⟩ = ⟨F.column c.right, right.b⟩ ∧ step.axis = .a := by
    rcases is with rfl | ⟨_, rfl⟩ <;> exact ⟨rfl, rfl⟩
  refine ⟨⟨joined, ?_⟩, fun x room => ?_, fun x room => ?_⟩
  · simp only [Layout.Joined, layout, shape, Axis.aside, Axis.before]; omega
  · obtain ⟨lane, _⟩ := lanes x room
    exact lane.parent cell (.inl side) (by omega)
  · rw [room_iff] at room
    simp only [Layout.OnWay, layout, shape, Axis.aside, Axis.before, Square.height] at room
    obtain ⟨high, way | ⟨_, _, lane⟩⟩ := room
    · refine ⟨lane_of_near cell (by omega), fun room => ?_, by omega⟩
      have := (lanes x room).1.low
      have := room.1
      simp only [Square.height] at this
      omega
    · refine ⟨lane.parent cell (.inr rfl) (by omega), fun room => ?_, by omega⟩
      have := (lanes x room).1.apart side lane
      omega

/-- A zone is in the lane if it is near. -/
theorem zone_spaced (valid : F.layout.valid job) : ∀ cell ∈ (F.layout.gadget job).cells,
    F.layout.InLane job ((F.entry job).plus cell.a cell.b) := by
  refine fun cell mem => decide_eq_true (lane_of_near valid.1 ?_)
  obtain ⟨step, c, b, stage⟩ := job
  obtain ⟨_, _, fits⟩ := valid
  have := F.distances c
  have := F.distances_aside c
  have box : -3 ≤ cell.a ∧ -1 ≤ cell.b ∧ match step with
      | .turn _ | .toTwin | .toChoice => cell.a ≤ 1 ∧ cell.b ≤ 2
      | .gadget => cell.a ≤ 1 ∧ cell.b ≤ 5
      | .twin => cell.a ≤ 4 ∧ cell.b ≤ 6 ∧ F.construction.up = 18
      | .choice => cell.a ≤ 5 ∧ (cell.b ≤ 7 ∨ cell.b = 8 ∧ 0 ≤ cell.a)
      | _ => cell.a ≤ 2 ∧ cell.b ≤ 2 := by
    revert cell
    cases step
    case choice =>
      simp only [Chart.gadget, layout, Job.kind]
      obtain ⟨_ | _ | _, _⟩ := F <;> cases stage.EndsAt .a <;> cases stage.EndsAt .b <;> dsimp only <;> decide
    all_goals obtain ⟨_ | _ | _, _⟩ := F <;> by_cases ends : stage.Ends <;>
      simp [Chart.gadget, layout, ends] at fits ⊢ <;> decide
  cases step <;> simp only [entry, Fits, OnRow] at box fits ⊢ <;> omega

theorem choice_spaced (valid : F.layout.valid ⟨.choice, c, b, stage⟩) :
    F.layout.Spaced ⟨.choice, c, b, stage⟩ := by
  have zone := zone_spaced valid
  obtain ⟨cell, _, fits⟩ := valid
  simp only [Fits, OnRow] at fits
  have := F.distances_aside c
  obtain ⟨joined, up, right⟩ := branches_spaced (F := F) cell (up := ⟨F.column c.aside - 1 + 1, b + 8⟩)
    (right := ⟨F.column c.aside - 1 + 4, b + 5⟩) (b := b + 10) (leafAt := b + 10) (left := stage.beyond .b)
    (stage := stage.beyond .a) (.inr rfl) (.inr ⟨b + 11, rfl⟩) (by dsimp only; omega) (by dsimp only; omega)
  refine ⟨fun e exit => ?_, zone, fun e exit x room => decide_eq_true ?_, fun i j k l two x room => ?_⟩
  · rcases mem_choice_exits.mp exit with ⟨_, rfl⟩ | ⟨_, rfl⟩
    · exact joined.2
    · exact joined.1
  · rcases mem_choice_exits.mp exit with ⟨_, rfl⟩ | ⟨_, rfl⟩
    · exact (right x room).1
    · exact up x room
  have exit e (mem : e ∈ [⟨.a, i, j⟩, (⟨.b, k, l⟩ : Exit)]) := mem_choice_exits.mp (two ▸ mem)
  obtain ⟨⟨_, rfl, rfl⟩, _, rfl, rfl⟩ := by simpa using exit
  obtain ⟨_, apart, clear⟩ := right x room
  refine ⟨apart, fun cell mem is => ?_⟩
  have low : ∀ kings first second, ∀ cell ∈ (Gadget.choice ⟨.red, kings⟩ first second).cells,
      2 * cell.a + 3 * cell.b ≤ 23 ∨ cell.a ≤ 1 ∧ cell.b = 8 := by decide
  have := low _ _ _ cell mem
  have high := room.1
  simp only [is, layout, entry, Square.height] at high clear
  omega

theorem spaced (valid : F.layout.valid job) : F.layout.Spaced job := by
  have zone := zone_spaced valid
  obtain ⟨step, c, b, stage⟩ := job
  obtain ⟨cell, _, fits⟩ := id valid
  have := F.distances c
  have := F.leafAbove_bounds
  rcases step with leafAt | _ | _ | _ | _ | _ | _ | _ | _ <;> simp only [Fits, OnRow] at fits
  case choice => exact choice_spaced valid
  case turn =>
    obtain ⟨joined, lanes⟩ :=
      climb_spaced (F := F) (start := ⟨F.column c + 0, b + 2⟩) (b := leafAt) (leafAt := leafAt)
      (stage := stage) cell (by simp; omega)
    exact .of_one_exit rfl zone joined fun x room => decide_eq_true (lanes x room).1
  case straight | corner =>
    obtain ⟨joined, lanes⟩ := enter_spaced (stage := stage) cell fits
    refine .of_one_exit rfl zone ?_ fun x room => decide_eq_true (lanes x ?_)
    · simpa [Layout.exit, layout, next, Square.plus] using joined
    · simpa [Layout.exit, layout, next, Square.plus] using room
  case toTwin | toChoice =>
    have := F.distances_aside c
    refine .of_one_exit rfl zone (by simp [Layout.Joined, Layout.exit, layout, next] <;> omega)
      fun x room => decide_eq_true ?_
    rw [room_iff] at room
    simp only [Layout.OnWay, Layout.exit, layout, next, entry, Step.axis, Axis.aside, Axis.before,
      Square.height] at room
    exact room.2.elim (fun way => lane_of_near cell (by dsimp only; omega)) (·.2.2)
  case gadget =>
    by_cases ends : stage.Ends
    · constructor <;> first | exact zone | simp [Chart.gadget, layout, ends, Kit.gadget, Gadget.leaf]
    obtain ⟨joined, lanes⟩ :=
      climb_spaced (F := F) (start := ⟨F.column c + 0, b + 5⟩) (b := b + 5) (leafAt := b + 7)
      (stage := stage.beyond .b) cell (by simp; omega)
    refine .of_one_exit (e := ⟨.b, 0, 5⟩) ?_ zone joined fun x room => decide_eq_true (lanes x room).1
    simp [Chart.gadget, layout, ends, Kit.gadget, (fits.2.resolve_left ends).2, Gadget.relay]
  case fork =>
    obtain ⟨joined, up, right⟩ := branches_spaced (F := F) cell (up := ⟨F.column c.left + 0, b + 2⟩)
      (right := ⟨F.column c.left + 2, b⟩) (b := b + 4) (leafAt := b + F.construction.leafAbove)
      (left := stage.split.1) (stage := stage.split.2.getD stage)
      (step := if c.q = 0 then .straight else .turn (b + F.construction.leafAbove))
      (.inl rfl) (by split <;> simp) (by dsimp only; omega) (by dsimp only; omega)
    have exit : (F.layout.entry ⟨.fork, c, b, stage⟩).plus 2 0 = ⟨F.column c.left + 2, b⟩ := by simp [layout]
    refine .of_two_exits rfl zone (exit ▸ joined) (fun x room => decide_eq_true (up x room)) fun x room => ?_
    obtain ⟨inside, apart, clear⟩ := right x (by rwa [exit] at room)
    refine ⟨decide_eq_true inside, apart, ?_⟩
    have high := room.1
    simp [Chart.gadget, layout, Kit.gadget, Gadget.fork, Square.ext_iff, Square.height,
      -Cell.left] at high clear ⊢
    omega
  case twin =>
    obtain ⟨joined, up, right⟩ := branches_spaced (F := F) cell (up := ⟨F.column c.left + 0, b + 6⟩)
      (right := ⟨F.column c.left + 4, b + 2⟩) (b := b + 6) (leafAt := b + 12) (left := stage.beyond .b)
      (stage := stage.beyond .a) (.inl rfl) (.inr ⟨b + 12, rfl⟩) (by dsimp only; omega) (by dsimp only; omega)
    obtain ⟨guarded, gadget⟩ : ∃ guarded, F.layout.gadget ⟨.twin, c, b, stage⟩ = .twinFork guarded := by
      obtain ⟨_ | guarded, _⟩ := F
      · simp at fits
      · exact ⟨guarded, rfl⟩
    refine .of_two_exits (by rw [gadget]; rfl) zone joined (fun x room => decide_eq_true (up x room))
      fun x room => ?_
    obtain ⟨inside, apart, clear⟩ := right x room
    refine ⟨decide_eq_true inside, apart, ?_⟩
    have high := room.1
    rw [gadget]
    simp [layout, Gadget.twinFork, Gadget.arm, Square.ext_iff, Square.height, -Cell.left] at high clear ⊢
    omega

theorem _root_.Draughts.Construction.tidy (construction : Construction) (kind) :
    (construction.kit.gadget kind).IsTidy := by
  rcases construction with _ | _ | _ <;> rcases kind with (_ | _) | _ | _ | _ | ⟨_ | _, _ | _⟩ <;>
    decide +kernel

theorem sound (F : Fan) : (F.layout (G := G)).Sound := ⟨F.construction.tidy, F.follows, fun _ => spaced⟩

end Draughts.Fan
