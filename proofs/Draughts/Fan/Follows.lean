import Draughts.Fan.Jobs
/-! The fan follows the tree: each child that a ladder holds is reached, and beyond its resting place are its
own children. -/
namespace Draughts.Fan
variable {F : Fan} {c : Cell} {b leafAt : Int} {stage : Stage} {child : Tree}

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
  · have := F.distances c
    have := F.leafAbove_bounds
    exact ⟨cell.left, (valid.parts (.inl rfl)).1, by simp only [Fits]; omega⟩

@[simp] theorem climb_stage : (F.climb c b leafAt stage).stage = stage := by unfold climb; grind

theorem enter_holds (valid : stage.Valid) : (F.enter c b stage).stage.Holds child → stage.Holds child := by
  unfold enter
  repeat' split
  · exact id
  · exact id
  · exact (valid.parts (.inl rfl)).2 _

theorem _root_.Draughts.Stage.beyond_valid (rests : stage.Rests) : stage.beyond.Valid := by
  cases stage <;> simp [Stage.Rests] at rests
  exact Stage.valid_root rests

theorem next_valid {job} (valid : F.layout.valid job) (e) (exit : e ∈ (F.layout.gadget job).exits) :
    F.layout.valid (F.next job e.axis) := by
  obtain ⟨step, c, b, stage⟩ := job
  obtain ⟨cell, valid, fits⟩ := valid
  have := F.distances c
  have := F.leafAbove_bounds
  cases step <;> simp only [Fits] at fits
  case turn => exact climb_valid cell valid
  case straight | corner => exact enter_valid cell valid fits
  case toTwin => exact ⟨cell, valid, by simpa [next, OnRow] using fits⟩
  case gadget =>
    refine climb_valid cell (Stage.beyond_valid (fits.2.resolve_left fun ends => ?_).1)
    simp [Chart.gadget, layout, ends, Kit.gadget, Gadget.leaf] at exit
  case fork =>
    cases e.axis
    · obtain ⟨part, is⟩ := Option.isSome_iff_exists.mp fits.2
      refine ⟨cell.right, by simpa [next, is] using (valid.parts (.inr is)).1, ?_⟩
      simp only [next]; split <;> simp only [Fits, OnRow] at fits ⊢ <;> omega
    · exact climb_valid cell.left (valid.parts (.inl rfl)).1
  case twin =>
    cases e.axis
    · exact ⟨cell.right, Stage.beyond_valid fits.2.1, by simp only [next, Fits, OnRow] at fits ⊢; omega⟩
    · exact climb_valid cell.left (Stage.beyond_valid fits.2.1)

/-- One step of `Leads`, along a ladder. -/
theorem leads_on {job : Job} (axis) (kind : job.kind = .jump axis ∨ job.kind = .fork)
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

/-- Above the lowest row, every cell has room for the gadget of an offshoot. -/
theorem offshoot_leads (high : 0 < c.q) (on : F.OnRow c b) :
    F.layout.Leads child (F.enter c b (.offshoot child)) := by
  unfold enter; split
  · exact leads_on .b (.inl rfl) (.here (by simp [layout, next]) rfl)
  next other =>
  refine leads_on .b (.inl rfl) ?_
  have := F.distances c
  simp only [Stage.split, Option.isSome_none, Bool.false_eq_true, if_false, next, climb]
  repeat' split
  · exact gadget_leads rfl
  · exact gadget_leads rfl
  · exfalso
    by_cases leaf : child.count = some 0 <;> cases is : F.construction <;>
      simp [Stage.Ends, Stage.Rests, leaf, is, OnRow, -Cell.left, -Cell.right] at * <;> omega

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

theorem enter_leads (leads : stage.Leads child) (valid : stage.Valid) (on : F.OnRow c b) :
    F.layout.Leads child (F.enter c b stage) := by
  induction leads generalizing c b with
  | here =>
    by_cases high : 0 < c.q
    · exact offshoot_leads high on
    · rw [enter, if_neg (by simp [high])]
      exact leads_on .b (.inl rfl) (climb_leads rfl fun _ => offshoot_leads (by simp))
  | @left stage other leads ih =>
    have part := (valid.parts (.inl rfl)).1
    rw [enter, if_neg (by cases stage <;> simp [Stage.Rests] at other ⊢)]
    split
    · exact fork_leads on (.inl ⟨leads.holds part, fun _ => ih part⟩)
    · exact leads_on .b (.inl rfl) (climb_leads (leads.holds part) fun _ => ih part)
  | @right stage _ is leads ih =>
    have part := (valid.parts (.inr is)).1
    rw [enter, if_neg (by cases stage <;> simp [Stage.Rests, Stage.split] at is ⊢), if_pos (by simp [is])]
    exact fork_leads on (.inr ⟨_, is, leads.holds part, fun _ => ih part⟩)

theorem job_leads {job} (valid : F.layout.valid job) (holds : job.stage.Holds child) :
    F.layout.Leads child job := by
  obtain ⟨step, c, b, stage⟩ := job
  obtain ⟨_, valid, fits⟩ := valid
  have leads := valid.leads holds
  cases step
  case turn => exact leads_on .b (.inl rfl) (climb_leads holds fun _ => enter_leads leads valid)
  case straight | corner => exact leads_on .a (.inl rfl) (enter_leads leads valid fits)
  case gadget => exact gadget_leads holds
  case toTwin => exact leads_on .b (.inl rfl) (.here (by simp [layout, next]) holds)
  case twin => exact .here (by simp [layout]) holds
  case fork =>
    have := enter_leads leads valid fits.1
    rwa [enter, if_neg (by have := fits.2; cases stage <;> simp [Stage.Rests, Stage.split] at this ⊢),
      if_pos fits.2] at this

theorem follows (F : Fan) : F.layout.FollowsTree where
  valid_next := next_valid
  holds_some valid := valid.2.1.holds_some
  leads := job_leads
  ladder := by
    rintro ⟨step, c, b, stage⟩ child ⟨_, valid, fits⟩ ladder e _
    cases step <;> simp only [layout, next, climb_stage, imp_self]
    case straight | corner => exact enter_holds valid
    case gadget => simp only [layout, Job.kind] at ladder; split at ladder <;> cases ladder
    case twin => cases ladder
    case fork =>
      obtain ⟨part, is⟩ := Option.isSome_iff_exists.mp fits.2
      cases e.axis <;> simp only [climb_stage, is]
      · exact (valid.parts (.inr is)).2 _
      · exact (valid.parts (.inl rfl)).2 _
  leaf := by
    rintro ⟨step, c, b, stage⟩ child _ is holds
    cases step <;> simp [layout] at is
    cases stage <;> simp [Stage.Ends] at is
    exact (show _ = child from holds) ▸ is
  rest := by
    rintro ⟨step, c, b, stage⟩ child ⟨_, _, fits⟩ is holds e _ grandchild
    have : stage.Rests ∧ (F.next ⟨step, c, b, stage⟩ e.axis).stage = stage.beyond := by
      cases step <;> simp [layout] at is <;> cases e.axis <;> simp_all [next]
    show (F.next _ _).stage.Holds _ ↔ _
    rw [this.2]
    cases stage <;> simp [Stage.Rests] at this
    exact (show _ = child from holds) ▸ Stage.holds_root

end Draughts.Fan
