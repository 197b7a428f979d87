import Draughts.Relay.Endless
/-! In any placing of relays, play on the board is the game. Black can move to each child, and any other move
of his loses at once. So Red wins on the board within just those ordinals within which she wins the game. -/
namespace Draughts.Placing
open Growth (up)
variable {G : Game} {Site : Type} {P : Placing .relay G Site} {f : Flight} {s : Site} {rules : Rules}
  {board after : Board} {node : G.Node} {child : Child G.Node} (forced : rules.mustJump)
include forced

theorem Running.may_rest (h : P.Running f s) (holds : P.holds s child) :
    ∃ after, Ends rules blackPawn f after ∧ P.Offers rules after child := by
  have leads := P.follows.leads h.valid holds
  clear holds
  induction leads generalizing f with
  | on e ladder exit _ on =>
    exact (on (h.over ladder e exit).2).imp fun _ => And.imp_left (.more (h.over ladder e exit).1)
  | here gadget holds =>
    obtain ⟨runs, stuck⟩ := h.to_centre (rules := rules) gadget
    exact ⟨_, runs.may _ (.stop fun _ => stuck), h.offers gadget forced holds⟩

theorem Running.must_rest (h : P.Running f s) (ends : Ends rules blackPawn f after) :
    Lost rules after ∨ ∃ child, P.holds s child ∧ P.Offers rules after child := by
  have rests {f s after} (h : P.Running f s) (ends : Ends rules blackPawn f after)
      (gadget : ¬ (P.kind s).IsLadder) :
      Lost rules after ∨ ∃ child, P.holds s child ∧ P.Offers rules after child :=
    let ⟨runs, stuck⟩ := h.to_centre (rules := rules) gadget
    (runs.must after ends).imp_right fun ends => (P.follows.holds_some h.valid).imp fun _ holds =>
      ⟨holds, Ends.of_stuck (after := after) stuck ends ▸ h.offers gadget forced holds⟩
  induction ends generalizing s with
  | forever path jumps limit => exact .inl (h.endless_loses ⟨path, rfl, jumps, limit⟩)
  | stop may =>
    refine (Classical.em _).elim (fun ladder => .inl ?_) (rests h (.stop may))
    obtain ⟨e, exit⟩ := P.exists_exit ladder
    have behind := h.behind
    exact h.allCaged.stop_loses (h.square ▸ behind.1) e.axis (h.exit ladder e exit).1
      (by cases e.axis <;> simp [h.square, Growth.ahead, behind]) (h.over ladder e exit).2.allCaged
  | more jump ends ih =>
    refine (Classical.em _).elim (fun ladder => ?_) (rests h (.more jump ends))
    obtain ⟨e, exit, rfl⟩ := h.jump_ladder ladder jump
    exact (ih (h.over ladder e exit).2).imp_right
      (Exists.imp fun _ => And.imp_left (P.follows.ladder h.valid ladder e exit))

theorem StandsFor.may_move (h : P.StandsFor rules board node)
    (is : G.IsChild child node) : ∃ after, Move rules .black board after ∧ P.Offers rules after child := by
  obtain ⟨leaf, _⟩ | ⟨f, g, s, first, runs, running, opens⟩ := h
  · exact (Game.not_isChild leaf is).elim
  exact (running.may_rest forced ((opens _).mpr is)).imp fun _ =>
    And.imp_left fun ends => .jump ((first _ _).mpr ⟨rfl, rfl⟩) (runs.may _ ends)

theorem StandsFor.must_move (h : P.StandsFor rules board node) (move : Move rules .black board after) :
    ∃ child, G.IsChild child node ∧ (Lost rules after ∨ P.Offers rules after child) := by
  obtain ⟨_, stuck⟩ | ⟨f, g, s, first, runs, running, opens⟩ := h
  · exact (stuck ⟨_, move⟩).elim
  obtain ⟨jump, ends⟩ | ⟨_, _, _, _, no_jump⟩ := move
  · obtain ⟨rfl, rfl⟩ := (first _ _).mp jump
    obtain lost | ⟨child, holds, offers⟩ := (runs.must _ ends).elim .inl (running.must_rest forced)
    · exact (P.follows.holds_some running.valid).imp fun _ holds => ⟨(opens _).mp holds, .inl lost⟩
    · exact ⟨child, (opens _).mp holds, .inr offers⟩
  · exact (no_jump forced ⟨_, _, (first _ _).mpr ⟨rfl, rfl⟩⟩).elim

theorem StandsFor.redWins_iff (h : P.StandsFor rules board node) {α} :
    RedWins rules .black board α ↔ G.RedWins node α := by
  induction α using Ordinal.lt_wellFounded.induction generalizing board node with | _ α ih =>
  refine ⟨fun | .black all => .black fun child is => ?_, fun wins => .black fun after move => ?_⟩
  · obtain ⟨after, move, offers⟩ := h.may_move forced is
    obtain _ | ⟨answer, less, wins⟩ := all after move
    obtain ⟨_, option, stands⟩ := offers.1 _ answer
    exact .red option less ((ih _ less stands).mp wins)
  obtain ⟨child, is, outcome⟩ := h.must_move forced move
  obtain ⟨option, less, wins⟩ := Game.redWins_iff.mp wins child is
  obtain ⟨_, answer, stuck⟩ | offers := outcome
  · exact stuck.wins answer less
  obtain ⟨_, answer, stands⟩ := offers.2 _ option
  exact .red answer less ((ih _ less stands).mpr wins)

/-- Red always has an answer. -/
theorem StandsFor.not_blackWins (h : P.StandsFor rules board node) : ¬ BlackWins rules .black board := by
  suffices ∀ turn board, BlackWins rules turn board →
      (turn = .black → ¬ BlackIsStuck rules board ∧ ∀ node, ¬ P.StandsFor rules board node) ∧
      (turn = .red → ¬ Lost rules board ∧ ∀ child, ¬ P.Offers rules board child) from
    fun wins => ((this _ _ wins).1 rfl).2 node h
  intro turn board wins
  induction wins with
  | black move _ ih =>
    refine ⟨fun _ => ⟨fun stuck => stuck ⟨_, move⟩, fun node stands => ?_⟩, nofun⟩
    obtain ⟨child, _, outcome⟩ := stands.must_move forced move
    exact outcome.elim (ih.2 rfl).1 ((ih.2 rfl).2 child)
  | red _ ih =>
    refine ⟨nofun, fun _ => ⟨fun ⟨_, move, stuck⟩ => ((ih _ move).1 rfl).1 stuck, fun child offers => ?_⟩⟩
    obtain ⟨_, move, stands⟩ := offers.2 (child.option .b) (by cases child <;> exact .head _)
    exact ((ih _ move).1 rfl).2 _ stands

end Draughts.Placing
