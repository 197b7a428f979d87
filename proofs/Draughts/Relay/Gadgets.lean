import Draughts.Relay.Running
import Draughts.Relay.Scripts
/-! Play in a leaf, a relay or a choice goes on the whole board as it does in the gadget alone. Every move
there is forced, but for Red's choice and the stops of `free-stop`. -/
namespace Draughts
open Growth (up)
variable {rules : Rules} {f g l : Flight} {board after own : Board} {x : Square}

theorem jump_pawn : Jump blackPawn f g ↔ ∃ axis, Colour.red.Owns (f.board (f.square.step (up.ahead axis))) ∧
    f.board ((f.square.step (up.ahead axis)).step (up.ahead axis)) = none ∧ g = f.over (up.ahead axis) := by
  refine jump_black.trans ⟨fun ⟨d, may, jump⟩ => ?_, fun ⟨axis, jump⟩ => ⟨_, ?_, jump⟩⟩
  · cases d <;> simp [Piece.MayGo] at may
    · exact ⟨.a, jump⟩
    · exact ⟨.b, jump⟩
  · cases axis <;> simp [Piece.MayGo, Growth.ahead]

/-- From `f` the runner goes on to `g`, or Black has lost. -/
structure RunsTo (rules : Rules) (f g : Flight) : Prop where
  may : ∀ after, Ends rules blackPawn g after → Ends rules blackPawn f after
  must : ∀ after, Ends rules blackPawn f after → Lost rules after ∨ Ends rules blackPawn g after
  endless : ∀ after, Endless blackPawn f after → Endless blackPawn g after

theorem RunsTo.refl : RunsTo rules f f := ⟨fun _ => id, fun _ => .inr, fun _ => id⟩

theorem RunsTo.jump (h : RunsTo rules f g) (stop : Lost rules (g.stop blackPawn))
    (only : ∀ g', Jump blackPawn g g' ↔ g' = l) : RunsTo rules f l where
  may _ ends := h.may _ (.more ((only _).mpr rfl) ends)
  must _ ends := (h.must _ ends).elim .inl fun ends =>
    ends.next.imp (by rintro rfl; exact stop) fun ⟨_, jump, ends⟩ => (only _).mp jump ▸ ends
  endless _ endless := let ⟨_, jump, rest⟩ := endless_iff.mp (h.endless _ endless); (only _).mp jump ▸ rest

namespace Placing
variable {G : Game} {Site : Type} (P : Placing .relay G Site)

/-- The board of the flight `f`, with the zone of the site as the gadget's `own` board has it. -/
def lay (f : Flight) (s : Site) (own : Board) : Board := fun y =>
  let x : Square := ⟨y.a - (P.entry s).a, y.b - (P.entry s).b⟩
  if (P.gadget s).Covers x then own x else f.board y

def fly (f : Flight) (s : Site) (l : Flight) : Flight := ⟨P.lay f s l.board, P.place s l.square⟩

/-- With Black to move, the board stands for this node of the game. At a leaf he has no move. Otherwise one
pawn can jump, and it runs to a site that holds the node's children. -/
def StandsFor (rules : Rules) (board : Board) (node : G.Node) : Prop :=
  G.count node = some 0 ∧ BlackIsStuck rules board ∨
  ∃ f g s, (∀ piece f', FirstJump .black board piece f' ↔ piece = blackPawn ∧ f' = f) ∧ RunsTo rules f g ∧
    P.Running g s ∧ P.Opens s node

/-- With Red to move, the board stands for this child: her moves are just its options. -/
def Offers (rules : Rules) (board : Board) (child : Child G.Node) : Prop :=
  (∀ after, Move rules .red board after → ∃ node ∈ child.options, P.StandsFor rules after node) ∧
  ∀ node ∈ child.options, ∃ after, Move rules .red board after ∧ P.StandsFor rules after node

variable {P} {s : Site}

theorem exists_place (P : Placing .relay G Site) (s y) : ∃ x, y = P.place s x :=
  ⟨⟨y.a - (P.entry s).a, y.b - (P.entry s).b⟩, by simp [place, Growth.go, Growth.flip, Square.ext_iff]; omega⟩

theorem lay_place :
    P.lay f s own (P.place s x) = if (P.gadget s).Covers x then own x else f.board (P.place s x) := by
  have : Square.mk ((P.place s x).a - (P.entry s).a) ((P.place s x).b - (P.entry s).b) = x := by
    simp [place, Growth.go, Growth.flip, Square.ext_iff]; omega
  simp only [lay, this]

theorem lay_shows {content} (shows : (P.gadget s).Shows own x content) :
    P.lay f s own (P.place s x) = content := by rw [lay_place, if_pos shows.1, shows.2]

theorem lay_set (covers : (P.gadget s).Covers x) (content) :
    P.lay f s (own.set x content) = (P.lay f s own).set (P.place s x) content := by
  funext y
  obtain ⟨y, rfl⟩ := P.exists_place s y
  by_cases is : y = x <;> simp [lay_place, is, covers]

theorem lay_same : P.SameOutside s f.board (P.lay f s own) := fun y out => by
  obtain ⟨y, rfl⟩ := P.exists_place s y
  rw [lay_place, if_neg (mt inZone_place out)]

theorem fly_over {d} (covers : (P.gadget s).Covers (l.square.step d)) :
    P.fly f s (l.over d) = (P.fly f s l).over d := by simp [fly, Flight.over, lay_set covers]

theorem not_blocked {d} (red : Colour.red.Owns ((P.fly f s l).board ((P.fly f s l).square.step d)))
    (free : (P.fly f s l).board (((P.fly f s l).square.step d).step d) = none) :
    ¬ (P.gadget s).Blocked l d := by
  simp only [fly, place_step, lay_place] at red free
  rintro ⟨covers, other | ⟨beyond, stands⟩⟩
  · exact other (by rwa [if_pos covers] at red)
  · exact stands (by rwa [if_pos beyond] at free)

theorem jump_of_goes {axis} (goes : (P.gadget s).Goes l axis) (g) :
    Jump blackPawn (P.fly f s l) g ↔ g = P.fly f s (l.over (up.ahead axis)) := by
  rw [fly_over goes.1.1, jump_pawn]
  refine ⟨fun ⟨other, red, free, is⟩ => ?_, fun is => ⟨axis, ?_, ?_, is⟩⟩
  · exact Classical.not_not.mp (mt (goes.2.2 other) (not_blocked red free)) ▸ is
  · simp [fly, lay_shows goes.1]
  · simpa [fly, Flight.over] using lay_shows (f := f) goes.2.1

variable (h : P.Running f s)
include h

theorem Running.fly_entry : P.fly f s ⟨(P.gadget s).board, origin⟩ = f := by
  refine .trans (congrArg (Flight.mk · _) (funext fun y => ?_)) h.eta.symm
  obtain ⟨x, rfl⟩ := P.exists_place s y
  rw [lay_place]; split
  next covers => rw [h.untouched _ (laid_shows h.valid covers).1, (laid_shows h.valid covers).2]
  next => rfl

theorem Running.lay_vacant (vacant : (P.gadget s).Vacant own x) : P.lay f s own (P.place s x) = none := by
  rcases vacant with shows | ⟨out, rfl | rfl⟩
  · exact lay_shows shows
  · rw [lay_place, if_neg out]; exact h.behind.1
  · rw [lay_place, if_neg out]; exact h.behind.2.2

theorem Running.lay_caged {free c} (quiet : (P.gadget s).Quiet own free)
    (black : Colour.black.Owns (P.lay f s own c)) (other : ∀ x ∈ free, c ≠ P.place s x) :
    Caged (P.lay f s own) c :=
  (Classical.em _).elim (caged_of_quiet quiet (fun _ covers => lay_shows ⟨covers, rfl⟩) · black other |>.1)
    (h.still_caged lay_same black)

theorem Running.lay_allCaged (quiet : (P.gadget s).Quiet own []) : AllCaged (P.lay f s own) :=
  fun _ black => h.lay_caged quiet black nofun

theorem Running.runsTo {axis n} (runs : (P.gadget s).Runs l axis n) :
    RunsTo rules (P.fly f s l) (P.fly f s (l.hops axis n)) := by
  induction n with
  | zero => exact .refl
  | succ n ih =>
    obtain ⟨goes, here, behind, quiet, still⟩ := runs n (by simp)
    refine (ih fun k less => runs k (by grind)).jump ?_ (jump_of_goes goes)
    exact AllCaged.stop_loses (h.lay_allCaged quiet) (h.lay_vacant here) axis
      (by simpa [fly] using lay_shows goes.1) (by simpa [fly] using h.lay_vacant behind)
      (fly_over (f := f) goes.1.1 ▸ h.lay_allCaged still)

/-- The runner goes to the gadget's centre, where it has no jump. -/
theorem Running.to_centre (gadget : ¬ (P.kind s).IsLadder) :
    RunsTo rules f (P.fly f s ((P.gadget s).centre (P.kind s))) ∧
    ¬ ∃ g, Jump blackPawn (P.fly f s ((P.gadget s).centre (P.kind s))) g := by
  obtain ⟨runs, rests, _⟩ : (P.gadget s).Plays _ := Gadget.plays gadget
  refine ⟨by simpa only [h.fly_entry, Gadget.centre] using h.runsTo (rules := rules) runs,
    fun ⟨_, jump⟩ => ?_⟩
  obtain ⟨axis, red, free, _⟩ := jump_pawn.mp jump
  exact not_blocked red free (rests.2.2 axis).1

/-- Red's moves are then the answers. -/
theorem Running.must_take {answers} (rests : (P.gadget s).Rests l answers) (forced : rules.mustJump)
    (any : ∃ answer, answer ∈ answers) : Move rules .red ((P.fly f s l).stop blackPawn) after ↔
    ∃ answer ∈ answers, after = P.lay f s (l.takenAlong answer.taker) := by
  obtain ⟨here, quiet, round⟩ := rests
  have caged : AllCaged (P.fly f s l).board := h.lay_allCaged quiet
  have empty : (P.fly f s l).board (P.fly f s l).square = none := lay_shows here
  have free axis : (P.fly f s l).board ((P.fly f s l).square.step (up.ahead axis).opposite) = none := by
    simpa [fly] using lay_shows (round axis).2.1
  have ahead axis : (P.fly f s l).board ((P.fly f s l).square.step (up.ahead axis)) =
      if ∃ answer ∈ answers, answer.taker = axis then some redPawn else none := by
    simpa only [fly, place_step] using lay_shows (round axis).2.2
  have stands {answer} (mem : answer ∈ answers) := (ahead answer.taker).trans (if_pos ⟨answer, mem, rfl⟩)
  have taken axis : P.lay f s (l.takenAlong axis) = (P.fly f s l).takenAlong axis := by
    simp [Flight.takenAlong, fly, lay_set (round axis).2.1.1, lay_set (round axis).2.2.1]
  simp only [taken]
  refine ⟨?_, fun ⟨answer, mem, is⟩ => is ▸ caged.capture empty _ (stands mem) (free _)⟩
  rintro (@⟨piece, _, _, first, ends⟩ | ⟨_, _, _, _, no_jump⟩)
  · obtain ⟨d, there, landing, rfl⟩ := caged.red_jump empty first
    rw [ends.of_stuck (caged.red_stops landing first.choose_spec.2.1 there)]
    obtain ⟨axis, rfl | rfl⟩ : ∃ axis, d = up.ahead axis ∨ d = (up.ahead axis).opposite := by
      cases d <;> first | exact ⟨.a, by decide⟩ | exact ⟨.b, by decide⟩
    · rw [ahead] at there
      split at there <;> cases there
      obtain ⟨answer, mem, rfl⟩ := ‹∃ answer ∈ answers, _›
      exact ⟨answer, mem, rfl⟩
    · cases (free axis).symm.trans there
  · obtain ⟨answer, mem⟩ := any
    exact (no_jump forced ⟨_, _, Flight.taken _ _ empty (stands mem) rfl
      (by cases answer.taker <;> simp [Piece.MayGo, Growth.ahead]) (free _)⟩).elim

/-- The freed pawn is the new runner. -/
theorem Running.freed {answer e node} (exit : e ∈ (P.gadget s).exits)
    (frees : (P.gadget s).Frees own answer e)
    (opens : P.Opens (P.next s e.axis) node) : P.StandsFor rules (P.lay f s own) node := by
  obtain ⟨captive, others, goes, runs, square, quiet, here, left, below⟩ := frees
  have only := jump_of_goes (f := f) goes
  rw [fly, lay_set captive.1] at only
  refine .inr ⟨_, _, _, fun piece g => ⟨?_, ?_⟩, h.runsTo runs, ?_, opens⟩
  · rintro ⟨c, stands, black, jump⟩
    obtain rfl : c = P.place s answer.captive := Classical.byContradiction fun other =>
      (h.lay_caged others (by rwa [stands]) (by simpa using other)).no_jump stands jump
    cases (lay_shows captive).symm.trans stands
    exact ⟨rfl, (only g).mp jump⟩
  · rintro ⟨rfl, is⟩
    exact ⟨_, lay_shows captive, rfl, (only g).mpr is⟩
  · rw [fly, square]
    exact h.next e exit (h.leave e exit lay_same ⟨lay_shows here, lay_shows left, lay_shows below⟩) lay_same
      fun c inside black => caged_of_quiet quiet (fun _ covers => lay_shows ⟨covers, rfl⟩) inside black nofun

omit h in
/-- The answers in a child's gadget lead to its options, and have no exit just where those are leaves. -/
theorem answers_options (child : Child G.Node) :
    child.options = (G.kindOf child).answers.map (child.option ·.way) ∧
    ∀ answer ∈ (G.kindOf child).answers,
      (∀ e ∈ (Kit.relay.gadget (G.kindOf child)).exits, e.axis ≠ answer.way) →
      G.count (child.option answer.way) = some 0 := by
  rcases child with node | ⟨first, second⟩
  · by_cases leaf : G.count node = some 0 <;>
      simp [Game.kindOf, leaf, Kind.answers, Child.options, Kit.gadget, Gadget.relay]
  · by_cases one : G.count first = some 0 <;> by_cases other : G.count second = some 0 <;>
      simp [Game.kindOf, one, other, Kind.answers, Child.options, Kit.gadget, Gadget.choice]

theorem Running.offers {child} (gadget : ¬ (P.kind s).IsLadder) (forced : rules.mustJump)
    (holds : P.holds s child) :
    P.Offers rules ((P.fly f s ((P.gadget s).centre (P.kind s))).stop blackPawn) child := by
  obtain ⟨_, rests, frees⟩ : (P.gadget s).Plays _ := Gadget.plays gadget
  obtain ⟨kind, opens⟩ := P.follows.gadget h.valid gadget holds
  obtain ⟨options, leaves⟩ := kind ▸ answers_options child
  have stands answer (mem : answer ∈ (P.kind s).answers) : P.StandsFor rules
      (P.lay f s (((P.gadget s).centre (P.kind s)).takenAlong answer.taker)) (child.option answer.way) := by
    by_cases leads : ∃ e ∈ (P.gadget s).exits, e.axis = answer.way
    · obtain ⟨e, exit, way⟩ := leads
      exact h.freed exit ((frees answer mem).2 e exit way) (way ▸ opens e exit)
    · have none e exit way := leads ⟨e, exit, way⟩
      exact .inl ⟨leaves answer mem none, (h.lay_allCaged ((frees answer mem).1 none)).stuck⟩
  simp only [Offers, options, List.mem_map,
    h.must_take rests forced (by cases P.kind s <;> exact ⟨_, .head _⟩)]
  exact ⟨fun _ ⟨answer, mem, is⟩ => ⟨_, ⟨answer, mem, rfl⟩, is ▸ stands answer mem⟩,
    fun _ ⟨answer, mem, is⟩ => ⟨_, ⟨answer, mem, rfl⟩, is ▸ stands answer mem⟩⟩

end Draughts.Placing
