import Lean
/-! The command `#audit` fails unless every declaration of the proofs, and of the file that calls it, rests on
Lean's three standard axioms alone. That rules out `sorry` and `native_decide`. It also fails if one of them
is marked `implemented_by` or `extern`, since the tests must run the definitions themselves. -/
open Lean Elab Command

elab "#audit" : command => do
  let env ← getEnv
  let imported := (env.header.moduleNames.zip env.header.moduleData).flatMap fun (name, data) =>
    if name.getRoot = `Draughts then data.constNames else #[]
  for name in env.constants.map₂.foldl (fun all name _ => all.push name) imported do
    for used in ← collectAxioms name do
      unless used ∈ [``propext, ``Classical.choice, ``Quot.sound] do
        throwError "{name} rests on the axiom {used}"
    if (Compiler.getImplementedBy? env name).isSome || isExtern env name then
      throwError "{name} runs as other code than its definition"
