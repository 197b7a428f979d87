import Draughts.Layout.Layout
/-! The sites of a layout: the gadget of each job, and each jump of the ladder that comes to it. They follow
the tree as the jobs do. -/
namespace Draughts.Layout
variable {kit : Kit} {G : Game} {Job Address : Type} (L : Layout kit G Job Address)

/-- A site is a job, and the landing square that has been reached on the way to it. -/
def sites : Chart kit G (Square × Job) where
  valid s := L.valid s.2 ∧ L.Joined s.1 s.2
  kind s := if s.1 = L.entry s.2 then L.kind s.2 else .jump (L.axis s.2)
  holds s := L.holds s.2
  next s axis :=
    if s.1 = L.entry s.2 then
      (L.exit s.2 (((L.gadget s.2).exits.find? (·.axis = axis)).getD ⟨axis, 0, 0⟩), L.next s.2 axis)
    else (match axis with | .a => s.1.plus 2 0 | .b => s.1.plus 0 2, s.2)

variable {L} {start : Square} {job : Job} {e : Exit}

theorem gadget_at_entry : L.sites.gadget (L.entry job, job) = L.gadget job := by simp [Chart.gadget, sites]

theorem gadget_on_way (early : start ≠ L.entry job) :
    L.sites.gadget (start, job) = .jump kit.rung (L.axis job) := by
  simp [Chart.gadget, sites, early, Kit.gadget]

theorem Sound.next_at_entry (h : L.Sound) (exit : e ∈ (L.gadget job).exits) :
    L.sites.next (L.entry job, job) e.axis = (L.exit job e, L.next job e.axis) := by
  have := ((h.tidy (L.kind job)).2.1 e exit).2.2.2
  simp [sites, Chart.gadget, this]

theorem next_on_way (joined : L.Joined start job) (early : start ≠ L.entry job)
    (exit : e ∈ (Gadget.jump kit.rung (L.axis job)).exits) :
    L.sites.next (start, job) e.axis = (start.plus e.a e.b, job) ∧ L.Joined (start.plus e.a e.b) job := by
  simp only [sites, early, if_false]
  cases axis : L.axis job <;> simp [axis, Gadget.jump] at exit <;> subst exit <;>
    simp [Joined, axis, Square.ext_iff] at joined early ⊢ <;> omega

theorem leads_on_way {child} (leads : L.sites.Leads child (L.entry job, job)) (joined : L.Joined start job) :
    L.sites.Leads child (start, job) := by
  induction gap : ((L.axis job).before start (L.entry job)).toNat
    using Nat.strongRecOn generalizing start with | _ n ih =>
  by_cases early : start = L.entry job
  · exact early ▸ leads
  obtain ⟨e, exit⟩ : ∃ e, e ∈ (Gadget.jump kit.rung (L.axis job)).exits := by
    cases L.axis job <;> simp [Gadget.jump]
  obtain ⟨next, joined'⟩ := next_on_way joined early exit
  refine .on e (by simp [sites, early]) (gadget_on_way early ▸ exit) (next ▸ ih _ ?_ joined' rfl)
  cases axis : L.axis job <;> simp [axis, Gadget.jump] at exit <;> subst exit <;>
    simp [Joined, axis] at joined' gap ⊢ <;> omega

theorem Sound.sites_follow (h : L.Sound) : L.sites.FollowsTree where
  valid_next := by
    rintro ⟨start, job⟩ ⟨valid, joined⟩ e exit
    by_cases early : start = L.entry job
    · subst early
      rw [gadget_at_entry] at exit
      rw [h.next_at_entry exit]
      exact ⟨h.follows.valid_next valid e exit, (h.spaced job valid).joined e exit⟩
    · obtain ⟨next, joined⟩ := next_on_way joined early (gadget_on_way early ▸ exit)
      exact next ▸ ⟨valid, joined⟩
  holds_some valid := h.follows.holds_some valid.1
  occurs valid := h.follows.occurs valid.1
  leads := by
    rintro ⟨start, job⟩ child ⟨valid, joined⟩ holds
    refine leads_on_way (job := job) ?_ joined
    have leads : L.Leads child job := h.follows.leads valid holds
    clear holds joined
    induction leads with
    | here gadget holds => exact .here (by simpa [sites] using gadget) holds
    | on e ladder exit _ ih =>
      refine .on e (by simpa [sites] using ladder) (gadget_at_entry ▸ exit) ?_
      rw [h.next_at_entry exit]
      exact leads_on_way (ih (h.follows.valid_next valid e exit)) ((h.spaced _ valid).joined e exit)
  ladder := by
    rintro ⟨start, job⟩ child ⟨valid, _⟩
    by_cases early : start = L.entry job <;> simp only [sites, Chart.gadget, early, if_true, if_false]
    · exact h.follows.ladder valid
    · exact fun _ _ _ => id
  gadget := by
    rintro ⟨start, job⟩ child ⟨valid, _⟩
    by_cases early : start = L.entry job <;>
      simp only [sites, Chart.gadget, Chart.Opens, early, if_true, if_false]
    · exact h.follows.gadget valid
    · exact fun gadget => (gadget trivial).elim

end Draughts.Layout
