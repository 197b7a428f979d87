import Draughts.Values.Games
/-! Which children a ladder of the fan holds, and how it shares them between the two columns of a cell. -/
namespace Draughts

inductive Stage (G : Game)
  /-- The offshoot of one child. -/
  | offshoot (child : Child G.Node)
  /-- So many children of the node, from the first on. -/
  | block (node : G.Node) (first size : Nat)
  /-- The node's main ladder, with all its children from the first on. -/
  | main (node : G.Node) (first : Nat)

namespace Stage
variable {G : Game}

def ofBlock (node : G.Node) (first size : Nat) : Stage G :=
  if size = 1 then offshoot (G.child node first) else block node first size

def ofMain (node : G.Node) (first : Nat) : Stage G :=
  if G.count node = some (first + 1) then offshoot (G.child node first) else main node first

/-- What goes up the left column, and what goes up the right one, if anything does. A block gives the left
column a power of 2. A main ladder gives it one child more than it has passed. -/
def split : Stage G → Stage G × Option (Stage G)
  | offshoot child => (offshoot child, none)
  | block node first size =>
    let share := 2 ^ (size - 1).log2
    (ofBlock node first share, ofBlock node (first + share) (size - share))
  | main node first =>
    match (G.count node).filter (· ≤ 2 * first + 1) with
    | some count => (ofBlock node first (count - first), none)
    | none => (ofBlock node first (first + 1), ofMain node (2 * first + 1))

def Holds : Stage G → Child G.Node → Prop
  | offshoot child, c => child = c
  | block node first size, c => ∃ n, first ≤ n ∧ n < first + size ∧ G.child node n = c
  | main node first, c => ∃ n, first ≤ n ∧ G.HasChild node n ∧ G.child node n = c

def Valid : Stage G → Prop
  | offshoot child => ∃ node n, G.child node n = child
  | block _ _ size => 2 ≤ size
  | main node first => G.HasChild node first

/-- Finitely many cells lead from the stage to the offshoot of this child. -/
inductive Leads (child : Child G.Node) : Stage G → Prop
  | here : Leads child (offshoot child)
  | left {stage : Stage G} : (∀ c, stage ≠ offshoot c) → Leads child stage.split.1 → Leads child stage
  | right {stage part : Stage G} : stage.split.2 = some part → Leads child part → Leads child stage

variable {stage : Stage G} {node : G.Node} {c : Child G.Node} {first size : Nat}

theorem holds_ofBlock : (ofBlock node first size).Holds c ↔ (block node first size).Holds c := by
  unfold ofBlock; split <;> simp only [Holds]; grind

theorem holds_ofMain : (ofMain node first).Holds c ↔ (main node first).Holds c := by
  unfold ofMain; split <;> simp only [Holds, Game.HasChild]; grind

theorem holds_root : (ofMain node 0).Holds c ↔ G.IsChild c node := by
  rw [holds_ofMain]; simp [Holds, Game.IsChild]

theorem valid_ofBlock (some : 0 < size) : (ofBlock node first size).Valid := by
  unfold ofBlock; split
  · exact ⟨_, _, rfl⟩
  · simp only [Valid]; omega

theorem valid_ofMain (has : G.HasChild node first) : (ofMain node first).Valid := by
  unfold ofMain; split
  · exact ⟨_, _, rfl⟩
  · exact has

theorem valid_root (inner : G.count node ≠ some 0) : (ofMain node 0).Valid :=
  valid_ofMain fun count is => by grind

theorem share_bounds (two : 2 ≤ size) : 0 < 2 ^ (size - 1).log2 ∧ 2 ^ (size - 1).log2 ≤ size - 1 :=
  ⟨Nat.two_pow_pos _, Nat.log2_self_le (by omega)⟩

theorem Valid.holds_some (h : stage.Valid) : ∃ c, stage.Holds c := by
  cases stage with
  | offshoot child => exact ⟨child, rfl⟩
  | block node first size => exact ⟨_, first, Nat.le_refl _, by simp only [Valid] at h; omega, rfl⟩
  | main node first => exact ⟨_, first, Nat.le_refl _, h, rfl⟩

theorem Valid.occurs (h : stage.Valid) (held : stage.Holds c) : ∃ node n, G.child node n = c := by
  cases stage with
  | offshoot child => exact (show child = c from held) ▸ h
  | block | main => obtain ⟨n, _, _, is⟩ := held; exact ⟨_, n, is⟩

/-- Both parts are stages again, and hold nothing new. -/
theorem Valid.parts (h : stage.Valid) {part} (is : part = stage.split.1 ∨ stage.split.2 = some part) :
    part.Valid ∧ ∀ c, part.Holds c → stage.Holds c := by
  cases stage with
  | offshoot child => simp [split] at is; simp [is, h]
  | block node first size =>
    have := share_bounds h
    simp only [split, Option.some.injEq] at is
    rcases is with rfl | rfl <;> refine ⟨valid_ofBlock (by omega), fun c held => ?_⟩ <;>
      obtain ⟨n, _, _, is⟩ := holds_ofBlock.mp held <;> exact ⟨n, by omega, by omega, is⟩
  | main node first =>
    simp only [Valid, Game.HasChild] at h
    simp only [split] at is
    split at is <;> rename_i few <;>
      simp only [Option.filter_eq_some_iff, Option.filter_eq_none_iff] at few <;>
      simp only [Option.some.injEq, reduceCtorEq, or_false] at is
    · subst is
      refine ⟨valid_ofBlock (by grind), fun c held => ?_⟩
      obtain ⟨n, _, _, is⟩ := holds_ofBlock.mp held
      exact ⟨n, by omega, fun _ => by grind, is⟩
    · rcases is with rfl | rfl
      · refine ⟨valid_ofBlock (by omega), fun c held => ?_⟩
        obtain ⟨n, _, _, is⟩ := holds_ofBlock.mp held
        exact ⟨n, by omega, fun _ => by grind, is⟩
      · refine ⟨valid_ofMain fun _ => by grind, fun c held => ?_⟩
        obtain ⟨n, _, is⟩ := holds_ofMain.mp held
        exact ⟨n, by omega, is⟩

theorem leads_ofBlock {n} (low : first ≤ n) (high : n < first + size) :
    Leads (G.child node n) (ofBlock node first size) := by
  induction size using Nat.strongRecOn generalizing first with | _ size ih =>
  unfold ofBlock; split
  · exact (show n = first by omega) ▸ .here
  have := share_bounds (size := size) (by omega)
  by_cases left : n < first + 2 ^ (size - 1).log2
  · exact .left nofun (ih _ (by omega) low left)
  · exact .right rfl (ih _ (by omega) (by omega) (by omega))

theorem leads_main {n} (low : first ≤ n) (has : G.HasChild node n) :
    Leads (G.child node n) (main node first) := by
  induction gap : n - first using Nat.strongRecOn generalizing first with | _ _ ih =>
  cases few : (G.count node).filter (· ≤ 2 * first + 1) with
  | some count =>
    have := has count (Option.filter_eq_some_iff.mp few).1
    have : count ≤ 2 * first + 1 := by simpa using (Option.filter_eq_some_iff.mp few).2
    exact .left nofun (by simp only [split, few]; exact leads_ofBlock low (by omega))
  | none =>
    by_cases left : n < 2 * first + 1
    · exact .left nofun (by simp only [split, few]; exact leads_ofBlock low (by omega))
    refine .right (part := ofMain node (2 * first + 1)) (by simp only [split, few]) ?_
    unfold ofMain; split
    next last => exact (show n = 2 * first + 1 by have := has _ last; omega) ▸ .here
    next => exact ih _ (by omega) (by omega) rfl

theorem Valid.leads (h : stage.Valid) (held : stage.Holds c) : stage.Leads c := by
  cases stage with
  | offshoot child => exact (show child = c from held) ▸ .here
  | block node first size =>
    obtain ⟨n, low, high, rfl⟩ := held
    have leads := leads_ofBlock (node := node) low high
    rwa [ofBlock, if_neg (by simp only [Valid] at h; omega)] at leads
  | main node first => obtain ⟨n, low, has, rfl⟩ := held; exact leads_main low has

end Draughts.Stage
