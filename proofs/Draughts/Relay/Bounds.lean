import Draughts.Relay.Endless
/-! Both bounds for the relay, in any placing: the rest of a runner's move is worth the supremum of
rank + 1 over the children that its site holds. Each is an induction on the bound. -/
namespace Draughts.Placing
open Growth (up)
variable {Site : Type} {P : Placing .relay Site} {f : Flight} {s : Site} {rules : Rules} {α β : Ordinal}

/-- A runner that stops on an entry is taken, and opens no cage. -/
theorem Running.stop_loses (h : P.Running f s) (less : β < α) : RedWins rules .red (f.stop blackPawn) α := by
  have behind := h.behind
  have loses axis stands :=
    h.allCaged.stop_loses (rules := rules) (α := α) (β := β) (h.square ▸ behind.1) axis stands
    (by cases axis <;> simp [h.square, Growth.ahead, behind])
  by_cases ladder : (P.kind s).IsLadder
  · obtain ⟨e, exit⟩ := P.exists_exit ladder
    exact loses e.axis (h.exit ladder e exit).1 (h.over ladder e exit).2.allCaged less
  · refine loses .b ?_
      (by simpa [Flight.over, h.square, Growth.ahead, atCentre] using (h.centre ladder).2.2) less
    have shows := h.untouched.shows h.valid rfl ⟨0, 1, redPawn⟩
    rcases is : P.kind s with _ | _ | _ | _ <;> simp [is] at ladder <;>
      simpa [h.square, Growth.ahead, is, Kit.gadget, Gadget.leaf, Gadget.relay] using shows

/-- Red wins within any ordinal that is above the ranks of the children. -/
theorem Running.at_most (forced : rules.mustJump) (h : P.Running f s) (below : P.Below s α) :
    Within rules blackPawn f α := by
  induction α using Ordinal.lt_wellFounded.induction generalizing f s with | _ α ih =>
  obtain ⟨child, holds⟩ := P.follows.holds_some h.valid
  refine Until.within (P := fun f => ∃ s, P.Running f s ∧ P.Below s α) (.here ⟨s, h, below⟩) ?_
    fun _ endless => h.endless_loses endless (below child holds)
  rintro f ⟨s, h, below⟩
  obtain ⟨child, holds⟩ := P.follows.holds_some h.valid
  have less := below child holds
  refine ⟨h.stop_loses less, fun g jump => ?_⟩
  by_cases ladder : (P.kind s).IsLadder
  · obtain ⟨e, exit, rfl⟩ := h.jump_ladder ladder jump
    exact .here ⟨_, (h.over ladder e exit).2,
      fun c held => below c (P.follows.ladder h.valid ladder e exit held)⟩
  obtain ⟨only, stuck, _⟩ := h.centre ladder
  obtain rfl := (only g).mp jump
  refine .jump (.red ((h.must_take ladder forced _).mpr rfl) less ?_) fun g jump => (stuck ⟨g, jump⟩).elim
  rcases is : P.kind s with _ | _ | _ | _ <;> simp [is] at ladder
  case leaf => exact (h.leaf is).stuck.redWins _
  -- In a relay Black goes on with the freed pawn, to the children of the child.
  obtain ⟨⟨g, only, running⟩, stop⟩ := h.freed (rules := rules) is
  have next : P.Below (P.next s .b) child.rank :=
    (P.follows.below_iff h.valid is holds ⟨.b, 0, 5⟩ (by decide)).mpr (Ordinal.le_refl _)
  obtain ⟨c, held⟩ := P.follows.holds_some running.valid
  have within : Within rules blackPawn (P.freed f s) child.rank :=
    .of_jumps (stop _ _ (next c held)) fun g' jump => (only g').mp jump ▸ ih _ less running next
  refine .black ?_
  rintro after (⟨first, ends⟩ | ⟨_, _, _, _, no_jump⟩)
  · obtain ⟨rfl, rfl⟩ := (h.must_leave is _ _).mp first
    exact within after ends
  · exact (no_jump forced ⟨_, _, (h.must_leave is _ _).mpr ⟨rfl, rfl⟩⟩).elim

/-- Red needs more than the rank of each child, since Black can go there. -/
theorem Running.at_least (forced : rules.mustJump) (h : P.Running f s) (within : Within rules blackPawn f α) :
    P.Below s α := by
  induction α using Ordinal.lt_wellFounded.induction generalizing f s with | _ α ih =>
  intro child holds
  have leads := P.follows.leads h.valid holds
  clear holds
  induction leads generalizing f with
  | on e ladder exit _ on => exact on (h.over ladder e exit).2 (within.jump (h.over ladder e exit).1)
  | @here s gadget holds =>
    obtain ⟨only, stuck, _⟩ := h.centre gadget
    obtain _ | ⟨move, less, wins⟩ := within.jump ((only _).mpr rfl) _ (.stop fun _ => stuck)
    obtain rfl := (h.must_take gadget forced _).mp move
    refine Ordinal.lt_of_le_of_lt ?_ less
    rcases is : P.kind s with _ | _ | _ | _ <;> simp [is] at gadget
    case leaf => exact Tree.rank_le_of_leaf (P.follows.leaf h.valid is holds) _
    obtain ⟨⟨g, only, running⟩, _⟩ := h.freed (rules := rules) is
    have below :=
      ih _ less running ((wins.within ((h.must_leave is _ _).mpr ⟨rfl, rfl⟩)).jump ((only g).mpr rfl))
    exact (P.follows.below_iff h.valid is holds ⟨.b, 0, 5⟩ (by decide)).mp below

end Draughts.Placing
