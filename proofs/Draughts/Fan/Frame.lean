import Draughts.Layout.Layout
/-!
The frame of the fan: rows and columns, and the cells that they make. Cell `p, q` of level `k`, where
`p + q + 1 = 2^k`, is a stretch of row `q`, and the two columns that rise from it to the cells `2p, 2q + 1`
and `2p + 1, 2q`. Every square has an *address*, which names the one cell that it can belong to. That is
why the ladders of different branches never meet.
-/
namespace Draughts

inductive Construction | relay | king (guarded : Bool) deriving DecidableEq

@[simp] def Construction.kit : Construction → Kit
  | .relay => .relay
  | .king guarded => .king guarded

/-- From one column to the next, and from one row to the next. Each level shifts its columns by 8 more. -/
@[simp] def Construction.across : Construction → Int | .relay => 8 | .king _ => 10
@[simp] def Construction.up : Construction → Int | .relay => 12 | .king _ => 18

/-- A choice may put a ladder one step to the right of its column, and so all that follows it. -/
structure Fan.Cell where (level p q : Nat) (shift : Fin 2)

/-- `corner` is the foot of the first cell's left column. -/
structure Fan where (construction : Construction) (corner : Square)

namespace Fan

def Cell.Valid (c : Cell) : Prop := c.p + c.q + 1 = 2 ^ c.level
@[simp] def Cell.left (c : Cell) : Cell := ⟨c.level + 1, 2 * c.p, 2 * c.q + 1, c.shift⟩
@[simp] def Cell.right (c : Cell) : Cell := ⟨c.level + 1, 2 * c.p + 1, 2 * c.q, c.shift⟩
/-- The left cell, as the first exit of a choice comes to it. -/
def Cell.aside (c : Cell) : Cell := { c.left with shift := ⟨1 - c.shift.val, by omega⟩ }

variable (F : Fan)

/-- The column that leads to the cell, and the row along which its ladder comes in. -/
def column (c : Cell) : Int := F.corner.a + F.construction.across * c.p + 8 * (c.level - 1) + c.shift.val
def row (c : Cell) : Int := F.corner.b + F.construction.up * c.q

/-- The number of the column of level `k`, and of the row, that a square is on or just beside. -/
def columnOf (k : Nat) (x : Square) : Int := (x.a - F.corner.a - 8 * k + 3) / F.construction.across
def rowOf (x : Square) : Int := (x.b - F.corner.b + 1) / F.construction.up

theorem columnOf_anti {k l : Nat} (h : k ≤ l) (x) : F.columnOf l x ≤ F.columnOf k x := by
  obtain ⟨_ | _, _⟩ := F <;> simp only [columnOf, Construction.across] <;> omega

/-- The first level from `k` on whose columns rise beyond the square. -/
def levelFrom (x : Square) (k : Nat) : Nat :=
  if F.columnOf k x + F.rowOf x + 1 < (2 ^ (k + 1) : Nat) then k else levelFrom x (k + 1)
termination_by (F.columnOf k x + F.rowOf x + 1 - k).toNat
decreasing_by
  have := F.columnOf_anti (Nat.le_add_right k 1) x
  have := @Nat.lt_two_pow_self (k + 1)
  omega

/-- The level of a square, and the `p` of the cell on whose row or columns it lies. -/
def address (x : Square) : Nat × Int :=
  let k := F.levelFrom x 0
  (k, max ((2 ^ k : Nat) - 1 - F.rowOf x) (F.columnOf k x / 2))

/-- The address is that of the cell, or of one that it leads to. -/
def Under (c : Cell) (address : Nat × Int) : Prop :=
  c.level ≤ address.1 ∧ address.2 / (2 ^ (address.1 - c.level) : Nat) = c.p

/-- The lane of a cell: the column that leads to it, and from its row up all that is under it. -/
def LaneAt (c : Cell) (x : Square) (address : Nat × Int) : Prop :=
  if x.b < F.row c - 1 then x.a ≤ F.column c + 1 else Under c address

instance {c x address} : Decidable (F.LaneAt c x address) := by unfold LaneAt Under; infer_instance

abbrev Lane (c : Cell) (x : Square) : Prop := F.LaneAt c x (F.address x)

variable {F} {c : Cell} {x : Square}

theorem Cell.Valid.left (h : c.Valid) : c.left.Valid := by simp [Valid, Nat.pow_succ] at *; omega
theorem Cell.Valid.right (h : c.Valid) : c.right.Valid := by simp [Valid, Nat.pow_succ] at *; omega

theorem Under.parent {address} (h : Under c.left address ∨ Under c.right address) : Under c address := by
  have deeper : c.level + 1 ≤ address.1 := h.elim (·.1) (·.1)
  refine ⟨by omega, ?_⟩
  rw [show address.1 - c.level = address.1 - (c.level + 1) + 1 by omega, Nat.pow_succ, Int.natCast_mul,
    ← Int.ediv_ediv_of_nonneg (Int.natCast_nonneg _)]
  simp only [Under, Cell.left, Cell.right] at h
  omega

/-- The squares along a cell's row and its two columns, up to the rows that these lead to, are under it. -/
theorem under_of_own (valid : c.Valid)
    (own : F.column c - 3 ≤ x.a + c.shift.val ∧ F.row c - 1 ≤ x.b ∧ x.a + c.shift.val ≤ F.column c.right + 4 ∧
      (x.b ≤ F.row c + F.construction.up - 2 ∨ F.column c.left - 3 ≤ x.a + c.shift.val) ∧
      (x.b < F.row c.right - 1 ∨ x.a + c.shift.val < F.column c.right - 3 ∧ x.b < F.row c.left - 1)) :
    Under c (F.address x) := by
  have level n : ∀ k, k + n = c.level → F.levelFrom x k = c.level := by
    induction n with
    | zero =>
      rintro _ rfl
      rw [levelFrom, if_pos]
      obtain ⟨_ | _, _⟩ := F <;>
        simp [Cell.Valid, Nat.pow_succ, column, row, columnOf, rowOf, -Int.natCast_pow] at * <;> omega
    | succ n ih =>
      intro k sum
      have : 2 ^ (k + 1) ≤ 2 ^ c.level := Nat.pow_le_pow_right (by omega) (by omega)
      rw [levelFrom, if_neg, ih _ (by omega)]
      clear ih
      obtain ⟨_ | _, _⟩ := F <;> simp [Cell.Valid, column, row, columnOf, rowOf, -Int.natCast_pow] at * <;>
        omega
  simp only [Under, address, level c.level 0 (by omega), Nat.sub_self]
  clear level
  obtain ⟨_ | _, _⟩ := F <;> simp [Cell.Valid, column, row, columnOf, rowOf, -Int.natCast_pow] at * <;> omega

/-- All that a proof needs to know of the distances. -/
theorem distances (F : Fan) (c : Cell) :
    F.column c + 8 ≤ F.column c.left ∧ F.column c.right = F.column c.left + F.construction.across ∧
    (F.column c.left - F.column c) % 2 = 0 ∧ F.row c.left = F.row c.right + F.construction.up ∧
    (c.q = 0 ∧ F.row c.right = F.row c ∨ 0 < c.q ∧ F.row c + F.construction.up ≤ F.row c.right) ∧
    (F.construction.across = 8 ∧ F.construction.up = 12 ∨
      F.construction.across = 10 ∧ F.construction.up = 18) := by
  obtain ⟨_ | _, _⟩ := F <;> simp [column, row] <;> omega

theorem distances_aside (F : Fan) (c : Cell) :
    F.column c.aside = F.column c.left + 1 - 2 * c.shift.val ∧ F.row c.aside = F.row c.left ∧
    (2 ≤ c.q → F.row c + 24 ≤ F.row c.right) := by
  obtain ⟨_ | _, _⟩ := F <;> simp [column, row, Cell.aside] <;> omega

/-- The lane holds the column that leads to the cell, and a band along the cell's row. -/
theorem lane_of_near (valid : c.Valid) (near : F.column c - 3 ≤ x.a ∧
    (x.b ≤ F.row c + F.construction.up - 2 ∨ F.column c.left - 3 ≤ x.a ∧ x.b < F.row c.right - 1) ∧
    (x.a ≤ F.column c + 1 ∨ F.row c - 1 ≤ x.b ∧ x.a ≤ F.column c.right + 1)) : F.Lane c x := by
  have := F.distances c
  have := F.distances c.right
  have : c.right.shift.val = c.shift.val := rfl
  unfold Lane LaneAt; split
  · omega
  by_cases beyond : c.q = 0 ∧ F.column c.right - 3 ≤ x.a + c.shift.val
  · exact Under.parent (.inr (under_of_own valid.right (by omega)))
  · exact under_of_own valid (by omega)

/-- It holds the lanes of its two columns, from its own row up. -/
theorem Lane.parent {d} (valid : c.Valid) (is : (d = c.left ∨ d = c.aside) ∨ d = c.right) (h : F.Lane d x)
    (near : F.column d - 3 ≤ x.a ∧ F.row c - 1 ≤ x.b) : F.Lane c x := by
  have := F.distances c
  have := F.distances_aside c
  rw [Lane, LaneAt, if_neg (by omega)]
  unfold Lane LaneAt at h; split at h
  · exact under_of_own valid (by rcases is with (rfl | rfl) | rfl <;> omega)
  · exact Under.parent (by rcases is with (rfl | rfl) | rfl <;> first | exact .inl h | exact .inr h)

theorem Lane.low (h : F.Lane c x) : x.b < F.row c - 1 → x.a ≤ F.column c + 1 := fun low => by
  rwa [Lane, LaneAt, if_pos low] at h

/-- And those two do not meet. -/
theorem Lane.apart {d} (is : d = c.left ∨ d = c.aside) (left : F.Lane d x) (right : F.Lane c.right x) :
    x.a < F.column c.right - 3 := by
  have := F.distances c
  have := F.distances_aside c
  by_cases low : x.b < F.row d - 1
  · have := left.low low; rcases is with rfl | rfl <;> omega
  rcases is with rfl | rfl <;>
  · rw [Lane, LaneAt, if_neg (by omega)] at left right
    have := left.2.symm.trans right.2
    simp only [Cell.aside, Cell.left, Cell.right] at this
    omega

end Draughts.Fan
