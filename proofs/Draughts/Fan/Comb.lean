import Draughts.Cantor.Small
import Draughts.Fan.Boards
/-! The *comb*, which `relay` lays for ω + n. A stem of n relays leads to a main ladder that is straight for
ever. Its k-th *tooth* is a column of k relays and a leaf, six steps after the one before. -/
namespace Draughts.Comb

inductive Job
  | turn
  /-- A relay of the stem, with so many after it. -/
  | stem (left : Nat)
  | corner
  | fork (k : Nat)
  /-- A gadget of tooth `k`, with so many after it. -/
  | tooth (k left : Nat)

variable (n : Nat)

/-- The row of the main ladder, and the column of its first tooth. -/
def row : Int := if n = 0 then 0 else 5 * n + 8
def column : Int := if n = 0 then 6 else 14

@[simp] def entry : Job → Square
  | .turn => ⟨6, 0⟩
  | .stem left => ⟨6, 5 * (n - left) - 1⟩
  | .corner => ⟨6, row n⟩
  | .fork k => ⟨column n + 6 * k, row n⟩
  | .tooth k left => ⟨column n + 6 * k, row n + 4 + 5 * (k - left) + if left = 0 ∧ 0 < k then 2 else 0⟩

@[simp] def next : Job → Axis → Job
  | .turn, _ => .stem (n - 1)
  | .stem 0, _ => .corner
  | .stem (left + 1), _ => .stem left
  | .corner, _ => .fork 0
  | .fork k, .a => .fork (k + 1)
  | .fork k, .b => .tooth k k
  | .tooth k left, _ => .tooth k (left - 1)

def layout : Layout .relay .trees Job Unit where
  valid
    | .turn | .corner => 0 < n
    | .stem left => left < n
    | .fork _ => True
    | .tooth k left => left ≤ k
  kind
    | .turn => .jump .b
    | .corner => .jump .a
    | .fork _ => .fork
    | .tooth _ 0 => .leaf
    | .stem _ | .tooth _ (_ + 1) => .rest
  next := next n
  holds
    | .turn, child => .black (Cantor.tree (.omegaPlus (n - 1))) = child
    | .stem left, child => .black (Cantor.tree (.omegaPlus left)) = child
    | .corner, child => ∃ m, .black (Cantor.tree (.ofNat m)) = child
    | .fork k, child => ∃ m, .black (Cantor.tree (.ofNat (k + m))) = child
    | .tooth _ left, child => .black (Cantor.tree (.ofNat left)) = child
  entry := entry n
  axis
    | .turn | .fork _ => .a
    | _ => .b
  address _ := ()
  lane
    | .tooth k _, x, _ => x.a ≤ column n + 6 * k + 1
    | _, _, _ => true

def board : Board := (layout n).board .relayStart (if n = 0 then .fork 0 else .turn)

theorem tooth_leads (k left) : (layout n).Leads (.black (Cantor.tree (.ofNat left))) (.tooth k left) :=
  .here (by cases left <;> exact id) rfl

theorem fork_leads (k m) : (layout n).Leads (.black (Cantor.tree (.ofNat (k + m)))) (.fork k) := by
  induction m generalizing k with
  | zero => exact .on ⟨.b, 0, 2⟩ trivial (.tail _ (.head _)) (tooth_leads n k k)
  | succ m ih => exact .on ⟨.a, 2, 0⟩ trivial (.head _) (Nat.add_right_comm k 1 m ▸ ih (k + 1))

theorem follows : (layout n).FollowsTree where
  valid_next := by
    rintro (_ | (_ | _) | _ | _ | _) valid ⟨_ | _, _, _⟩ _ <;> simp [layout] at valid ⊢ <;> omega
  holds_some := by rintro (_ | _ | _ | _ | _) _ <;> first | exact ⟨_, rfl⟩ | exact ⟨_, 0, rfl⟩
  occurs := by
    have occurs (tree : Tree) : ∃ node n, Game.trees.child node n = .black tree :=
      ⟨.infinite fun _ => tree, 0, rfl⟩
    rintro (_ | _ | _ | _ | _) child _ holds <;> first | obtain ⟨_, rfl⟩ := holds | cases holds
    all_goals exact occurs _
  leads := by
    rintro (_ | left | _ | k | ⟨k, left⟩) child _ holds
    · exact .on ⟨.b, 0, 2⟩ trivial (.head _) (.here id holds)
    · exact .here id holds
    · obtain ⟨m, rfl⟩ := holds
      exact .on ⟨.a, 2, 0⟩ trivial (.head _) (by simpa [layout] using fork_leads n 0 m)
    · obtain ⟨m, rfl⟩ := holds
      exact fork_leads n k m
    · exact (show _ = child from holds) ▸ tooth_leads n k left
  ladder := by
    rintro (_ | _ | _ | k | ⟨_, _ | _⟩) child _ ladder ⟨axis, _, _⟩ _ <;> try cases ladder
    · exact id
    · exact fun ⟨_, is⟩ => ⟨_, is⟩
    · cases axis
      · exact fun ⟨m, is⟩ => ⟨1 + m, Nat.add_assoc .. ▸ is⟩
      · exact fun is => ⟨0, is⟩
  gadget := by
    rintro (_ | (_ | _) | _ | _ | ⟨_, _ | _⟩) child _ gadget holds <;> (try exact (gadget trivial).elim) <;>
      rw [← show _ = child from holds] <;>
      simp [layout, Game.kindOf, Chart.Opens, Chart.gadget, Kit.gadget, Gadget.leaf, Tree.count,
        Cantor.tree_zero, Cantor.tree_omega, Cantor.tree_omegaPlus_succ, Cantor.tree_succ,
        Game.isChild_finite, Game.isChild_infinite]

theorem spaced (job) (valid : (layout n).valid job) : (layout n).Spaced job := by
  have place : n = 0 ∨ row n = 5 * n + 8 ∧ column n = 14 := by unfold row column; omega
  rcases job with _ | (_ | _) | _ | _ | ⟨_, _ | _⟩ <;> constructor <;>
    simp [Chart.gadget, layout, Kit.gadget, Gadget.jump, Gadget.fork, Gadget.leaf, Gadget.relay,
      Layout.Joined, Layout.exit,
      Layout.InLane, Layout.Room, Layout.RoomAt, Layout.OnWay, Square.height, Square.ext_iff] at valid ⊢ <;>
    intros <;> omega

theorem sound : (layout n).Sound := ⟨Construction.relay.tidy, follows n, spaced n⟩

theorem value {rules : Rules} (forced : rules.mustJump) :
    HasValue rules .black (board n) (Cantor.tree (.omegaPlus n)).rank := by
  cases n <;> refine ((sound _).starts Construction.relay.start_isStart ?_ ?_ ?_).relay_value ?_ forced <;>
    simp [Layout.Sound.placing, Layout.sites, Chart.Opens, Layout.Joined, layout, row, column,
      Cantor.tree_omega, Cantor.tree_omegaPlus_succ, Game.isChild_finite, Game.isChild_infinite]

end Draughts.Comb
