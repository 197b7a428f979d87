import Draughts.Values.Games
/-! Games that are written out, and the values of the finite ones, which Lean works out by min-max. -/
namespace Draughts
open Ordinal

inductive Written | node (count : Option Nat) (child : Nat → Child Written) | forever

abbrev Game.written : Game where
  Node := Written
  count | .node count _ => count | .forever => some 1
  child | .node _ child, n => child n | .forever, _ => .black .forever

/-- There is a value, and it is at most `α`. -/
@[simp] def AtMost (α : Ordinal) : Option Nat → Prop
  | none => False
  | some n => ofNat n ≤ α

variable {α : Ordinal} {v w : Option Nat}

theorem atMost_succ : AtMost α (v.map (· + 1)) ↔ ∃ β < α, AtMost β v := by
  cases v with
  | none => simp
  | some n =>
    exact succ_le_iff.trans ⟨(⟨_, ·, le_refl _⟩), fun ⟨_, less, le⟩ => lt_of_le_of_lt le less⟩

theorem atMost_min : AtMost α (v.merge min w) ↔ AtMost α v ∨ AtMost α w := by
  have := @ofNat_le_of_le α
  cases v <;> cases w <;> simp; grind

theorem atMost_max : AtMost α (v.bind fun m => w.map (max m)) ↔ AtMost α v ∧ AtMost α w := by
  have := @ofNat_le_of_le α
  cases v <;> cases w <;> simp; grind

/-- A node of Black's, with its value. -/
structure FiniteGame where
  root : Written
  value : Option Nat
  wins α : Game.written.RedWins root α ↔ AtMost α value

/-- A child, with one more than its value. -/
structure FiniteChild where
  child : Child Written
  cost : Option Nat
  answers α : Game.written.RedAnswers child α ↔ AtMost α cost

def FiniteChild.black (game : FiniteGame) : FiniteChild where
  child := .black game.root
  cost := game.value.map (· + 1)
  answers α := by simp only [Game.redAnswers_iff, atMost_succ]; simp [Child.options, game.wins]

def FiniteChild.red (first second : FiniteGame) : FiniteChild where
  child := .red first.root second.root
  cost := (first.value.map (· + 1)).merge min (second.value.map (· + 1))
  answers α := by
    simp only [Game.redAnswers_iff, atMost_min, atMost_succ]; simp [Child.options, first.wins, second.wins]

def FiniteGame.forever : FiniteGame where
  root := .forever
  value := none
  wins _ := iff_false_intro (Game.not_redWins ⟨0, by simp [Game.HasChild], rfl⟩)

def FiniteGame.node (children : List FiniteChild) : FiniteGame where
  root := .node children.length fun n => (children[n]?.map (·.child)).getD (.black .forever)
  value := children.foldr (fun child rest => child.cost.bind fun m => rest.map (max m)) (some 0)
  wins α := by
    refine Game.redWins_iff.trans (.trans (b := ∀ child ∈ children, AtMost α child.cost) ?_ ?_)
    · simp only [← FiniteChild.answers, List.forall_mem_iff_forall_getElem, Game.IsChild, Game.HasChild,
        Option.some.injEq, forall_eq']
      exact ⟨fun h n less => h _ ⟨n, less, by simp [less]⟩,
        fun h _ ⟨n, less, is⟩ => by simpa [← is, less] using h n less⟩
    induction children with
    | nil => simp [zero_le]
    | cons child rest ih => rw [List.forall_mem_cons, ih, List.foldr_cons, atMost_max]

theorem FiniteGame.hasValue (game : FiniteGame) {n} (is : game.value = some n) :
    Game.written.HasValue game.root (ofNat n) := Game.hasValue_iff.mpr fun _ => by rw [game.wins, is]; rfl

theorem FiniteGame.no_value (game : FiniteGame) (is : game.value = none) (α) :
    ¬ Game.written.HasValue game.root α := fun h => by simpa [is] using (game.wins α).mp h.1

end Draughts
