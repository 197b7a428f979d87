import Draughts.Fan.Spacing
import Draughts.King.Value
import Draughts.Layout.Rooms
import Draughts.Meaning.FiniteMoves
import Draughts.Relay.Value
/-! The board of each tree and each game in the fan, and its value. -/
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

/-- The frame, where there is no stem. -/
abbrev frame (c : Construction) : Fan := ⟨c, ⟨if c = relay then 6 else 10, 0⟩⟩

/-- The board that `omegaboard generate` lays for a game, where `c` is `relay`. -/
def gameBoard (c : Construction) (G : Game) (root : G.Node) : Board :=
  if G.count root = some 0 then c.zero.board
  else c.frame.layout.board c.start (c.frame.enter ⟨0, 0, 0, 0⟩ 0 (.ofMain root 0))

/-- The board that `omegaboard generate --layout fan` lays for a tree. Under `relay`, a root with one child
has a *stem*: the chain of relays down to the first fork stands on the column that leads to the first cell. -/
def board (c : Construction) (tree : Tree) : Board :=
  if c = relay ∧ tree.count = some 1 then
    (Fan.layout ⟨c, ⟨14, 8 + 5 * tree.chainLength⟩⟩).board c.start
      ⟨.turn 4, ⟨0, 0, 0, 0⟩, 0, .ofMain (G := .trees) tree 0⟩
  else c.gameBoard .trees tree

variable {c : Construction} {tree : Tree} {rules : Rules}

theorem start_isStart (c : Construction) : c.start.IsStart := by rcases c with _ | _ | _ <;> decide

theorem value_of_starts {Site} {P : Placing c.kit .trees Site} {s board} (starts : P.Starts c.start s board)
    (root : P.Opens s tree) (suits : c.Suits rules) : HasValue rules .black board tree.rank := by
  cases c
  · exact starts.relay_value root suits
  · exact starts.king_value root suits.1 suits.2

/-- The board of a game that is not a leaf is a placing, whose first site holds the root's children. -/
theorem gameBoard_starts (c : Construction) {G : Game} {root} (inner : G.count root ≠ some 0) :
    ∃ (Site : Type) (P : Placing c.kit G Site) (s : Site),
    P.Starts c.start s (c.gameBoard G root) ∧ P.Opens s root := by
  have valid := Stage.valid_root inner
  rw [gameBoard, if_neg inner]
  have on : c.frame.OnRow ⟨0, 0, 0, 0⟩ 0 := by simp [Fan.OnRow, Fan.row]
  have column : c.frame.column ⟨1, 0, 1, 0⟩ = 6 ∨ c.frame.column ⟨1, 0, 1, 0⟩ = 10 := by
    cases c <;> simp [Fan.column]
  have shape : (c.frame.enter ⟨0, 0, 0, 0⟩ 0 (.ofMain root 0)).step.axis = .a ∧
      c.frame.entry (c.frame.enter ⟨0, 0, 0, 0⟩ 0 (.ofMain root 0)) = ⟨c.frame.column ⟨1, 0, 1, 0⟩, 0⟩ := by
    rw [Fan.enter, if_neg (by simp), if_neg (by simp)]; split <;> exact ⟨rfl, rfl⟩
  refine ⟨_, _, _, c.frame.sound.starts c.start_isStart (Fan.enter_valid rfl valid on) ?_ ⟨shape.1, ?_⟩,
    fun child => Iff.trans ⟨Fan.enter_holds valid, Fan.holds_enter valid⟩ Stage.holds_root⟩ <;>
    simp only [Layout.Joined, Fan.layout, shape, Axis.aside, Axis.before] <;> omega

theorem board_starts (c : Construction) (inner : tree.count ≠ some 0) :
    ∃ (Site : Type) (P : Placing c.kit .trees Site) (s : Site),
    P.Starts c.start s (c.board tree) ∧ P.Opens s tree := by
  rw [board]; split
  · refine ⟨_, _, _, (Fan.sound ⟨c, _⟩).starts c.start_isStart
      ⟨rfl, Stage.valid_root (G := .trees) inner, ?_⟩ ?_ ?_, fun _ => Stage.holds_root⟩ <;>
      simp [Layout.Joined, Fan.layout, Fan.row, Fan.column]
    omega
  · exact c.gameBoard_starts inner

theorem board_leaf (leaf : tree.count = some 0) : c.board tree = c.zero.board := by
  simp [board, gameBoard, leaf]

theorem zero_stuck (c : Construction) (rules) : BlackIsStuck rules c.zero.board := by
  have none : moves rules .black c.zero = [] := by
    rcases c with _ | _ | _ <;> rcases rules with ⟨_ | _, _ | _⟩ <;> decide +kernel
  simp [BlackIsStuck, move_iff, none]

theorem realizes (suits : c.Suits rules) : Realizes rules c.board := by
  intro tree
  by_cases leaf : tree.count = some 0
  · rw [board_leaf leaf]
    exact ⟨(c.zero_stuck rules).redWins _, fun _ _ => Game.redWins_tree.mp (Game.redWins_leaf leaf _)⟩
  · obtain ⟨_, _, _, starts, root⟩ := c.board_starts leaf
    exact value_of_starts starts root suits

theorem realizesGames (forced : rules.mustJump) : RealizesGames rules relay.gameBoard := by
  intro G root
  suffices (∀ α, HasValue rules .black (relay.gameBoard G root) α ↔ G.HasValue root α) ∧
      ¬ BlackWins rules .black (relay.gameBoard G root) from
    ⟨this.1, fun none => ⟨fun α => mt (this.1 α).mp (none α), this.2⟩⟩
  by_cases leaf : G.count root = some 0
  · have stuck := relay.zero_stuck rules
    rw [gameBoard, if_pos leaf]
    exact ⟨by simp [HasValue, Game.HasValue, stuck.redWins, Game.redWins_leaf leaf],
      fun | .black move _ => stuck ⟨_, move⟩⟩
  obtain ⟨_, P, _, starts, opens⟩ := relay.gameBoard_starts leaf
  have stands := Placing.Starts.standsFor (P := P) starts opens rules
  exact ⟨fun _ => stands.hasValue_iff forced, stands.not_blackWins forced⟩

theorem loneKing (guarded tree) : LoneKing ((king guarded).board tree) := by
  by_cases leaf : tree.count = some 0
  · rw [board_leaf leaf]
    refine ⟨rfl, fun s piece stands black => ?_⟩
    have only : ∀ entry ∈ (king guarded).zero, entry.2.colour = .black → entry.1 = origin := by
      cases guarded <;> decide
    exact only _ (Pieces.mem_of_board stands) black
  · obtain ⟨_, _, _, starts, _⟩ := (king guarded).board_starts leaf
    exact starts.loneKing

end Draughts.Construction
