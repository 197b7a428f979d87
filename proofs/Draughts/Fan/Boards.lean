import Draughts.Fan.Spacing
import Draughts.King.Value
import Draughts.Layout.Rooms
import Draughts.Meaning.FiniteMoves
import Draughts.Relay.Value
/-! The board of each tree in the fan, and its value. -/
namespace Draughts

/-- The number of steps down to the first node that has not just one child. -/
def Tree.chainLength : Tree → Nat
  | .finite count child => if one : count = 1 then (child ⟨0, by omega⟩).chainLength + 1 else 0
  | .infinite _ => 0

namespace Construction

def start : Construction → Gadget
  | relay => .relayStart
  | king guarded => .kingStart guarded

/-- The rule sets that the construction is proved for. -/
def Suits : Construction → Rules → Prop
  | relay, rules => rules.mustJump
  | king guarded, rules => ¬ rules.mustGoOn ∧ (rules.mustJump ∨ guarded)

instance {c : Construction} {rules} : Decidable (c.Suits rules) := by
  cases c <;> unfold Suits <;> infer_instance

/-- The position of a leaf: a black piece that is boxed in. -/
def zero : Construction → Pieces
  | relay => (origin, blackPawn) :: [⟨1, 0⟩, ⟨2, 0⟩, ⟨0, 1⟩, ⟨0, 2⟩, ⟨-1, 0⟩, ⟨0, -1⟩].map (·, redPawn)
  | king _ => (origin, blackKing) ::
    [⟨1, 0⟩, ⟨2, 0⟩, ⟨0, 1⟩, ⟨0, 2⟩, ⟨-1, 0⟩, ⟨-2, 0⟩, ⟨0, -1⟩, ⟨0, -2⟩].map (·, redKing)

/-- Where the frame stands, and the first job. Under `relay`, a root with one child has a *stem*: the chain of
relays down to the first choice stands on the column that leads to the first cell. -/
def first (c : Construction) (tree : Tree) : Fan × Fan.Job :=
  if c = relay ∧ tree.count = some 1 then
    (⟨c, ⟨14, 8 + 5 * tree.chainLength⟩⟩, ⟨.turn 4, ⟨0, 0, 0⟩, 0, .ofMain tree 0⟩)
  else
    let F : Fan := ⟨c, ⟨if c = relay then 6 else 10, 0⟩⟩
    (F, F.enter ⟨0, 0, 0⟩ 0 (.ofMain tree 0))

/-- The board that `omegaboard generate --layout fan` lays for a tree. -/
def board (c : Construction) (tree : Tree) : Board :=
  if tree.count = some 0 then c.zero.board else (c.first tree).1.layout.board c.start (c.first tree).2

variable {c : Construction} {tree : Tree} {rules : Rules}

theorem start_isStart (c : Construction) : c.start.IsStart := by rcases c with _ | _ | _ <;> decide

theorem value_of_starts {Site} {P : Placing c.kit Site} {s board} (starts : P.Starts c.start s board)
    (root : ∀ child, P.holds s child ↔ child.IsChild tree) (suits : c.Suits rules) :
    HasValue rules .black board tree.rank := by
  cases c
  · exact starts.relay_value root suits
  · exact starts.king_value root suits.1 suits.2

/-- The board of a tree that is not a leaf is a placing, whose first site holds the root's children. -/
theorem board_starts (c : Construction) (inner : tree.count ≠ some 0) :
    ∃ (Site : Type) (P : Placing c.kit Site) (s : Site),
    P.Starts c.start s (c.board tree) ∧ ∀ child, P.holds s child ↔ child.IsChild tree := by
  have valid := Stage.valid_root inner
  rw [board, if_neg inner]
  by_cases stem : c = relay ∧ tree.count = some 1
  · rw [first, if_pos stem]
    refine ⟨_, _, _, (Fan.sound ⟨c, _⟩).starts c.start_isStart ⟨rfl, valid, ?_⟩ ?_ ?_,
      fun _ => Stage.holds_root⟩ <;>
      simp [Layout.Joined, Fan.layout, Fan.row, Fan.column]
    omega
  rw [first, if_neg stem]
  let F : Fan := ⟨c, ⟨if c = relay then 6 else 10, 0⟩⟩
  have on : F.OnRow ⟨0, 0, 0⟩ 0 := by simp [Fan.OnRow, Fan.row, F]
  have column : F.column ⟨1, 0, 1⟩ = 6 ∨ F.column ⟨1, 0, 1⟩ = 10 := by cases c <;> simp [F, Fan.column]
  have shape : (F.enter ⟨0, 0, 0⟩ 0 (.ofMain tree 0)).step.axis = .a ∧
      F.entry (F.enter ⟨0, 0, 0⟩ 0 (.ofMain tree 0)) = ⟨F.column ⟨1, 0, 1⟩, 0⟩ := by
    rw [Fan.enter, if_neg (by simp)]; split <;> exact ⟨rfl, rfl⟩
  refine ⟨_, _, _, F.sound.starts c.start_isStart (Fan.enter_valid (F := F) rfl valid on) ?_ ⟨shape.1, ?_⟩,
    fun child => Iff.trans ⟨Fan.enter_holds valid, Fan.holds_enter valid⟩ Stage.holds_root⟩ <;>
    simp only [F] at shape column <;>
      simp only [F, Layout.Joined, Fan.layout, shape, Axis.aside, Axis.before] <;> omega

theorem zero_stuck (c : Construction) (rules) : BlackIsStuck rules c.zero.board := by
  have none : moves rules .black c.zero = [] := by
    rcases c with _ | _ | _ <;> rcases rules with ⟨_ | _, _ | _⟩ <;> decide +kernel
  simp [BlackIsStuck, move_iff, none]

theorem realizes (suits : c.Suits rules) : Realizes rules c.board := by
  intro tree
  by_cases leaf : tree.count = some 0
  · rw [board, if_pos leaf]
    exact ⟨(c.zero_stuck rules).redWins _, fun _ _ => Tree.rank_le_of_leaf leaf _⟩
  · obtain ⟨_, _, _, starts, root⟩ := c.board_starts leaf
    exact value_of_starts starts root suits

theorem loneKing (guarded tree) : LoneKing ((king guarded).board tree) := by
  by_cases leaf : tree.count = some 0
  · rw [board, if_pos leaf]
    refine ⟨rfl, fun s piece stands black => ?_⟩
    have only : ∀ entry ∈ (king guarded).zero, entry.2.colour = .black → entry.1 = origin := by
      cases guarded <;> decide
    exact only _ (Pieces.mem_of_board stands) black
  · obtain ⟨_, _, _, starts, _⟩ := (king guarded).board_starts leaf
    exact starts.loneKing

end Draughts.Construction
