import Draughts.Fan.Jobs
/-! The fan follows the tree: each child that a ladder holds is reached, and beyond its gadget are the
children of its options. -/
namespace Draughts.Fan
variable {F : Fan} {G : Game} {c : Cell} {b leafAt : Int} {stage : Stage G} {child : Child G.Node}

theorem leafAbove_bounds (F : Fan) : F.construction.leafAbove = 4 ∨ F.construction.leafAbove = 8 := by
  cases F.construction <;> simp

theorem climb_valid (cell : c.Valid) (valid : stage.Valid) : F.layout.valid (F.climb c b leafAt stage) := by
  have : 7 ≤ F.construction.leafBelow := by cases F.construction <;> simp
  unfold climb
  repeat' split
  all_goals exact ⟨cell, valid, by simp only [Fits]; grind⟩

theorem enter_valid (cell : c.Valid) (valid : stage.Valid) (on : F.OnRow c b) :
    F.layout.valid (F.enter c b stage) := by
  unfold enter
  repeat' split
  · exact ⟨cell, valid, on, ‹_›⟩
  · exact ⟨cell, valid, on, ‹_›⟩
  · exact ⟨cell, valid, on, ‹_›⟩
  · have := F.distances c
    have := F.leafAbove_bounds
    exact ⟨cell.left, (valid.parts (.inl rfl)).1, by simp only [Fits]; omega⟩

@[simp] theorem climb_stage : (F.climb c b leafAt stage).stage = stage := by unfold climb; grind

theorem enter_holds (valid : stage.Valid) : (F.enter c b stage).stage.Holds child → stage.Holds child := by
  unfold enter
  repeat' split
  · exact id
  · exact id
  · exact id
  · exact (valid.parts (.inl rfl)).2 _

theorem _root_.Draughts.Stage.beyond_valid {axis} (inner : ¬ stage.EndsAt axis) :
    (stage.beyond axis).Valid := by
  cases stage <;> simp only [Stage.EndsAt, decide_eq_true_eq, not_true] at inner
  exact Stage.valid_root inner

theorem _root_.Draughts.Stage.rests_valid {axis} (rests : stage.Rests) : (stage.beyond axis).Valid := by
  refine Stage.beyond_valid ?_
  rcases stage with (_ | _) | _ | _ <;> simp_all [Stage.Rests, Stage.EndsAt]

theorem mem_choice_exits {rung first second e} : e ∈ (Gadget.choice rung first second).exits ↔
    second = false ∧ e = ⟨.a, 4, 5⟩ ∨ first = false ∧ e = ⟨.b, 1, 8⟩ := by
  cases first <;> cases second <;> simp [Gadget.choice]

theorem next_valid {job : Job G} (valid : F.layout.valid job) (e) (exit : e ∈ (F.layout.gadget job).exits) :
    F.layout.valid (F.next job e.axis) := by
  obtain ⟨step, c, b, stage⟩ := job
  obtain ⟨cell, valid, fits⟩ := valid
  have := F.distances c
  have := F.leafAbove_bounds
  cases step <;> simp only [Fits] at fits
  case turn => exact climb_valid cell valid
  case straight | corner => exact enter_valid cell valid fits
  case toTwin | toChoice => exact ⟨cell, valid, by simpa [next, OnRow] using fits⟩
  case gadget =>
    refine climb_valid cell (Stage.rests_valid (fits.2.resolve_left fun ends => ?_).1)
    simp [Chart.gadget, layout, ends, Kit.gadget, Gadget.leaf] at exit
  case fork =>
    cases e.axis
    · obtain ⟨part, is⟩ := Option.isSome_iff_exists.mp fits.2
      refine ⟨cell.right, by simpa [next, is] using (valid.parts (.inr is)).1, ?_⟩
      simp only [next]; split <;> simp only [Fits, OnRow] at fits ⊢ <;> omega
    · exact climb_valid cell.left (valid.parts (.inl rfl)).1
  case twin =>
    have : F.construction.up = 18 := by cases is : F.construction <;> simp [is] at fits ⊢
    cases e.axis
    · exact ⟨cell.right, Stage.rests_valid fits.2.1, by simp only [next, Fits, OnRow] at fits ⊢; omega⟩
    · exact climb_valid cell.left (Stage.rests_valid fits.2.1)
  case choice =>
    have := F.distances_aside c
    rcases mem_choice_exits.mp exit with ⟨inner, rfl⟩ | ⟨inner, rfl⟩
    · exact ⟨cell.right, Stage.beyond_valid (by simpa using inner),
        by simp only [next, Fits, OnRow] at fits ⊢; omega⟩
    · exact climb_valid (c := c.aside) cell.left (Stage.beyond_valid (by simpa using inner))

/-- One step of `Leads`, along a ladder. -/
theorem leads_on {job : Job G} (axis) (kind : job.kind = .jump axis ∨ job.kind = .fork)
    (leads : F.layout.Leads child (F.next job axis)) : F.layout.Leads child job := by
  obtain ⟨e, exit, rfl⟩ : ∃ e ∈ (F.construction.kit.gadget job.kind).exits, e.axis = axis := by
    rcases kind with is | is <;> rw [is] <;> cases axis <;> simp [Kit.gadget, Gadget.jump, Gadget.fork]
  exact .on e (show job.kind.IsLadder by rcases kind with is | is <;> rw [is] <;> trivial) exit leads

theorem gadget_leads (holds : stage.Holds child) : F.layout.Leads child ⟨.gadget, c, b, stage⟩ :=
  .here (by simp only [layout, Job.kind]; split <;> simp) holds

theorem climb_leads (holds : stage.Holds child)
    (on : ∀ b, F.OnRow c b → F.layout.Leads child (F.enter c b stage)) :
    F.layout.Leads child (F.climb c b leafAt stage) := by
  unfold climb
  repeat' split
  · exact gadget_leads holds
  · exact gadget_leads holds
  · exact leads_on .a (.inl rfl) (on _ (by simp only [OnRow]; omega))

/-- An offshoot keeps to the left until it has its gadget. Above the lowest two rows, every cell has room. -/
theorem offshoot_leads (on : F.OnRow c b)
    (high : 2 ≤ c.q ∨ ∀ b, F.OnRow c.left b → F.layout.Leads child (F.enter c.left b (.offshoot child))) :
    F.layout.Leads child (F.enter c b (.offshoot child)) := by
  unfold enter; split
  · exact leads_on .b (.inl rfl) (.here (by simp [layout, next]) rfl)
  split
  · exact leads_on .b (.inl rfl) (.here (by simp [layout, next]) rfl)
  refine leads_on .b (.inl rfl) (high.elim (fun two => ?_) (climb_leads rfl))
  have := F.distances c
  have := (F.distances_aside c).2.2 two
  simp only [Stage.split, Option.isSome_none, Bool.false_eq_true, if_false, next, climb]
  repeat' split
  · exact gadget_leads rfl
  · exact gadget_leads rfl
  exfalso
  rcases child with node | _
  · by_cases leaf : G.count node = some 0 <;> cases is : F.construction <;>
      simp [Stage.Ends, Stage.Rests, leaf, is, OnRow, -Cell.left, -Cell.right] at * <;> omega
  · exact ‹¬ (_ ∧ 2 ≤ c.q)› ⟨rfl, two⟩

theorem _root_.Draughts.Stage.Leads.holds (leads : stage.Leads child) (valid : stage.Valid) :
    stage.Holds child := by
  induction leads with
  | here => rfl
  | left _ _ ih => exact (valid.parts (.inl rfl)).2 _ (ih (valid.parts (.inl rfl)).1)
  | right is _ ih => exact (valid.parts (.inr is)).2 _ (ih (valid.parts (.inr is)).1)

theorem holds_enter (valid : stage.Valid) (holds : stage.Holds child) :
    (F.enter c b stage).stage.Holds child := by
  unfold enter
  repeat' split
  · exact holds
  · exact holds
  · exact holds
  cases valid.leads holds with
  | here => rfl
  | left _ leads => exact leads.holds (valid.parts (.inl rfl)).1
  | right is => simp_all

theorem fork_leads (on : F.OnRow c b)
    (part : stage.split.1.Holds child ∧
        (∀ b, F.OnRow c.left b → F.layout.Leads child (F.enter c.left b stage.split.1)) ∨
      ∃ part, stage.split.2 = some part ∧ part.Holds child ∧
        ∀ b, F.OnRow c.right b → F.layout.Leads child (F.enter c.right b part)) :
    F.layout.Leads child ⟨.fork, c, b, stage⟩ := by
  rcases part with ⟨holds, leads⟩ | ⟨part, is, holds, leads⟩
  · exact leads_on .b (.inr rfl) (climb_leads holds leads)
  refine leads_on .a (.inr rfl) ?_
  simp only [next, is, Option.getD_some]
  have := F.distances c
  split
  · exact leads_on .a (.inl rfl) (leads b (by simp only [OnRow] at on ⊢; omega))
  · exact leads_on .b (.inl rfl) (climb_leads holds leads)

theorem enter_ladder (other : ∀ child, stage ≠ .offshoot child) : F.enter c b stage =
    if stage.split.2.isSome then ⟨.fork, c, b, stage⟩
    else ⟨.turn (b + F.construction.leafAbove), c.left, b, stage.split.1⟩ := by
  cases stage <;> simp [enter, Stage.Rests, Stage.Chooses] at other ⊢

theorem enter_leads (leads : stage.Leads child) (valid : stage.Valid) (on : F.OnRow c b) :
    F.layout.Leads child (F.enter c b stage) := by
  induction leads generalizing c b with
  | here =>
    exact offshoot_leads on (.inr fun _ on => offshoot_leads on
      (.inr fun _ on => offshoot_leads on (.inl (by simp only [Cell.left]; omega))))
  | @left stage other leads ih =>
    have part := (valid.parts (.inl rfl)).1
    rw [enter_ladder other]
    split
    · exact fork_leads on (.inl ⟨leads.holds part, fun _ => ih part⟩)
    · exact leads_on .b (.inl rfl) (climb_leads (leads.holds part) fun _ => ih part)
  | @right stage _ is leads ih =>
    have part := (valid.parts (.inr is)).1
    rw [enter_ladder (by rintro _ rfl; cases is), if_pos (by simp [is])]
    exact fork_leads on (.inr ⟨_, is, leads.holds part, fun _ => ih part⟩)

theorem job_leads {job : Job G} (valid : F.layout.valid job) (holds : job.stage.Holds child) :
    F.layout.Leads child job := by
  obtain ⟨step, c, b, stage⟩ := job
  obtain ⟨_, valid, fits⟩ := valid
  have leads := valid.leads holds
  cases step
  case turn => exact leads_on .b (.inl rfl) (climb_leads holds fun _ => enter_leads leads valid)
  case straight | corner => exact leads_on .a (.inl rfl) (enter_leads leads valid fits)
  case gadget => exact gadget_leads holds
  case toTwin | toChoice => exact leads_on .b (.inl rfl) (.here (by simp [layout, next]) holds)
  case twin | choice => exact .here (by simp [layout]) holds
  case fork =>
    have := enter_leads leads valid fits.1
    rwa [enter_ladder (by rintro _ rfl; cases fits.2), if_pos fits.2] at this

theorem follows (F : Fan) : (F.layout (G := G)).FollowsTree where
  valid_next := next_valid
  holds_some valid := valid.2.1.holds_some
  occurs valid := valid.2.1.occurs
  leads := job_leads
  ladder := by
    rintro ⟨step, c, b, stage⟩ child ⟨_, valid, fits⟩ ladder e _
    cases step <;> simp only [layout, next, climb_stage, imp_self]
    case straight | corner => exact enter_holds valid
    case gadget => simp only [layout, Job.kind] at ladder; split at ladder <;> cases ladder
    case twin | choice => cases ladder
    case fork =>
      obtain ⟨part, is⟩ := Option.isSome_iff_exists.mp fits.2
      cases e.axis <;> simp only [climb_stage, is]
      · exact (valid.parts (.inr is)).2 _
      · exact (valid.parts (.inl rfl)).2 _
  gadget := by
    rintro ⟨step, c, b, stage⟩ child ⟨_, _, fits⟩ gadget holds
    have : (stage.Ends ∨ stage.Rests ∨ stage.Chooses) ∧
        ∀ axis, (F.next ⟨step, c, b, stage⟩ axis).stage = stage.beyond axis := by
      cases step <;> (try exact (gadget trivial).elim) <;> simp only [Fits] at fits <;>
        exact ⟨by grind, fun axis => by cases axis <;> simp only [next, climb_stage]⟩
    obtain rfl : stage = .offshoot child := by
      cases stage
      · exact congrArg _ holds
      all_goals simp [Stage.Ends, Stage.Rests, Stage.Chooses] at this
    refine ⟨?_, fun e _ grandchild => ?_⟩
    · cases step <;> (try exact (gadget trivial).elim) <;> cases child <;>
        simp [Stage.Ends, Stage.Rests, Stage.Chooses] at fits <;>
        first | rfl | simp [layout, Game.kindOf, Stage.Ends, fits]
    · show (F.next _ _).stage.Holds _ ↔ _
      exact this.2 _ ▸ Stage.holds_root

end Draughts.Fan
